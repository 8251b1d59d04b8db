"""§14.0: back aboard. The checks' rolls are left to the Dice button."""

from bot.narration.arithmetic import arithmetic
from bot.narration.beats import Beat, Weight
from bot.narration.hornet import words
from bot.narration.markup import escape
from bot.narration.moments import Mention, Moment, Told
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


def landing(moment: Moment) -> Told:
    match event := moment.event:
        case ev.FleetAttacked() if event.roll.made:
            text = f"🚨 {theirs(event.raider)} gets through and **hits the fleet**."
            return Beat(text, Weight.VITAL, arithmetic(event.roll))
        case ev.FleetAttacked():
            return Mention("Through to the fleet, but off the mark: {}.", theirs(event.raider), Weight.USEFUL)
        case ev.LandedDamaged() if event.roll.made:
            text = f"{ours(event.hornet)} gets back to the carrier, and **crashes** on landing."
            return Beat(text, Weight.VITAL, arithmetic(event.roll))
        case ev.LandedDamaged():
            repairs = f"out for {words.missions(event.repairs)}" if event.repairs else "patched up overnight"
            return Beat(f"{ours(event.hornet)} nurses Hornet {event.number} aboard: {repairs}.", Weight.NOTABLE)
        case ev.RescueRolled():
            return Beat(_FATES[event.fate].format(ours(event.aviator)), Weight.VITAL, arithmetic(event.roll))
    return None


def ready_room(moment: Moment) -> Told:
    match event := moment.event:
        case ev.PilotChecked() if not event.roll.made and event.grounded:
            wording = f"😰 Shaken again, and grounded for {words.missions(event.grounded)}: {{}}."
            return Mention(wording, ours(event.aviator), Weight.NOTABLE)
        case ev.PilotChecked() if not event.roll.made:
            return Mention("😰 Shaken, and flying worse until rested: {}.", ours(event.aviator), Weight.NOTABLE)
        case ev.PilotRested() if event.roll.made:
            return Mention("Rested, and steady again: {}.", ours(event.aviator), Weight.NOTABLE)
        case ev.HornetChecked() if not event.roll.made:
            return Mention(
                "🔧 Down for repairs: {}.", f"Hornet {event.number} ({words.missions(event.repairs)})", Weight.NOTABLE
            )
        case ev.SkillGained():
            text = f"⭐ {ours(event.aviator)} earns the {signed(event.marker)} {event.skill} marker."
            return Beat(text, Weight.NOTABLE)
        case ev.HornetReturned():
            wording = "Flown aboard to replace a loss: {}." if event.replacement else "Back from the hangar: {}."
            return Mention(wording, f"Hornet {event.number}", Weight.USEFUL)
        case ev.AviatorReported():
            rolls = [rated for rated in moment.before(ev.AviatorRated) if rated.aviator == event.aviator][::-1]
            ratings = " · ".join(escape(f"{rated.rating} {rated.value}") for rated in rolls)
            return Beat(f"{ours(event.aviator)} reports for duty.", Weight.NOTABLE, ratings)
    return None
