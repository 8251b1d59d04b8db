"""How the staff would fight the MiGs."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from rules.core.decisions import Advice
from rules.hornet.decisions.movement import ground_weapons
from rules.hornet.mission import odds
from rules.hornet.mission.engagement import MIGS_PER_ESCORT, free_migs, hornet_can_act, mig_can_attack, pickers
from rules.hornet.mission.scoring import enemy_value
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Cover, Engage, Jettison
from rules.hornet.model.vocabulary import STEPS
from rules.hornet.staff import stakes

OWN_SHOT = 1.0
"""What a shot is worth beside the `profit` that ranks it."""

Appeal = Callable[[BaseContent, Mission, Hornet, Mig], float]


def menace(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    """The harm that a MiG may yet do."""
    if mig.damaged:
        return 0.0
    values = [mig.type.value(step) for step in range(mission.air_step, STEPS + 1)]
    return sum([max(0, value) for value in values if value is not None]) * (0.1 + 0.03 * mig.type.result)


def ease(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    """The Hornet's chance of a Fire Position on this MiG."""
    return odds.hornet_fire_position(content, mission, hornet, mig)


def profit(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    """What attacking this MiG is worth: the chance of a Fire Position, times its points and the harm it may yet do."""
    return _profit(content, mission, hornet, mig, ease(content, mission, hornet, mig))


def _profit(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig, chance: float) -> float:
    prize: float = content.scoring.mig_kill * (1 if mig.damaged else 0.5)
    if mission.air_only and not mission.fight.en_route:
        prize = 0 if mig.damaged else enemy_value(mission, mig) - mig.type.strike * content.scoring.fleet_hit / 2
    return (0.05 + chance) * (prize + menace(content, mission, hornet, mig))


def pick_migs(content: BaseContent, mission: Mission, appeal: Appeal) -> list[Engage]:
    """Each Hornet whose turn it is takes the free MiG that `appeal` rates highest."""
    free = free_migs(mission)
    attackers = [engagement.mig for engagement in mission.fight.engagements]
    orders = []
    for hornet in pickers(mission):
        choice = free or mission.fight.present
        mig = choice[0]
        if len(choice) > 1:
            mig = max(
                choice, key=lambda mig: appeal(content, mission, hornet, mig) * 0.6 ** attackers.count(mig.number)
            )
        free = [other for other in free if other is not mig]
        attackers.append(mig.number)
        orders.append(Engage(hornet.number, mig.number))
    return orders


def engagements(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    why = "Weighs each enemy's worth and menace against the chance to hit."
    yield Advice("best-targets-first", "Best targets first", why, pick_migs(content, mission, profit))
    yield Advice("easiest-kills", "Easiest kills", "Goes for the surest shots.", pick_migs(content, mission, ease))
    yield Advice(
        "most-dangerous-first",
        "Most dangerous first",
        "Goes for those that can hurt most.",
        pick_migs(content, mission, menace),
    )


def pair_up(mission: Mission) -> list[Cover]:
    """As many Leader and Wingman pairs as can be made. Section mates pair first, and one who cannot cover leads."""
    waiting = sorted(mission.escorts, key=lambda hornet: (hornet_can_act(hornet), -hornet.aviator.air))
    orders = []
    while waiting:
        leader = waiting.pop(0)
        if able := [hornet for hornet in waiting if hornet_can_act(hornet)]:
            wingman = min(able, key=lambda hornet: hornet.section != leader.section)
            waiting.remove(wingman)
            orders.append(Cover(wingman.number, leader.number))
    return orders


def _cover_pays(content: BaseContent, mission: Mission, order: Cover, hunters: Sequence[Mig], units: int) -> bool:
    """Whether a Wingman would prevent more harm than his own shot would do good. `units` counts pairs as one."""
    assert order.leader is not None
    leader, wingman = mission.hornet(order.leader), mission.hornet(order.hornet)
    if len(hunters) > MIGS_PER_ESCORT * units and mission.strikers:
        return False
    threat = fmean(
        [stakes.harm(content, odds.mig_shot(content, mission, mig, leader, False), leader.damaged) for mig in hunters]
    )
    chances = {mig: ease(content, mission, wingman, mig) for mig in mission.fight.present}
    cover = fmean([chances[mig] for mig in hunters])
    attackers = max(len(hunters) / units, leader.damaged)
    shot = max(_profit(content, mission, wingman, mig, chance) for mig, chance in chances.items())
    return attackers * threat * cover > OWN_SHOT * shot


def wingmen(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    free = Advice("everyone-shoots", "Everyone shoots", "No Wingmen: the most shots at the MiGs.", [], minor=True)
    hunters = [mig for mig in mission.fight.migs if mig_can_attack(mig, mission.air_step)]
    if not hunters:
        yield free
        return
    pairs = pair_up(mission)
    paying: list[Cover] = []
    for order in pairs:
        if _cover_pays(content, mission, order, hunters, len(mission.escorts) - len(paying) - 1):
            paying.append(order)
    why = "Fewer shots, but a Wingman can cancel attacks on his Leader."
    if paying:
        if paying == pairs:
            yield Advice("fight-in-pairs", "Fight in pairs", why, pairs)
        else:
            yield Advice("cover-those-at-risk", "Cover those most at risk", why, paying)
    yield free._replace(minor=not paying)
    yield Advice("fight-in-pairs", "Fight in pairs", why, pairs)


def jettisons(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    keep = Advice(
        "keep-stores", "Keep the stores", "A worse dogfight, but nothing is lost to the strike.", [], minor=True
    )
    fighting = mission.air_step > 1 and any(not mig.damaged for mig in mission.fight.present)
    orders = [
        Jettison(hornet.number, stores) for hornet in mission.escorts if fighting and (stores := ground_weapons(hornet))
    ]
    if not orders:
        yield keep
        return
    drop = Advice(
        "drop-ground-weapons",
        "Drop the ground weapons",
        "Each one carried is a penalty in a dogfight.",
        orders,
        minor=True,
    )
    if mission.step == 0 and not mission.air_only:
        yield keep
        yield drop._replace(why="A better dogfight, but what is dropped never reaches the Target.")
        return
    yield drop
    still_wanted = not (mission.air_only or mission.target_destroyed or mission.fight.en_route)
    if still_wanted and mission.step < STEPS:
        yield keep
