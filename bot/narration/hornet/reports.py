"""The posts that follow a mission: briefing, launch, four Steps, debrief, and the campaign's end."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.narration.hornet import (
    air_fire,
    damage,
    defences,
    ground_attack,
    inflight,
    movement,
    pictures,
    postflight,
    scoring,
)
from bot.narration.hornet.briefing import briefing, briefing_title
from bot.narration.hornet.highlights import news
from bot.narration.hornet.options import air_defence, friction
from bot.narration.hornet.situation import objective, outlook, situation
from bot.narration.hornet.tables import with_bands
from bot.narration.hornet.theatres import all_theatres
from bot.narration.hornet.training import coaching
from bot.narration.lines import Line, Passage, Weight, post, tell
from bot.narration.markup import escape, small
from bot.narration.narrator import MAX_SO_FAR_TEXT, Post
from bot.narration.paragraphs import EventContext, Teller, Told, all_of, story
from rules.core.events import Event, StaffDecided, StandingOrderUsed
from rules.hornet.content import Content
from rules.hornet.model import events as ev
from rules.hornet.model.scene import Scene
from rules.hornet.options.air_defence.events import SystemTracked
from rules.hornet.ruleset import HORNET

ReportEnd = ev.Briefed | ev.Arrived | ev.StepEnded | ev.Debriefed | ev.CampaignEnded


def report(content: Content, events: Sequence[Event], in_passing: bool = False) -> Post:
    told = passages(content, events)
    openings = [[scoring.opening(began)] for began in all_of(events, ev.CampaignBegan)]
    if theatre := all_theatres.report(content, events[-1]):
        return post(theatre.title, [*openings, *told, *theatre.passages], [theatre.map])
    note = coaching(content, events)
    match last := events[-1]:
        case ev.Briefed(scene, orders):
            shown = (pictures.briefing_card(scene, orders), pictures.overview(scene))
            return post(briefing_title(scene), [*openings, note, *told, *briefing(content, scene, orders)], shown)
        case ev.Arrived(scene):
            title = f"Launch: {escape(scene.target.name)}"
            return post(title, [*told, situation(scene), note], pictures.battle(scene))
        case ev.StepEnded(scene):
            has_changed = any(map(_is_change, events))
            # After a Step in which nothing changed, the last account of the battle still holds.
            now = [] if in_passing else outlook(scene) if has_changed else list(objective(scene))
            is_lull = not any(_story(content, [event for event in events if not isinstance(event, StaffDecided)]))
            title = f"Step {scene.step} of {scene.steps}: {escape(scene.target.name)}"
            body = [[_lull(scene)] * is_lull, *told, now, note]
            return post(title, body, pictures.battle(scene) if has_changed else ())
        case ev.Debriefed(entry, log):
            return post(scoring.debrief_title(entry), [*told, *scoring.score(last), note], [pictures.debrief_card(log)])
        case ev.CampaignEnded(log):
            title = f"{escape(log.name)} · {escape(log.outcome or '')}"
            return post(title, [*told, *scoring.closing(last), note], [pictures.closing_picture(last)])
    raise ValueError(f"{type(last).__name__} does not end a report")


def mission_debrief(events: Sequence[Event]) -> Post:
    """A whole mission looked back on: who did what, the score, and a replay."""
    debriefed = all_of(events, ev.Debriefed)[-1]
    deeds = [Line(line, Weight.NOTABLE) for line in news(events).values()]
    scenes = [event.scene for event in events if isinstance(event, ev.Arrived | ev.StepEnded)]
    shown = [pictures.debrief_card(debriefed.log), *([pictures.replay(scenes)] if scenes else [])]
    return post(scoring.debrief_title(debriefed.entry), [deeds, *scoring.score(debriefed)], shown)


def so_far(content: Content, events: Sequence[Event]) -> str:
    """The events since the last report that bear on a vote, without the misses and the arithmetic."""
    lines = [line for passage in _story(content, events) for line in passage if line.weight is not Weight.ROUTINE]
    return "\n".join(tell([[replace(line, detail="") for line in lines]], MAX_SO_FAR_TEXT, separator="\n"))


def passages(content: Content, events: Sequence[Event]) -> list[Passage]:
    """What happened, in order, and then the standing orders that had a hand in it."""
    return [*_story(content, events), _standing_orders(events)]


def _story(content: Content, events: Sequence[Event]) -> list[Passage]:
    tellers: tuple[Teller, ...] = (
        partial(inflight.on_the_way, content),
        inflight.on_arrival,
        movement.movement,
        air_fire.air_combat,
        defences.defences,
        air_defence.defences,
        ground_attack.attacks,
        postflight.landing,
        postflight.ready_room,
    )
    return [*story(with_bands(content, events), tellers, _asides), *all_theatres.passages_of(content, events)]


def _standing_orders(events: Sequence[Event]) -> Passage:
    """The names of the standing orders that were used."""
    used = dict.fromkeys(HORNET.standing_orders[event.order].title for event in all_of(events, StandingOrderUsed))
    return [Line(small(f"📋 Left to standing orders: {' · '.join(used)}"), Weight.NOTABLE)] if used else []


def _asides(context: EventContext) -> Told:
    asides = (friction.asides, air_defence.altitudes, damage.mishaps, ground_attack.effects_of_hits)
    return next(filter(None, (aside(context) for aside in asides)), None)


def _is_change(event: Event) -> bool:
    """Whether it gives a Step's pictures something new to show. Holding still does not, nor does a try for a shot."""
    match event:
        case ev.Moved():
            return event.area is not event.origin
        case ev.FirePositionRolled():
            return event.roll.made or bool(event.missiles)
        case ev.LockOnRolled() | SystemTracked():
            return event.roll.made
        case ev.Jettisoned():
            return bool(event.stores)
    return not isinstance(event, ev.StepEnded | StaffDecided | StandingOrderUsed)


def _lull(scene: Scene) -> Line:
    if not scene.flying:
        return Line("No Hornet is left in the fight.")
    lulls = ("The flight holds its course. Nobody fires.", "Thirty quiet seconds.", "Nobody moves, and nobody fires.")
    if not scene.migs_flying and (scene.air_only or scene.target_destroyed):
        lulls = (
            "There is nothing to fight.",
            "The job is done, and the sky is empty.",
            "Nothing stirs. The flight forms up.",
        )
    return Line(lulls[min(scene.step, len(lulls)) - 1] if scene.step < scene.steps else "The flight turns for home.")
