"""AD.2, AD.3, AD.11: attack profiles, release points and the risk from one's own bombs."""

from typing import NamedTuple

from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.vocabulary import BOMBS, Store
from rules.hornet.options.air_defence.tables import AirDefenceTables, BombingTables, Delivery


class Profile(NamedTuple):
    """How a Section flies a Step."""

    altitude: Altitude
    bombing: Delivery

    def delivery(self, store: Store | None) -> Delivery:
        if store is None:
            return Delivery.STRAFING
        return self.bombing if store in BOMBS else Delivery.MISSILES

    def accuracy(self, tables: AirDefenceTables, store: Store | None) -> int:
        delivery = self.delivery(store)
        if delivery is Delivery.NAPALM:
            return tables.napalm.attack
        return tables.bombing.accuracy.get(delivery, {}).get(self.altitude, 0)

    def release_point(self, tables: BombingTables, store: Store | None) -> int:
        """How far from the target a weapon is released, in inches. Missiles count as the source's rockets."""
        return {
            Delivery.STRAFING: tables.strafing_release,
            Delivery.LEVEL: tables.level_release * self.altitude.level,
            Delivery.MISSILES: tables.rocket_release * self.altitude.level,
        }.get(self.delivery(store), 0)

    def endangers(self, tables: BombingTables, store: Store | None) -> bool:
        """Whether the weapon may hit the Hornet that drops it."""
        is_safe = self.bombing is Delivery.NAPALM or (self.bombing is Delivery.RETARDED and store in tables.retarded)
        return store in BOMBS and self.altitude is Altitude.VERY_LOW and not is_safe


OVERHEAD = (
    Profile(Altitude.LOW, Delivery.DIVE),
    Profile(Altitude.VERY_LOW, Delivery.RETARDED),
    Profile(Altitude.MEDIUM, Delivery.DIVE),
)
"""Each altitude, with the way of bombing that releases over the target. The first is the default."""
LEVEL = tuple(Profile(altitude, Delivery.LEVEL) for altitude, _ in OVERHEAD)
NAPALM = Profile(Altitude.VERY_LOW, Delivery.NAPALM)


def main_weapon(hornet: Hornet) -> Store | None:
    """The weapon that sets a Hornet's attack run: bombs, or else missiles, or else the cannon (None)."""
    return next((store for store in (*BOMBS, Store.MAVERICK, Store.HARPOON) if hornet.carries(store)), None)
