"""Manifestations: what each phobia does at Levels 2 and 3."""

from collections.abc import Iterable

from rules.core.decisions import Refusal
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.cards import Band, TargetCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import Altitude, Phobia, Side, Status

NO_LIMIT = 999
FEARED_ALTITUDES = {Phobia.ACROPHOBIA: Altitude.HIGH, Phobia.CLAUSTROPHOBIA: Altitude.LOW}
OF_PLACES = (*FEARED_ALTITUDES, Phobia.DEMONOPHOBIA)
"""The phobias that can keep a pilot from an altitude or an area."""


def rule_number(content: Content, pilot: Pilot, phobia: Phobia, otherwise: int = 0) -> int:
    """The number in the phobia's rule at his Level, or `otherwise` if he does not suffer its effects."""
    level = pilot.phobia_level(phobia)
    return content.phobias[phobia].figures[level - 2] if level else otherwise


def forbids(pilot: Pilot, what: str) -> Refusal:
    assert pilot.phobia is not None
    return Refusal(f"{pilot.name}'s {pilot.phobia.label} {what}.", "Phobias")


def status(mission: Mission, flier: Flier) -> Status:
    """A pilot's status at this moment. Chiroptophobia and Monophobia can make it worse than his Stress says."""
    pilot = flier.pilot
    if pilot.insanity < 2 or pilot.unfit or not _phobia_is_triggered(mission, flier):
        return pilot.status
    return Status.SHAKEN if pilot.insanity == 2 else Status.UNFIT


def is_unfit(mission: Mission, flier: Flier) -> bool:
    """Whether his `status` is Unfit. No phobia bears on it below Level 2."""
    return flier.pilot.unfit if flier.pilot.insanity < 2 else status(mission, flier) is Status.UNFIT


def is_fast(mission: Mission, flier: Flier) -> bool:
    rating = flier.pilot.rating
    return rating.fast if status(mission, flier) is Status.OKAY else rating.shaken_fast


def _phobia_is_triggered(mission: Mission, flier: Flier) -> bool:
    """Monophobia: he is alone in his area. Chiroptophobia: a Cthulhu Bandit is in it."""
    if not (mission.on_display and flier.present):
        return False
    if flier.pilot.phobia is Phobia.MONOPHOBIA:
        return not any(other.area is flier.area and other is not flier for other in mission.flying)
    if flier.pilot.phobia is Phobia.CHIROPTOPHOBIA:
        here = (enemy.card for enemy in mission.enemies if enemy.area is flier.area)
        return any(card.side is Side.BANDIT and not card.cultist for card in here)
    return False


def mission_refusal(content: Content, pilot: Pilot, target: TargetCard, band: Band, hits: int) -> Refusal | None:
    """Demonophobia, Kopophobia and Megalophobia keep a pilot off some missions."""
    if pilot.insanity < 2:
        return None
    if pilot.phobia_level(Phobia.DEMONOPHOBIA) == 3 and target.overlord:
        return forbids(pilot, "keeps him away from an Overlord")
    if band.stress >= rule_number(content, pilot, Phobia.KOPOPHOBIA, NO_LIMIT):
        return forbids(pilot, f"keeps him out of a region of Stress {band.stress}")
    if hits >= rule_number(content, pilot, Phobia.MEGALOPHOBIA, NO_LIMIT):
        return forbids(pilot, f"keeps him away from a Target of {hits} hits")
    return None


def company_refusal(content: Content, pilot: Pilot, others: Iterable[Pilot]) -> Refusal | None:
    """Agateophobia keeps a pilot from flying with those whose Insanity is too high."""
    for other in others:
        if pilot.insanity < 2 and other.insanity < 2:
            continue
        for fearful, feared in ((pilot, other), (other, pilot)):
            if feared.insanity >= rule_number(content, fearful, Phobia.AGATEOPHOBIA, NO_LIMIT):
                return forbids(fearful, f"will not let him fly with {feared.name}")
    return None


def feared_altitude(pilot: Pilot) -> Altitude | None:
    """The altitude that Acrophobia or Claustrophobia makes him fear, from Level 2."""
    return FEARED_ALTITUDES.get(pilot.phobia) if pilot.phobia and pilot.insanity >= 2 else None


def altitude_refusal(pilot: Pilot, altitude: Altitude) -> Refusal | None:
    if pilot.insanity >= 3 and feared_altitude(pilot) is altitude:
        return forbids(pilot, f"keeps him from {altitude.label} altitude")
    return None


def area_refusal(mission: Mission, pilot: Pilot, area: Area) -> Refusal | None:
    """Demonophobia keeps a pilot out of an Overlord's Center Area."""
    if pilot.phobia_level(Phobia.DEMONOPHOBIA) and area is Area.CENTER and mission.target.overlord:
        return forbids(pilot, "keeps him out of an Overlord's Center Area")
    return None


def forbidden_range(content: Content, pilot: Pilot) -> int:
    """Ballistophobia: he can neither attack nor Suppress at this range or more."""
    return NO_LIMIT if pilot.insanity < 2 else rule_number(content, pilot, Phobia.BALLISTOPHOBIA, NO_LIMIT)


def max_weapons_at_once(content: Content, pilot: Pilot) -> int:
    """Disposophobia: the most weapon counters that he can spend for any one purpose."""
    return NO_LIMIT if pilot.insanity < 2 else rule_number(content, pilot, Phobia.DISPOSOPHOBIA, NO_LIMIT)


def shares_awareness(pilot: Pilot) -> bool:
    """Decidophobia, from Level 2, stops him giving or accepting Situational Awareness."""
    return pilot.insanity < 2 or pilot.phobia is not Phobia.DECIDOPHOBIA


def uses_awareness(pilot: Pilot) -> bool:
    """Decidophobia, at Level 3, stops him using his own Situational Awareness."""
    return pilot.insanity < 3 or pilot.phobia is not Phobia.DECIDOPHOBIA


def soteriophobia_stress(content: Content, pilot: Pilot, suppressor: Pilot, victims: Iterable[Pilot]) -> int:
    """The Stress that a Suppression costs this pilot. A drone is no Pilot, whether it Suppresses or is attacked."""
    if suppressor.drone:
        return 0
    saved = [victim.id for victim in victims if not victim.drone]
    if pilot.phobia_level(Phobia.SOTERIOPHOBIA) == 3:
        triggered = bool(saved)
    else:
        triggered = pilot.id in saved and suppressor.id != pilot.id
    return rule_number(content, pilot, Phobia.SOTERIOPHOBIA) if triggered else 0
