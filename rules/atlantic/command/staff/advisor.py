"""The staff's whole plans for a stop."""

from collections.abc import Iterator

from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.state import NavalState
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.staff.air import air_orders
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.doctrine import DOCTRINES
from rules.atlantic.command.staff.fleet import FleetPlan
from rules.core.advisor import Advisor
from rules.core.decisions import Advice, Aim, Orders

_WORDS = {
    Aim.JOB: ("Keep to the mission", "Every force works for the convoys and the islands, wherever that puts it."),
    Aim.POINTS: ("Seek battle", "Go after the richest contacts, and accept their fire."),
    Aim.SAFETY: ("Keep the fleet in being", "The warships stay out of reach, and leave the rest to chance."),
}


class NavalStaff(Advisor[NavalContent, NavalState]):
    def advise(self, content: NavalContent, view: NavalState) -> Iterator[Advice]:
        appraisal = Appraisal(CommandTheatre(content, view), view.perspective)
        for doctrine in DOCTRINES:
            plan = FleetPlan(appraisal, doctrine)
            orders = [*(order for errand in plan.errands for order in errand.orders()), *air_orders(plan)]
            yield Advice(doctrine.aim.value, *_WORDS[doctrine.aim], orders, aim=doctrine.aim)

    def obey(self, content: NavalContent, view: NavalState, choice: str) -> Orders:
        return self.decide(content, view)
