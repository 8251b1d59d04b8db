"""Attacks: what a pilot may fire at what, and with what modifiers. The rolls and their odds both read these."""

from collections.abc import Sequence

from rules.core.content import look_up
from rules.core.decisions import Refusal
from rules.core.rolls import Modifier, chance, total_of
from rules.cthulhu.mission import phobias
from rules.cthulhu.model.areas import RANGE, Area
from rules.cthulhu.model.cards import WeaponCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind
from rules.cthulhu.model.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.model.vocabulary import Altitude, Occasion, Power, Role, Side, Status, Trait


def area_of(foe: Enemy | None) -> Area:
    return Area.CENTER if foe is None else foe.area


def is_bandit(foe: Enemy | None) -> bool:
    return foe is not None and foe.card.side is Side.BANDIT


def traits_of(mission: Mission, foe: Enemy | None) -> Sequence[Trait]:
    return mission.target.traits if foe is None else foe.card.traits


def suits(mission: Mission, weapon: WeaponCard, foe: Enemy | None) -> bool:
    """Whether this kind of weapon can ever attack this kind of foe."""
    if weapon.nuclear:
        return True
    if not weapon.numbers or weapon.role is Role.POD or (foe is None and mission.target.objective):
        return False
    wrong_role = Role.GROUND if is_bandit(foe) else Role.AIR
    if weapon.role is wrong_role:
        return False
    traits = traits_of(mission, foe)
    if weapon.fixed_only_until and mission.year <= weapon.fixed_only_until and Trait.FIXED not in traits:
        return False
    return weapon.only_against is None or weapon.only_against in traits


def fires_from(weapon: WeaponCard, altitude: Altitude, foe: Enemy | None) -> bool:
    if weapon.role is Role.CANNON and not is_bandit(foe):
        return altitude is Altitude.LOW
    return altitude in weapon.altitudes


def weapons_aboard(content: Content, flier: Flier) -> Load:
    """An aircraft's counters, and last its cannon, which never runs out."""
    guns = [key for key in content.aircraft[flier.pilot.aircraft].weapons if content.weapons[key].role is Role.CANNON]
    return flier.load | dict.fromkeys(guns[:1], 1)


def usable(content: Content, mission: Mission, flier: Flier, foe: Enemy | None, occasion: Occasion) -> Load:
    """The weapons that a fit pilot could fire at this foe from where he is."""
    distance = RANGE[flier.area][area_of(foe)]
    if flier.pilot.insanity >= 2 and distance >= phobias.forbidden_range(content, flier.pilot):
        return {}
    # The cannon reaches only range 0.
    carried = flier.load if distance else weapons_aboard(content, flier)
    weapons = {}
    for key, count in carried.items():
        weapon = content.weapons[key]
        if weapon.nuclear and occasion is Occasion.SUPPRESSION:
            continue
        if weapon.range >= distance and fires_from(weapon, flier.altitude, foe) and suits(mission, weapon, foe):
            weapons[key] = count
    return weapons


def shot_refusal(
    content: Content, mission: Mission, flier: Flier, foe: Enemy | None, occasion: Occasion
) -> Refusal | None:
    if phobias.status(mission, flier) is Status.UNFIT:
        return Refusal(f"{flier.name} is Unfit.", "Stress")
    if foe is None and not mission.hits_wanted:
        return Refusal("The Target is already destroyed.", "Attacks")
    if usable(content, mission, flier, foe, occasion):
        return None
    distance = RANGE[flier.area][area_of(foe)]
    if distance >= phobias.forbidden_range(content, flier.pilot):
        return phobias.forbids(flier.pilot, f"will not let him fire at range {distance}")
    place = f"at range {distance} from {flier.altitude.label} altitude"
    return Refusal(f"{flier.name} has nothing that can attack {mission.who(foe).name} {place}.", "Attacks")


def ground_weight(content: Content, load: Load) -> int:
    weapons = content.weapons
    return sum([weapons[key].weight * count for key, count in load.items() if weapons[key].role is Role.GROUND])


def dogfight_penalty(content: Content, load: Load) -> int:
    """The modifier for carrying ground weapons while attacking a Bandit in the same area."""
    weight = ground_weight(content, load)
    return look_up(content.combat.dogfight_penalty, weight) if weight else 0


