"""§10.0: one aviator's choices against the MiGs, and the MiGs that are left to the staff's jets."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from rules.core.decisions import Advice, Aim, Orders, of_kind
from rules.core.prose import counted, percent, signed
from rules.hornet.decisions.engagement import may_double_up
from rules.hornet.mission import odds
from rules.hornet.mission.engagement import free_migs, hornet_can_act, mig_can_attack, pickers
from rules.hornet.mission.scoring import enemy_value
from rules.hornet.model.aircraft import Hornet, Mig, ground_weapons
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Cover, Engage, Jettison
from rules.hornet.model.vocabulary import STEPS, Store
from rules.hornet.staff.dogfighting import ease, profit

MIN_COVER = 0.3
"""The least chance of cancelling an attack for which a shot is worth giving up."""


class _Duel(NamedTuple):
    """What one Hornet may expect of one MiG."""

    kill: float
    points: int
    danger: float
    """Its chance of hitting him."""


_MERITS: list[tuple[str, Aim, Callable[[_Duel], tuple[float, ...]]]] = [
    ("The best shot", Aim.POINTS, lambda duel: (duel.kill, duel.points, -duel.danger)),
    ("The richest prize", Aim.JOB, lambda duel: (duel.points, duel.kill, -duel.danger)),
    ("The worst threat to the flight", Aim.JOB, lambda duel: (duel.danger, duel.kill)),
    ("The safest fight", Aim.SAFETY, lambda duel: (-duel.danger, duel.kill, duel.points)),
]
"""What a MiG may be the best for, with the measure of it and then what breaks a tie."""


def _duel(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> _Duel:
    shot = odds.hornet_shot(content, mission, hornet, mig)
    points = enemy_value(mission, mig) if mission.air_only and not mission.fight.en_route else content.scoring.mig_kill
    danger = odds.mig_shot(content, mission, mig, hornet, False).hit
    return _Duel(round(shot.hit if mig.damaged else shot.destroyed, 2), points, round(danger, 2))


def engagements(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    """The staff's pick, then those of the MiGs he could kill that are the best at something."""
    picks = {order.hornet: mission.fight.mig(order.mig) for order in of_kind(draft, Engage)}
    if hornet.number not in picks:
        return
    briefed, free = picks[hornet.number], free_migs(mission)
    in_turn = list(picks.values())
    place = list(picks).index(hornet.number)
    may_double = may_double_up(sum(mig not in in_turn[:place] for mig in free), len(in_turn) - place - 1)
    # Of MiGs that are alike he is offered one that nobody else is to take.
    migs = sorted(mission.fight.present if may_double else free, key=lambda mig: mig in in_turn)
    duels = {mig: _duel(content, mission, hornet, mig) for mig in (briefed, *migs)}
    duels = {mig: duel for mig, duel in duels.items() if duel.kill or mig is briefed}
    cases: dict[Mig, tuple[str, Aim]] = {}
    for case, aim, merit in _MERITS:
        ranks = {mig: merit(duel) for mig, duel in duels.items()}
        best = max(ranks, key=ranks.__getitem__)
        if any(rank[0] < ranks[best][0] for rank in ranks.values()):
            cases.setdefault(best, (case, aim))
    for mig, (case, aim) in ({briefed: ("Your share of the fight", Aim.JOB)} | cases).items():
        duel = duels[mig]
        prize = f", worth {counted(duel.points, 'point')}" if duel.kill else ", with no shot of your own"
        reply = f"its chance to hit you is {percent(duel.danger)}" if duel.danger else "it cannot hit you now"
        verb = "Finish off" if mig.damaged and duel.kill else "Take"
        orders = [Engage(hornet.number, mig.number)]
        yield Advice(f"engage.{mig.number}", f"{verb} {mig.name}", f"{case}{prize}; {reply}.", orders, aim=aim)


