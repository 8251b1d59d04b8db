"""How the staff would fight the MiGs."""

from collections.abc import Callable, Iterator

from rules.core.decisions import Advice
from rules.hornet import odds
from rules.hornet.aircraft import Hornet, Mig
from rules.hornet.content import Content
from rules.hornet.engagement import MIGS_PER_ESCORT, free_migs, hornet_can_act, mig_can_attack, pickers
from rules.hornet.mission import Mission
from rules.hornet.orders import Cover, Engage, Jettison
from rules.hornet.questions.movement import ground_weapons
from rules.hornet.scoring import enemy_value
from rules.hornet.terms import STEPS

Appeal = Callable[[Content, Mission, Hornet, Mig], float]


def menace(content: Content, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    """The harm that a MiG may yet do."""
    if mig.damaged:
        return 0.0
    values = [mig.type.value(step) for step in range(mission.air_step, STEPS + 1)]
    return sum([max(0, value) for value in values if value is not None]) * (0.1 + 0.03 * mig.type.result)


def ease(content: Content, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    return odds.hornet_fire_position(content, mission, hornet, mig)


def profit(content: Content, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    prize: float = content.scoring.mig_kill * (1 if mig.damaged else 0.5)
    if mission.air_only and not mission.fight.en_route:
        prize = 0 if mig.damaged else enemy_value(mission, mig) - mig.type.strike * content.scoring.fleet_hit / 2
    return (0.05 + ease(content, mission, hornet, mig)) * (prize + menace(content, mission, hornet, mig))


def pick_migs(content: Content, mission: Mission, appeal: Appeal) -> list[Engage]:
    free = free_migs(mission)
    attackers = [engagement.mig for engagement in mission.fight.engagements]
    orders = []
    for hornet in pickers(mission):
        choice = free or mission.fight.present
        mig = max(choice, key=lambda mig: appeal(content, mission, hornet, mig) * 0.6 ** attackers.count(mig.number))
        free = [other for other in free if other is not mig]
        attackers.append(mig.number)
        orders.append(Engage(hornet.number, mig.number))
    return orders


def engagements(content: Content, mission: Mission) -> Iterator[Advice]:
    why = "Weighs each enemy's worth and menace against the chance to hit."
    yield Advice("Best targets first", why, pick_migs(content, mission, profit))
    yield Advice("Easiest kills", "Goes for the surest shots.", pick_migs(content, mission, ease))
    yield Advice("Most dangerous first", "Goes for those that can hurt most.", pick_migs(content, mission, menace))


def pair_up(mission: Mission) -> list[Cover]:
    """As many pairs as can be made. Section mates fly together, and one who cannot cover leads."""
    waiting = sorted(mission.escorts, key=lambda hornet: (hornet_can_act(hornet), -hornet.aviator.air))
    orders = []
    while waiting:
        leader = waiting.pop(0)
        if able := [hornet for hornet in waiting if hornet_can_act(hornet)]:
            wingman = min(able, key=lambda hornet: hornet.section != leader.section)
            waiting.remove(wingman)
            orders.append(Cover(wingman.number, leader.number))
    return orders


def wingmen(content: Content, mission: Mission) -> Iterator[Advice]:
    free = Advice("Everyone shoots", "No Wingmen: the most shots at the MiGs.", [], minor=True)
    pairs = pair_up(mission)
    migs = sum(mig_can_attack(mig, mission.air_step) for mig in mission.fight.migs)
    cripples = [order for order in pairs if order.leader is not None and mission.hornet(order.leader).damaged]
    if migs and cripples and migs <= MIGS_PER_ESCORT * (len(mission.escorts) - len(cripples)):
        yield Advice("Cover the damaged", "MiGs go for a damaged Hornet first, and a second hit destroys it.", cripples)
        free = free._replace(minor=False)
    yield free
    yield Advice("Fight in pairs", "Half the shots, but each Wingman can cancel attacks on his Leader.", pairs)


def jettisons(content: Content, mission: Mission) -> Iterator[Advice]:
    keep = Advice("Keep the stores", "A worse dogfight, but nothing is lost to the strike.", [], minor=True)
    fighting = mission.air_step > 1 and any(not mig.damaged for mig in mission.fight.present)
    orders = [
        Jettison(hornet.number, stores) for hornet in mission.escorts if fighting and (stores := ground_weapons(hornet))
    ]
    if not orders:
        yield keep
        return
    drop = Advice("Drop the ground weapons", "Each one carried is a penalty in a dogfight.", orders, minor=True)
    outbound = mission.step == 0
    yield from (keep, drop) if outbound and not mission.air_only else (drop, keep)
