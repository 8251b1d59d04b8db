"""What the staff would aim the ground weapons at."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.core.decisions import Advice
from rules.hornet.mission import odds
from rules.hornet.mission.defences import covers
from rules.hornet.mission.ground_attack import AIMS, TARGET, aims_in_reach, attacker_refusal, expected_hits, thresholds
from rules.hornet.mission.movement import visibility_refusal
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import PRE_APPROACHES, RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Attack, Expose
from rules.hornet.model.outcomes import NO_SHOT
from rules.hornet.model.vocabulary import BOMBS, STEPS, Density, Installation, Store
from rules.hornet.staff import stakes
from rules.hornet.staff.routes import firepower

MODES: tuple[Sequence[Store | None], ...] = (BOMBS, (Store.HARPOON, Store.MAVERICK), (None,))
_WEAPONS = [store for mode in MODES for store in mode]


def _has_bombs(hornet: Hornet) -> bool:
    return hornet.carries(Store.MK82) or hornet.carries(Store.MK83)


class _Suppression:
    """Shares weapons among the defences, by the danger that each is to the flight."""

    def __init__(self, mission: Mission) -> None:
        strikers = mission.strikers
        going_in = not mission.target_destroyed and mission.step < STEPS - 1 and any(map(_has_bombs, strikers))
        visited = [hornet.area for hornet in strikers] + [Area.TARGET] * (len(strikers) if going_in else 0)
        if going_in:
            # Bombers in a Pre-Approach must come through its Approach.
            visited += [
                at
                for at in mission.sams
                for hornet in strikers
                if RANGE[hornet.area][Area.TARGET] == 2 and RANGE[hornet.area][at] == 1
            ]
        self.left: dict[Aim, float] = {}
        self.danger: dict[Aim, float] = {}
        for at, sams in mission.sams.items():
            if sites := sams.sites:
                aim = Aim(Installation.SAMS, at)
                self.left[aim] = sams.size
                exposed = sum([covers(mission, sites[-1], at, area) for area in visited])
                self.danger[aim] = exposed * mission.battery(at, sites[-1]).menace
        if mission.aaa is not Density.NONE and going_in:
            self.left[Aim(Installation.AAA)] = mission.aaa.level
            self.danger[Aim(Installation.AAA)] = 0.3 * len(strikers)

    def assign(self, hits_by_aim: dict[Aim, float], least: float) -> Aim | None:
        """The best use of one weapon, if any is worth `least`."""
        gains = {aim: self.danger.get(aim, 0) * min(hits, self.left.get(aim, 0)) for aim, hits in hits_by_aim.items()}
        best = max(gains, key=lambda aim: gains[aim], default=None)
        if best is None or gains[best] <= least:
            return None
        # Some will miss, so a site is never counted as quite dead.
        self.left[best] = max(self.left[best] - 0.8 * hits_by_aim[best], 0.35 * min(self.left[best], 1))
        return best


def _hits_by_aim(
    content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, among: Sequence[Aim] = AIMS
) -> dict[Aim, float]:
    return {
        aim: expected_hits(content, mission, hornet, store, aim)
        for aim in aims_in_reach(content, mission, hornet, store, among)
    }


def _harm_orders(
    content: BaseContent, mission: Mission, least: float, most_each: int = 4, bombers_too: bool = False
) -> list[Attack]:
    armed = [hornet for hornet in mission.strikers if hornet.carries(Store.HARM)]
    if not armed:
        return []
    suppression = _Suppression(mission)
    orders = []
    for hornet in armed:
        about_to_bomb = hornet.area is Area.TARGET and _has_bombs(hornet) and not mission.target_destroyed
        if (about_to_bomb and not bombers_too) or not (hits := _hits_by_aim(content, mission, hornet, Store.HARM)):
            continue
        for nth in range(min(hornet.count(Store.HARM), most_each)):
            if aim := suppression.assign(hits, least):
                orders.append(Attack(hornet.number, Store.HARM, nth, aim))
    return orders


def harms(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    orders = _harm_orders(content, mission, least=0.05)
    if not orders:
        yield Advice(
            "keep-harms",
            "Keep the HARMs",
            "No SAM in reach is worth giving up a bomb run or a missile for.",
            [],
            minor=True,
        )
        # Bombs held back now can fall only in the next Step.
        if mission.step < STEPS - 1 and (orders := _harm_orders(content, mission, least=0.05, bombers_too=True)):
            yield Advice(
                "harms-now-bombs-next-step",
                "HARMs now, bombs next Step",
                "Thins out the SAMs, but means a second Step under fire.",
                orders,
            )
        return
    yield Advice(
        "suppress-sams", "Suppress the SAMs", "HARMs at the sites that can reach the flight, before they fire.", orders
    )
    shooters = [mission.hornet(order.hornet) for order in orders]
    if mission.step < STEPS - 1 and not mission.target_destroyed:
        if any(not _has_bombs(hornet) or hornet.area in PRE_APPROACHES for hornet in shooters):
            sparing = _harm_orders(content, mission, least=0.05, most_each=1)
            yield Advice("one-harm-each", "One HARM each", "Keeps the rest for whatever survives.", sparing)
        if any(hornet.area in PRE_APPROACHES for hornet in shooters):
            yield Advice("keep-harms", "Keep the HARMs", "From an Approach they can reach the Target Area's SAMs.", [])
    yield from _on_one_site(content, mission, orders)
    if len(orders) > 1 and len({order.aim for order in orders}) == 1 and mission.step < STEPS - 1:
        why = "A smaller chance of silencing the site, with something kept for later."
        yield Advice("fire-half-harms", "Fire half the HARMs", why, orders[: len(orders) // 2], minor=True)


def _on_one_site(content: BaseContent, mission: Mission, orders: Sequence[Attack]) -> Iterator[Advice]:
    """The same HARMs, all at one of the sites that threaten the flight."""
    for aim, danger in _Suppression(mission).danger.items():
        shooters = [mission.hornet(order.hornet) for order in orders]
        if danger and all(aim in aims_in_reach(content, mission, hornet, Store.HARM) for hornet in shooters):
            why = "The best chance of silencing that site, and none for the others."
            yield Advice(
                f"all-harms.{AIMS.index(aim)}",
                f"All HARMs at the {aim.label}",
                why,
                [replace(order, aim=aim) for order in orders],
            )


def _attack_orders(content: BaseContent, mission: Mission, defences_first: bool) -> list[Attack]:
    """Aim every striker's weapons. With `defences_first`, the worse half of the bombers go for the defences."""
    suppression = None
    orders: list[Attack] = []
    by_skill = sorted(mission.strikers, key=lambda hornet: -hornet.aviator.ground)
    diverted = by_skill[len(by_skill) // 2 :] if defences_first else []
    for hornet in mission.strikers:
        if attacker_refusal(hornet):
            continue
        carried = [store for store in (None, *dict.fromkeys(hornet.stores.values())) if store in _WEAPONS]
        counts = {store: hornet.count(store) if store else 1 for store in carried}
        hits = {store: _hits_by_aim(content, mission, hornet, store, [TARGET]) for store in carried}
        on_target = [
            sum([counts[store] * hits[store].get(TARGET, 0) for store in mode if store in counts]) for mode in MODES
        ]
        aimed = []
        if mission.step < STEPS and (hornet in diverted or not max(on_target)):
            spare = hornet in diverted or mission.target_destroyed
            suppression = suppression or _Suppression(mission)
            aimed = _at_the_defences(content, mission, suppression, hornet, counts, MODES if spare else MODES[-1:])
        if max(on_target) and not aimed:
            # Missiles can wait for an Approach, but bombs cannot.
            mode = MODES[0 if on_target[0] else on_target.index(max(on_target))]
            in_reach = [store for store in mode if TARGET in hits.get(store, ())]
            aimed = [Attack(hornet.number, store, nth, TARGET) for store in in_reach for nth in range(counts[store])]
        orders += aimed
    return orders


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
        hits = {store: _hits_by_aim(content, mission, hornet, store) for store in mode if store in counts}
        weapons = [(store, nth) for store in hits if hits[store] for nth in range(counts[store])]
        aims = [(store, nth, suppression.assign(hits[store], least=0)) for store, nth in weapons]
        if orders := [Attack(hornet.number, store, nth, aim) for store, nth, aim in aims if aim]:
            return orders
    return []


def attacks(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    orders = _attack_orders(content, mission, defences_first=False)
    if any(order.aim == TARGET for order in orders):
        yield Advice("everything-on-target", "Everything on the Target", "Only hits on the Target score.", orders)
    elif any(order.store for order in orders):
        yield Advice(
            "cover-way-out", "Cover the way out", "Spare weapons go to the defences that can still fire.", orders
        )
    elif orders:
        yield Advice(
            "strafe-defences",
            "Strafe the defences",
            "The cannon costs nothing, and the rest is kept for the Target.",
            orders,
            minor=True,
        )
    else:
        yield Advice("hold-fire", "Hold fire", "Keeps every weapon for the Target.", [], minor=True)
    others = _attack_orders(content, mission, defences_first=True)
    on_target = sum(order.aim == TARGET for order in others)
    if 0 < on_target < len(others):
        yield Advice(
            "hit-defences-too",
            "Hit the defences too",
            "Safer for the Steps to come, with less left for the Target.",
            others,
        )
    elif others and not on_target and _can_come_back(mission):
        yield Advice(
            "hit-defences-first",
            "Hit the defences first",
            "Safer for the Steps to come, but none of it goes to the Target.",
            others,
        )
    if orders and _can_come_back(mission) and all(_is_better_from_nearer(content, mission, order) for order in orders):
        yield Advice(
            "wait-for-closer-shot",
            "Wait for a closer shot",
            "Missiles hit more often from nearer, but so does the enemy.",
            [],
        )


def _is_better_from_nearer(content: BaseContent, mission: Mission, order: Attack) -> bool:
    distance = RANGE[mission.hornet(order.hornet).area][Area.TARGET]
    if order.store is None or order.aim != TARGET or not distance:
        return False
    return sum(thresholds(content, order.store, distance - 1)) < sum(thresholds(content, order.store, distance))


def _can_come_back(mission: Mission) -> bool:
    return not mission.target_destroyed and mission.step < STEPS - 1


def visibility(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    normal = Advice(
        "normal-attack-runs", "Normal attack runs", "No better aim, and no help to the gunners.", [], minor=True
    )
    over_target = [hornet for hornet in mission.strikers if hornet.area is Area.TARGET and not hornet.damaged]
    if visibility_refusal(mission) or mission.target_destroyed:
        yield normal
        return
    wanted = 1.5 * (mission.hits_needed - mission.hits) + 1
    power = {hornet.number: firepower(content, mission, hornet)[0] for hornet in over_target}
    short = sum(power.values()) < wanted
    worthwhile = [
        hornet for hornet in over_target if short and _exposure_pays(content, mission, hornet, len(over_target))
    ]
    why = "Better aim for the Hornets, and for the SAMs and AAA too."
    exposed = Advice(
        "go-in-high-visibility",
        "Go in High Visibility",
        why,
        [Expose(hornet.number, True) for hornet in worthwhile or over_target],
    )
    yield from (exposed._replace(minor=True), normal._replace(minor=False)) if worthwhile else (normal, exposed)


def _exposure_pays(content: BaseContent, mission: Mission, hornet: Hornet, company: int) -> bool:
    attempts = stakes.lock_attempts(content, mission, company)[Area.TARGET] / company

    def worth(flown: Hornet) -> float:
        sams = odds.sam_shot(content, flown).times(attempts * odds.lock_on(content, mission, Area.TARGET, flown))
        aaa = NO_SHOT if mission.aaa is Density.NONE else odds.aaa_shot(content, mission, flown)
        gets_through = max(0.0, 1 - sum(sams) - sum(aaa))
        hits = firepower(content, mission, flown)[0]
        return gets_through * hits * stakes.hit_worth(mission) - stakes.harm(content, sams) - stakes.harm(content, aaa)

    return worth(replace(hornet, high_visibility=True)) > worth(hornet)
