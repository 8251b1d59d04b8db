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


def aims(job: FleetPlan) -> list[Aim]:
    """The favourite first. While an island is at stake it outweighs any ships, so nobody speaks for hunting them."""
    seen = job.seen
    if job.island:
        return [Aim.JOB, Aim.SAFETY]
    has_a_job = bool(seen.own_convoys or seen.expects_convoys or seen.theatre.campaign_game)
    is_winning = lead(seen.theatre, seen.side) >= seen.theatre.card.victory.marginal
    if is_winning and seen.turns_left <= LAST_DAYS and not seen.own_convoys and not seen.enemy_convoy:
        return [Aim.SAFETY, Aim.POINTS, Aim.JOB]
    return [Aim.JOB, Aim.POINTS, Aim.SAFETY] if has_a_job else [Aim.POINTS, Aim.JOB, Aim.SAFETY]


def orders_of(plan: FleetPlan) -> list[Order]:
    assignments = [AssignShip(plan.side, *assignment) for assignment in plan.seen.assigned.items()]
    return [*assignments, *(order for errand in plan.errands for order in errand.orders()), *air_orders(plan)]


class NavalStaff(Advisor[NavalContent, NavalState]):
    def advise(self, content: NavalContent, view: NavalState) -> Iterator[Advice]:
        seen = Appraisal(CommandTheatre(content, view), view.perspective)
        job = FleetPlan(seen, Aim.JOB)
        for aim in aims(job):
            plan = job if aim is Aim.JOB else FleetPlan(seen, aim)
            yield Advice(aim.value, *case_for(plan, job), orders_of(plan), aim=aim)

    def decide(self, content: NavalContent, view: NavalState) -> Orders:
        seen = Appraisal(CommandTheatre(content, view), view.perspective)
        job = FleetPlan(seen, Aim.JOB)
        aim = aims(job)[0]
        return orders_of(job if aim is Aim.JOB else FleetPlan(seen, aim))

    def obey(self, content: NavalContent, view: NavalState, choice: str) -> Orders:
        return self.decide(content, view)
