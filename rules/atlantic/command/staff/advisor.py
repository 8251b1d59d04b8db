"""The staff's whole plans for a stop: its usual one, and rivals that give up one thing to gain another."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.orders import AssignShip, SetPriority
from rules.atlantic.command.model.state import NavalState
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.staff.air import air_orders
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.cases import case_for
from rules.atlantic.command.staff.fleet import Caution, FleetPlan
from rules.atlantic.command.turn.stops import LAST_DAYS, lead
from rules.core.advisor import Advisor
from rules.core.decisions import Advice, Aim, Order, Orders


class Offer(NamedTuple):
    plan: FleetPlan
    orders: list[Order]

    @property
    def in_full(self) -> list[Order]:
        """Its aim becomes the side's priority, so that the staff does not undo it at the next stop."""
        return [*self.orders, SetPriority(self.plan.side, self.plan.aim)]


def _sits_on_its_lead(job: FleetPlan) -> bool:
    seen = job.seen
    is_winning = lead(seen.theatre, seen.side) >= seen.theatre.card.victory.marginal
    return is_winning and seen.turns_left <= LAST_DAYS


def _ideas(job: FleetPlan) -> Iterator[FleetPlan]:
    """The usual plan first."""
    seen = job.seen
    if job.is_pressed:
        yield job
        safe = FleetPlan(seen, Aim.SAFETY)
        yield safe if safe.spared else FleetPlan(seen, Aim.SAFETY, Caution.OTHER_ROUTE)
        if seen.battle or seen.invaders or seen.enemy_convoy or seen.awaits_the_convoy:
            yield FleetPlan(seen, Aim.REST)
        return
    if _sits_on_its_lead(job):
        yield FleetPlan(seen, Aim.SAFETY)
    elif seen.has_a_job:
        yield job
    hunt = FleetPlan(seen, Aim.POINTS)
    yield hunt if hunt.has_prey else job
    yield FleetPlan(seen, Aim.SAFETY)


def _last_resorts(seen: Appraisal) -> Iterator[FleetPlan]:
    """The least drastic first."""
    if (hunt := FleetPlan(seen, Aim.POINTS)).has_prey:
        yield hunt
    yield from (FleetPlan(seen, Aim.SAFETY, caution) for caution in (Caution.BOATS, Caution.EVERYTHING))


def _offers(job: FleetPlan) -> Iterator[Offer]:
    """The ideas that differ. If none does, a last resort is the rival."""
    ideas = _ideas(job)
    usual = next(ideas)
    offered = [_orders_of(usual)]
    yield Offer(usual, offered[0])
    for plan in ideas:
        if (orders := _orders_of(plan)) not in offered or (plan.spared and usual.is_pressed):
            offered.append(orders)
            yield Offer(plan, orders)
    if len(offered) == 1:
        resorts = (Offer(plan, _orders_of(plan)) for plan in _last_resorts(job.seen))
        yield from islice((offer for offer in resorts if offer.orders not in offered), 1)


def _favourite_first(job: FleetPlan) -> Iterator[Offer]:
    """The plan for the side's priority, or else the usual one. Points never come before a pressing job or a win."""
    priority = job.seen.command.priority
    if priority is Aim.JOB or (priority is Aim.POINTS and (job.is_pressed or _sits_on_its_lead(job))):
        return _offers(job)
    return iter(sorted(_offers(job), key=lambda offer: offer.plan.aim is not priority))


def _orders_of(plan: FleetPlan) -> list[Order]:
    assignments = [AssignShip(plan.side, *assignment) for assignment in plan.seen.assigned.items()]
    return [*assignments, *(order for errand in plan.errands for order in errand.orders()), *air_orders(plan)]


def _job(content: NavalContent, view: NavalState) -> FleetPlan:
    return FleetPlan(Appraisal(CommandTheatre(content, view), view.perspective), Aim.JOB)


class NavalStaff(Advisor[NavalContent, NavalState]):
    def advise(self, content: NavalContent, view: NavalState) -> Iterator[Advice]:
        job = _job(content, view)
        for offer in _favourite_first(job):
            aim = offer.plan.aim
            yield Advice(aim.value, *case_for(offer.plan, job), offer.in_full, aim=aim)

    def decide(self, content: NavalContent, view: NavalState) -> Orders:
        return next(_favourite_first(_job(content, view))).in_full

    def obey(self, content: NavalContent, view: NavalState, choice: str) -> Orders:
        return self.decide(content, view)
