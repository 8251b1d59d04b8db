"""An operation's map in words: what can be flown and why, the enemy's clocks, and his ace."""

from collections.abc import Iterator

from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape, small
from bot.narration.people import ours
from rules.core.prose import capital, counted, listed
from rules.hornet.model.campaign_views import LogView
from rules.hornet.model.vocabulary import MissionType
from rules.hornet.theatres.operations.cards import RESCUE
from rules.hornet.theatres.operations.scene import ClockView, ObjectiveView, OperationScene, Standing


def board(scene: OperationScene, log: LogView, in_full: bool) -> list[Passage]:
    """What is locked or over is told only `in_full`, since the picture has it."""
    number = len(log.entries) + 1
    last_call = [Line("**After this mission comes the finale.**", Weight.VITAL)] * (number == log.missions - 1)
    return [
        [*last_call, *(_objective(objective) for objective in scene.that_are(Standing.OPEN))],
        [*(_clock(clock, number) for clock in scene.clocks if clock.running), *_ace(scene)],
        list(_the_rest(scene)) if in_full else [],
    ]


def _objective(objective: ObjectiveView) -> Line:
    sign = "🪂" if objective.id == RESCUE else "🏁" if objective.finale else "🎯"
    job = counted(objective.hits, "hit") if objective.type is MissionType.STRIKE else objective.type.value
    facts = [f"{objective.range} range", job + " left" * objective.damaged, *[objective.when] * bool(objective.when)]
    leaving = f" **If left:** {escape(objective.leaving)}." if objective.leaving else ""
    stakes = f"**Success:** {escape(objective.earns)}.{leaving}"
    return Line(f"{sign} {bold(objective.name)} · {escape(' · '.join(facts))}", Weight.VITAL, stakes)


def _clock(clock: ClockView, number: int) -> Line:
    face = "●" * clock.filled + "○" * (clock.length - clock.filled)
    left = clock.length - clock.filled
    pace = "Strikes after this mission" if left == 1 else f"Strikes after mission {number + left - 1}"
    if clock.needed:
        pace = f"Advances on a roll of {clock.needed} or more after each mission. When full"
    return Line(f"⏳ {bold(clock.name)} {face}", Weight.VITAL, f"{pace}: {escape(clock.threat)}.")


def _ace(scene: OperationScene) -> Iterator[Line]:
    ace = scene.ace
    if ace is None or ace.down:
        return
    covered = [escape(objective.name) for objective in scene.objectives if objective.ace]
    where = "is waiting for repairs" if ace.in_repair else f"covers {listed(covered)}" if covered else "is not flying"
    grudge = f"He remembers {listed(map(ours, ace.victims))}." if ace.victims else ""
    yield Line(f"🦅 {bold(ace.call_sign)}, their ace, {where}.", Weight.VITAL, grudge)


def _the_rest(scene: OperationScene) -> Iterator[Line]:
    for objective in scene.that_are(Standing.LOCKED):
        sign = "🏁" if objective.finale and objective.when else "🔒"
        yield Line(small(f"{sign} {bold(objective.name)}: {escape(objective.when) or 'too late to open'}"))
    for standing in (Standing.DESTROYED, Standing.MISSED):
        if names := [escape(objective.name) for objective in scene.that_are(standing)]:
            yield Line(small(f"{capital(standing)}: {listed(names)}"))
