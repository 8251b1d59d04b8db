"""The staff's plans: the best strike, and those that trade the job against wear."""

from collections.abc import Iterator, Sequence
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
    crew_for,
    flight_for,
    likely_wear,
)
from rules.cthulhu.staff.matchups import MARGINS, Forecast, Matchup, forecast_of, hits_per_weight
from rules.cthulhu.staff.phrases import named

OTHER_MARGINS = (0.65, 0.8, 0.95, *MARGINS)
"""The bomb loads that a rival plan may have, as multiples of the hits needed."""
LEAN_HITS = 1.38
"""Bombs for more than this multiple of the hits needed seldom fall short."""
CARE = 10.0
"""How much a point of wear counts against a pilot's readiness, in a plan that rests the worn."""
MAX_WORTH_GIVEN_UP = 1.2
"""In Victory Points. A rival that costs more is not sensible."""
MAX_BANDITS_LET_THROUGH = 0.6
"""How many more Bandits a smaller flight may leave unanswered."""
SO_IN_POINTS = 0.1
"""What an SO point is worth on another day, in Victory Points."""
LEAST_CHANCE = 0.25
"""A plan is no rival if it is this unlikely to do the job."""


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
    def forecast(self) -> Forecast:
        return forecast_of(self.content, self.state.current, [(seat.pilot, seat.load) for seat in self.seats])

    @property
    def is_lean(self) -> bool:
        """Whether its bombs may well fall short of the Target, or of Overkill. More than that add little."""
        mission = self.state.current
        return self.hits <= max(LEAN_HITS * mission.hits_needed, mission.hits_wanted)

    @property
    def strength(self) -> str:
        mission = self.state.current
        if mission.target.objective:
            return f"{counted(self.missiles, 'missile')} for {hits_or_objectives(mission.target, mission.hits_needed)}"
        return f"About {self.hits:.0f} hits for the {mission.hits_needed} needed"

    def advice(self, idea: str, title: str, why: str, aim: Aim) -> Advice:
        return Advice(idea, title, why, orders_for(self.content, self.state.current, self.seats), aim=aim)


def _best_outline(content: Content, state: Campaign, crew: Sequence[Pilot]) -> PlanOutline:
    mission = state.current
    return nuclear_outline(content, state, mission, crew) or _ordinary_outline(content, state, crew)


def _ordinary_outline(content: Content, state: Campaign, crew: Sequence[Pilot]) -> PlanOutline:
    share = todays_share(state.current, state.log.so)
    margin, _ = Matchup.of(content, state.current, crew).best_margin(state.card, share)
    return PlanOutline(share, margin)


def best_plan(content: Content, state: Campaign) -> Orders:
    """The orders of the first of `plans`."""
    crew = crew_for(content, state, state.current)
    return orders_for(content, state.current, flight_for(content, state, crew, _best_outline(content, state, crew)))


def plans(content: Content, state: Campaign, wanted: Sequence[str] = ()) -> Iterator[Advice]:
    """Every plan flies those of the `wanted` pilots who are fit."""
    mission = state.current
    crew = crew_for(content, state, mission, wanted=wanted)
    outline = _best_outline(content, state, crew)

    def plan(crew: Sequence[Pilot], outline: PlanOutline) -> Plan:
        return Plan(content, state, flight_for(content, state, crew, outline, wanted))

    usual = plan(crew, outline)
    if outline.bomb:
        yield _with_the_bomb(usual)
        ordinary = plan(crew, _ordinary_outline(content, state, crew))
        if mission.day < mission.days and _is_worth_saving(usual, ordinary):
            yield _without_the_bomb(ordinary)
        return
    margins = () if mission.target.objective else OTHER_MARGINS
    other_loads = [plan(crew, outline._replace(margin=margin)) for margin in margins]
    rearmed = _best_rival([one for one in other_loads if one.is_lean or usual.is_lean], [usual])
    is_bolder = rearmed is not None and rearmed.hits > usual.hits
    yield _in_full_strength(usual, Aim.SAFETY if is_bolder else Aim.JOB)
    if rearmed:
        yield _heavier(rearmed, usual) if is_bolder else _escorted(rearmed, usual)
    if mission.day < mission.days:
        crews = _fresher_crews(content, state, crew, wanted)
        fresher = [plan(others, _ordinary_outline(content, state, others)) for others in crews]
        wearing_less = [one for one in fresher if _spares_the_flight(one.forecast, usual.forecast)]
        if rested := _best_rival(wearing_less, [usual, rearmed] if rearmed else [usual]):
            yield _resting(rested, usual)