def modifiers(
    content: Content, mission: Mission, flier: Flier, weapon: WeaponCard, foe: Enemy | None, occasion: Occasion
) -> list[Modifier]:
    """What a pilot adds to the roll for one counter, in an attack or a Suppression."""
    air = is_bandit(foe)
    rating = flier.pilot.rating
    skill, shaken = (rating.air, rating.shaken_air) if air else (rating.ground, rating.shaken_ground)
    found = [Modifier("skill", skill)]
    if phobias.status(mission, flier) is Status.SHAKEN:
        found.append(Modifier("Shaken", shaken - skill))
    if bonus := weapon_bonus(mission, weapon, foe):
        found.append(Modifier(weapon.name, bonus))
    if foe is not None:
        found.append(Modifier("weak defense" if foe.card.defense > 0 else "defense", foe.card.defense))
    elif Trait.SMALL in mission.target.traits:
        found.append(Modifier("Small", content.combat.small_target))
    if air:
        found += _air_modifiers(content, mission, flier, area_of(foe))
    if occasion is Occasion.SUPPRESSION:
        found += mission.modifiers(RollKind.SUPPRESSION)
    elif foe is None or foe.card.side is mission.target.objective:
        found += spire_modifiers(mission)
    if mission.attuned:
        found.append(Modifier(mission.attuned, flier.pilot.insanity))
    return found + mission.modifiers(RollKind.AIR if air else RollKind.GROUND)


def weapon_bonus(mission: Mission, weapon: WeaponCard, foe: Enemy | None) -> int:
    """The weapon's best bonus against this foe. A Site that is also a Vehicle does not count twice."""
    site = weapon.against_sites if foe is not None and foe.card.side is Side.SITE else 0
    if not weapon.against:
        return site
    bonuses = [weapon.against[trait] for trait in traits_of(mission, foe) if trait in weapon.against]
    return max([*bonuses, site] if site else bonuses, default=0)


def spire_modifiers(mission: Mission) -> list[Modifier]:
    """Each Spire subtracts from attacks on the Target and its Objectives."""
    spires = (enemy for enemy in mission.enemies if enemy.card.power is Power.HINDER)
    return [Modifier(spire.name, -spire.card.numbers[0]) for spire in spires]


def _air_modifiers(content: Content, mission: Mission, flier: Flier, bandit_area: Area) -> list[Modifier]:
    """The modifiers that apply only against Bandits: the dogfight penalty, and an E-2C's bonus."""
    found = [Modifier("ground weapons", dogfight_penalty(content, flier.load))] if flier.area is bandit_area else []
    for other in mission.flight:
        aircraft = content.aircraft[other.pilot.aircraft]
        if aircraft.air_bonus and other is not flier and on_station(mission, other):
            return [*found, Modifier(aircraft.name, aircraft.air_bonus)]
    return found


def on_station(mission: Mission, flier: Flier) -> bool:
    """Whether his radar or jammers help the others."""
    return flier.present and not flier.damaged and phobias.status(mission, flier) is not Status.UNFIT


def hit_numbers(mission: Mission, weapon: WeaponCard, foe: Enemy | None) -> Sequence[int]:
    """The totals that each score a hit. One is all that a Site or Bandit takes."""
    numbers = sorted(weapon.numbers)
    if foe is not None:
        return numbers[:1]
    if Trait.HARDENED in mission.target.traits:
        numbers = numbers[1:]
    return numbers[:1] if Trait.DISPERSED in mission.target.traits else numbers


def expected_hits(
    content: Content, mission: Mission, flier: Flier, weapon: WeaponCard, foe: Enemy | None, occasion: Occasion
) -> float:
    """The average hits from one counter that this pilot fires. Against a Site or Bandit it is the chance to hit."""
    if weapon.nuclear:
        return mission.hits_wanted if foe is None else 1
    bonus = total_of(modifiers(content, mission, flier, weapon, foe, occasion))
    return sum([chance(number, bonus) for number in hit_numbers(mission, weapon, foe)])


def average_hits(mission: Mission, weapon: WeaponCard) -> float:
    """The average hits on the Target from one counter, leaving out the pilot, Events and Spires."""
    if weapon.nuclear:
        return mission.hits_wanted
    if weapon.role is not Role.GROUND or not suits(mission, weapon, None):
        return 0
    bonus = weapon_bonus(mission, weapon, None) - (Trait.SMALL in mission.target.traits)
    return sum([chance(number, bonus) for number in hit_numbers(mission, weapon, None)])


def average_hits_of_load(content: Content, mission: Mission, load: Load) -> float:
    return sum([average_hits(mission, content.weapons[key]) * count for key, count in load.items()])
