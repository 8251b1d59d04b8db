"""The staff's moves: toward whatever each aircraft's weapons are for, by the safest way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from rules.core.decisions import Advice, Orders
from rules.cthulhu.decisions.attacks import nothing_to_gain
from rules.cthulhu.mission import insanity, movement, phobias, shots
from rules.cthulhu.mission.enemy_attacks import VICTIMLESS
from rules.cthulhu.model.areas import RANGE, TO_CENTER, Area
from rules.cthulhu.model.cards import WeaponCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Enter, Move, Withdraw
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Altitude, Phobia, Role, Side
from rules.cthulhu.staff import valuation

Position = tuple[Area, Altitude]

SECOND_VICTIM_SHARE = 0.3
"""An enemy attacks once however many are in its reach, so a second aircraft there adds little danger."""


class MovePolicy(NamedTuple):
    """One way of weighing progress against danger."""

    id: str
    title: str
    why: str
    haste: float
    """The weight given to closing on the Target while there are still turns to spare."""
    leaving: bool = False


PRESS_IN = MovePolicy("press-in", "Press in", "Everyone with something to fire at closes to range now", 1)
HANG_BACK = MovePolicy("hang-back", "Hang back", "Keeps out of harm's way for as long as the turns allow", 0)
BREAK_OFF = MovePolicy(
    "break-off", "Break off", "Everyone makes for open sky, and the Target is left as it is", 0, leaving=True
)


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
            area, altitude = place
            ranges = RANGE[area]
            found = self._threats[place] = []
            for index, enemy in enumerate(self.mission.enemies):
                card = enemy.card
                reach = card.range + card.speed if card.side is Side.BANDIT else card.range
                if ranges[enemy.area] <= reach and altitude in card.altitudes and card.power not in VICTIMLESS:
                    found.append(index)
        return self._threats[place]

    def danger(self, flier: Flier, place: Position) -> float:
        mission, pilot = self.mission, flier.pilot
        area, altitude = place
        danger = sum([self.attack_costs[index] for index in self.threats(place)])
        if flier.damaged:
            danger *= 2
        if mission.target.insanity and not pilot.drone and insanity.exposes(mission, area, altitude):
            danger += valuation.ADVANCE_COST[pilot.insanity] * mission.target.insanity.number / 10
        if pilot.insanity >= 2:
            if phobias.feared_altitude(pilot) is altitude:
                danger += 1
            if pilot.phobia is Phobia.MONOPHOBIA and area not in self.taken:
                danger += 2
        return danger

    def occupy(self, place: Position) -> None:
        self.taken.append(place[0])
        for at in self.threats(place):
            self.attack_costs[at] = SECOND_VICTIM_SHARE * valuation.average_attack_cost(self.mission.enemies[at].card)


class Goal(NamedTuple):
    """The areas that an aircraft should bring within range of one of its weapons."""

    areas: list[Area]
    weapon: WeaponCard
    reach: int
    worth: float
    scores: bool
    """Whether it counts toward the Target, and so is worth nothing if he cannot get there in time."""


def _goals(content: Content, mission: Mission, flier: Flier) -> list[Goal]:
    goals = []
    farthest, hit = phobias.forbidden_range(content, flier.pilot) - 1, valuation.hit_worth(content, mission)
    for key, count in flier.load.items():
        weapon = content.weapons[key]
        reach = min(weapon.range, farthest)
        if hits := min(shots.average_hits(mission, weapon) * count, mission.hits_wanted):
            goals.append(Goal([Area.CENTER], weapon, reach, hits * hit, scores=True))
        if weapon.role is Role.GROUND and not reach and not mission.target.objective:
            continue
        foes = [enemy for enemy in mission.enemies if shots.suits(mission, weapon, enemy)]
        if objectives := [enemy.area for enemy in foes if enemy.card.side is mission.target.objective]:
            goals.append(Goal(objectives, weapon, reach, min(count, 3) * hit / 2, scores=True))
        elif foes:
            goals.append(Goal([enemy.area for enemy in foes], weapon, reach, min(count, 3), scores=False))
    return goals


def _goal_score(mission: Mission, goals: list[Goal], place: Position, haste: float) -> float:
    """How well a position serves an aircraft's goals, by the moves still needed to fire at each."""
    area, altitude = place
    ranges, moves_left = RANGE[area], mission.turns - mission.turn - 1
    total = 0.0
    for areas, weapon, reach, worth, scores in goals:
        moves_needed = max(0, min([ranges[other] for other in areas]) - reach)
        if not moves_needed and altitude not in weapon.altitudes:
            moves_needed = 1
        if not scores:
            total += worth / (1 + 2 * moves_needed)
        elif moves_needed <= moves_left:
            closeness = 1 - moves_needed if moves_needed else 2
            total += (worth + 4) * (3 + haste * closeness)
    return total