def _spares_the_flight(rested: Forecast, usual: Forecast) -> bool:
    """A smaller flight that is short of missiles takes more fire, which wears it by as much as the rest saves."""
    return rested.wear < usual.wear and rested.unanswered - usual.unanswered <= MAX_BANDITS_LET_THROUGH


def _is_worth_saving(nuclear: Plan, ordinary: Plan) -> bool:
    """Whether the bomb's SO points might earn as much on other days."""
    gain = nuclear.forecast.worth(nuclear.state.current) - ordinary.forecast.worth(nuclear.state.current)
    return gain <= SO_IN_POINTS * (nuclear.cost - ordinary.cost)


def _is_sensible(rival: Plan, usual: Plan) -> bool:
    mission, forecast = usual.state.current, rival.forecast
    given_up = usual.forecast.worth(mission) - forecast.worth(mission)
    return forecast.chance >= LEAST_CHANCE and given_up <= MAX_WORTH_GIVEN_UP


def _best_rival(candidates: Sequence[Plan], offered: Sequence[Plan]) -> Plan | None:
    """The best of the sensible plans that trade the job against wear with each of those on offer."""
    usual, forecasts = offered[0], [plan.forecast for plan in offered]
    trading = (one for one in candidates if all(map(one.forecast.trades_with, forecasts)))
    sensible = (one for one in trading if _is_sensible(one, usual))
    return max(sensible, key=lambda one: one.forecast.worth(usual.state.current), default=None)


def _fresher_crews(content: Content, state: Campaign, crew: list[Pilot], wanted: Sequence[str]) -> list[list[Pilot]]:
    """Others in place of the worn, or nobody in place of the one or two who would be worn most. Two always fight."""
    mission = state.current
    fighters = [pilot for pilot in crew if not is_support(content, pilot)]
    free = [pilot for pilot in fighters if pilot.id not in wanted]
    worn = sorted(free, key=lambda pilot: -likely_wear(mission, pilot))[: max(0, len(fighters) - 2)]
    smaller = [[pilot for pilot in crew if pilot not in worn[:count]] for count in (1, 2) if count <= len(worn)]
    replaced = crew_for(content, state, mission, CARE, wanted)
    return [replaced, *smaller] if any(pilot not in replaced for pilot in crew) else smaller


def _in_full_strength(plan: Plan, aim: Aim) -> Advice:
    mission = plan.state.current
    target, size = mission.target, len(plan.seats)
    titles = {None: "Full strike on", Side.BANDIT: "Sweep:", Side.SITE: "Hunt the Sites:"}
    cover = "" if target.objective else f", with {counted(plan.missiles, 'missile')} for the defenders"
    why = f"{plan.strength}{cover}. {size} aircraft, {plan.cost} SO"
    worn = max(plan.pilots, key=lambda pilot: likely_wear(mission, pilot), default=None)
    if worn and (worn.stress or worn.insanity):
        why += f". {worn.name} flies {stress_and_phobia(worn)}"
    return plan.advice("usual", f"{titles[target.objective]} {target.name}", why, aim)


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


def _heavier(plan: Plan, usual: Plan) -> Advice:
    title = f"More bombs, {usual.missiles - plan.missiles} fewer missiles"
    why = f"{plan.strength}, but more attacks get through with only {counted(plan.missiles, 'missile')} to answer them"
    return plan.advice("more-bombs", title, why, Aim.JOB)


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


def nuclear_outline(content: Content, state: Campaign, mission: Mission, crew: Sequence[Pilot]) -> PlanOutline | None:
    """For a valuable Target that is too tough for ordinary bombs, if 2 SO points would be left for each day to come."""
    target = mission.target
    if target.points < 4 or target.objective:
        return None
    if mission.hits_needed <= 3.8 * target.aircraft * hits_per_weight(content, mission, state.card)[0]:
        return None
    bombs = [key for key, one in content.weapons.items() if one.nuclear and bomb_carrier(content, mission, crew, key)]
    if not bombs:
        return None
    cost, so = arming.price(content, state.card, bombs[0]), state.log.so
    if so - cost < 2 * (mission.days - mission.day):
        return None
    return PlanOutline(min(so, cost + todays_share(mission, so) // 2), margin=1.5, bomb=bombs[0])
