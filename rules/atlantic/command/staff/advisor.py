"""The staff's whole plans for a stop: one for the side's job, one for points, and one for the fleet's safety."""

from collections.abc import Iterator

from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.orders import AssignShip
from rules.atlantic.command.model.state import NavalState
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.staff.air import air_orders
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.cases import case_for
from rules.atlantic.command.staff.fleet import FleetPlan
from rules.atlantic.command.turn.stops import lead
from rules.core.advisor import Advisor
from rules.core.decisions import Advice, Aim, Order, Orders

LAST_DAYS = 4
"""With no more turns left than this, a winning side sits on its lead."""


def plans(seen: Appraisal, job: FleetPlan) -> Iterator[FleetPlan]:
    """The favourite first. Nobody speaks for hunting ships while an island is at stake, or when there is no prey."""
    is_pressed = job.island or seen.own_convoys or seen.enemy_convoy
    is_winning = lead(seen.theatre, seen.side) >= seen.theatre.card.victory.marginal
    if is_winning and seen.turns_left <= LAST_DAYS and not is_pressed:
        aims = [Aim.SAFETY, Aim.POINTS, Aim.JOB]
    else:
        aims = [Aim.JOB, Aim.POINTS, Aim.SAFETY] if job.island or seen.has_a_job else [Aim.POINTS, Aim.JOB, Aim.SAFETY]
    is_hunting = False
    for aim in aims:
        if aim is Aim.SAFETY:
            yield FleetPlan(seen, aim)
        elif aim is Aim.JOB and (seen.has_a_job or not is_hunting):
            yield job
        elif aim is Aim.POINTS and not job.island:
            hunt = FleetPlan(seen, aim)
            if is_hunting := any(errand.prey for errand in hunt.errands):
                yield hunt


def orders_of(plan: FleetPlan) -> list[Order]:
    assignments = [AssignShip(plan.side, *assignment) for assignment in plan.seen.assigned.items()]
    return [*assignments, *(order for errand in plan.errands for order in errand.orders()), *air_orders(plan)]


class NavalStaff(Advisor[NavalContent, NavalState]):
    def advise(self, content: NavalContent, view: NavalState) -> Iterator[Advice]:
        seen = Appraisal(CommandTheatre(content, view), view.perspective)
        job = FleetPlan(seen, Aim.JOB)
        for plan in plans(seen, job):
            yield Advice(plan.aim.value, *case_for(plan, job), orders_of(plan), aim=plan.aim)

    def decide(self, content: NavalContent, view: NavalState) -> Orders:
        seen = Appraisal(CommandTheatre(content, view), view.perspective)
        return orders_of(next(plans(seen, FleetPlan(seen, Aim.JOB))))

    def obey(self, content: NavalContent, view: NavalState, choice: str) -> Orders:
        return self.decide(content, view)
