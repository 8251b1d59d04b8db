"""Closed-form estimates: the chance of scoring the hits still wanted, and the fire that the flight faces."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from rules.cthulhu.mission import insanity, phobias, shots
from rules.cthulhu.mission.enemy_attacks import VICTIMLESS
from rules.cthulhu.mission.weapon_charts import WeaponChart, WeaponLine, chart_against
from rules.cthulhu.model.areas import RANGE, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.model.vocabulary import Altitude, Occasion, Side
from rules.cthulhu.staff import valuation

Position = tuple[Area, Altitude]
Places = Mapping[str, Position]
"""Where each aircraft is or will be, by its pilot's id."""
Charts = Sequence[tuple[Enemy | None, WeaponChart]]
"""Some foes, each with what the weapons can do to it."""

DISARMED_BY_FIRE = 0.025
"""The chance that an aircraft loses its weapons in a turn, for each point of its share of `turn_cost`."""


class HitChances(NamedTuple):
    """The chance of each total of hits, from none up to those wanted. The last includes any more."""

    by_total: list[float]

    @classmethod
    def none_yet(cls, wanted: int) -> "HitChances":
        return cls([1.0] + [0.0] * wanted)

    @property
    def enough(self) -> float:
        return self.by_total[-1]

    def after(self, at_least: Sequence[float]) -> "HitChances":
        """With one more roll, given its chances of at least one hit, at least two, and so on."""
        wanted = len(self.by_total) - 1
        totals = [0.0] * (wanted + 1)
        for hits, (upper, lower) in enumerate(zip([1, *at_least], [*at_least, 0], strict=True)):
            exactly = upper - lower
            for total, so_far in enumerate(self.by_total, start=hits):
                if so_far:
                    totals[total if total < wanted else wanted] += so_far * exactly
        return HitChances(totals)

    def or_else(self, other: "HitChances", share: float) -> "HitChances":
        """These chances for `share` of the time, and otherwise the other's."""
        pairs = zip(self.by_total, other.by_total, strict=True)
        return HitChances([share * mine + (1 - share) * theirs for mine, theirs in pairs])


def hits_to_go(mission: Mission) -> int:
    """The hits that would destroy the Target, or once it is destroyed, earn Overkill."""
    return mission.hits_wanted if mission.destroyed else mission.hits_needed - mission.hits


def scoring_foes(mission: Mission) -> list[Enemy | None]:
    """The Target, or else its Objectives."""
    objective = mission.target.objective
    return [enemy for enemy in mission.enemies if enemy.card.side is objective] if objective else [None]


def places_of(mission: Mission) -> Places:
    return {flier.pilot.id: (flier.area, flier.altitude) for flier in mission.flying}


def _moves_to_fire(farthest: int, place: Position, weapon: WeaponLine, foe: Enemy | None) -> int:
    """A Bandit comes to meet him, so it takes about half as many."""
    moves = max(0, RANGE[place[0]][shots.area_of(foe)] - min(weapon.range, farthest))
    if shots.is_bandit(foe):
        moves //= 2
    return moves or int(place[1] not in weapon.altitudes)


class Prospect(NamedTuple):
    """What one pilot has to score with."""

    flier: Flier
    place: Position
    load: Load
    turns: int
    """The turns in which he can still attack, the first of them from `place`."""


def _shots_to_come(
    content: Content, mission: Mission, charts: Charts, prospect: Prospect
) -> Iterator[tuple[int, Sequence[float]]]:
    """Each roll that he can make in time at something that scores: the moves that it takes, and its chances."""
    flier, place, load, turns = prospect
    cannon, farthest = shots.cannon_of(content, flier.pilot.aircraft), phobias.forbidden_range(content, flier.pilot) - 1
    fired = False
    for key in (*load, cannon) if cannon else load:
        moves, foe = turns, None
        for other, chart in charts:
            if key in chart and (needed := _moves_to_fire(farthest, place, chart[key], other)) < moves:
                moves, foe = needed, other
        if moves >= turns:
            continue
        chances = shots.hit_chances(content, mission, flier, key, foe, Occasion.FAST)
        if key == cannon:
            rolls = turns - moves - fired
        else:
            # Two counters fired at one Objective kill it only once.
            most_a_turn = 2 if foe is not None and not content.weapons[key].independent else load[key]
            rolls, fired = min(load[key], most_a_turn * (turns - moves)), True
        for _ in range(rolls):
            yield moves, chances


def later_hits(
    content: Content, mission: Mission, so_far: HitChances, prospects: Sequence[Prospect], fire: float
) -> HitChances:
    """Adds what these pilots can score, if each turn's enemy attacks cost `fire`."""
    stays_armed = max(0.6, 1 - DISARMED_BY_FIRE * fire / max(len(prospects), 1))
    charts = [(foe, chart_against(content, mission, foe)) for foe in scoring_foes(mission)]
    for prospect in prospects:
        if prospect.flier.pilot.unfit:
            continue
        armed, soonest = so_far, prospect.turns
        for moves, chances in _shots_to_come(content, mission, charts, prospect):
            armed, soonest = armed.after(chances), min(soonest, moves)
        so_far = armed.or_else(so_far, stays_armed ** (soonest + 1))
    return so_far


def chance_from(content: Content, mission: Mission, places: Places, turns: int | None = None) -> float:
    """The chance of `hits_to_go`, if the flight begins the next turn at these places."""
    if not mission.hits_wanted:
        return 0
    turns = mission.turns - mission.turn if turns is None else turns
    prospects = [Prospect(flier, places[flier.pilot.id], flier.load, turns) for flier in mission.flying]
    fire = turn_cost(mission, places, after_moving=True)
    return later_hits(content, mission, HitChances.none_yet(hits_to_go(mission)), prospects, fire).enough


def reach_of(enemy: Enemy, after_moving: bool) -> frozenset[Position]:
    """The positions that an enemy can attack."""
    card = enemy.card
    if card.power in VICTIMLESS:
        return frozenset()
    reach = card.range + card.speed if after_moving and card.side is Side.BANDIT else card.range
    return _positions_around(enemy.area, reach, card.altitudes)


@cache
def _positions_around(centre: Area, reach: int, altitudes: tuple[Altitude, ...]) -> frozenset[Position]:
    return frozenset((area, altitude) for area in Area if RANGE[centre][area] <= reach for altitude in altitudes)


def attackers(mission: Mission, places: Places, after_moving: bool) -> list[Enemy]:
    """The enemies that have an aircraft in reach, the worst first."""
    found = [one for one in mission.enemies if not reach_of(one, after_moving).isdisjoint(places.values())]
    return sorted(found, key=lambda enemy: -valuation.average_attack_cost(enemy.card))


def exposed(mission: Mission, places: Places) -> list[Flier]:
    """The pilots whom the Target's Insanity Attack would reach."""
    positions = insanity.exposed_positions(mission)
    return [flier for flier in mission.crewed if places[flier.pilot.id] in positions] if positions else []


def turn_cost(mission: Mission, places: Places, after_moving: bool) -> float:
    """The average cost of one Enemy Attack step."""
    fire = sum([valuation.average_attack_cost(enemy.card) for enemy in attackers(mission, places, after_moving)])
    return fire + sum([valuation.exposure_cost(mission, flier.pilot) for flier in exposed(mission, places)])
