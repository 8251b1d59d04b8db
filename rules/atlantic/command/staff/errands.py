"""One force's part in a plan."""

from typing import NamedTuple

from rules.atlantic.command.model import orders
from rules.atlantic.command.model.vocabulary import FIGHTING, Cargo
from rules.atlantic.vocabulary import Task
from rules.atlantic.war import Force
from rules.core.decisions import Order


class Errand(NamedTuple):
    force: Force
    task: Task
    goal: str
    via: str = ""
    hunts: bool = False
    escorts: str = ""
    active_ew: bool = False
    cargo: Cargo = Cargo.UNLOAD
    load: Cargo | None = None
    """For a transport force that sails now."""
    prey: str = ""
    """The contact that it is sent against."""

    def orders(self) -> list[Order]:
        who = self.force.side, self.force.name
        given: list[Order] = [orders.SetMission(*who, self.task), orders.SetEwMode(*who, self.active_ew)]
        if self.escorts:
            return [*given, orders.SetDestination(*who, escorts=self.escorts)]
        given += [orders.SetDestination(*who, self.goal), orders.SetRoute(*who, self.via)]
        if self.load:
            given.append(orders.LoadShips(*who, self.load))
        if self.task is Task.TRANSPORT:
            given.append(orders.SetCargoWork(*who, self.cargo))
        if self.task in FIGHTING:
            given.append(orders.SetPosture(*who, self.hunts))
        return given


def is_at_sea(force: Force) -> bool:
    """False for a formation that the staff is thinking of sending."""
    return force.number > 0
