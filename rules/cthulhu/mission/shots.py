"""Attacks: what a pilot may fire at what, and with what modifiers. The rolls and their odds both read these."""

from collections.abc import Iterable
from functools import lru_cache

from rules.core.content import look_up
from rules.core.decisions import Refusal
from rules.core.rolls import Modifier, chance, modifier, total_of
from rules.cthulhu.mission import phobias
from rules.cthulhu.mission.weapon_charts import WeaponLine, chart_against
from rules.cthulhu.model.areas import RANGE, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind
from rules.cthulhu.model.memo import per_content
from rules.cthulhu.model.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.model.vocabulary import Occasion, Power, Role, Side, Status, Trait

_CENTER, _BANDIT, _GROUND, _HINDER = Area.CENTER, Side.BANDIT, Role.GROUND, Power.HINDER
_SHAKEN, _SUPPRESSION = Status.SHAKEN, Occasion.SUPPRESSION
"""Shortcuts for speed: Python 3.11 is slow to find a member of an Enum, and every shot tests these."""


def area_of(foe: Enemy | None) -> Area:
    return _CENTER if foe is None else foe.area


def is_bandit(foe: Enemy | None) -> bool:
    return foe is not None and foe.card.side is _BANDIT


@per_content
def cannon_of(content: Content, aircraft: str) -> str | None:
    return next((key for key in content.aircraft[aircraft].weapons if content.weapons[key].role is Role.CANNON), None)


def weapons_aboard(content: Content, flier: Flier) -> Load:
    """An aircraft's counters, and last its cannon, which never runs out."""
    cannon = cannon_of(content, flier.pilot.aircraft)
    return {**flier.load, cannon: 1} if cannon else flier.load


def usable(content: Content, mission: Mission, flier: Flier, foe: Enemy | None, occasion: Occasion) -> Load:
    """The weapons that a fit pilot could fire at this foe from where he is."""
    distance = RANGE[flier.area][area_of(foe)]
    # The cannon reaches only range 0.
    carried = flier.load if distance else weapons_aboard(content, flier)
    if not carried or distance >= phobias.forbidden_range(content, flier.pilot):
        return {}
    chart, weapons = chart_against(content, mission, foe), {}
    for key, count in carried.items():
        line = chart.get(key)
        if line is None or line.range < distance or flier.altitude not in line.altitudes:
            continue
        if not (line.nuclear and occasion is _SUPPRESSION):
            weapons[key] = count
    return weapons


def within_range(content: Content, flier: Flier, foes: Iterable[Enemy | None]) -> list[Enemy | None]:
    """The foes that are no farther than his longest range. It is a quick way to rule out the rest."""
    ranges, longest = RANGE[flier.area], 0
    for key in flier.load:
        if (reach := content.weapons[key].range) > longest:
            longest = reach
    near = []
    for foe in foes:
        if ranges[foe.area if foe else _CENTER] <= longest:
            near.append(foe)
    return near


def shot_refusal(
    content: Content, mission: Mission, flier: Flier, foe: Enemy | None, occasion: Occasion
) -> Refusal | None:
    if phobias.is_unfit(mission, flier):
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
    weight = 0
    for key, count in load.items():
        weapon = content.weapons[key]
        if weapon.role is _GROUND:
            weight += weapon.weight * count
    return weight


def dogfight_penalty(content: Content, load: Load) -> int:
    """The modifier for carrying ground weapons while attacking a Bandit in the same area."""
    weight = ground_weight(content, load)
    return look_up(content.combat.dogfight_penalty, weight) if weight else 0


def modifiers(
    content: Content, mission: Mission, flier: Flier, key: str, foe: Enemy | None, occasion: Occasion
) -> list[Modifier]:
    """What a pilot adds to the roll for one counter, in an attack or a Suppression."""
    return _modifiers(content, mission, flier, key, chart_against(content, mission, foe)[key], foe, occasion)


def _modifiers(
    content: Content, mission: Mission, flier: Flier, key: str, line: WeaponLine, foe: Enemy | None, occasion: Occasion
) -> list[Modifier]:
    air = is_bandit(foe)
    rating = flier.pilot.rating
    skill, shaken = (rating.air, rating.shaken_air) if air else (rating.ground, rating.shaken_ground)
    found = [modifier("skill", skill)]
    if shaken != skill and phobias.status(mission, flier) is _SHAKEN:
        found.append(modifier("Shaken", shaken - skill))
    if line.bonus:
        found.append(modifier(content.weapons[key].name, line.bonus))
    if foe and (defense := foe.card.defense):
        found.append(modifier("weak defense" if defense > 0 else "defense", defense))
    if foe is None and Trait.SMALL in mission.target.traits:
        found.append(modifier("Small", content.combat.small_target))
    if air:
        found += _air_modifiers(content, mission, flier, area_of(foe))
    if occasion is _SUPPRESSION:
        found += mission.modifiers(RollKind.SUPPRESSION)
    elif foe is None or foe.card.side is mission.target.objective:
        found += spire_modifiers(mission)
    if mission.attuned:
        found.append(modifier(mission.attuned, flier.pilot.insanity))
    if mission.in_force:
        found += mission.modifiers(RollKind.AIR if air else RollKind.GROUND)
    return found


def spire_modifiers(mission: Mission) -> list[Modifier]:
    """Each Spire subtracts from attacks on the Target and its Objectives."""
    return [modifier(one.name, -one.card.numbers[0]) for one in mission.enemies if one.card.power is _HINDER]


def _air_modifiers(content: Content, mission: Mission, flier: Flier, bandit_area: Area) -> list[Modifier]:
    """The modifiers that apply only against Bandits: the dogfight penalty, and an E-2C's bonus."""
    found = [modifier("ground weapons", dogfight_penalty(content, flier.load))] if flier.area is bandit_area else []
    for other in mission.flight:
        aircraft = content.aircraft[other.pilot.aircraft]
        if aircraft.air_bonus and other is not flier and on_station(mission, other):
            return [*found, modifier(aircraft.name, aircraft.air_bonus)]
    return found


def on_station(mission: Mission, flier: Flier) -> bool:
    """Whether his radar or jammers help the others."""
    return flier.present and not flier.damaged and not phobias.is_unfit(mission, flier)


def hit_chances(
    content: Content, mission: Mission, flier: Flier, key: str, foe: Enemy | None, occasion: Occasion
) -> tuple[float, ...]:
    """The chances of at least one hit, at least two, and so on, from one counter that this pilot fires."""
    line = chart_against(content, mission, foe)[key]
    if line.nuclear:
        return (1.0,) * (mission.hits_wanted if foe is None else 1)
    bonus = total_of(_modifiers(content, mission, flier, key, line, foe, occasion))
    return _chances(line.numbers, bonus)


@lru_cache(maxsize=512)
def _chances(numbers: tuple[int, ...], bonus: int) -> tuple[float, ...]:
    return tuple(chance(number, bonus) for number in numbers)


def average_hits(content: Content, mission: Mission, key: str) -> float:
    """The average hits on the Target from one counter, leaving out the pilot, Events and Spires."""
    return _average_hits(mission, chart_against(content, mission, None).get(key))


def average_hits_of_load(content: Content, mission: Mission, load: Load) -> float:
    if not load:
        return 0
    chart, hits = chart_against(content, mission, None), 0.0
    for key, count in load.items():
        hits += _average_hits(mission, chart.get(key)) * count
    return hits


def _average_hits(mission: Mission, line: WeaponLine | None) -> float:
    if line is None or line.cannon:
        return 0
    return mission.hits_wanted if line.nuclear else line.average_hits
