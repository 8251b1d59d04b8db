"""What the staff would aim the ground weapons at."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from rules.core import decisions
from rules.core.decisions import Advice
from rules.core.prose import counted, listed
from rules.core.rolls import chance, total_of
from rules.hornet.mission.defences import covered
from rules.hornet.mission.ground_attack import (
    AAA,
    AIMS,
    SAMS,
    TARGET,
    aims_in_reach,
    attack_modifiers,
    attacker_refusal,
    expected_hits,
    mean_hits,
    stands,
    thresholds,
)
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, TARGET_AREA
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Attack
from rules.hornet.model.vocabulary import BOMBS, HARM, HARPOON, STEPS, Density, Store
from rules.hornet.model.wording import plural_tally
from rules.hornet.staff.dilemmas import Course, few, in_flight
from rules.hornet.staff.projection import project

MODES: tuple[Sequence[Store | None], ...] = (BOMBS, (HARPOON, Store.MAVERICK), (None,))
_WEAPONS = [store for mode in MODES for store in mode]
_CANNON_ALONE = {None: 1}
_attack = lru_cache(maxsize=512)(Attack)
"""Shares the orders made before, as a frozen dataclass is slow to make."""


def _weapon_counts(hornet: Hornet) -> Mapping[Store | None, int]:
    """How many of each weapon in `MODES` the Hornet has."""
    return _counts_among(tuple(hornet.stores.values()))


@lru_cache(maxsize=512)
def _counts_among(stores: tuple[Store, ...]) -> Mapping[Store | None, int]:
    carried = (None, *stores)
    return {store: carried.count(store) for store in _WEAPONS if store in carried}


def firepower(content: BaseContent, mission: Mission, hornet: Hornet) -> list[float]:
    """The hits that a Hornet could expect on the Target from range 0, 1 and 2."""
    if hornet.damaged or mission.target_destroyed:
        return [0.0, 0.0, 0.0]

    strafing = chance(content.ground_attack.strafe, hornet.aviator.ground)
    counts = _weapon_counts(hornet)
    if counts == _CANNON_ALONE:
        return [strafing, 0.0, 0.0]
    bombs, missiles = 0.0, [0.0, 0.0, 0.0]
    for store, count in counts.items():
        if store and (store is not HARPOON or mission.target.naval):
            bonus = total_of(attack_modifiers(content, mission, hornet, store, TARGET))
            if store in BOMBS:
                bombs += count * mean_hits(thresholds(content, store, 0), bonus)
            else:
                for distance, needed in enumerate(content.stores[store].hits):
                    missiles[distance] += count * mean_hits(needed, bonus)
    return [max(bombs, missiles[0], strafing), missiles[1], missiles[2]]


def _has_bombs(hornet: Hornet) -> bool:
    return not _weapon_counts(hornet).keys().isdisjoint(BOMBS)


class _Suppression:
    """Shares weapons among the defences, by the danger that each is to the flight."""

    def __init__(self, mission: Mission) -> None:
        strikers = mission.strikers
        going_in = not mission.target_destroyed and mission.step < STEPS - 1 and any(map(_has_bombs, strikers))
        visited = [hornet.area for hornet in strikers] + [TARGET_AREA] * (len(strikers) if going_in else 0)
        if going_in:
            # Bombers in a Pre-Approach must come through its Approach.
            visited += [
                at
                for at in mission.sams
                for hornet in strikers
                if RANGE[hornet.area][TARGET_AREA] == 2 and RANGE[hornet.area][at] == 1
            ]
        self.left: dict[Aim, float] = {}
        self.danger: dict[Aim, float] = {}
        for at, sams in mission.sams.items():
            if sites := sams.sites:
                aim = SAMS[at]
                self.left[aim] = sams.size
                exposed = sum(map(visited.count, covered(mission, sites[-1], at)))
                self.danger[aim] = exposed * mission.battery(at, sites[-1]).menace
        if mission.aaa is not Density.NONE and going_in:
            self.left[AAA] = mission.aaa.level
            self.danger[AAA] = 0.3 * len(strikers)
        self.dangerous = [aim for aim in AIMS if self.danger.get(aim)]

    def assign(self, hits_by_aim: dict[Aim, float], least: float) -> Aim | None:
        """The best use of one weapon, if any is worth `least`."""
        best, most = None, least
        for aim, hits in hits_by_aim.items():
            gain = self.danger[aim] * min(hits, self.left[aim])
            if gain > most:
                best, most = aim, gain
        if best is None:
            return None
        # Some will miss, so a site is never counted as quite dead.
        self.left[best] = max(self.left[best] - 0.8 * hits_by_aim[best], 0.35 * min(self.left[best], 1))
        return best

    def hits_by_aim(
        self, content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None
    ) -> dict[Aim, float]:
        """The hits that a weapon could expect on each dangerous defence in its reach."""
        aims = aims_in_reach(content, mission, hornet, store, self.dangerous) if self.dangerous else ()
        return {aim: expected_hits(content, mission, hornet, store, aim) for aim in aims}


def harm_orders(content: BaseContent, mission: Mission, bombers_too: bool = False) -> list[Attack]:
    suppression = None
    orders = []
    for hornet in mission.strikers:
        if not hornet.carries(HARM) or attacker_refusal(hornet):
            continue
        about_to_bomb = hornet.area is TARGET_AREA and _has_bombs(hornet) and not mission.target_destroyed
        if about_to_bomb and not bombers_too:
            continue
        suppression = suppression or _Suppression(mission)
        hits = suppression.hits_by_aim(content, mission, hornet, HARM)
        for nth in range(hornet.count(HARM)):
            if aim := suppression.assign(hits, least=0.05):
                orders.append(_attack(hornet.number, HARM, nth, aim))
    return orders


def _harm_idea(mission: Mission, orders: Sequence[Attack]) -> Advice:
    if not orders:
        why = "No SAM in reach is worth a HARM now."
        return Advice("keep-harms", "Keep the HARMs", why, [], minor=True, aim=decisions.Aim.JOB)
    sites = list(dict.fromkeys(order.aim for order in orders if order.aim))
    title = f"{counted(len(orders), 'HARM')} at {f'the {sites[0].label}' if len(sites) == 1 else f'{len(sites)} sites'}"
    sizes = listed(mission.sams[site.area].label for site in sites)
    why = f"They strike before the {sizes} SAMs can fire."
    return Advice(f"suppress-sams.{len(orders)}", title, why, orders, aim=decisions.Aim.SAFETY)


def harms(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    """The dilemma is a bomber's: over the Target he fires his HARMs or drops his bombs, not both."""
    advised = harm_orders(content, mission)
    yield (idea := _harm_idea(mission, advised))
    if (everyone := harm_orders(content, mission, bombers_too=True)) == advised:
        return
    waiting = [hornet.name for hornet in mission.strikers if hornet.area is TARGET_AREA and hornet.carries(HARM)]
    bombing = idea if advised else idea._replace(title="Bomb now, and keep the HARMs", why="The SAMs fire unopposed.")
    why = f"No bombs from {few(waiting)} in this Step."
    suppressing = _harm_idea(mission, everyone)._replace(id="suppress-first", why=why)
    forecasts = [
        (each, project(content, mission, orders)) for each, orders in ((bombing, advised), (suppressing, everyone))
    ]
    yield from in_flight(mission, [Course(each, forecast, forecast.worth(mission)) for each, forecast in forecasts])


