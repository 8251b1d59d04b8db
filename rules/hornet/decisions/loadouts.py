"""The standard loadout for each role, within the day's limits. The plan offers them, and the staff uses them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from rules.hornet.mission.arming import CENTRELINE_STORES, Armoury, Load
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import HARPOON, SIDEWINDER, TIPS, Slot, Store

WING_FIRST = (Slot.LEFT_1, Slot.LEFT_2, Slot.RIGHT_1, Slot.RIGHT_2, Slot.CENTRE)
CENTRE_FIRST = (Slot.CENTRE, *WING_FIRST[:-1])
SLOTS_BY_STATIONS = (0, 2, 4, 5)

STAND_INS = {
    Store.HARPOON: (Store.MAVERICK, Store.MK83, Store.MK82),
    Store.MAVERICK: (Store.MK83, Store.MK82),
    Store.MK83: (Store.MK82,),
    Store.MK82: (Store.MK83, Store.MAVERICK),
    Store.HARM: (Store.MK82,),
    Store.SPARROW: (Store.SIDEWINDER,),
}
"""What to hang when the counters run out."""


class Role(StrEnum):
    ESCORT = "Escort"
    SUPPRESSION = "SAM suppression"
    STRIKE = "Strike"
    STAND_OFF = "Stand-off strike"
    ANTI_SHIP = "Anti-ship"

    @property
    def label(self) -> str:
        return self.value

    def suits(self, mission: Mission) -> bool:
        if self is Role.ANTI_SHIP:
            return mission.target.naval
        return self is Role.ESCORT or not mission.air_only


def wish_list(content: BaseContent, mission: Mission, role: Role, harms: int = 0) -> list[Store]:
    """The stores for a role that fit the weight and the stations. A striker's list begins with `harms` HARMs."""
    return list(wishes_within(Armoury(content, mission), mission.setup.briefing.night, role, harms))


def wishes_within(armoury: Armoury, night: bool, role: Role, harms: int = 0) -> Sequence[Store]:
    """`wish_list`, for one who has the mission's armoury at hand."""
    weights = tuple(armoury.weights.items())
    return _wishes(role, harms, SLOTS_BY_STATIONS[armoury.stations], armoury.weight_limit, night, weights)


@lru_cache(maxsize=256)
def _wishes(
    role: Role, harms: int, slots: int, weight: int, night: bool, weights: tuple[tuple[Store, int], ...]
) -> Sequence[Store]:
    weight_of = dict(weights)
    wing_slots = min(slots, 4)
    wishes: list[Store] = []

    def add(store: Store, most: int) -> None:
        nonlocal slots, wing_slots, weight
        size, each = 2 if store is HARPOON else 1, weight_of[store]
        wing_only = store not in CENTRELINE_STORES
        for _ in range(most):
            if (wing_slots if wing_only else slots) < size or weight < each:
                return
            wishes.append(store)
            slots -= size
            wing_slots = min(wing_slots - (size if wing_only else 0), slots)
            weight -= each

    if role is Role.ESCORT:
        add(Store.SPARROW, 2)
        add(SIDEWINDER, 2)
        return tuple(wishes)
    add(Store.HARM, 4 if role is Role.SUPPRESSION else harms)
    if role is Role.ANTI_SHIP:
        add(HARPOON, 2)
    elif role is not Role.SUPPRESSION and night and min(slots, weight) >= 4:
        add(Store.N_POD, 1)
    if role in (Role.STAND_OFF, Role.ANTI_SHIP):
        add(Store.MAVERICK, slots)
    elif role is Role.STRIKE:
        light, heavy = weight_of[Store.MK82], weight_of[Store.MK83]
        # Fill every slot, with as many of the heavy bombs as the weight then allows.
        add(Store.MK83, slots if heavy <= light else max(0, weight - slots * light) // (heavy - light))
        add(Store.MK82, slots)
    add(Store.E_POD, 1)
    return tuple(wishes)


def _place_for(armoury: Armoury, load: Load, slots: Sequence[Slot], store: Store) -> Slot | None:
    for slot in slots:
        if slot not in load and not armoury.refusal(load, slot, store):
            return slot
    return None


def arm(armoury: Armoury, wishes: Sequence[Store], hung: Load | None = None) -> dict[Slot, Store]:
    """A legal load, as near to the wishes as the armoury allows, on top of what is already `hung`."""
    load = dict(hung or {})
    for tip in TIPS:
        if tip not in load and armoury.left(SIDEWINDER):
            armoury.hang(load, tip, SIDEWINDER)
    slots = CENTRE_FIRST if armoury.stations == 3 else WING_FIRST
    # Harpoons go first, while there is still an empty wing.
    for wish in sorted(wishes, key=lambda store: store is not HARPOON):
        for store in (wish, *STAND_INS.get(wish, ())):
            if armoury.left(store) and (slot := _place_for(armoury, load, slots, store)):
                armoury.hang(load, slot, store)
                break
    return load


def arm_alike(armoury: Armoury, wishes: Sequence[Store], hornets: int) -> list[dict[Slot, Store]]:
    """What `arm` gives each of several Hornets in turn, which is the same load for as long as the counters last."""
    loads: list[dict[Slot, Store]] = []
    for _ in range(hornets):
        if loads and armoury.take_all(loads[-1].values()):
            loads.append(dict(loads[-1]))
        else:
            loads.append(arm(armoury, wishes))
    return loads
