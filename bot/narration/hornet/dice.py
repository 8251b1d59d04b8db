"""Every roll, for the Dice button: what it was for and what came of it."""

from collections.abc import Sequence

from bot.narration.arithmetic import dice_line
from bot.narration.hornet import vocabulary
from bot.narration.hornet.options import air_defence, friction
from bot.narration.hornet.tables import with_bands
from bot.narration.hornet.theatres import all_theatres
from bot.narration.markup import escape
from bot.narration.people import ours, theirs
from rules.core.events import Event, Who
from rules.core.prose import listed, tallied
from rules.core.rolls import Roll
from rules.hornet.content import Content
from rules.hornet.model import events as ev

_CHECKS = {"condition": "Special Condition", "outbound": "Event on the way out", "homebound": "Event on the way home"}


def dice(content: Content, events: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    for event in with_bands(content, events):
        lines += [_line(event, roll)] if (roll := getattr(event, "roll", None)) else all_theatres.dice(event)
    return lines


def _line(event: Event, roll: Roll) -> str:
    """A roll's line. Each part of the game describes its own rolls, and gives None for all others."""
    for part in (_on_the_way, _in_combat, _after_landing, *all_theatres.ROLLS, air_defence.roll, friction.roll):
        if wording := part(event):
            what, outcome = wording
            return dice_line(what, roll, outcome)
    raise TypeError(f"No wording for the roll of {type(event).__name__}")


def _on_the_way(event: Event) -> tuple[str, str] | None:
    match event:
        case ev.SpecialChecked():
            return (
                f"{_CHECKS[event.deck]}, on {vocabulary.one_to(event.special)}",
                "a card" if event.drawn else "no card",
            )
        case ev.SamsRolled():
            return f"{event.area.label} SAMs, {event.density.label} column", event.sams.label
        case ev.CertaintyRolled():
            what = f"{event.area.label} Certainty, on {vocabulary.one_to(event.certainty)}"
            return what, "as briefed" if event.held else "roll again"
        case ev.FightersRolled():
            what = f"Fighter Presence, {event.column.label} column" if event.column else "The Target card's enemies"
            return what, escape(listed(tallied(event.enemies))) or "none"
        case ev.GroundFireTaken():
            return f"Ground fire at {ours(event.hornet)}", event.result.label
        case ev.SupportAttacked():
            numbers = f" (hits on {vocabulary.thresholds(event.thresholds)})" * bool(event.thresholds)
            return f"{escape(event.aircraft)}{numbers} on {vocabulary.aimed_at(event.aim)}", vocabulary.hits(event.hits)
    return None


def _in_combat(event: Event) -> tuple[str, str] | None:
    match event:
        case ev.PositioningRolled():
            return "Positioning", vocabulary.POSITIONING[event.result]
        case ev.FirePositionRolled():
            return _duel(event.shooter, event.victim, event.by_mig), "Fire Position" if event.roll.made else "no shot"
        case ev.WingmanCovered():
            what = f"{ours(event.wingman)} covering {ours(event.leader)} from {theirs(event.mig)}"
            return what, "attack cancelled" if event.roll.made else "too late"
        case ev.ShotResolved():
            return f"Result of {_duel(event.shooter, event.victim, event.by_mig)}", event.result.label
        case ev.HornetDestroyed():
            return f"{ours(event.hornet)} bailing out", "ejects" if event.roll.made else "killed"
        case ev.GroundAttacked():
            weapon = (
                f"{event.store.label if event.store else 'cannon'} (hits on {vocabulary.thresholds(event.thresholds)})"
            )
            return f"{ours(event.hornet)}, {weapon} on {vocabulary.aimed_at(event.aim)}", vocabulary.hits(event.hits)
        case ev.LockOnRolled():
            what = f"{vocabulary.site(event.area, event.site)} tracking {ours(event.hornet)}"
            return what, "Lock-On" if event.roll.made else "no lock"
        case ev.SamFired():
            return f"{vocabulary.site(event.area, event.site)} fired at {ours(event.hornet)}", event.result.label
        case ev.AaaFired():
            return f"{event.level.label} AAA at {ours(event.hornet)}", event.result.label
    return None


def _after_landing(event: Event) -> tuple[str, str] | None:
    match event:
        case ev.FleetAttacked():
            return f"{theirs(event.raider)} on the fleet", "hit" if event.roll.made else "miss"
        case ev.LandedDamaged():
            return f"Crash check for {ours(event.hornet)}", "crash" if event.roll.made else vocabulary.repairs(
                event.repairs
            )
        case ev.RescueRolled():
            return f"Search for {ours(event.aviator)}", event.fate.value
        case ev.PilotChecked():
            return f"Pilot Check for {ours(event.aviator)}", "passed" if event.roll.made else "Shaken"
        case ev.PilotRested():
            return f"Rest for {ours(event.aviator)}", "steady" if event.roll.made else "still Shaken"
        case ev.HornetChecked():
            return f"Hornet Check for {event.number}", vocabulary.repairs(event.repairs)
        case ev.AviatorRated():
            return f"{ours(event.aviator)}, {escape(event.rating)}", escape(event.value)
    return None


def _duel(shooter: Who, victim: Who, by_mig: bool) -> str:
    return f"{theirs(shooter)} on {ours(victim)}" if by_mig else f"{ours(shooter)} on {theirs(victim)}"
