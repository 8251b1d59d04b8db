"""Events that affect pilots: cards, Stress, Insanity, damage, rescue, promotions and replacements."""

from collections.abc import Sequence

from bot.narration.arithmetic import arithmetic, arithmetic_of_several
from bot.narration.cthulhu.turns import enemy_roll
from bot.narration.cthulhu.vocabulary import insanity_numbers, weapons_of
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import EventContext, Mention, Told, all_of
from bot.narration.people import ours, theirs
from rules.core.events import Event
from rules.core.prose import counted, listed, signed
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import Personal, Whom
from rules.cthulhu.model.vocabulary import (
    LEVEL_NAMES,
    MAX_INSANITY,
    Fate,
    Occasion,
    Phobia,
    Status,
    StressCause,
    Timing,
)
from rules.cthulhu.model.wording import describe_all, phobia_effect

_WHEN = {Timing.TARGET_BOUND: "On the way", Timing.OVER_TARGET: "Over the Target", Timing.HOME_BOUND: "Flying home"}
_GIVEN_UP = {
    Occasion.JETTISON: "{} jettisons {}.",
    Occasion.RESCUE: "{} covers the rescue with {}.",
    None: "{} spends {}.",
}
_RESTS = (StressCause.REST, StressCause.SHORE_LEAVE)
_UNDER_FIRE = (StressCause.EVADING, StressCause.NEAR_MISS, StressCause.DAMAGE)


def cards(context: EventContext) -> Told:
    match event := context.event:
        case ev.EventDrawn(timing, happening):
            flavour = f" *{escape(happening.text)}*" if happening.text else ""
            # A choice is spelt out by the vote, and then by the branch taken.
            effects = "" if happening.options else escape(describe_all(happening.effects))
            return Line(f"🃏 {_WHEN[timing]}: {bold(happening.name)}.{flavour} {effects}".rstrip(), Weight.NOTABLE)
        case ev.BranchTaken(branch, pilot):
            effects = describe_all(branch.effects, pilot.name if pilot else "")
            return Line(f"↳ {escape(branch.label)}. {escape(effects)}", Weight.NOTABLE)
        case ev.AwarenessChanged(pilot, change) if _falls_at_random(context):
            return Mention(f"{signed(change)} Situational Awareness: {{}}", ours(pilot), Weight.USEFUL)
        case ev.Unaffected(who):
            return Mention("It has no effect on {}.", theirs(who), Weight.NOTABLE)
        case ev.EnemyRolled() if event.enemy.id == "event":
            return enemy_roll(context, event)
    return None


def _falls_at_random(context: EventContext) -> bool:
    """Whether the latest Event picked its pilot at random. If not, its own text has said whom it affects."""
    for event in reversed(context.events[: context.index]):
        if isinstance(event, ev.BranchTaken | ev.EventDrawn):
            effects = event.branch.effects if isinstance(event, ev.BranchTaken) else event.happening.effects
            return any(isinstance(effect, Personal) and effect.who is Whom.RANDOM for effect in effects)
    return True


def arrival(context: EventContext) -> Told:
    """The flight's arrival. Positions are listed at the end of the report."""
    if isinstance(event := context.event, ev.Placed) and not event.displaced and not context.before(ev.Placed):
        return Line("🌀 Space warps, and the flight arrives scattered.")
    return None


def homecoming(context: EventContext) -> Told:
    match context.event:
        case ev.RescueRolled(pilot, roll):
            text = (
                f"🚁 {ours(pilot)} is pulled from the sea."
                if roll.made
                else f"🚁 The search for {ours(pilot)} finds nothing."
            )
            return Line(text, Weight.VITAL, arithmetic(roll))
        case ev.StressChanged(cause=StressCause.MISSION) as change:
            return Mention("Stress on landing: {}", _stress(change), Weight.USEFUL)
        case ev.InsanityRolled(pilot) as rolled if pilot:
            night = context.vary("wakes up screaming", "does not sleep", "dreams of the sea")
            return Line(f"🌙 Insanity roll: {ours(pilot)} {night}.", Weight.USEFUL, _insanity_rolls([rolled]))
        case ev.InsanityRolled() if all(earlier.pilot for earlier in context.before(ev.InsanityRolled)):
            spared = [rolled for rolled in all_of(context.events, ev.InsanityRolled) if not rolled.pilot]
            text = f"🌙 {counted(len(spared), 'Insanity roll')}: nobody's number comes up."
            return Line(text, Weight.ROUTINE, _insanity_rolls(spared))
        case ev.Promoted(pilot, rank):
            return Line(f"⭐ {ours(pilot)} is promoted to {rank.label}.", Weight.NOTABLE)
        case ev.PilotLost(pilot, fate):
            end = "is taken below, and will not fly again" if fate is Fate.INSANE else "is posted missing"
            return Line(f"🕯️ {ours(pilot)} {end}.", Weight.VITAL)
    return None


def _stress(change: ev.StressChanged) -> str:
    status = change.status or change.became
    label = f" ({status.label})" if status and status is not Status.OKAY else ""
    return f"{ours(change.pilot)} {change.stress}{label}"


