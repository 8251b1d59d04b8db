"""Where the staff sends each aircraft: toward whatever each aircraft's weapons are for, by the safest way."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from rules.core.decisions import Orders
from rules.cthulhu.mission import insanity, movement, phobias, shots
from rules.cthulhu.mission.weapon_charts import chart_against
from rules.cthulhu.model.areas import RANGE, TO_CENTER, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Enter
from rules.cthulhu.model.vocabulary import Altitude, Phobia, Role, Side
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
        candidates = frozenset(dangers)
        for reach, cost in self.threats:
            for place in reach & candidates:
                dangers[place] += 2 * cost if flier.damaged else cost
        if exposed := insanity.exposed_positions(mission) & candidates:
            exposure = valuation.exposure_cost(mission, pilot)
            for place in exposed:
                dangers[place] += exposure
        feared, fears_solitude = phobias.feared_altitude(pilot), bool(pilot.phobia_level(Phobia.MONOPHOBIA))
        if feared or fears_solitude:
            for area, altitude in dangers:
                dangers[area, altitude] += (altitude is feared) + 2 * (fears_solitude and area not in self.taken)
        return dangers

    def occupy(self, place: Position) -> None:
        """An enemy attacks once however many are in its reach, so a second aircraft there adds no danger."""
        self.taken.append(place[0])
        self.threats = [threat for threat in self.threats if place not in threat[0]]


@dataclass(slots=True)
class Goal:
    """The areas that an aircraft should bring within range of one of its weapons."""

    areas: list[Area]
    altitudes: tuple[Altitude, ...]
    reach: int
    worth: float
    scores: bool
    """Whether it counts toward the Target, and so is worth nothing if he cannot get there in time."""


def goals_of(content: Content, mission: Mission, flier: Flier) -> list[Goal]:
    return goals_by_pilot(content, mission, [flier])[flier.pilot.id]


def goals_by_pilot(content: Content, mission: Mission, fliers: Iterable[Flier]) -> dict[str, list[Goal]]:
    """The goals of each aircraft's counters."""
    charts = [(enemy, chart_against(content, mission, enemy)) for enemy in mission.enemies]
    objective, wanted, hit = mission.target.objective, mission.hits_wanted, valuation.hit_worth(content, mission)
    by_pilot: dict[str, list[Goal]] = {}
    for flier in fliers:
        goals = by_pilot[flier.pilot.id] = []
        farthest = phobias.forbidden_range(content, flier.pilot) - 1
        for key, count in flier.load.items():
            weapon = content.weapons[key]
            reach, altitudes = min(weapon.range, farthest), weapon.altitudes
            if wanted and (hits := shots.average_hits(content, mission, key) * count):
                goals.append(Goal([Area.CENTER], altitudes, reach, min(hits, wanted) * hit, scores=True))
            if not reach and not objective and weapon.role is Role.GROUND:
                continue
            foes = [enemy for enemy, chart in charts if key in chart]
            if objective and (objectives := [enemy.area for enemy in foes if enemy.card.side is objective]):
                goals.append(Goal(objectives, altitudes, reach, min(count, 3) * hit / 2, scores=True))
            elif foes:
                goals.append(Goal([enemy.area for enemy in foes], altitudes, reach, min(count, 3), scores=False))
    return by_pilot


def strafing_goals(content: Content, mission: Mission, flier: Flier) -> list[Goal]:
    """The cannon's goal, for a fit pilot whose aircraft can take another hit."""
    has_cannon = shots.cannon_of(content, flier.pilot.aircraft)
    foes = forecast.scoring_foes(mission)
    if not (has_cannon and foes) or flier.damaged or flier.pilot.unfit:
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
    for goal in goals:
        ranges = _ranges_to_nearest(frozenset(goal.areas))
        for place in totals:
            moves_needed = ranges[place[0]] - goal.reach
            if moves_needed <= 0:
                moves_needed = 0 if place[1] in goal.altitudes else 1
            if not goal.scores:
                totals[place] += goal.worth / (1 + 2 * moves_needed)
            elif moves_needed <= moves_left:
                closeness = 1 - moves_needed if moves_needed else 2
                totals[place] += (goal.worth + 4) * (3 + closeness)
    return totals


@lru_cache(maxsize=512)
def _ranges_to_nearest(areas: frozenset[Area]) -> dict[Area, int]:
    return {start: min([ranges[area] for area in areas]) for start, ranges in RANGE.items()}


def pressing_on(content: Content, mission: Mission, fixed: Places | None = None) -> Places:
    """Everyone closes on what his weapons are for. If the counters may not do, those without any go in to strafe."""
    strafing = not mission.destroyed and not counters_suffice(content, mission, STRAFING_MARGIN)
    goals = goals_by_pilot(content, mission, mission.flying)
    if strafing:
        for flier in mission.flying:
            own = goals[flier.pilot.id]
            if not any(goal.scores for goal in own):
                own += strafing_goals(content, mission, flier)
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
    by_pilot, altitudes = goals_by_pilot(content, mission, mission.flying if to_fight else ()), tuple(Altitude)
    for flier in mission.flying:
        goals = by_pilot.get(flier.pilot.id, [])
        legal = [(flier.area, one) for one in altitudes if not phobias.altitude_refusal(flier.pilot, one)]
        places[flier.pilot.id] = _best(goal_scores(mission, goals, legal), danger_map.dangers(flier, legal))
    return places
