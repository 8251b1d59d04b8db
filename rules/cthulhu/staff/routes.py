"""Where the staff sends each aircraft: toward whatever each aircraft's weapons are for, by the safest way."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from rules.core.decisions import Orders
from rules.cthulhu.mission import insanity, movement, phobias, shots
from rules.cthulhu.mission.weapon_charts import chart_against
from rules.cthulhu.model.areas import RANGE, TO_CENTER, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Enter
from rules.cthulhu.model.vocabulary import Altitude, Phobia, Role, Side, Status
from rules.cthulhu.staff import forecast, valuation
from rules.cthulhu.staff.forecast import Places, Position

STRAFING_MARGIN = 1.5
"""The cannon is wanted once the counters average less than this multiple of the hits to go."""


@dataclass(slots=True)
class DangerMap:
    """The danger of each position, which is updated as aircraft are sent to them."""

    mission: Mission
    threats: list[tuple[frozenset[Position], float]]
    """For each enemy that has nobody in reach yet: where it could attack next turn, and at what cost to us."""
    taken: list[Area] = field(default_factory=list)

    @classmethod
    def of(cls, mission: Mission) -> "DangerMap":
        threats = [
            (forecast.reach_of(enemy, after_moving=True), valuation.average_attack_cost(enemy.card))
            for enemy in mission.enemies
        ]
        return cls(mission, threats)

    def dangers(self, flier: Flier, places: Iterable[Position]) -> dict[Position, float]:
        mission, pilot = self.mission, flier.pilot
        dangers = dict.fromkeys(places, 0.0)
        for reach, cost in self.threats:
            for place in reach.intersection(dangers):
                dangers[place] += 2 * cost if flier.damaged else cost
        if exposure := valuation.exposure_cost(mission, pilot):
            for place in dangers:
                dangers[place] += exposure * insanity.exposes(mission, *place)
        if pilot.insanity >= 2:
            feared, fears_solitude = phobias.feared_altitude(pilot), pilot.phobia is Phobia.MONOPHOBIA
            for area, altitude in dangers:
                dangers[area, altitude] += (altitude is feared) + 2 * (fears_solitude and area not in self.taken)
        return dangers

    def occupy(self, place: Position) -> None:
        """An enemy attacks once however many are in its reach, so a second aircraft there adds no danger."""
        self.taken.append(place[0])
        self.threats = [threat for threat in self.threats if place not in threat[0]]


class Goal(NamedTuple):
    """The areas that an aircraft should bring within range of one of its weapons."""

    areas: list[Area]
    altitudes: tuple[Altitude, ...]
    reach: int
    worth: float
    scores: bool
    """Whether it counts toward the Target, and so is worth nothing if he cannot get there in time."""


def goals_of(content: Content, mission: Mission, flier: Flier) -> list[Goal]:
    goals: list[Goal] = []
    if not flier.load:
        return goals
    charts = [(enemy, chart_against(content, mission, enemy)) for enemy in mission.enemies]
    objective = mission.target.objective
    farthest, hit = phobias.forbidden_range(content, flier.pilot) - 1, valuation.hit_worth(content, mission)
    for key, count in flier.load.items():
        weapon = content.weapons[key]
        reach = min(weapon.range, farthest)
        if hits := min(shots.average_hits(content, mission, key) * count, mission.hits_wanted):
            goals.append(Goal([Area.CENTER], weapon.altitudes, reach, hits * hit, scores=True))
        if not reach and not objective and weapon.role is Role.GROUND:
            continue
        foes = [enemy for enemy, chart in charts if key in chart]
        if objectives := [enemy.area for enemy in foes if enemy.card.side is objective]:
            goals.append(Goal(objectives, weapon.altitudes, reach, min(count, 3) * hit / 2, scores=True))
        elif foes:
            goals.append(Goal([enemy.area for enemy in foes], weapon.altitudes, reach, min(count, 3), scores=False))
    return goals


def strafing_goals(content: Content, mission: Mission, flier: Flier) -> list[Goal]:
    """The cannon's goal, for a fit pilot whose aircraft can take another hit."""
    has_cannon = shots.cannon_of(content, flier.pilot.aircraft)
    foes = forecast.scoring_foes(mission)
    if not (has_cannon and foes) or flier.damaged or flier.pilot.status is Status.UNFIT:
        return []
    altitudes = tuple(Altitude) if mission.target.objective is Side.BANDIT else (Altitude.LOW,)
    worth = 0.1 * valuation.hit_worth(content, mission)
    return [Goal([shots.area_of(foe) for foe in foes], altitudes, 0, worth, scores=True)]


