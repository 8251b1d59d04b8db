"""Where the staff would move each Section."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from math import inf
from operator import add

from rules.core.copying import changed
from rules.core.decisions import Advice, Aim
from rules.core.prose import counted
from rules.hornet.mission.engagement import MIGS_PER_ESCORT, mig_can_attack
from rules.hornet.mission.movement import move_refusal
from rules.hornet.model.aircraft import Hornet, ground_weapons
from rules.hornet.model.areas import ADJACENT, AIR_COMBAT, APPROACHES, DEFENDED, RANGE, TARGET_AREA, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Move
from rules.hornet.model.vocabulary import SIDEWINDER, STEPS
from rules.hornet.staff import stakes
from rules.hornet.staff.dilemmas import Course, Forecast, few, in_flight
from rules.hornet.staff.projection import as_if
from rules.hornet.staff.targeting import firepower
from rules.hornet.staff.visibility import outlook_with, worth_exposing

RECKLESS, BOLD, STEADY, WARY, TIMID = 0.02, 0.3, 1.0, 3.0, 12.0
"""How heavily danger is weighed."""
PATIENCE = 0.75
"""What an attack put off for a Step is worth."""
WITHIN_REACH = 0.04
"""What it is worth to be beside the Target for the last Step over it, should it still stand."""
TO_TARGET = {area: ranges[TARGET_AREA] for area, ranges in RANGE.items()}


class _Deed(StrEnum):
    """What a move is for."""

    ANOTHER_PASS = "make another pass"
    ROLL_IN = "roll in on the Target"
    STRAFE = "strafe the Target"
    CLOSE_IN = "close in"
    WAIT = "wait in the Approach"
    JOIN = "join the dogfight"
    PULL_BACK = "pull back"
    GO_HOME = "head for home"
    FIGHT = "stay with the MiGs"
    HOLD = "hold position"


_MOST_TELLING_FIRST = tuple(_Deed)
_ONWARD = {area: [there for there in ADJACENT[area] if there in RANGE] for area in RANGE}
"""The ground areas that a Section could attack from a Step later."""
_ONWARD_TO_THE_LAST_STEP = {area: [there for there in _ONWARD[area] if there is not TARGET_AREA] for area in RANGE}


class _Dangers:
    """What the defences are expected to cost one Hornet in each ground area, as heavily as `caution` weighs it."""

    def __init__(self, sites: stakes.Sites, sam_cost: float, aaa_cost: float, caution: float) -> None:
        attempts = stakes.attempts_by(sites, 2)
        self.staying = {area: caution * sam_cost * tries / 2 for area, tries in attempts.items()}
        self.staying[TARGET_AREA] += caution * aaa_cost
        way_out = min(map(self.staying.__getitem__, APPROACHES))
        self.attacking = self.staying | {TARGET_AREA: self.staying[TARGET_AREA] + way_out}
        """Whoever attacks from over the Target must also get out again."""


_dangers = lru_cache(maxsize=32)(_Dangers)
_move = lru_cache(maxsize=128)(Move)
"""Shares the orders made before, as a frozen dataclass is slow to make."""


@lru_cache(maxsize=256)
def _ground_worths(
    dangers: _Dangers, gains: tuple[float, ...], hornets: int, here: Area, step: int, stays_near: bool
) -> Mapping[Area, float]:
    """What it is worth to a Section to stay `here`, and to move to each adjacent area. Air Combat is left at 0.

    `gains` are the worths of its attack from range 0, 1 and 2. A proposal's play-outs ask the same again and again.
    """
    attacks = {area: gains[distance] - hornets * dangers.attacking[area] for area, distance in TO_TARGET.items()}
    onward = _ONWARD if step < STEPS - 1 else _ONWARD_TO_THE_LAST_STEP
    worths = dict.fromkeys((here, *ADJACENT[here]), 0.0)
    for area in worths:
        if area is AIR_COMBAT:
            continue
        worth, danger = attacks[area], dangers.staying[area]
        if area is here and area in DEFENDED:
            worth -= 0.2 * hornets * danger
        if step < STEPS and area is not TARGET_AREA:
            later = PATIENCE * max(map(attacks.__getitem__, onward[area])) - hornets * danger
            if later > worth:
                worth = later
        # Other things being equal, head for home.
        worths[area] = worth + (WITHIN_REACH if stays_near and area in APPROACHES else 0.01 * TO_TARGET[area])
    return worths


class _RoutePlanner:
    """Chooses each Section's move in turn, allowing for the hits and the MiGs that earlier Sections will take on."""

    def __init__(
        self, content: BaseContent, mission: Mission, caution: float, may_join: bool = True, may_strafe: bool = True
    ) -> None:
        self.content, self.mission, self.may_join, self.may_strafe = content, mission, may_join, may_strafe
        sam_cost = stakes.harm(content, stakes.sam_fire(content, mission))
        aaa_cost = stakes.harm(content, stakes.aaa_fire(content, mission))
        self.dangers = _dangers(stakes.sites_of(content, mission), sam_cost, aaa_cost, caution)
        self.hit_worth = stakes.hit_worth(mission)
        self.hits_wanted = 1.0 + 1.4 * (mission.hits_needed - mission.hits)
        self.migs = len([mig for mig in mission.battle.migs if mig_can_attack(mig, mission.step)])
        self.is_a_fight = bool(mission.battle.present)
        self.escorts = 0
        self.stays_near = mission.step == STEPS - 2 and not mission.target_destroyed

    def orders(self) -> list[Move]:
        content, mission = self.content, self.mission
        armed = []
        for section in mission.sections():
            power = firepower(content, mission, section[0])
            for hornet in section[1:]:
                power = list(map(add, power, firepower(content, mission, hornet)))
            armed.append((section, power))
        armed.sort(key=lambda pair: (pair[0][0].area is not AIR_COMBAT, -pair[1][0]))
        return [_move(section[0].number, self._destination(section, power)) for section, power in armed]

    def _destination(self, section: Sequence[Hornet], power: Sequence[float]) -> Area:
        lead = section[0]
        worths = self._worths(section, power)
        if not self.may_join and lead.area is not AIR_COMBAT:
            worths.pop(AIR_COMBAT, None)
        if not self.may_strafe and TARGET_AREA in worths and not any(map(ground_weapons, section)):
            worths[TARGET_AREA] = -inf
        while move_refusal(self.mission, lead, area := max(worths, key=worths.__getitem__)):
            del worths[area]
        if area is AIR_COMBAT:
            self.escorts += len([hornet for hornet in section if not hornet.damaged])
        else:
            self.hits_wanted = max(0.0, self.hits_wanted - 0.7 * min(power[TO_TARGET[area]], self.hits_wanted))
        return area

    def _worths(self, section: Sequence[Hornet], power: Sequence[float]) -> dict[Area, float]:
        """What it is worth to a Section to stay where it is, and to move to each adjacent area."""
        lead, wanted = section[0], self.hits_wanted
        gains = tuple([self.hit_worth * (hits if hits < wanted else wanted) for hits in power])
        stays_near = self.stays_near and not lead.damaged
        escorting = self._escort_worth(section)
        if lead.area is AIR_COMBAT and escorting > max(gains) + WITHIN_REACH:
            # No attack would be worth as much, even with no danger at all.
            return {AIR_COMBAT: escorting}
        worths = dict(_ground_worths(self.dangers, gains, len(section), lead.area, self.mission.step, stays_near))
        if AIR_COMBAT in worths:
            worths[AIR_COMBAT] = escorting
        return worths

    def _escort_worth(self, section: Sequence[Hornet]) -> float:
        if not self.is_a_fight:
            return 0.025 if section[0].area is AIR_COMBAT else 0.015
        if section[0].damaged:
            return -2.0 * self.migs
        uncovered = max(0, self.migs - MIGS_PER_ESCORT * self.escorts)
        armed = sum([hornet.carries(SIDEWINDER) for hornet in section])
        return 1.2 * min(uncovered, MIGS_PER_ESCORT * len(section)) + 0.25 * armed - 0.1


