"""The briefing: a mission is made from its Target card, the tracks and the Improvements, and its Sites are drawn."""

from collections.abc import Sequence

from rules.cthulhu.mission import enemies
from rules.cthulhu.mission.event_cards import adjust_mission
from rules.cthulhu.mission.scenes import scene_of
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import Toughness
from rules.cthulhu.model.log import CampaignLog
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.scene import LogView
from rules.cthulhu.model.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.model.tracks import infra_adjustment, intel_adjustment
from rules.cthulhu.model.vocabulary import Side


def hits_today(content: Content, log: CampaignLog | LogView, in_play: Sequence[str], key: str) -> int:
    """The hits that destroy a Target, after the Infra track and any Improvements."""
    target = content.targets[key]
    if target.objective:
        return target.hits
    hits = target.hits + infra_adjustment(content, log)
    for other in in_play:
        for effect in content.targets[other].improvement:
            if type(effect) is Toughness:
                hits += effect.value
    return max(1, hits)


def mission_against(content: Content, state: Campaign, key: str) -> Mission:
    """The mission against a Target as it would stand today, before any counter is drawn."""
    card, target, log = content.campaigns[state.card], content.targets[key], state.log
    band, intel = card.band_of(key), intel_adjustment(content, log)
    mission = Mission(
        target_id=key,
        target=target,
        band=band,
        campaign=log.name,
        year=card.year,
        day=log.day,
        days=log.days,
        hits_needed=hits_today(content, log, state.in_play, key),
        turns=content.combat.turns,
        insanity_rolls=band.insanity_rolls,
        payload=0,
        center_draws={Side.SITE: target.sites.center + intel.sites, Side.BANDIT: target.bandits.center + intel.bandits},
        cup=list(state.cup),
        improvements=[other for other in state.in_play if content.targets[other].improvement],
    )
    for improvement in (content.targets[other] for other in mission.improvements):
        for effect in improvement.improvement:
            if not isinstance(effect, Toughness):
                adjust_mission(mission, improvement.name, effect)
    return mission


def brief(play: CampaignPlay, key: str) -> Phase:
    play.state.mission = mission_against(play.content, play.state, key)
    play.state.flown_today.append(key)
    enemies.deploy(play, Side.SITE)
    if play.watched:
        play.events.append(events.Briefed(scene_of(play.state.mission)))
    play.breaks += 1
    return Phase.PLAN