def _insanity_rolls(rolls: Sequence[ev.InsanityRolled]) -> str:
    return f"{arithmetic_of_several([rolled.roll for rolled in rolls])}, {insanity_numbers(rolls[0])}"


def on_deck(context: EventContext) -> Told:
    match context.event:
        case ev.PilotJoined(pilot, replacing, rank, phobia, level, roll):
            mind = f", and already has {phobia.label} {level}" if phobia else ""
            text = f"🪖 {ours(pilot)} replaces {theirs(replacing)}. He is {rank.label}{mind}."
            return Line(text, Weight.NOTABLE, arithmetic(roll))
        case ev.StressChanged() as change if change.cause in _RESTS:
            return Mention("Stress after rest: {}", _stress(change))
        case ev.OverlordRose(name):
            return Line(f"🐙 An Overlord rises: {bold(name)}.", Weight.VITAL)
    return None


def strain(events: Sequence[Event]) -> Passage:
    """Where enemy fire and Evading have left each pilot's Stress. It comes last, when the figures are final."""
    changes = all_of(events, ev.StressChanged)
    latest = {change.pilot: change for change in changes}
    down = [loss.pilot for loss in all_of(events, ev.AircraftDestroyed)]
    untold = (change for change in latest.values() if not change.became and change.pilot not in down)
    pilots = [change for change in untold if change.cause in _UNDER_FIRE]
    figures = listed(map(_stress, pilots))
    return [Line(f"Stress now: {figures}", Weight.ROUTINE)] if pilots else []


def asides(content: Content, context: EventContext) -> Told:
    """Consequences, told wherever they fall."""
    match event := context.event:
        case ev.StressChanged(pilot, _, stress, _, became) if became:
            loss = f", and drops {weapons_of(event.dropped)}" if event.dropped else ""
            return Line(f"{ours(pilot)} is now {became.label}, at {stress} Stress{loss}.", Weight.NOTABLE)
        case ev.StressChanged(pilot, change, _, Phobia() as phobia):
            return Line(f"{ours(pilot)}'s {phobia.label}: {signed(change)} Stress.")
        case ev.StressChanged(pilot, change, _, StressCause.EVENT) if _falls_at_random(context):
            return Mention(f"{signed(change)} Stress: {{}}", ours(pilot), Weight.USEFUL)
        case ev.InsanityChanged():
            return _insanity(content, event)
        case ev.ExperienceGained(pilot, points):
            return Mention(f"{signed(points)} Experience: {{}}", ours(pilot))
        case ev.AircraftDamaged(pilot):
            return Line(f"🔥 {ours(pilot)} is Damaged, and drops any weapons.", Weight.VITAL)
        case ev.AircraftDestroyed(pilot, drone, damaged_twice):
            again = ", Damaged a second time," * damaged_twice
            return Line(f"☠️ {ours(pilot)}{again} {'goes off the air' if drone else 'is shot down'}.", Weight.VITAL)
        case ev.Aborted(pilot):
            return Line(f"↩️ {ours(pilot)} turns back.", Weight.NOTABLE)
        case ev.Placed(pilot, area, True, roll):
            return Line(f"🌀 {ours(pilot)} is suddenly in the {area.label} (d20: {roll.die}).", Weight.NOTABLE)
        case ev.EnemyAppeared(enemy, area):
            return Line(f"{theirs(enemy)} appears in the {area.label}.", Weight.NOTABLE)
        case ev.EnemyVanished(enemy):
            return Mention("Gone: {}", theirs(enemy), Weight.USEFUL)
        case ev.TargetDestroyed(target):
            return Line(f"🏆 **{theirs(target)} is destroyed.**", Weight.VITAL)
        case ev.Moved(pilot, _, altitude, True):
            return Line(f"{ours(pilot)} flees to {altitude.label} altitude.")
        case ev.WeaponsSpent(pilot, weapons, occasion):
            return Line(_GIVEN_UP[occasion].format(ours(pilot), weapons_of(weapons)))
        case ev.SoChanged(change, cause) if all(cause != one.happening.name for one in context.before(ev.EventDrawn)):
            return Line(f"{signed(change)} SO for {escape(cause)}.", Weight.ROUTINE)
    return None


def _insanity(content: Content, event: ev.InsanityChanged) -> Line:
    name, phobia, level = ours(event.pilot), event.phobia, event.level
    if not event.advanced:
        return Line(f"🌤️ {name}'s {phobia.label} {f'Retreats to Level {level}' if level else 'lifts'}.", Weight.NOTABLE)
    if level == MAX_INSANITY:
        return Line(f"🧠 {name}'s {phobia.label} reaches Level {level}. **He is insane for good.**", Weight.VITAL)
    if level == 1:
        text = f"🧠 {name} develops **{phobia.label}**, a fear of {escape(content.phobias[phobia].fear)}."
    else:
        text = f"🧠 {name}'s **{phobia.label}** worsens: {phobia_effect(content, phobia, level)}."
    stage = f"Level {level} of {MAX_INSANITY}, {LEVEL_NAMES[level]}{': no effect yet' * (level == 1)}"
    insight = f" · {signed(event.experience)} Experience" if event.experience else ""
    return Line(text, Weight.NOTABLE, stage + insight)
