"""Manifestations: what each phobia does at Levels 2 and 3."""

from collections.abc import Iterable

from rules.core.decisions import Refusal
from rules.cthulhu.areas import Area
from rules.cthulhu.cards import Band, TargetCard
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Flier, Mission
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.terms import Altitude, Phobia, Side, Status

NO_LIMIT = 999
DREADED_ALTITUDES = {Phobia.ACROPHOBIA: Altitude.HIGH, Phobia.CLAUSTROPHOBIA: Altitude.LOW}


def figure(content: Content, pilot: Pilot, phobia: Phobia, otherwise: int = 0) -> int:
    """The number in the phobia's rule at his level, or `otherwise` if it has no hold on him."""
    level = pilot.grip(phobia)
    return content.phobias[phobia].figures[level - 2] if level else otherwise


def forbids(pilot: Pilot, what: str) -> Refusal:
    assert pilot.phobia is not None
    return Refusal(f"{pilot.name}'s {pilot.phobia.label} {what}.", "Phobias")


def status(mission: Mission, flier: Flier) -> Status:
    """What he counts as at this moment. Chiroptophobia and Monophobia can make it worse than his Stress says."""
    pilot = flier.pilot
    by_stress = pilot.status
    if pilot.insanity < 2 or by_stress is Status.UNFIT or not _panicking(mission, flier):
        return by_stress
    return Status.SHAKEN if pilot.insanity == 2 else Status.UNFIT


def _panicking(mission: Mission, flier: Flier) -> bool:
    if not (mission.on_display and flier.present):
        return False
    if flier.pilot.phobia is Phobia.MONOPHOBIA:
        return not any(other.area is flier.area and other is not flier for other in mission.flying)
    if flier.pilot.phobia is Phobia.CHIROPTOPHOBIA:
        here = (enemy.card for enemy in mission.enemies if enemy.area is flier.area)
        return any(card.side is Side.BANDIT and not card.cultist for card in here)
    return False


def mission_refusal(content: Content, pilot: Pilot, target: TargetCard, band: Band, hits: int) -> Refusal | None:
    if pilot.insanity < 2:
        return None
    if target.overlord and pilot.grip(Phobia.DEMONOPHOBIA) == 3:
        return forbids(pilot, "keeps him away from an Overlord")
    if band.stress >= figure(content, pilot, Phobia.KOPOPHOBIA, NO_LIMIT):
        return forbids(pilot, f"keeps him out of a region of Stress {band.stress}")
    if hits >= figure(content, pilot, Phobia.MEGALOPHOBIA, NO_LIMIT):
        return forbids(pilot, f"keeps him away from a Target of {hits} hits")
    return None


def company_refusal(content: Content, pilot: Pilot, others: Iterable[Pilot]) -> Refusal | None:
    for other in others:
        for fearful, feared in ((pilot, other), (other, pilot)):
            if feared.insanity >= figure(content, fearful, Phobia.AGATEOPHOBIA, NO_LIMIT):
                return forbids(fearful, f"will not let him fly with {feared.name}")
    return None


def dreaded_altitude(pilot: Pilot) -> Altitude | None:
    return DREADED_ALTITUDES.get(pilot.phobia) if pilot.phobia and pilot.insanity >= 2 else None


def altitude_refusal(pilot: Pilot, altitude: Altitude) -> Refusal | None:
    if pilot.insanity >= 3 and dreaded_altitude(pilot) is altitude:
        return forbids(pilot, f"keeps him from {altitude.label} altitude")
    return None


def area_refusal(mission: Mission, pilot: Pilot, area: Area) -> Refusal | None:
    if pilot.grip(Phobia.DEMONOPHOBIA) and area is Area.CENTER and mission.target.overlord:
        return forbids(pilot, "keeps him out of an Overlord's Center Area")
    return None


def forbidden_range(content: Content, pilot: Pilot) -> int:
    """He can neither attack nor Suppress at this range or more."""
    return figure(content, pilot, Phobia.BALLISTOPHOBIA, NO_LIMIT)


def most_at_once(content: Content, pilot: Pilot) -> int:
    """Weapon counters, for any one purpose."""
    return figure(content, pilot, Phobia.DISPOSOPHOBIA, NO_LIMIT)


def shares_awareness(pilot: Pilot) -> bool:
    return not pilot.grip(Phobia.DECIDOPHOBIA)


def uses_awareness(pilot: Pilot) -> bool:
    return pilot.grip(Phobia.DECIDOPHOBIA) < 3


def dependence_stress(content: Content, pilot: Pilot, suppressor: Pilot, victims: Iterable[Pilot]) -> int:
    """Soteriophobia. A drone is no Pilot, whether it saves or is saved."""
    level = pilot.grip(Phobia.SOTERIOPHOBIA)
    saved = [victim.id for victim in victims if not victim.drone]
    upset = bool(saved) if level == 3 else pilot.id in saved and suppressor.id != pilot.id
    return figure(content, pilot, Phobia.SOTERIOPHOBIA) if upset and not suppressor.drone else 0
