"""F.6, F.8: a round of dogfight under the friction rules: bursts and engine settings, then jams and failures."""

from collections.abc import Sequence

from rules.core.decisions import Orders, Refusal, of_kind
from rules.core.events import Event
from rules.hornet.mission.engagement import front_line, hornet_can_act
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.options.friction.engines import check_engines
from rules.hornet.options.friction.events import EnginePushed
from rules.hornet.options.friction.formations import follow_leaders
from rules.hornet.options.friction.guns import check_guns
from rules.hornet.options.friction.orders import PushEngine, SetBurst
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Burst, friction_tables


def gunners(mission: Mission) -> list[Hornet]:
    state = mission.option(Friction)
    return [hornet for hornet in front_line(mission) if hornet_can_act(hornet) and not state.cannon_silent(hornet)]


def may_push(mission: Mission) -> list[Hornet]:
    idling = mission.option(Friction).idle_through
    return [hornet for hornet in front_line(mission) if not hornet.damaged and hornet.number not in idling]


def bursts_within(content: BaseContent, ammunition: int) -> list[Burst]:
    """The bursts that this much ammunition allows. The last rounds in the drum always make a half burst."""
    costs = friction_tables(content).bursts.ammunition
    return [burst for burst in Burst if burst is Burst.HALF or costs.get(burst, 0) <= ammunition]


def burst_refusal(content: BaseContent, mission: Mission, order: SetBurst) -> Refusal | None:
    hornet = mission.hornet(order.hornet)
    if order.burst in bursts_within(content, mission.option(Friction).ammunition_of(content, hornet)):
        return None
    return Refusal(f"{hornet.name} has too little ammunition for a {order.burst} burst.", "F.6")


def set_bursts_and_engines(sortie: Sortie, orders: Orders) -> Phase:
    content, mission, state = sortie.content, sortie.mission, sortie.mission.option(Friction)
    chosen = {order.hornet: order.burst for order in of_kind(orders, SetBurst)}
    for hornet in gunners(mission):
        usual = bursts_within(content, state.ammunition_of(content, hornet))[0]
        state.bursts[hornet.number] = chosen.get(hornet.number, usual)
    for order in of_kind(orders, PushEngine):
        if order.push:
            state.pushing.append(order.hornet)
            state.pushes[order.hornet] = state.pushes.get(order.hornet, 0) + 1
            sortie.record(EnginePushed(mission.hornet(order.hornet).who))
    return Phase.ENGAGE


def finish_round(sortie: Sortie, shots: Sequence[Event]) -> None:
    """After the shooting, roll for jams and engine failures, and clear the round's settings."""
    state = sortie.mission.option(Friction)
    check_guns(sortie, shots)
    check_engines(sortie)
    state.bursts, state.pushing = {}, []
    follow_leaders(state.fliers, sortie.mission.fight.migs)
