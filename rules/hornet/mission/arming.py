"""§7.2, §7.3: what a Hornet may carry."""

from collections.abc import Iterable, Mapping
from itertools import permutations

from rules.core.decisions import Refusal
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import Shortage
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import STATIONS, TIPS, WINGS, Slot, Store

Load = Mapping[Slot, Store]

CENTRELINE_STORES = (Store.MAVERICK, Store.N_POD, Store.E_POD, Store.MK82, Store.MK83)
STATION_OF = {slot: station for station in STATIONS for slot in station}
_BESIDE = {slot: other for wing in WINGS for slot, other in permutations(wing)}


class Armoury:
    """The counters on hand for one flight, and the rules for hanging each on a Hornet."""

    def __init__(self, content: BaseContent, mission: Mission) -> None:
        self.weights = {store: counter.weight for store, counter in content.stores.items()}
        self.weight_limit = mission.weight_limit
        self.stations = mission.setup.briefing.stations
        self._pools = {name: pool.count for name, pool in content.pools.items()}
        self._pool_of = {store: name for name, pool in content.pools.items() for store in pool.stores}
        self._rations: dict[Store, tuple[int, str]] = {}
        for card, shortage in mission.in_force(Shortage):
            ration = (shortage.left, card)
            self._rations[shortage.store] = min(ration, self._rations.get(shortage.store, ration))

    def left(self, store: Store) -> int:
        in_pool = self._pools[self._pool_of[store]] if store in self._pool_of else 0
        return min(in_pool, self._rations[store][0]) if store in self._rations else in_pool

    def weight(self, load: Load) -> int:
        return sum([self.weights[store] for slot, store in load.items() if slot not in TIPS])

    def refusal(self, load: Load, slot: Slot, store: Store) -> Refusal | None:
        """Why a store cannot be added to a load."""
        return self._mounting_refusal(load, slot, store) or self._supply_refusal(store)

    def hang(self, load: dict[Slot, Store], slot: Slot, store: Store) -> None:
        load[slot] = store
        self._take(store)

    def take_all(self, stores: Iterable[Store]) -> bool:
        """Take a counter for each of these stores. False, with none taken, if there are too few."""
        before = dict(self._pools), dict(self._rations)
        for store in stores:
            if not self.left(store):
                self._pools, self._rations = before
                return False
            self._take(store)
        return True

    def _take(self, store: Store) -> None:
        self._pools[self._pool_of[store]] -= 1
        if store in self._rations:
            left, card = self._rations[store]
            self._rations[store] = (left - 1, card)

    def _mounting_refusal(self, load: Load, slot: Slot, store: Store) -> Refusal | None:
        if slot in TIPS:
            return None if store is Store.SIDEWINDER else Refusal("A wingtip takes only a Sidewinder.", "7.3")
        if store not in CENTRELINE_STORES and slot is Slot.CENTRE:
            return Refusal("The centreline takes only a bomb, a Maverick or a pod.", "7.3")
        beside = load.get(_BESIDE.get(slot, slot))
        if beside and Store.HARPOON in (store, beside):
            return Refusal("A Harpoon needs a wing to itself.", "7.3")
        if not beside and self.stations < len(STATIONS) and stations_used(load) >= self.stations:
            return Refusal(f"Fuel tanks leave only {self.stations} of the 3 Load Areas free.", "7.3")
        weight = self.weight(load) + self.weights[store]
        if weight > self.weight_limit:
            return Refusal(f"That makes {weight} Weight Points, and the limit is {self.weight_limit}.", "7.3")
        return None

    def _supply_refusal(self, store: Store) -> Refusal | None:
        if self.left(store):
            return None
        if store in self._rations and not self._rations[store][0]:
            return Refusal(f"{self._rations[store][1]} leaves no {store.label} to spare.", "6.1")
        return Refusal(f"The counter mix has no {store.label} left.", "7.3")


def stations_used(load: Load) -> int:
    return len({STATION_OF[slot] for slot in load if slot not in TIPS})
