"""Ready-made loadouts, which the editor offers for each seat of a plan."""

from collections.abc import Iterator

from rules.core.decisions import Orders, Shortcut
from rules.cthulhu.decisions.preflight import seat_subject_id
from rules.cthulhu.mission import arming
from rules.cthulhu.mission.arming import WeaponSupply
from rules.cthulhu.mission.preflight import FlightSeat, seats_of
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Arm
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.staff.loadouts import Job, arm_for


def loadout_shortcuts(content: Content, state: Campaign, orders: Orders) -> Iterator[Shortcut]:
    mission, seats = state.current, seats_of(state, orders)
    for number, seat in seats.items():
        weapons = arming.carriable(content, seat.pilot.aircraft, mission.year)
        if not weapons:
            continue
        for job in Job:
            supply = _supply_left_for(content, state, list(seats.values()), seat)
            if load := arm_for(content, mission, supply, seat, job):
                arms = tuple(Arm(number, key, load.get(key, 0)) for key in weapons)
                yield Shortcut(f"loadout.{job.name}", seat_subject_id(number), f"{job.label} loadout", arms)


def _supply_left_for(content: Content, state: Campaign, seats: list[FlightSeat], seat: FlightSeat) -> WeaponSupply:
    """What every tanker and the other seats' weapons leave, so that a shortcut takes nothing from anyone."""
    supply = WeaponSupply.of(content, state)
    supply.so -= content.costs.tanker * sum(other.tanker for other in seats)
    for other in seats:
        if other is not seat:
            for key, count in other.load.items():
                supply.take(key, count)
    return supply