def counters_suffice(content: Content, mission: Mission, margin: float) -> bool:
    """Whether the flight's counters average `margin` times the hits to go, wherever they are."""
    if not mission.target.objective:
        hits = sum([shots.average_hits_of_load(content, mission, flier.load) for flier in mission.flying])
    else:
        charts, hits = [chart_against(content, mission, foe) for foe in forecast.scoring_foes(mission)], 0.0
        for key, count in (item for flier in mission.flying for item in flier.load.items()):
            hits += count / 2 * any(key in chart for chart in charts)
    return hits >= margin * forecast.hits_to_go(mission)


def goal_scores(mission: Mission, goals: list[Goal], places: Iterable[Position]) -> dict[Position, float]:
    """How well each position serves an aircraft's goals, by the moves still needed to fire at each."""
    totals, moves_left = dict.fromkeys(places, 0.0), mission.turns - mission.turn - 1
    for areas, altitudes, reach, worth, scores in goals:
        ranges = _ranges_to_nearest(frozenset(areas))
        for place in totals:
            moves_needed = ranges[place[0]] - reach
            if moves_needed <= 0:
                moves_needed = place[1] not in altitudes
            if not scores:
                totals[place] += worth / (1 + 2 * moves_needed)
            elif moves_needed <= moves_left:
                closeness = 1 - moves_needed if moves_needed else 2
                totals[place] += (worth + 4) * (3 + closeness)
    return totals


@lru_cache(maxsize=512)
def _ranges_to_nearest(areas: frozenset[Area]) -> dict[Area, int]:
    return {start: min([RANGE[start][area] for area in areas]) for start in Area}


def pressing_on(content: Content, mission: Mission, fixed: Places | None = None) -> Places:
    """Everyone closes on what his weapons are for. If the counters may not do, those without any go in to strafe."""
    strafing = not mission.destroyed and not counters_suffice(content, mission, STRAFING_MARGIN)
    goals = {}
    for flier in mission.flying:
        own = goals_of(content, mission, flier)
        if strafing and not any(goal.scores for goal in own):
            own += strafing_goals(content, mission, flier)
        goals[flier.pilot.id] = own
    return _best_places(mission, goals, fixed or {}, outward=0.1)


def breaking_off(content: Content, mission: Mission, fixed: Places | None = None) -> Places:
    """Everyone makes for the Stand-Off Areas."""
    return _best_places(mission, {flier.pilot.id: [] for flier in mission.flying}, fixed or {}, outward=0.6)


def _best_places(mission: Mission, goals: dict[str, list[Goal]], fixed: Places, outward: float) -> Places:
    """Each aircraft that is not `fixed` takes its best position, beginning with the one whose goals are worth most.

    One with no goal heads away from the Center, and each step that way is worth `outward`.
    """
    danger_map, places = DangerMap.of(mission), dict(fixed)
    for place in fixed.values():
        danger_map.occupy(place)
    free = [flier for flier in mission.flying if flier.pilot.id not in fixed]
    for flier in sorted(free, key=lambda one: -sum([goal.worth for goal in goals[one.pilot.id]])):
        legal, own_goals = movement.legal_destinations(mission, flier), goals[flier.pilot.id]
        if own_goals:
            gains = goal_scores(mission, own_goals, legal)
        else:
            gains = {place: outward * TO_CENTER[place[0]] for place in legal}
        places[flier.pilot.id] = _best(gains, danger_map.dangers(flier, legal))
        danger_map.occupy(places[flier.pilot.id])
    return places


def _best(gains: dict[Position, float], dangers: dict[Position, float]) -> Position:
    scores = [gain - dangers[place] for place, gain in gains.items()]
    return list(gains)[scores.index(max(scores))]


def enter_at(mission: Mission, altitude: Altitude) -> Orders:
    willing = (flier for flier in mission.flying if not phobias.altitude_refusal(flier.pilot, altitude))
    return [Enter(flier.pilot.id, altitude) for flier in willing]


def arriving(content: Content, mission: Mission, to_fight: bool) -> Places:
    """Each aircraft's starting altitude: the one that his weapons need, or else just the safer."""
    danger_map, places = DangerMap.of(mission), {}
    for flier in mission.flying:
        goals = goals_of(content, mission, flier) if to_fight else []
        legal = [(flier.area, one) for one in Altitude if not phobias.altitude_refusal(flier.pilot, one)]
        places[flier.pilot.id] = _best(goal_scores(mission, goals, legal), danger_map.dangers(flier, legal))
    return places
