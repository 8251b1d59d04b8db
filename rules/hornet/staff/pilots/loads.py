"""§7.3: the loads that one aviator is offered, and what the staff's jets carry when people have had their pick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from rules.core.decisions import Advice, Aim, Orders, of_kind
from rules.core.prose import counted, listed, signed
from rules.hornet.decisions.loadouts import Role, arm, wish_list
from rules.hornet.mission.arming import Armoury
from rules.hornet.mission.fire_position import MAX_SALVO
from rules.hornet.mission.preflight import flight_of
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import APPROACHES, RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Hang, Start
from rules.hornet.model.vocabulary import ARMING_ORDER, BOMBS, TIPS, Slot, Store
from rules.hornet.staff.targeting import firepower

MIN_SHARE = 0.4
"""Of the hits of the heaviest load, the share that a safer one must keep."""
_NAMES = {
    Store.HARPOON: "Harpoons",
    Store.MAVERICK: "Mavericks",
    **dict.fromkeys(BOMBS, "bombs"),
    Store.HARM: "HARMs",
    Store.E_POD: "a jammer",
}


def loads(content: BaseContent, mission: Mission, aviator: str, draft: Orders) -> Iterator[Advice]:
    for seat, hornet in enumerate(flight_of(mission, draft)):
        if hornet.aviator.id == aviator:
            offer = _escort_loads if hornet.area is Area.AIR_COMBAT else _strike_loads
            ideas: dict[str, Advice] = {}
            for armed, idea in offer(content, mission, hornet):
                ideas.setdefault(idea.title, idea._replace(orders=_hangs(seat, armed.stores)))
            yield from ideas.values()


def _hangs(seat: int, load: dict[Slot, Store]) -> list[Hang]:
    return [Hang(seat, slot, load.get(slot)) for slot in ARMING_ORDER]


def _armed(content: BaseContent, mission: Mission, hornet: Hornet, wishes: Sequence[Store]) -> Hornet:
    """He has the pick of the counters, since the staff's jets yield."""
    return replace(hornet, stores=arm(Armoury(content, mission), wishes))