def other_migs(content: BaseContent, mission: Mission, draft: Orders, fixed: Orders) -> Orders:
    """A staff jet keeps its MiG unless people have taken it, or have left another that nobody engages."""
    hornets = {hornet.number: hornet for hornet in pickers(mission)}
    taken = {order.hornet: order.mig for order in of_kind(fixed, Engage) if order.hornet in hornets}
    free = {mig.number: mig for mig in free_migs(mission) if mig.number not in taken.values()}
    orders: list[Engage] = []
    displaced: list[Engage] = []
    for order in of_kind(draft, Engage):
        if order.hornet not in taken:
            (orders if free.pop(order.mig, None) else displaced).append(order)
    for order in displaced:
        mig = max(free.values(), key=partial(profit, content, mission, hornets[order.hornet]), default=None)
        orders.append(Engage(order.hornet, free.pop(mig.number).number) if mig else order)
    return orders


def wingmen(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    leaders = {order.hornet: order.leader for order in of_kind(draft, Cover) if order.leader is not None}
    hunters = [mig for mig in mission.fight.migs if mig_can_attack(mig, mission.air_step)]
    if hornet not in mission.escorts or not hornet_can_act(hornet) or hornet.number in leaders.values():
        return
    cancels = fmean([ease(content, mission, hornet, mig) for mig in hunters] or [0])

    def cover(leader: Hornet) -> Advice:
        why = f"About {percent(cancels)} to cancel each attack on him, and no MiG can pick you; but you take no shot."
        return Advice("cover", f"Cover {leader.name}", why, [Cover(hornet.number, leader.number)], aim=Aim.SAFETY)

    alone = Advice("own-shot", "Take your own shot", "", [Cover(hornet.number, None)], aim=Aim.POINTS)
    if hornet.number in leaders:
        leader = mission.hornet(leaders[hornet.number])
        yield cover(leader)
        yield alone._replace(why=f"A chance of a kill, but {leader.name} is left uncovered and MiGs can pick you.")
        return
    paired = (hornet.number, *leaders, *leaders.values())
    others = [other for other in mission.escorts if other.number not in paired]
    if others and cancels >= MIN_COVER:
        yield alone._replace(why="A chance of a kill, and MiGs can pick you.", minor=True)
        yield cover(min(others, key=lambda other: (hornet_can_act(other), other.section != hornet.section)))


def other_wingmen(content: BaseContent, mission: Mission, draft: Orders, fixed: Orders) -> Orders:
    """A staff jet covers a Leader who cannot fight, if the person who was to cover him will not."""
    chosen = {order.hornet: order.leader for order in of_kind(fixed, Cover)}
    briefed = {order.hornet: order.leader for order in of_kind(draft, Cover)}
    covers = briefed | chosen
    for leader in mission.escorts:
        if not hornet_can_act(leader) and leader.number in briefed.values() and leader.number not in covers.values():
            busy = (*chosen, *covers.values())
            spare = [each for each in mission.escorts if each.number not in busy and covers[each.number] is None]
            if wingman := next(filter(hornet_can_act, spare), None):
                covers[wingman.number] = leader.number
    return [Cover(number, leader) for number, leader in covers.items() if number not in chosen]


def jettisons(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    """There is a choice only while he could still leave the fight and use the weapons."""
    burden = ground_weapons(hornet)
    if not burden or hornet not in mission.escorts or mission.air_step == 1 or not mission.fight.present:
        return
    penalty = signed(len(burden) * content.air_combat.ground_weapon)
    why = f"{penalty} to your shots in the dogfight, but you can still attack the ground."
    keep = Advice("keep-stores", "Fight with your stores", why, [Jettison(hornet.number, ())], True, Aim.JOB)
    why = f"Rid of the {penalty} to your shots, and of all but the cannon for the ground."
    drop = Advice("drop-stores", "Drop your ground weapons", why, [Jettison(hornet.number, burden)], True, Aim.SAFETY)
    has_missiles = hornet.carries(Store.MAVERICK) or hornet.carries(Store.HARPOON)
    can_return = mission.step == 0 or (has_missiles and mission.step < STEPS and not mission.frames)
    if keep.orders[0] in draft:
        yield from (keep, drop._replace(minor=False))
    elif can_return and not (mission.air_only or mission.target_destroyed):
        yield from (drop, keep._replace(minor=False))