def _moves(content: Content, mission: Mission, policy: MovePolicy) -> Orders:
    """Each aircraft takes its best position, beginning with the one whose goals are worth most."""
    danger_map = DangerMap.of(content, mission)
    goals = {flier.pilot.id: [] if policy.leaving else _goals(content, mission, flier) for flier in mission.flying}

    def score(flier: Flier, place: Position) -> float:
        own_goals = goals[flier.pilot.id]
        danger = danger_map.danger(flier, place)
        if own_goals:
            return _goal_score(mission, own_goals, place, policy.haste) - danger
        # With nothing to fire at, he heads away from the Center.
        outward = 0.6 if policy.leaving else 0.1
        return outward * TO_CENTER[place[0]] - danger

    orders = []
    for flier in sorted(mission.flying, key=lambda one: -sum([goal.worth for goal in goals[one.pilot.id]])):
        legal = [one for one in movement.destinations(flier) if movement.move_refusal(mission, flier, *one) is None]
        place = max(legal, key=partial(score, flier))
        danger_map.occupy(place)
        orders.append(Move(flier.pilot.id, *place))
    return orders


def moves(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    policies = [PRESS_IN, HANG_BACK, BREAK_OFF] if worth_staying(content, mission) else [BREAK_OFF, PRESS_IN]
    for policy in policies:
        yield Advice(policy.id, policy.title, policy.why, _moves(content, mission, policy))


def worth_staying(content: Content, mission: Mission) -> bool:
    """The flight stays for the Target while it has a fair chance, and for Overkill only if that is all but certain."""
    if mission.target.objective:
        return not nothing_to_gain(content, mission)
    if mission.destroyed:
        in_center = [flier for flier in mission.flying if flier.area is Area.CENTER]
        hits = sum(shots.average_hits_of_load(content, mission, flier.load) for flier in in_center)
        return mission.hits_wanted > 0 and hits >= 1.5 * mission.hits_wanted
    hits = sum([shots.average_hits_of_load(content, mission, flier.load) for flier in mission.flying])
    return hits >= 0.5 * (mission.hits_needed - mission.hits)


def withdrawals(content: Content, state: Campaign) -> Iterator[Advice]:
    ideas = [
        Advice("go-home", "Go home", "Nothing left here is worth another turn under fire", [Withdraw(True)]),
        Advice("fight-on", "Fight on", "There are still hits to be had", [Withdraw(False)], minor=True),
    ]
    return iter(ideas[::-1] if worth_staying(content, state.current) else ideas)


def enter_at(mission: Mission, altitude: Altitude) -> Orders:
    willing = (flier for flier in mission.flying if not phobias.altitude_refusal(flier.pilot, altitude))
    return [Enter(flier.pilot.id, altitude) for flier in willing]


def entries(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    danger_map = DangerMap.of(content, mission)
    orders = []
    for flier in mission.flying:
        goals = _goals(content, mission, flier)
        places = [(flier.area, one) for one in Altitude if not phobias.altitude_refusal(flier.pilot, one)]
        scores = [_goal_score(mission, goals, place, 1) - danger_map.danger(flier, place) for place in places]
        orders.append(Enter(flier.pilot.id, places[scores.index(max(scores))][1]))
    yield Advice(
        "as-weapons-need", "As the weapons need", "Out of the Sites' reach, where each pilot's weapons allow it", orders
    )
    yield Advice(
        "all-high", "All High", "Above the guns, where most missiles can be fired", enter_at(mission, Altitude.HIGH)
    )
    yield Advice("all-low", "All Low", "Under the long-range Sites", enter_at(mission, Altitude.LOW))
