"""§11.0: attacks on the ground, and what their hits do."""

from bot.narration.arithmetic import arithmetic_of_several
from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Weight
from bot.narration.paragraphs import EventContext, Told, vary
from bot.narration.people import ours
from rules.core.events import Who
from rules.hornet.model import events as ev
from rules.hornet.model.aims import Aim
from rules.hornet.model.vocabulary import BOMBS, Density, Store


def attacks(context: EventContext) -> Told:
    match event := context.event:
        case ev.GroundAttacked():
            return _attack(event, context)
    return None


def effects_of_hits(context: EventContext) -> Told:
    match event := context.event:
        case ev.TargetHit() if event.hits and event.total >= event.needed:
            sight = vary(
                [shot.roll.die for shot in context.before(ev.GroundAttacked)],
                "Smoke climbs a mile high.",
                "Secondary explosions ripple through the wreckage.",
                "Nothing is left to aim at.",
                "The blast is felt in every cockpit.",
            )
            return Line(f"💥 **The Target is destroyed.** {sight}", Weight.VITAL)
        case ev.SamsHit() if event.after != event.before:
            state = f"are down to {event.after.label}" if event.after.size else "are wiped out"
            return Line(f"The {event.area.label} SAMs {state}.", Weight.NOTABLE)
        case ev.AaaHit() if event.after is not event.before:
            state = "is silenced" if event.after is Density.NONE else f"is down to {event.after.label}"
            return Line(f"The AAA {state}.", Weight.NOTABLE)
    return None


def _attack(event: ev.GroundAttacked, context: EventContext) -> Told:
    """All that one Hornet sends at one aim shares a line. HARMs go earlier, so they have their own."""

    def volley(shot: ev.GroundAttacked) -> tuple[Who, Aim, bool]:
        return shot.hornet, shot.aim, shot.store is Store.HARM

    if volley(event) in map(volley, context.before(ev.GroundAttacked)):
        return None
    shots = [event, *(shot for shot in context.after(ev.GroundAttacked) if volley(shot) == volley(event))]
    hits = sum(shot.hits for shot in shots)
    aim, weapons = vocabulary.aimed_at(event.aim), vocabulary.salvo(shot.store for shot in shots if shot.store)
    if event.store is None:
        action = f"strafes {aim}"
    else:
        action = f"drops {weapons} on {aim}" if event.store in BOMBS else f"fires {weapons} at {aim}"
    if not hits:
        return Line(f"{ours(event.hornet)} {action} and misses.", Weight.USEFUL, _attack_rolls(shots))
    return Line(f"🎯 {ours(event.hornet)} {action}: **{vocabulary.hits(hits)}**.", Weight.NOTABLE, _attack_rolls(shots))


def _attack_rolls(shots: list[ev.GroundAttacked]) -> str:
    """Weapons of one kind share their modifiers and their numbers."""
    numbers = {shot.store: shot.thresholds for shot in shots}
    by_weapon = []
    for store, needed in numbers.items():
        name = f"{store.label} " if store and len(numbers) > 1 else ""
        sums = arithmetic_of_several([vocabulary.brief(shot.roll) for shot in shots if shot.store is store])
        by_weapon.append(f"{name}{sums}, hits on {vocabulary.thresholds(needed)}")
    return " · ".join(by_weapon)
