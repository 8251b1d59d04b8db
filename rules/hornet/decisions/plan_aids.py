"""Aids for writing a plan: whole loadouts in one pick, and warnings."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial

from rules.core.decisions import Orders, Remark, Shortcut
from rules.hornet.decisions.loadouts import Role, arm, wish_list
from rules.hornet.mission.arming import Armoury, Load, stations_used
from rules.hornet.mission.preflight import flight_of
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Hang
from rules.hornet.model.vocabulary import ARMING_ORDER, BOMBS, GROUND_WEAPONS, PODS, TIPS, Store

ROLE_ALIASES = {Role.ESCORT: ("cap", "fighter"), Role.SUPPRESSION: ("sead", "iron hand"), Role.STRIKE: ("bomber",)}


def seat_id(seat: int) -> str:
    return f"seat.{seat}"


def _hangs(seat: int, load: Load) -> tuple[Hang, ...]:
    return tuple(Hang(seat, slot, load.get(slot)) for slot in ARMING_ORDER)


def _take(armoury: Armoury, hornet: Hornet) -> None:
    for slot, store in hornet.stores.items():
        armoury.hang({}, slot, store)


def shortcuts(content: BaseContent, mission: Mission, last_plan: Orders, orders: Orders) -> Iterator[Shortcut]:
    if last_plan:
        yield Shortcut("last-plan", "", "Last mission's plan", tuple(last_plan))
    flight = flight_of(mission, orders)
    roles = [role for role in Role if role.suits(mission)]
    for seat, hornet in enumerate(flight):
        # A role is armed from what the others leave, so that it strips nobody.
        leftovers = Armoury(content, mission)
        for other in flight:
            if other is not hornet:
                _take(leftovers, other)
        for role in roles:
            load = arm(deepcopy(leftovers), wish_list(content, mission, role))
            yield Shortcut(
                f"loadout.{role.name}",
                seat_id(seat),
                f"{role.label} loadout",
                _hangs(seat, load),
                ROLE_ALIASES.get(role, ()),
            )
        mate = flight[seat + 1 if seat % 2 == 0 else seat - 1]
        yield Shortcut(f"same-as.{mate.aviator.id}", seat_id(seat), f"Same as {mate.name}", _hangs(seat, mate.stores))


def useless(mission: Mission, store: Store) -> str:
    """Why a store can do nothing on this mission, if so."""
    if mission.air_only and store in (*GROUND_WEAPONS, *PODS):
        return "No use on an air-only mission"
    if store is Store.HARPOON and not mission.target.naval:
        return "Only for naval targets"
    if store is Store.HARM and not mission.radar_share:
        return "No reported SAM has a radar"
    if store is Store.N_POD and not mission.setup.briefing.night:
        return "No use by day"
    return ""


def remarks(content: BaseContent, mission: Mission, orders: Orders) -> Iterator[Remark]:
    flight = flight_of(mission, orders)
    armoury = Armoury(content, mission)
    for seat, hornet in enumerate(flight):
        _take(armoury, hornet)
        weight = f"Weight {armoury.weight(hornet.stores)} of {armoury.weight_limit}"
        stations = f"{stations_used(hornet.stores)} of {armoury.stations} stations (a wing is one)"
        yield Remark(seat_id(seat), f"{weight}, on {stations}.")
        warn = partial(Remark, seat_id(seat), warning=True, after_name=True)
        for store in Store:
            if hornet.carries(store) and (reason := useless(mission, store)):
                yield warn(f"{store.label} ({reason.lower()}).", replaces=reason)
        for warning in _loadout_warnings(hornet):
            yield warn(f"{warning}.")
    if flight:
        yield Remark("", f"Left in stock: {_counters_left(content, armoury)}.")
    if flight and not mission.air_only and not _can_strike(flight):
        yield Remark("", "Nobody carries a weapon for the Target.", warning=True)


def _counters_left(content: BaseContent, armoury: Armoury) -> str:
    counts = []
    for pool in content.pools.values():
        by_count: dict[int, list[str]] = {}
        for store in pool.stores:
            by_count.setdefault(armoury.left(store), []).append(store.label)
        counts += [f"{left} {'/'.join(labels)}" for left, labels in by_count.items()]
    return ", ".join(counts)


def _can_strike(flight: Sequence[Hornet]) -> bool:
    return any(hornet.carries(store) for hornet in flight for store in (*BOMBS, Store.MAVERICK, Store.HARPOON))


def _loadout_warnings(hornet: Hornet) -> Iterator[str]:
    if all(slot in TIPS for slot in hornet.stores):
        yield "nothing under the wings, so pick a loadout"
    if hornet.count(Store.SPARROW) > 2:
        yield "only two Sparrows can ever be fired"
    if hornet.carries(Store.SPARROW) and hornet.area is not Area.AIR_COMBAT:
        yield "Sparrows are fired only from Air Combat, in Step 1"
    if any(hornet.count(pod) > 1 for pod in PODS):
        yield "a second pod of one kind adds nothing"
    if hornet.area is Area.AIR_COMBAT and any(hornet.carries(store) for store in GROUND_WEAPONS):
        yield "ground weapons are a penalty in a dogfight"
