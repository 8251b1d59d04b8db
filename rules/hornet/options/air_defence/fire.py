"""AD.4 to AD.14: who can be fired on, what each shot adds, and its odds.

The source hits on a roll at or under a number. Here that number is added to the die and 11 is needed: the same chance.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.content import DIE_FACES
from rules.core.rolls import Modifier, chance, total_of
from rules.hornet.model.areas import Area
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.outcomes import Outcomes, on_table, worst_of
from rules.hornet.model.sams import Site
from rules.hornet.options.air_defence.tables import AirDefenceTables, Calibre, Crew, Guidance, System

TO_HIT = DIE_FACES + 1
INFRA_RED = (Guidance.IRH, Guidance.IMPROVED_IRH)
KILL = Outcomes(0, 0, 1)


class Quarry(NamedTuple):
    """All that matters to the defences about the aircraft that they fire at. Every aircraft carries flares."""

    altitude: Altitude
    crew: Crew
    punishment: int
    head_on: bool = False
    evasive: bool = False
    ecm: bool = True
    pod: bool = False
    helicopter: bool = False
    pop_up: bool = False


@dataclass(frozen=True, slots=True)
class Emplacement:
    """The SAM system at one site, with the figures that the pictures show."""

    area: Area
    placed_as: Site
    id: str
    system: System
    missiles: int
    """Missiles fired at each aircraft that it locks on to."""
    reach: int
    overhead: tuple[Altitude, ...]
    """The altitudes that it can engage in its own area."""
    radar_at_low: bool


class Gun(NamedTuple):
    calibre: Calibre
    rate: int
    ceiling: Altitude


def in_envelope(tables: AirDefenceTables, system: System, areas: int, altitude: Altitude) -> bool:
    """AD.9: whether an aircraft so many areas away is between the system's minimum and maximum range."""
    miles = max(tables.sites.miles_overhead.get(altitude, 0), areas * tables.sites.miles_per_area)
    too_close = miles * tables.missiles.inches_per_mile < system.range * tables.missiles.minimum_range
    return miles <= system.range and not too_close


def can_engage(tables: AirDefenceTables, system: System, areas: int, quarry: Quarry) -> bool:
    """AD.10, AD.13: an early infra-red seeker needs the tail, and loses a helicopter against the ground."""
    hidden = quarry.head_on or (quarry.helicopter and quarry.altitude is Altitude.VERY_LOW)
    return not (hidden and system.guidance is Guidance.IRH) and in_envelope(tables, system, areas, quarry.altitude)


def hit_modifiers(tables: AirDefenceTables, site: Emplacement, quarry: Quarry, countered: bool) -> Iterator[Modifier]:
    """AD.10: what a missile adds to its roll to hit. `countered` is whether the counter-measures roll was made."""
    system, very_low = site.system, quarry.altitude is Altitude.VERY_LOW
    yield Modifier(f"{system.name} hit number", system.hit)
    if quarry.helicopter and _doubled(system.guidance, quarry):
        yield Modifier("doubled against a helicopter", system.hit)
    if very_low and system.guidance is Guidance.RAD:
        yield Modifier("Very Low", tables.missiles.radar_guided_very_low)
    in_radar_cover = quarry.altitude is Altitude.MEDIUM or (site.radar_at_low and not very_low)
    if system.radar and in_radar_cover and not (countered and quarry.ecm):
        yield Modifier("radar", tables.missiles.radar)
    yield from _countermeasures(tables, site, quarry, countered)
    if quarry.evasive:
        yield Modifier("evasive", tables.sites.evasive)


def _doubled(guidance: Guidance, quarry: Quarry) -> bool:
    if guidance is Guidance.CMD:
        return not quarry.pop_up
    return guidance is not Guidance.IRH and quarry.altitude is not Altitude.VERY_LOW


def _countermeasures(tables: AirDefenceTables, site: Emplacement, quarry: Quarry, worked: bool) -> Iterator[Modifier]:
    """AD.14: the modifier for flares or ECM. Nothing decoys a command-guided missile."""
    values = tables.countermeasures
    if site.system.guidance in INFRA_RED:
        name, especial = "flares", site.id in values.flares_beat
    elif site.system.guidance is Guidance.RAD and quarry.ecm:
        especial = quarry.pod and site.id in values.pod_beats
        name = "E-Pod" if especial else "ECM"
    else:
        return
    if especial:
        yield Modifier(name, values.especial if worked else values.especial_on_failure)
    elif worked:
        yield Modifier(name, values.benefit)


def can_counter(tables: AirDefenceTables, site: Emplacement, quarry: Quarry) -> bool:
    worked, failed = (total_of(hit_modifiers(tables, site, quarry, countered)) for countered in (True, False))
    return worked != failed


def rate_modifiers(tables: AirDefenceTables, gun: Gun, quarry: Quarry) -> list[Modifier]:
    """AD.6: a gun's modifiers to hit. Each point of its rate of fire is one chance in ten."""
    if quarry.pop_up:
        cut = Modifier("pop-up", tables.guns.pop_up)
    else:
        kind, cuts = ("helicopter", tables.guns.helicopter) if quarry.helicopter else ("jet", tables.guns.jet)
        cut = Modifier(f"{kind} at {quarry.altitude.label}", cuts.get(quarry.altitude, 0))
    return [Modifier("rate of fire", gun.rate), cut]


def guns_that_bear(tables: AirDefenceTables, guns: Iterable[Gun], quarry: Quarry) -> list[Gun]:
    """AD.4 to AD.6: the guns that reach the aircraft's altitude, and have some rate of fire left."""
    reaching = [gun for gun in guns if quarry.altitude.level <= gun.ceiling.level]
    return [gun for gun in reaching if total_of(rate_modifiers(tables, gun, quarry)) > 0]


def waits_for_release(tables: AirDefenceTables, gun: Gun, release_point: int) -> bool:
    """AD.3: a gun that cannot reach the release point fires only after the attack."""
    return tables.guns.reach.get(gun.calibre, release_point) < release_point


def damage_odds(tables: AirDefenceTables, effect: int | None, quarry: Quarry) -> Outcomes:
    """AD.7, AD.8: the odds of the damage roll, once an aircraft is hit."""
    return KILL if effect is None else on_table(tables.damage.results, effect - quarry.punishment)


def missile_odds(tables: AirDefenceTables, sites: Sequence[Emplacement], quarry: Quarry) -> Outcomes:
    """The odds of all these sites' missiles together. One counter-measures roll applies to them all."""

    def salvoes(countered: bool) -> Iterator[Outcomes]:
        for site in sites:
            hit = chance(TO_HIT, total_of(hit_modifiers(tables, site, quarry, countered)))
            yield from [damage_odds(tables, site.system.effect, quarry).times(hit)] * site.missiles

    works = tables.countermeasures.needed.get(quarry.crew, 0) / DIE_FACES
    countered, bare = worst_of(salvoes(True)).times(works), worst_of(salvoes(False)).times(1 - works)
    return Outcomes(*(one + other for one, other in zip(countered, bare, strict=True)))


def gun_odds(tables: AirDefenceTables, guns: Iterable[Gun], quarry: Quarry, exposure: int) -> Outcomes:
    shots = []
    for gun in guns_that_bear(tables, guns, quarry):
        hit = chance(TO_HIT, total_of(rate_modifiers(tables, gun, quarry)) + exposure)
        shots.append(damage_odds(tables, tables.guns.damage.get(gun.calibre, 0), quarry).times(hit))
    return worst_of(shots)
