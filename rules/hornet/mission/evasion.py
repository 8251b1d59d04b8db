"""§10.0, §12.0, §13.0: who may go Evasive. One Evasive state answers all threats for the rest of the Step."""

from rules.core.decisions import Orders, of_kind
from rules.hornet.mission.engagement import mig_can_attack, victims
from rules.hornet.mission.fire_position import mig_has_a_shot
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import TARGET_AREA
from rules.hornet.model.events import Evaded
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.orders import Evade
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Density, Threat


def threatened(mission: Mission, threat: Threat) -> list[Hornet]:
    """The Hornets about to be fired on that may choose to evade."""
    if threat is Threat.MIGS:
        numbers = _hunted(mission)
    elif threat is Threat.SAMS:
        numbers = [lock.hornet for lock in mission.locks]
    elif mission.aaa is Density.NONE:
        numbers = []
    else:
        numbers = [hornet.number for hornet in mission.hornets if hornet.area is TARGET_AREA]
    if not numbers:
        return []
    return [hornet for hornet in mission.hornets if hornet.number in numbers and hornet.present and not hornet.evasive]


def _hunted(mission: Mission) -> list[int]:
    """The Hornets that may evade a MiG's shot: escorts only at long range, and the others in any Step."""
    step = mission.air_step
    return [
        engagement.hornet
        for number, engagement in victims(mission).items()
        if (step == 1 or engagement.bounce)
        and mig_can_attack(mig := mission.fight.mig(number), step)
        and mig_has_a_shot(mission, mig)
    ]


def go_evasive(sortie: Sortie, orders: Orders) -> None:
    for order in of_kind(orders, Evade):
        if order.evasive:
            hornet = sortie.mission.hornet(order.hornet)
            hornet.evasive = True
            sortie.record(Evaded(hornet.who, order.threat))


def evade_migs(sortie: Sortie, orders: Orders) -> Phase:
    go_evasive(sortie, orders)
    return Phase.FIRE