def attack_orders(content: BaseContent, mission: Mission) -> list[Attack]:
    """Aim every striker's weapons: at the Target if they can reach it, or else at the defences."""
    suppression = None
    orders: list[Attack] = []
    for hornet in mission.strikers:
        if attacker_refusal(hornet):
            continue
        counts = _weapon_counts(hornet)
        if used := _for_the_target(content, mission, hornet, counts):
            orders += [_attack(hornet.number, store, nth, TARGET) for store in used for nth in range(counts[store])]
        elif mission.step < STEPS:
            has_spare_weapons = mission.target_destroyed and counts != _CANNON_ALONE
            if has_spare_weapons or _is_over_defences(mission, hornet):
                suppression = suppression or _Suppression(mission)
                modes = MODES if has_spare_weapons else MODES[-1:]
                orders += _at_the_defences(content, mission, suppression, hornet, counts, modes)
    return orders


def _is_over_defences(mission: Mission, hornet: Hornet) -> bool:
    """Whether the cannon could have anything to hit besides the Target."""
    return hornet.area is TARGET_AREA or (hornet.area in SAMS and stands(mission, SAMS[hornet.area]))


def _for_the_target(
    content: BaseContent, mission: Mission, hornet: Hornet, counts: Mapping[Store | None, int]
) -> list[Store | None]:
    """The weapons of the mode that would do most to the Target, if any can hit it."""
    best: list[Store | None] = []
    if mission.target_destroyed:
        return best
    most, distance = 0.0, RANGE[hornet.area][TARGET_AREA]
    for mode in MODES:
        used, hits = [], 0.0
        for store in mode:
            is_in_range = store in counts and thresholds(content, store, distance)
            if is_in_range and aims_in_reach(content, mission, hornet, store, [TARGET]):
                used.append(store)
                hits += counts[store] * expected_hits(content, mission, hornet, store, TARGET)
        if hits and mode is BOMBS:
            # Missiles can wait for an Approach, but bombs cannot.
            return used
        if hits > most:
            best, most = used, hits
    return best


def _at_the_defences(
    content: BaseContent,
    mission: Mission,
    suppression: _Suppression,
    hornet: Hornet,
    counts: Mapping[Store | None, int],
    modes: Sequence[Sequence[Store | None]],
) -> list[Attack]:
    """A Hornet's attacks on the defences, with the first kind of weapon that is of any use against them."""
    for mode in modes:
        orders = []
        for store in mode:
            if store in counts and (hits := suppression.hits_by_aim(content, mission, hornet, store)):
                for nth in range(counts[store]):
                    if aim := suppression.assign(hits, least=0):
                        orders.append(_attack(hornet.number, store, nth, aim))
        if orders:
            return orders
    return []


def attacks(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    """Only hits on the Target score, and a defence hit now seldom fires again, so there is one sensible answer."""
    orders = attack_orders(content, mission)
    job, safety = decisions.Aim.JOB, decisions.Aim.SAFETY
    if on_target := [order for order in orders if order.aim == TARGET]:
        yield (idea := Advice("everything-on-target", "Everything on the Target", "", orders, aim=job))
        weapons = plural_tally(order.store.label for order in on_target if order.store) or "Cannon"
        hits = sum(
            expected_hits(content, mission, mission.hornet(each.hornet), each.store, TARGET) for each in on_target
        )
        wanted = mission.hits_needed - mission.hits
        yield idea._replace(why=f"{weapons} should score about {hits:.1f} hits, and it needs {wanted}.")
    elif any(order.store for order in orders):
        why = "Spare weapons go to the defences that can still fire."
        yield Advice("cover-way-out", "Cover the way out", why, orders, aim=safety)
    elif orders:
        why = "The cannon costs nothing, and the rest is kept for the Target."
        yield Advice("strafe-defences", "Strafe the defences", why, orders, minor=True, aim=safety)
    else:
        yield Advice("hold-fire", "Hold fire", "Keeps every weapon for the Target.", [], minor=True, aim=job)