def _escort_loads(content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[tuple[Hornet, Advice]]:
    usual = wish_list(content, mission, Role.ESCORT)
    others = [_armed(content, mission, hornet, wishes) for wishes in (usual, [Store.SIDEWINDER] * len(usual))]
    for armed in (hornet, *others):
        salvos = counted(ceil(armed.count(Store.SIDEWINDER) / MAX_SALVO), "Sidewinder shot")
        if armed.carries(Store.SPARROW):
            why = f"A shot at long range, before the merge; then {salvos}, and the cannon."
            yield armed, Advice("sparrows", "Sparrows for the first shot", why, (), aim=Aim.SAFETY)
        elif armed.carries(Store.SIDEWINDER):
            why = f"{salvos} in the dogfight, but no answer at long range."
            yield armed, Advice("sidewinders", "Sidewinders for the dogfight", why, (), aim=Aim.POINTS)


def _hits(content: BaseContent, mission: Mission, hornet: Hornet) -> float:
    """From overhead if he has bombs, or else from as far off as he can shoot."""
    by_range = firepower(content, mission, hornet)
    return by_range[0] if _goes_in(hornet) else by_range[2 if hornet.carries(Store.HARPOON) else 1]


def _goes_in(hornet: Hornet) -> bool:
    return any(map(hornet.carries, BOMBS)) or not any(map(hornet.carries, (Store.HARPOON, Store.MAVERICK)))


def _with(pod: Store, wishes: Sequence[Store]) -> list[Store]:
    """The pod takes the place of the last store."""
    return list(wishes) if pod in wishes else [*wishes[:-1], pod]


def _strike_loads(content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[tuple[Hornet, Advice]]:
    """As briefed, the heaviest, and then those that give up hits for safety from the defences on his way."""
    roles = [role for role in (Role.ANTI_SHIP, Role.STRIKE, Role.STAND_OFF) if role.suits(mission)]
    plain = {role: _armed(content, mission, hornet, wish_list(content, mission, role)) for role in roles}
    role = max(plain, key=lambda role: _hits(content, mission, plain[role]))
    most = max(_hits(content, mission, each) for each in (plain[role], hornet))
    lane = min(APPROACHES, key=lambda approach: RANGE[hornet.area][approach])
    meets_sams = any(mission.sams[area].sites for area in (lane, Area.TARGET))
    others = [plain[role]]
    if meets_sams and mission.radar_share:
        wishes = wish_list(content, mission, role, harms=2)
        mixed = [_armed(content, mission, hornet, each) for each in (wishes, _with(Store.N_POD, wishes))]
        others.append(max(mixed, key=lambda armed: _hits(content, mission, armed)))
    others += [armed for armed in plain.values() if not _goes_in(armed)]
    if meets_sams:
        others.append(_armed(content, mission, hornet, _with(Store.E_POD, wish_list(content, mission, role))))
    others.append(plain[Role.STRIKE])
    for armed in (hornet, *others):
        hits = _hits(content, mission, armed)
        if armed is hornet or hits >= MIN_SHARE * most:
            yield armed, _strike_idea(content, armed, hits, Aim.JOB if hits == most else Aim.SAFETY)


def _strike_idea(content: BaseContent, hornet: Hornet, hits: float, aim: Aim) -> Advice:
    names = dict.fromkeys(name for store, name in _NAMES.items() if hornet.carries(store))
    where = "from overhead, through the flak" if _goes_in(hornet) else "from outside the flak"
    facts = [f"About {hits:.1f} hits on the Target, {where}"]
    if hornet.carries(Store.HARM):
        facts.append("HARMs strike the SAMs before they fire")
    if hornet.carries(Store.E_POD):
        facts.append(f"SAMs lock on to you at {signed(content.sams.exposure.e_pod)}")
    title = f"Take {listed(names) or 'only the cannon'}"
    return Advice(".".join(names), title, "; ".join(facts) + ".", (), aim=aim)


def rearmed(content: BaseContent, mission: Mission, draft: Orders, fixed: Orders) -> Orders:
    """The staff's jets take what is left, and arm for a new role if their Section is to start in one."""
    armoury = Armoury(content, mission)
    peoples: dict[int, dict[Slot, Store]] = {}
    for order in of_kind(fixed, Hang):
        load = peoples.setdefault(order.seat, {})
        if order.store and not armoury.refusal(load, order.slot, order.store):
            armoury.hang(load, order.slot, order.store)
    starts = {order.section: order.area for order in of_kind(fixed, Start)}
    orders: list[Hang] = []
    for seat, hornet in enumerate(flight_of(mission, draft)):
        if seat not in peoples:
            escorts = starts.get(hornet.section, hornet.area) is Area.AIR_COMBAT
            if escorts == (hornet.area is Area.AIR_COMBAT):
                load = _as_near_as_possible(armoury, hornet.stores)
            else:
                load = arm(armoury, wish_list(content, mission, Role.ESCORT if escorts else Role.STRIKE))
            orders += _hangs(seat, load)
    return orders


def _as_near_as_possible(armoury: Armoury, briefed: dict[Slot, Store]) -> dict[Slot, Store]:
    """Each store that is still to be had stays where it is, and another stands in for each of the rest."""
    load: dict[Slot, Store] = {}
    for slot, store in briefed.items():
        if not armoury.refusal(load, slot, store):
            armoury.hang(load, slot, store)
    missing = [store for slot, store in briefed.items() if slot not in load and slot not in TIPS]
    # A missile stands in for a light bomb but not for a heavy one, which the same counters may have run out of.
    wishes = [Store.MK82 if store is Store.MK83 else store for store in missing]
    return arm(armoury, wishes, load) if wishes else load
