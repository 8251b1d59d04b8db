"""§9.0: joining up, moving, High Visibility and jettisoning."""

from rules.core.decisions import Orders, Refusal, of_kind
from rules.hornet.model import events
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import ADJACENT, AIR_COMBAT, APPROACHES, DEFENDED, TARGET_AREA, Area
from rules.hornet.model.effects import NoHighVisibility
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.orders import Expose, Jettison, Join, Move
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import STEPS


def singles(mission: Mission) -> list[Hornet]:
    """§7.1: the Hornets that may look for a new Section mate."""
    alone = [section[0] for section in mission.sections() if len(section) == 1]
    return [hornet for hornet in alone if not hornet.damaged and hornet.area in (AIR_COMBAT, *APPROACHES)]


def join(sortie: Sortie, orders: Orders) -> Phase:
    for order in of_kind(orders, Join):
        if order.partner is not None:
            hornet, partner = sortie.mission.hornet(order.hornet), sortie.mission.hornet(order.partner)
            partner.section = hornet.section
            sortie.record(events.Joined([hornet.who, partner.who]))
    return Phase.MOVE


def move_refusal(mission: Mission, hornet: Hornet, area: Area) -> Refusal | None:
    if mission.step == STEPS and area is TARGET_AREA:
        return Refusal("Nobody may be in the Target Area in Step 4.", "9.0")
    if area is hornet.area:
        return None
    if hornet.leaves_after is not None:
        return Refusal(f"{hornet.name} was damaged in Air Combat and must stay for this Step.", "10.0")
    if area not in ADJACENT[hornet.area]:
        return Refusal(f"{area.label} is not adjacent to {hornet.area.label}.", "7.4")
    return None


def move(sortie: Sortie, orders: Orders) -> Phase:
    destinations = {order.hornet: order.area for order in of_kind(orders, Move)}
    for section in sortie.mission.sections():
        origin = section[0].area
        area = destinations.get(section[0].number, origin)
        for hornet in section:
            hornet.area = area
            hornet.came_from = None if area is origin else origin
            hornet.did_not_move = area is origin and area in DEFENDED
        if area is not origin and sortie.recorded:
            sortie.record(events.Moved([hornet.who for hornet in section], origin, area))
    return Phase.VISIBILITY


def visibility_refusal(mission: Mission) -> Refusal | None:
    for card, _ in mission.in_force(NoHighVisibility):
        return Refusal(f"{card} rules out High Visibility attacks.", "6.1")
    return None


def set_visibility(sortie: Sortie, orders: Orders) -> Phase:
    """§11.2: each Hornet in the Target Area chooses High Visibility or not, anew in each Step."""
    for order in of_kind(orders, Expose):
        if order.high_visibility:
            hornet = sortie.mission.hornet(order.hornet)
            hornet.high_visibility = True
            sortie.record(events.WentHighVisibility(hornet.who))
    return Phase.JETTISON


def jettison(sortie: Sortie, orders: Orders) -> Phase:
    mission = sortie.mission
    for order in of_kind(orders, Jettison):
        if order.stores:
            hornet = mission.hornet(order.hornet)
            for store in order.stores:
                hornet.release(store, mission.step, fired=False)
            sortie.record(events.Jettisoned(hornet.who, order.stores, forced=False))
    if not mission.fight.present:
        return Phase.HARMS
    return Phase.POSITIONING if mission.air_step == 1 else Phase.WINGMEN
