"""The staff's plans: the surest strike, and what can be had by settling for less."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.core.decisions import Advice, Aim, Orders
from rules.core.prose import agreeing, counted
from rules.cthulhu.mission import arming
from rules.cthulhu.mission.preflight import FlightSeat, is_support, orders_for, seat_cost
from rules.cthulhu.mission.shots import average_hits_of_load
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Role, Side
from rules.cthulhu.model.wording import hits_or_objectives, stress_and_phobia
from rules.cthulhu.staff.flights import (
    PlanOutline,
    bomb_carrier,
    bomb_weight,
    crew_for,
    expected_defenders,
    flight_for,
    likely_wear,
)
from rules.cthulhu.staff.phrases import named

LEAN_MARGINS = (0.95, 0.8, 0.65, 0.5)
"""The bombs of a plan that makes room for missiles, as multiples of the hits needed. Its missiles add some hits."""
LEAN_HITS = 1.1
"""The hits that such a plan aims to keep, missiles included, as a multiple of those needed."""
RESTING_MARGIN = 1.0
CARE = 10.0
"""How much a point of wear counts against a pilot's readiness, in a plan that rests the worn."""
WORTH_RESTING = 0.25
"""The least wear that such a plan must spare."""
AMPLE_MISSILES = 3
"""With this many for each defender, more make the flight no safer."""
STRONG_DEFENCE = 4.5
"""This many defenders attack together, and it takes one more missile for each to be ample."""
WORTH_ESCORTING = 2
"""The fewest missiles that a plan with fewer bombs must add."""


class Plan(NamedTuple):
    """A flight, with the figures by which plans are compared."""

    content: Content
    state: Campaign
    seats: list[FlightSeat]

    @property
    def pilots(self) -> list[Pilot]:
        return [seat.pilot for seat in self.seats]

    @property
    def hits(self) -> float:
        return sum([average_hits_of_load(self.content, self.state.current, seat.load) for seat in self.seats])

    @property
    def missiles(self) -> int:
        """The counters that are carried for the defenders, and not for the Target."""
        loads = (item for seat in self.seats for item in seat.load.items())
        weapons = self.content.weapons
        return sum(
            [
                count
                for key, count in loads
                if weapons[key].role is Role.AIR or weapons[key].against_sites or weapons[key].only_against
            ]
        )

    @property
    def cost(self) -> int:
        return sum([seat_cost(self.content, self.state, seat) for seat in self.seats])

    @property
    def wear(self) -> float:
        return sum([likely_wear(self.state.current, pilot) for pilot in self.pilots])

    @property
    def strength(self) -> str:
        mission = self.state.current
        if mission.target.objective:
            return f"{counted(self.missiles, 'missile')} for {hits_or_objectives(mission.target, mission.hits_needed)}"
        return f"About {self.hits:.0f} hits for the {mission.hits_needed} needed"

    def advice(self, idea: str, title: str, why: str, aim: Aim) -> Advice:
        return Advice(idea, title, why, orders_for(self.content, self.state.current, self.seats), aim=aim)


def plans(content: Content, state: Campaign, wanted: Sequence[str] = ()) -> Iterator[Advice]:
    """Every plan flies those of the `wanted` pilots who are fit."""
    mission = state.current
    share = todays_share(mission, state.log.so)

    def plan(outline: PlanOutline) -> Plan:
        return Plan(content, state, flight_for(content, state, outline, wanted))

    if nuclear := _nuclear_outline(content, state, share, wanted):
        yield _with_the_bomb(plan(nuclear))
        if mission.day < mission.days:
            yield _without_the_bomb(plan(PlanOutline(share)))
        return
    usual = plan(PlanOutline(share))
    yield _in_full_strength(usual)
    if escorted := _fewer_bombs(usual, plan, share):
        yield _escorted(escorted, usual)
    elif mission.day < mission.days:
        rested = plan(PlanOutline(share, RESTING_MARGIN, care=CARE))
        if usual.wear - rested.wear < WORTH_RESTING and (worn := _can_be_spared(usual, wanted)):
            rested = plan(PlanOutline(share, left_out=worn.id))
        if usual.wear - rested.wear >= WORTH_RESTING and _can_defend_itself(rested, usual):
            yield _resting(rested, usual)


def best_plan(content: Content, state: Campaign) -> Orders:
    """The orders of the first of `plans`."""
    share = todays_share(state.current, state.log.so)
    outline = _nuclear_outline(content, state, share, ()) or PlanOutline(share)
    return orders_for(content, state.current, flight_for(content, state, outline))


