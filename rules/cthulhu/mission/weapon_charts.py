"""What each weapon can do to each kind of foe, whoever fires it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.rolls import chance
from rules.cthulhu.model.cards import WeaponCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.memo import per_content
from rules.cthulhu.model.mission import Enemy, Mission
from rules.cthulhu.model.vocabulary import Altitude, Role, Side, Trait

Traits = tuple[Trait, ...]


@dataclass(frozen=True, slots=True)
class WeaponLine:
    """One weapon against one kind of foe."""

    range: int
    altitudes: tuple[Altitude, ...]
    """Those that it can be fired from."""
    bonus: int
    numbers: tuple[int, ...]
    """The totals that each score a hit."""
    average_hits: float
    """From one counter, leaving out the pilot, Events, Spires and an enemy's defense."""
    cannon: bool
    nuclear: bool


WeaponChart = Mapping[str, WeaponLine]
"""By the weapon's id. One that can never attack the foe is left out."""


def chart_against(content: Content, mission: Mission, foe: Enemy | None) -> WeaponChart:
    if foe is not None:
        card = foe.card
        return _chart(content, mission.year, card.side, card.traits)
    target = mission.target
    return _nuclear_chart(content) if target.objective else _chart(content, mission.year, None, target.traits)


def chart_of_target(content: Content, year: int, traits: Traits) -> WeaponChart:
    return _chart(content, year, None, traits)


@per_content
def _chart(content: Content, year: int, side: Side | None, traits: Traits) -> WeaponChart:
    """The Target has no `side`."""
    weapons = content.weapons.items()
    return {key: _line(weapon, side, traits) for key, weapon in weapons if _suits(weapon, year, side, traits)}


@per_content
def _nuclear_chart(content: Content) -> WeaponChart:
    """A Target with Objectives is not bombed, but a nuclear bomb can be dropped anywhere."""
    return {key: _line(weapon, None, ()) for key, weapon in content.weapons.items() if weapon.nuclear}


def _suits(weapon: WeaponCard, year: int, side: Side | None, traits: Traits) -> bool:
    if weapon.nuclear:
        return True
    wrong_role = Role.GROUND if side is Side.BANDIT else Role.AIR
    if not weapon.numbers or weapon.role in (Role.POD, wrong_role):
        return False
    if weapon.fixed_only_until and year <= weapon.fixed_only_until and Trait.FIXED not in traits:
        return False
    return weapon.only_against is None or weapon.only_against in traits


def _line(weapon: WeaponCard, side: Side | None, traits: Traits) -> WeaponLine:
    cannon = weapon.role is Role.CANNON
    altitudes = (Altitude.LOW,) if cannon and side is not Side.BANDIT else weapon.altitudes
    bonus, numbers = _bonus(weapon, side, traits), _hit_numbers(weapon, side, traits)
    small = side is None and Trait.SMALL in traits
    average_hits = sum([chance(number, bonus - small) for number in numbers])
    return WeaponLine(weapon.range, altitudes, bonus, numbers, average_hits, cannon, weapon.nuclear)


def _bonus(weapon: WeaponCard, side: Side | None, traits: Traits) -> int:
    """The weapon's best bonus. A Site that is also a Vehicle does not count twice."""
    bonuses = [weapon.against[trait] for trait in traits if trait in weapon.against]
    if side is Side.SITE and weapon.against_sites:
        bonuses.append(weapon.against_sites)
    return max(bonuses, default=0)


def _hit_numbers(weapon: WeaponCard, side: Side | None, traits: Traits) -> tuple[int, ...]:
    """One hit is all that a Site or Bandit takes."""
    numbers = tuple(sorted(weapon.numbers))
    if side is not None:
        return numbers[:1]
    if Trait.HARDENED in traits:
        numbers = numbers[1:]
    return numbers[:1] if Trait.DISPERSED in traits else numbers
