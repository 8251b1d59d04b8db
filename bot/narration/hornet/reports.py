"""The posts that follow a mission: briefing, launch, four Steps, debrief, and the campaign's end."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.narration.beats import Beat, Passage, Weight, post, tell
from bot.narration.hornet import air, ground, losses, pictures, recovery, scores, transit
from bot.narration.hornet.briefing import briefing, briefing_title
from bot.narration.hornet.coach import coaching
from bot.narration.hornet.highlights import news
from bot.narration.hornet.options import air_defence, friction
from bot.narration.hornet.situation import objective, outlook, situation
from bot.narration.hornet.theatres import desk
from bot.narration.markup import escape, small
from bot.narration.moments import Chapter, Moment, Told, all_of, story
from bot.narration.narrator import MAX_SO_FAR_TEXT, Post
from rules.core.events import Event, StandingOrderUsed
from rules.hornet.content import Content
from rules.hornet.model import events as ev
from rules.hornet.model.scene import Scene
from rules.hornet.model.vocabulary import STEPS
from rules.hornet.ruleset import HORNET

ReportEnd = ev.Briefed | ev.Arrived | ev.StepEnded | ev.Debriefed | ev.CampaignEnded


def report(content: Content, events: Sequence[Event]) -> Post:
    told = passages(content, events)
    openings = [[scores.opening(began)] for began in all_of(events, ev.CampaignBegan)]
    if survey := desk.report(content, events[-1]):
        return post(survey.title, [*openings, *told, *survey.passages], [survey.map])
    note = coaching(content, events[-1])
    match last := events[-1]:
        case ev.Briefed(scene, orders):
            shown = (pictures.briefing_card(scene, orders), pictures.overview(scene))
            return post(briefing_title(scene), [*openings, note, *told, *briefing(content, scene, orders)], shown)
        case ev.Arrived(scene):
            title = f"Launch: {escape(scene.target.name)}"
            return post(title, [*told, situation(scene), note], pictures.battle(scene))
        case ev.StepEnded(scene):
            # After a Step in which nothing happened, the last report's account of the battle still holds.
            now = outlook(scene) if any(told) else list(objective(scene))
            title = f"Step {scene.step} of {STEPS}: {escape(scene.target.name)}"
            return post(title, [*(told if any(told) else [[_lull(scene)]]), now, note], pictures.battle(scene))
        case ev.Debriefed(entry, log):
            return post(scores.debrief_title(entry), [*told, *scores.score(last), note], [pictures.debrief_card(log)])
        case ev.CampaignEnded(log):
            title = f"{escape(log.name)} · {escape(log.outcome or '')}"
            return post(title, [*told, *scores.closing(last), note], [pictures.closing_picture(last)])
    raise ValueError(f"{type(last).__name__} does not end a report")


def mission_debrief(events: Sequence[Event]) -> Post:
    """A whole mission looked back on: who did what, the score, and a replay."""
    debriefed = all_of(events, ev.Debriefed)[-1]
    deeds = [Beat(line, Weight.NOTABLE) for line in news(events).values()]
    scenes = [event.scene for event in events if isinstance(event, ev.Arrived | ev.StepEnded)]
    shown = [pictures.debrief_card(debriefed.log), *([pictures.replay(scenes)] if scenes else [])]
    return post(scores.debrief_title(debriefed.entry), [deeds, *scores.score(debriefed)], shown)


def so_far(content: Content, events: Sequence[Event]) -> str:
    """Only what bears on a vote. The report that follows has the misses and the arithmetic."""
    beats = [beat for passage in _story(content, events) for beat in passage if beat.weight is not Weight.ROUTINE]
    return "\n".join(tell([[replace(beat, detail="") for beat in beats]], MAX_SO_FAR_TEXT, separator="\n"))


def passages(content: Content, events: Sequence[Event]) -> list[Passage]:
    """What happened, in order, and then the standing orders that had a hand in it."""
    return [*_story(content, events), _standing_orders(events)]


def _story(content: Content, events: Sequence[Event]) -> list[Passage]:
    chapters: tuple[Chapter, ...] = (
        partial(transit.on_the_way, content),
        transit.on_arrival,
        ground.movement,
        air.air_combat,
        ground.defences,
        air_defence.defences,
        ground.attacks,
        recovery.landing,
        recovery.ready_room,
    )
    return [*story(events, chapters, _asides), *desk.dispatches(content, events)]


def _standing_orders(events: Sequence[Event]) -> Passage:
    """Only their names: the story has told what came of them."""
    used = dict.fromkeys(HORNET.standing_orders[event.order].title for event in all_of(events, StandingOrderUsed))
    return [Beat(small(f"📋 Left to standing orders: {' · '.join(used)}"), Weight.NOTABLE)] if used else []


def _asides(moment: Moment) -> Told:
    asides = (friction.asides, air_defence.altitudes, losses.mishaps, ground.effects_of_hits)
    return next(filter(None, (aside(moment) for aside in asides)), None)


def _lull(scene: Scene) -> Beat:
    if not scene.flying:
        return Beat("No Hornet is left in the fight.")
    lulls = ("The flight holds its course. Nobody fires.", "Thirty quiet seconds.", "Nobody moves, and nobody fires.")
    if not scene.migs_flying and (scene.air_only or scene.target_destroyed):
        lulls = (
            "There is nothing to fight.",
            "The job is done, and the sky is empty.",
            "Nothing stirs. The flight forms up.",
        )
    return Beat(lulls[scene.step - 1] if scene.step < STEPS else "The flight turns for home.")
