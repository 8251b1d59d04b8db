"""Where the staff sends each aircraft: toward whatever each aircraft's weapons are for, by the safest way."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from rules.core.decisions import Orders
from rules.cthulhu.mission import insanity, movement, phobias, shots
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

    content: Content
    mission: Mission
    attack_costs: list[float]
    taken: list[Area] = field(default_factory=list)
    _threats: dict[Position, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, content: Content, mission: Mission) -> "DangerMap":
        return cls(content, mission, [valuation.average_attack_cost(enemy.card) for enemy in mission.enemies])

    def threats(self, place: Position) -> list[int]:
        """The enemies that could attack there next turn, after moving, as indexes into the mission's list."""
        if place not in self._threats:
            enemies = enumerate(self.mission.enemies)
            self._threats[place] = [at for at, enemy in enemies if forecast.threatens(enemy, place, after_moving=True)]
        return self._threats[place]

    def danger(self, flier: Flier, place: Position) -> float:
        mission, pilot = self.mission, flier.pilot
        area, altitude = place
        danger = sum([self.attack_costs[index] for index in self.threats(place)])
        if flier.damaged:
            danger *= 2
        if insanity.exposes(mission, area, altitude):
            danger += valuation.exposure_cost(mission, pilot)
        if pilot.insanity >= 2:
            if phobias.feared_altitude(pilot) is altitude:
                danger += 1
            if pilot.phobia is Phobia.MONOPHOBIA and area not in self.taken:
                danger += 2
        return danger

    def occupy(self, place: Position) -> None:
        """An enemy attacks once however many are in its reach, so a second aircraft there adds no danger."""
        self.taken.append(place[0])
        for at in self.threats(place):
            self.attack_costs[at] = 0


class Goal(NamedTuple):
    """The areas that an aircraft should bring within range of one of its weapons."""

    areas: list[Area]
    altitudes: tuple[Altitude, ...]
    reach: int
    worth: float
    scores: bool
    """Whether it counts toward the Target, and so is worth nothing if he cannot get there in time."""


def goals_of(content: Content, mission: Mission, flier: Flier) -> list[Goal]:
    goals = []
    farthest, hit = phobias.forbidden_range(content, flier.pilot) - 1, valuation.hit_worth(content, mission)
    for key, count in flier.load.items():
        weapon = content.weapons[key]
        reach = min(weapon.range, farthest)
        if hits := min(shots.average_hits(mission, weapon) * count, mission.hits_wanted):
            goals.append(Goal([Area.CENTER], weapon.altitudes, reach, hits * hit, scores=True))
        if weapon.role is Role.GROUND and not reach and not mission.target.objective:
            continue
        foes = [enemy for enemy in mission.enemies if shots.suits(mission, weapon, enemy)]
        if objectives := [enemy.area for enemy in foes if enemy.card.side is mission.target.objective]:
            goals.append(Goal(objectives, weapon.altitudes, reach, min(count, 3) * hit / 2, scores=True))
        elif foes:
            goals.append(Goal([enemy.area for enemy in foes], weapon.altitudes, reach, min(count, 3), scores=False))
    return goals


def strafing_goals(content: Content, mission: Mission, flier: Flier) -> list[Goal]:
    """The cannon's goal, for a fit pilot whose aircraft can take another hit."""
    has_cannon = len(shots.weapons_aboard(content, flier)) > len(flier.load)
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
        foes, hits = forecast.scoring_foes(mission), 0.0
        for key, count in (item for flier in mission.flying for item in flier.load.items()):
            hits += count / 2 * any(shots.suits(mission, content.weapons[key], foe) for foe in foes)
    return hits >= margin * forecast.hits_to_go(mission)


def goal_score(mission: Mission, goals: list[Goal], place: Position) -> float:
    """How well a position serves an aircraft's goals, by the moves still needed to fire at each."""
    area, altitude = place
    ranges, moves_left = RANGE[area], mission.turns - mission.turn - 1
    total = 0.0
    for areas, altitudes, reach, worth, scores in goals:
        moves_needed = max(0, min([ranges[other] for other in areas]) - reach)
        if not moves_needed and altitude not in altitudes:
            moves_needed = 1
        if not scores:
            total += worth / (1 + 2 * moves_needed)
        elif moves_needed <= moves_left:
            closeness = 1 - moves_needed if moves_needed else 2
            total += (worth + 4) * (3 + closeness)
    return total


def pressing_on(content: Content, mission: Mission, fixed: Places | None = None) -> Places:
    """Everyone closes on what his weapons are for. If the counters may not do, those without any go in to strafe."""
    strafing = not mission.destroyed and not counters_suffice(content, mission, STRAFING_MARGIN)
    goals = {}
    for flier in mission.flying:
        own = goals_of(content, mission, flier)
        if strafing and not any(goal.scores for goal in own):
            own += strafing_goals(content, mission, flier)
        goals[flier.pilot.id] = own
    return _best_places(content, mission, goals, fixed or {}, outward=0.1)


def breaking_off(content: Content, mission: Mission, fixed: Places | None = None) -> Places:
    """Everyone makes for the Stand-Off Areas."""
    return _best_places(content, mission, {flier.pilot.id: [] for flier in mission.flying}, fixed or {}, outward=0.6)


def _best_places(
    content: Content, mission: Mission, goals: dict[str, list[Goal]], fixed: Places, outward: float
) -> Places:
    """Each aircraft that is not `fixed` takes its best position, beginning with the one whose goals are worth most.

    One with no goal heads away from the Center, and each step that way is worth `outward`.
    """
    danger_map = DangerMap.of(content, mission)

    def score(flier: Flier, place: Position) -> float:
        own_goals = goals[flier.pilot.id]
        gain = goal_score(mission, own_goals, place) if own_goals else outward * TO_CENTER[place[0]]
        return gain - danger_map.danger(flier, place)

    places = dict(fixed)
    for place in fixed.values():
        danger_map.occupy(place)
    free = [flier for flier in mission.flying if flier.pilot.id not in fixed]
    for flier in sorted(free, key=lambda one: -sum([goal.worth for goal in goals[one.pilot.id]])):
        legal = [one for one in movement.destinations(flier) if movement.move_refusal(mission, flier, *one) is None]
        places[flier.pilot.id] = max(legal, key=partial(score, flier))
        danger_map.occupy(places[flier.pilot.id])
    return places


def enter_at(mission: Mission, altitude: Altitude) -> Orders:
    willing = (flier for flier in mission.flying if not phobias.altitude_refusal(flier.pilot, altitude))
    return [Enter(flier.pilot.id, altitude) for flier in willing]


def arriving(content: Content, mission: Mission, to_fight: bool) -> Places:
    """Each aircraft's starting altitude: the one that his weapons need, or else just the safer."""
    danger_map, places = DangerMap.of(content, mission), {}
    for flier in mission.flying:
        goals = goals_of(content, mission, flier) if to_fight else []
        legal = [(flier.area, one) for one in Altitude if not phobias.altitude_refusal(flier.pilot, one)]
        scores = [goal_score(mission, goals, place) - danger_map.danger(flier, place) for place in legal]
        places[flier.pilot.id] = legal[scores.index(max(scores))]
    return places