def move_orders(content: BaseContent, mission: Mission) -> list[Move]:
    """The planner's moves, less any strafing pass that the projection finds is not worth the fire that it draws."""
    orders = _RoutePlanner(content, mission, STEADY).orders()
    going_in = [order.hornet for order in orders if order.area is TARGET_AREA]
    sections = [section for section in mission.sections() if section[0].number in going_in] if going_in else []
    if all(any(map(ground_weapons, section)) for section in sections):
        return orders
    without = _RoutePlanner(content, mission, STEADY, may_strafe=False).orders()
    if without == orders:
        return without
    return max((without, orders), key=lambda moves: _outlook(content, mission, moves).worth(mission))


def moves(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    advised = move_orders(content, mission)
    yield _idea(mission, advised)
    routes = [advised]
    for orders in _other_routes(content, mission, advised):
        if all(set(orders) != set(known) for known in routes):
            routes.append(orders)
    courses: list[Course] = []
    for orders in routes:
        idea, forecast = _idea(mission, orders), _outlook(content, mission, orders)
        idea = idea._replace(why=_account(mission, orders))
        if any(idea.title == course.advice.title for course in courses):
            idea = _as_a_change(mission, idea, orders, advised)
        courses.append(Course(idea, forecast, forecast.worth(mission)))
    yield from in_flight(mission, courses)


def _other_routes(content: BaseContent, mission: Mission, advised: Sequence[Move]) -> Iterator[list[Move]]:
    for caution in (RECKLESS, BOLD, STEADY, WARY, TIMID):
        yield _RoutePlanner(content, mission, caution).orders()
    if mission.battle.present:
        yield _RoutePlanner(content, mission, STEADY, may_join=False).orders()
    for area in (TARGET_AREA, AIR_COMBAT) if mission.battle.present else (TARGET_AREA,):
        leads = [section[0] for section in mission.sections()]
        able = [lead.number for lead in leads if not (lead.damaged or move_refusal(mission, lead, area))]
        yield [Move(order.hornet, area) if order.hornet in able else order for order in advised]
    going_in = [order for order in advised if order.area is TARGET_AREA]
    for reserve in (going_in[-1:], going_in[1:], going_in):
        yield [_held_back(content, mission, order) if order in reserve else order for order in advised]


def _held_back(content: BaseContent, mission: Mission, order: Move) -> Move:
    """A Section waits in the quietest Approach that it can reach, from where it could still go in next Step."""
    lead, attempts = mission.hornet(order.hornet), stakes.lock_attempts(content, mission, 2)
    near = [area for area in (lead.area, *ADJACENT[lead.area]) if area in APPROACHES]
    return Move(order.hornet, min(near, key=attempts.__getitem__))


def _routes(mission: Mission, orders: Sequence[Move]) -> list[tuple[Hornet, Area]]:
    """Each Hornet, and where it goes."""
    destinations = {order.hornet: order.area for order in orders}
    return [(hornet, destinations[section[0].number]) for section in mission.sections() for hornet in section]


def _outlook(content: BaseContent, mission: Mission, orders: Sequence[Move]) -> Forecast:
    moved = {
        hornet.number: changed(hornet, did_not_move=area in DEFENDED)
        if area is hornet.area
        else changed(hornet, area=area, came_from=hornet.area)
        for hornet, area in _routes(mission, orders)
    }
    there = as_if(mission, moved)
    return outlook_with(content, there, worth_exposing(content, there))


def _deed(mission: Mission, hornet: Hornet, area: Area) -> _Deed:
    if area is TARGET_AREA:
        if not ground_weapons(hornet):
            return _Deed.STRAFE
        return _Deed.ANOTHER_PASS if hornet.area is area else _Deed.ROLL_IN
    if area in APPROACHES and hornet.area in APPROACHES and ground_weapons(hornet) and not mission.target_destroyed:
        return _Deed.WAIT
    if area is hornet.area:
        return _Deed.FIGHT if area is AIR_COMBAT and mission.battle.present else _Deed.HOLD
    if area is AIR_COMBAT and mission.battle.present:
        return _Deed.JOIN
    if area in APPROACHES and hornet.area is not TARGET_AREA and not (hornet.damaged or mission.target_destroyed):
        return _Deed.CLOSE_IN
    return _Deed.GO_HOME if mission.target_destroyed or hornet.damaged else _Deed.PULL_BACK


def _deeds(mission: Mission, routes: Sequence[tuple[Hornet, Area]]) -> list[tuple[_Deed, list[str]]]:
    """What is done and by whom, the most telling first."""
    doers: dict[_Deed, list[str]] = {}
    for hornet, area in routes:
        doers.setdefault(_deed(mission, hornet, area), []).append(hornet.name)
    return [(deed, doers[deed]) for deed in _MOST_TELLING_FIRST if deed in doers]


def _told(deed: _Deed, names: Sequence[str]) -> str:
    verb, _, rest = deed.value.partition(" ")
    return f"{few(names)} {verb}{'s' * (len(names) == 1)} {rest}".rstrip()


def _idea(mission: Mission, orders: Sequence[Move]) -> Advice:
    deed, names = next(iter(_deeds(mission, _routes(mission, orders))), (_Deed.GO_HOME, []))
    aim = Aim.SAFETY if deed in (_Deed.GO_HOME, _Deed.PULL_BACK, _Deed.HOLD) else Aim.JOB
    return Advice(f"{deed.name.lower()}.{len(names)}", _told(deed, names), "", orders, aim=aim)


def _as_a_change(mission: Mission, idea: Advice, orders: Sequence[Move], advised: Sequence[Move]) -> Advice:
    """Names a set of moves after its difference from another that has the same title."""
    usual = _routes(mission, advised)
    deed, names = _deeds(mission, [route for route in _routes(mission, orders) if route not in usual])[0]
    return idea._replace(id=f"{idea.id}.{deed.name.lower()}", title=f"{idea.title}; {_told(deed, names)}")


def _account(mission: Mission, orders: Sequence[Move]) -> str:
    """What the Target still needs, and what those not named in the title do."""
    wanted = mission.hits_needed - mission.hits
    state = "The job is done" if mission.target_destroyed else f"{counted(wanted, 'hit')} to go"
    others = [_told(deed, names) for deed, names in _deeds(mission, _routes(mission, orders))[1:2]]
    return "; ".join([state, *others]) + "."


def joins(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    """Singles lose nothing by staying single, and can go their own ways."""
    yield Advice("fly-on-as-singles", "Fly on as singles", "Singles can go their own ways.", [], True, Aim.JOB)
