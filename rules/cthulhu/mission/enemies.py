"""Sites and Bandits: from the cup to the Tactical Display, and back."""

from bisect import insort

from rules.cthulhu.model import events
from rules.cthulhu.model.areas import APPROACHES, Area
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.state import CampaignPlay
from rules.cthulhu.model.vocabulary import Side


def draw(play: CampaignPlay, side: Side, area: Area) -> Enemy | None:
    """Draw a counter for an area. Returns None for "No Site" or "No Bandit", whose counter goes back in the cup."""
    mission = play.state.current
    if not mission.cup:
        return None
    return _place(play, play.dice.pick(f"{side} for {area}", mission.cup), side, area)


def _place(play: CampaignPlay, counter: str, side: Side, area: Area) -> Enemy | None:
    mission = play.state.current
    face = play.content.counters[counter].face(side)
    if face is None:
        return None
    mission.cup.remove(counter)
    mission.enemies_drawn += 1
    mission.enemies.append(Enemy(mission.enemies_drawn, play.content.enemies[face], counter, area))
    return mission.enemies[-1]


def reinforce(play: CampaignPlay, side: Side, area: Area) -> None:
    """Draw one more counter, after the opening draws."""
    if enemy := draw(play, side, area):
        play.events.append(events.EnemyAppeared(enemy.who, area))


def deploy(play: CampaignPlay, side: Side) -> None:
    """The opening draws of Sites or Bandits.

    If they are the Objectives, the Center gets more until there are enough.
    """
    mission = play.state.current
    draws = mission.target.sites if side is Side.SITE else mission.target.bandits
    for area in APPROACHES:
        for _ in range(draws.approach):
            draw(play, side, area)
    for _ in range(mission.center_draws[side]):
        draw(play, side, Area.CENTER)
    while mission.target.objective is side and len(of_side(mission, side)) < mission.hits_needed:
        counters = [counter for counter in mission.cup if play.content.counters[counter].face(side)]
        if not counters:
            return
        _place(play, play.dice.pick("objective", counters), side, Area.CENTER)


def of_side(mission: Mission, side: Side) -> list[Enemy]:
    return [enemy for enemy in mission.enemies if enemy.card.side is side]


def _remove(mission: Mission, enemy: Enemy) -> None:
    mission.enemies = [other for other in mission.enemies if other is not enemy]
    insort(mission.cup, enemy.counter)


def remove_by_event(play: CampaignPlay, enemy: Enemy) -> None:
    """An Event removes an enemy. If it is an Objective, that counts as a hit."""
    mission = play.state.current
    _remove(mission, enemy)
    play.events.append(events.EnemyVanished(enemy.who))
    if enemy.card.side is mission.target.objective:
        score_hits(play, 1, None)


def destroy(play: CampaignPlay, enemy: Enemy, flier: Flier | None) -> None:
    mission = play.state.current
    _remove(mission, enemy)
    mission.fallen.append(enemy)
    if flier:
        mission.kills += 1
        flier.pilot.kills += 1
    play.events.append(events.EnemyDestroyed(enemy.who, flier.who if flier else None))
    if enemy.card.side is mission.target.objective:
        score_hits(play, 1, flier)


def score_hits(play: CampaignPlay, hits: int, flier: Flier | None) -> None:
    """Add hits to the Target. Those beyond Overkill are not counted."""
    mission = play.state.current
    was_standing = not mission.destroyed
    mission.hits += min(hits, mission.hits_wanted)
    if was_standing and mission.destroyed:
        play.events.append(events.TargetDestroyed(mission.who(None), flier.who if flier else None))