def _fewer_bombs(usual: Plan, plan: Callable[[PlanOutline], Plan], budget: int) -> Plan | None:
    """The plan that trades bombs for missiles, if the usual one is short of them and it adds enough."""
    mission = usual.state.current
    defenders = expected_defenders(mission)
    if mission.target.objective or usual.missiles >= (AMPLE_MISSILES + (defenders >= STRONG_DEFENCE)) * defenders:
        return None
    leaner = (plan(PlanOutline(budget, margin)) for margin in LEAN_MARGINS)
    escorted = (one for one in leaner if one.missiles - usual.missiles >= WORTH_ESCORTING)
    return min(escorted, key=lambda one: abs(one.hits - LEAN_HITS * mission.hits_needed), default=None)


def _can_defend_itself(rested: Plan, usual: Plan) -> bool:
    """A smaller flight that is short of missiles takes more fire, which wears it by as much as the rest saves."""
    ample = AMPLE_MISSILES * expected_defenders(usual.state.current)
    return len(rested.seats) >= len(usual.seats) or rested.missiles >= ample


def _can_be_spared(plan: Plan, wanted: Sequence[str]) -> Pilot | None:
    """The pilot whom the mission would wear most, if at least three others would still fight."""
    fighters = [pilot for pilot in plan.pilots if not is_support(plan.content, pilot)]
    free = [pilot for pilot in fighters if pilot.id not in wanted] if len(fighters) > 3 else []
    return max(free, key=lambda pilot: likely_wear(plan.state.current, pilot), default=None)


def _in_full_strength(plan: Plan) -> Advice:
    mission = plan.state.current
    target, size = mission.target, len(plan.seats)
    titles = {None: "Full strike on", Side.BANDIT: "Sweep:", Side.SITE: "Hunt the Sites:"}
    cover = "" if target.objective else f", with {counted(plan.missiles, 'missile')} for the defenders"
    why = f"{plan.strength}{cover}. {size} aircraft, {plan.cost} SO"
    worn = max(plan.pilots, key=lambda pilot: likely_wear(mission, pilot), default=None)
    if worn and (worn.stress or worn.insanity):
        why += f". {worn.name} flies {stress_and_phobia(worn)}"
    return plan.advice("usual", f"{titles[target.objective]} {target.name}", why, Aim.JOB)


def _resting(plan: Plan, usual: Plan) -> Advice:
    resting = [pilot for pilot in usual.pilots if pilot not in plan.pilots]
    instead = [pilot for pilot in plan.pilots if pilot not in usual.pilots]
    crew = f"{named(instead)} {agreeing(instead, 'flies', 'fly')} instead" if instead else "Nobody flies instead"
    why = f"{crew}, for a fresher squadron tomorrow and a weaker flight today. {plan.strength}"
    return plan.advice("rest-the-worn", f"Rest {named(resting)}", why, Aim.REST)


def _escorted(plan: Plan, usual: Plan) -> Advice:
    title = f"{plan.missiles - usual.missiles} more missiles, fewer bombs"
    why = f"{plan.missiles} missiles to kill and Suppress the defenders, so fewer attacks get through. {plan.strength}"
    return plan.advice("sweep-sky-first", title, why, Aim.SAFETY)


def _with_the_bomb(plan: Plan) -> Advice:
    carrier = next(one.pilot for one in plan.seats if any(plan.content.weapons[key].nuclear for key in one.load))
    why = (
        f"One bomb in the Center ends it, if {carrier.name} gets there. Takes {plan.cost} of our {plan.state.log.so} SO"
    )
    return plan.advice("go-nuclear", f"Go nuclear on {plan.state.current.target.name}", why, Aim.JOB)


def _without_the_bomb(plan: Plan) -> Advice:
    why = f"Keeps {plan.state.log.so - plan.cost} SO for the Targets to come. {plan.strength}"
    return plan.advice("usual", "Ordinary bombs only", why, Aim.POINTS)


def todays_share(mission: Mission, so: int) -> int:
    """The SO points to spend on this mission: an even share of the days left for a Target of 3 Victory Points."""
    if mission.day >= mission.days:
        return so
    per_day = so / (mission.days - mission.day + 1)
    return min(so, round(per_day * mission.target.points / 3))


def _nuclear_outline(content: Content, state: Campaign, share: int, wanted: Sequence[str]) -> PlanOutline | None:
    """For a valuable Target that is too tough for ordinary bombs, if 2 SO points would be left for each day to come."""
    mission = state.current
    if mission.target.points < 4 or bomb_weight(content, state, mission) <= 3.8 * mission.target.aircraft:
        return None
    crew = crew_for(content, state, mission, wanted=wanted)
    bombs = [key for key, one in content.weapons.items() if one.nuclear and bomb_carrier(content, mission, crew, key)]
    if not bombs:
        return None
    cost, so = arming.price(content, state.card, bombs[0]), state.log.so
    if so - cost < 2 * (mission.days - mission.day):
        return None
    return PlanOutline(min(so, cost + share // 2), margin=1.5, bomb=bombs[0])
