"""AD.7 to AD.14: the dice of a missile or a gun, against a Hornet or a helicopter."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.content import look_up
from rules.core.events import Who
from rules.core.rolls import Modifier, Term
from rules.hornet.model.mission import Sortie
from rules.hornet.model.vocabulary import Result
from rules.hornet.options.air_defence import events
from rules.hornet.options.air_defence.fire import (
    TO_HIT,
    Emplacement,
    Gun,
    Quarry,
    can_counter,
    hit_modifiers,
    rate_modifiers,
)
from rules.hornet.options.air_defence.tables import Calibre, air_defence_tables


def fire_missiles(
    sortie: Sortie, sites: Sequence[Emplacement], aircraft: Who, quarry: Quarry
) -> Iterator[tuple[Emplacement, Result]]:
    """Roll each site's missiles, one at a time so that the caller can stop once the aircraft is down."""
    tables = air_defence_tables(sortie.content)
    countered = any(can_counter(tables, site, quarry) for site in sites) and _counter(sortie, aircraft, quarry)
    for site in sites:
        system = site.system
        for _ in range(site.missiles):
            roll = sortie.roll("missile", "AD.10", hit_modifiers(tables, site, quarry, countered), TO_HIT)
            sortie.record(events.MissileFired(site.area, system.name, aircraft, roll, system.effect is None))
            if not roll.made:
                yield site, Result.MISS
            elif system.effect is None:
                yield site, Result.DESTROYED
            else:
                yield site, _damage(sortie, Modifier(system.name, system.effect), aircraft, quarry)


def _counter(sortie: Sortie, aircraft: Who, quarry: Quarry) -> bool:
    highest = air_defence_tables(sortie.content).countermeasures.needed.get(quarry.crew, 0)
    roll = sortie.roll("counter-measures", "AD.14")
    worked = roll.total <= highest
    sortie.record(events.CountermeasuresRolled(aircraft, quarry.crew, roll, highest, worked))
    return worked


def fire_gun(
    sortie: Sortie, gun: Gun, aircraft: Who, quarry: Quarry, exposure: Iterable[Term], after_release: bool = False
) -> Result:
    modifiers = [*rate_modifiers(air_defence_tables(sortie.content), gun, quarry), *exposure]
    roll = sortie.roll(f"guns {gun.calibre}", "AD.6", modifiers, TO_HIT)
    sortie.record(events.GunsFired(gun.calibre, aircraft, roll, after_release))
    return shell_damage(sortie, gun.calibre.label, gun.calibre, aircraft, quarry) if roll.made else Result.MISS


def shell_damage(sortie: Sortie, cause: str, calibre: Calibre, aircraft: Who, quarry: Quarry) -> Result:
    effect = air_defence_tables(sortie.content).guns.damage.get(calibre, 0)
    return _damage(sortie, Modifier(cause, effect), aircraft, quarry)


def _damage(sortie: Sortie, effect: Modifier, aircraft: Who, quarry: Quarry) -> Result:
    roll = sortie.roll("damage", "AD.8", [effect, Modifier("Punishment Number", -quarry.punishment)])
    result = look_up(air_defence_tables(sortie.content).damage.results, roll.total)
    sortie.record(events.DamageRolled(aircraft, roll, result))
    return result
