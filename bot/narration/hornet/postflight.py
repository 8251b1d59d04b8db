"""§14.0: landing and the post-flight checks. The checks' rolls are left to the Dice button."""

from bot.narration.arithmetic import arithmetic
from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Weight
from bot.narration.markup import escape
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours, theirs
from rules.core.prose import signed
from rules.hornet.model import events as ev
from rules.hornet.model.vocabulary import Fate

_FATES = {
    Fate.RESCUED: "🚁 The helicopter brings {} home, Shaken but unhurt.",
    Fate.WOUNDED: "🚁 {} is picked up **wounded**, and goes to the sick bay.",
    Fate.CAPTURED: "🕯️ The enemy gets there first. {} is **captured**.",
    Fate.KILLED: "🕯️ The search comes too late. {} is **dead**.",
}


def landing(context: EventContext) -> Told:
    match event := context.event:
        case ev.FleetAttacked() if event.roll.made:
            text = f"🚨 {theirs(event.raider)} gets through and **hits the fleet**."
            return Line(text, Weight.VITAL, arithmetic(event.roll))
        case ev.FleetAttacked():
            return Mention("Through to the fleet, but off the mark: {}.", theirs(event.raider), Weight.USEFUL)
        case ev.LandedDamaged() if event.roll.made:
            text = f"{ours(event.hornet)} gets back to the carrier, and **crashes** on landing."
            return Line(text, Weight.VITAL, arithmetic(event.roll))
        case ev.LandedDamaged():
            repairs = f"out for {vocabulary.missions(event.repairs)}" if event.repairs else "patched up overnight"
            return Line(f"{ours(event.hornet)} nurses Hornet {event.number} aboard: {repairs}.", Weight.NOTABLE)
        case ev.RescueRolled():
            return Line(_FATES[event.fate].format(ours(event.aviator)), Weight.VITAL, arithmetic(event.roll))
    return None


def ready_room(context: EventContext) -> Told:
    match event := context.event:
        case ev.PilotChecked() if not event.roll.made and event.grounded:
            wording = f"😰 Shaken again, and grounded for {vocabulary.missions(event.grounded)}: {{}}."
            return Mention(wording, ours(event.aviator), Weight.NOTABLE)
        case ev.PilotChecked() if not event.roll.made:
            return Mention("😰 Shaken, and flying worse until rested: {}.", ours(event.aviator), Weight.NOTABLE)
        case ev.PilotRested() if event.roll.made:
            return Mention("Rested, and steady again: {}.", ours(event.aviator), Weight.NOTABLE)
        case ev.HornetChecked() if not event.roll.made:
            return Mention(
                "🔧 Down for repairs: {}.",
                f"Hornet {event.number} ({vocabulary.missions(event.repairs)})",
                Weight.NOTABLE,
            )
        case ev.SkillGained():
            text = f"⭐ {ours(event.aviator)} earns the {signed(event.marker)} {event.skill} marker."
            return Line(text, Weight.NOTABLE)
        case ev.HornetReturned():
            wording = "Flown aboard to replace a loss: {}." if event.replacement else "Back from the hangar: {}."
            return Mention(wording, f"Hornet {event.number}", Weight.USEFUL)
        case ev.AviatorReported():
            rolls = [rated for rated in context.before(ev.AviatorRated) if rated.aviator == event.aviator][::-1]
            ratings = " · ".join(escape(f"{rated.rating} {rated.value}") for rated in rolls)
            return Line(f"{ours(event.aviator)} reports for duty.", Weight.NOTABLE, ratings)
    return None
