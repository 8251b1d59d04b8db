"""Where the staff would move each Section."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.decisions import Advice
from rules.core.rolls import chance, total_of
from rules.hornet.decisions.movement import ground_weapons
from rules.hornet.mission.engagement import MIGS_PER_ESCORT, mig_can_attack
from rules.hornet.mission.ground_attack import TARGET, attack_modifiers, thresholds
from rules.hornet.mission.movement import move_refusal
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import ADJACENT, APPROACHES, DEFENDED, RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Move
from rules.hornet.model.vocabulary import BOMBS, STEPS, Store
from rules.hornet.staff import stakes

BOLD, STEADY, WARY = 0.15, 1.0, 8.0
"""How heavily danger is weighed."""
PATIENCE = 0.75
"""What an attack put off for a Step is worth."""
TO_TARGET = {area: ranges[Area.TARGET] for area, ranges in RANGE.items()}


def firepower(content: BaseContent, mission: Mission, hornet: Hornet) -> list[float]:
    """The hits that a Hornet could expect on the Target from range 0, 1 and 2."""
    if hornet.damaged or mission.target_destroyed:
        return [0.0, 0.0, 0.0]

    def hits(store: Store, ranges: int) -> list[float]:
        count, bonus = hornet.count(store), total_of(attack_modifiers(content, mission, hornet, store, TARGET))
        by_range = (thresholds(content, store, at) for at in range(ranges))
        return [count * sum([chance(total, bonus) for total in needed]) for needed in by_range]

    bombs, missiles = 0.0, [0.0, 0.0, 0.0]
    for store in dict.fromkeys(hornet.stores.values()):
        if store in BOMBS:
            bombs += hits(store, 1)[0]
        elif store is Store.MAVERICK or (store is Store.HARPOON and mission.target.naval):
            missiles = [sum(pair) for pair in zip(missiles, hits(store, 3), strict=True)]
    strafing = chance(content.ground_attack.strafe, hornet.aviator.ground)
    return [max(bombs, missiles[0], strafing), missiles[1], missiles[2]]


class _RoutePlanner:
    """Chooses each Section's move in turn, allowing for the hits and the MiGs that earlier Sections will take on."""

    def __init__(self, content: BaseContent, mission: Mission, caution: float, may_join: bool = True) -> None:
        self.content, self.mission, self.may_join = content, mission, may_join
        sam_cost = stakes.harm(content, stakes.sam_fire(content, mission))
        self.danger = {
            area: caution * sam_cost * attempts / 2
            for area, attempts in stakes.lock_attempts(content, mission, 2).items()
        }
        self.danger[Area.TARGET] += caution * stakes.harm(content, stakes.aaa_fire(content, mission))
        self.way_out = min(self.danger[area] for area in APPROACHES)
        self.hit_worth = stakes.hit_worth(mission)
        self.hits_wanted = 1.0 + 1.4 * (mission.hits_needed - mission.hits)
        self.migs = sum(mig_can_attack(mig, mission.step) for mig in mission.battle.migs)
        self.escorts = 0

    def orders(self) -> list[Move]:
        content, mission = self.content, self.mission
        armed = []
        for section in mission.sections():
            by_range = zip(*(firepower(content, mission, hornet) for hornet in section), strict=True)
            armed.append((section, [sum(hits) for hits in by_range]))
        armed.sort(key=lambda pair: (pair[0][0].area is not Area.AIR_COMBAT, -pair[1][0]))
        return [Move(section[0].number, self._destination(section, power)) for section, power in armed]

    def _destination(self, section: Sequence[Hornet], power: Sequence[float]) -> Area:
        lead = section[0]
        reachable = [area for area in (lead.area, *ADJACENT[lead.area]) if not move_refusal(self.mission, lead, area)]
        if not self.may_join:
            reachable = [area for area in reachable if area is lead.area or area is not Area.AIR_COMBAT]
        attacks = self._attack_worths(len(section), power)
        area = max(reachable, key=lambda area: self._worth(section, attacks, area))
        if area is Area.AIR_COMBAT:
            self.escorts += sum(not hornet.damaged for hornet in section)
        else:
            self.hits_wanted = max(0.0, self.hits_wanted - 0.7 * min(power[TO_TARGET[area]], self.hits_wanted))
        return area

    def _attack_worths(self, hornets: int, power: Sequence[float]) -> dict[Area, float]:
        gains = [self.hit_worth * min(hits, self.hits_wanted) for hits in power]
        return {
            area: gains[distance] - hornets * (self.danger[area] + (0 if distance else self.way_out))
            for area, distance in TO_TARGET.items()
        }

    def _worth(self, section: Sequence[Hornet], attacks: Mapping[Area, float], area: Area) -> float:
        """What moving a Section to an area is worth. `attacks` is the worth of attacking from each ground area."""
        step, hornets = self.mission.step, len(section)
        if area is Area.AIR_COMBAT:
            return self._escort_worth(section)
        worth = attacks[area]
        if area is section[0].area and area in DEFENDED:
            worth -= 0.2 * hornets * self.danger[area]
        if step < STEPS and area is not Area.TARGET:
            closed = (Area.AIR_COMBAT,) if step < STEPS - 1 else (Area.AIR_COMBAT, Area.TARGET)
            later = max([attacks[there] for there in ADJACENT[area] if there not in closed])
            worth = max(worth, PATIENCE * later - hornets * self.danger[area])
        # Other things being equal, head for home.
        return worth + 0.01 * TO_TARGET[area]

    def _escort_worth(self, section: Sequence[Hornet]) -> float:
        if not self.mission.battle.present:
            return 0.025 if section[0].area is Area.AIR_COMBAT else 0.015
        if section[0].damaged:
            return -2.0 * self.migs
        uncovered = max(0, self.migs - MIGS_PER_ESCORT * self.escorts)
        armed = sum(hornet.carries(Store.SIDEWINDER) for hornet in section)
        return 1.2 * min(uncovered, MIGS_PER_ESCORT * len(section)) + 0.25 * armed - 0.1


def moves(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    seen: list[list[Move]] = []
    offered: list[str] = []
    for caution in (STEADY, BOLD, WARY):
        orders = _RoutePlanner(content, mission, caution).orders()
        if caution == BOLD and _only_exposes_the_unarmed(mission, orders, seen[0]):
            continue
        if orders not in seen:
            seen.append(orders)
            idea, title, why = _idea(mission, orders)
            if idea in offered:
                idea, title, why = _OTHER_WAYS[caution]
            offered.append(idea)
            yield Advice(idea, title, why, orders)
    if mission.battle.present:
        yield from _about_the_dogfight(content, mission, seen[0])


def _only_exposes_the_unarmed(mission: Mission, orders: Sequence[Move], instead_of: Sequence[Move]) -> bool:
    """Whether all that differs is Sections sent under the SAMs on the off chance of strafing later."""
    unarmed = [section[0].number for section in mission.sections() if not any(map(ground_weapons, section))]
    return all(order.hornet in unarmed and order.area in APPROACHES for order in orders if order not in instead_of)


def _about_the_dogfight(content: BaseContent, mission: Mission, advised: Sequence[Move]) -> Iterator[Advice]:
    """The opposite of the advice on whether strikers should join the dogfight, as a second proposal."""
    leads = {section[0].number: section[0] for section in mission.sections()}
    outside = [number for number, lead in leads.items() if lead.area is not Area.AIR_COMBAT]
    someone_joins = any(order.hornet in outside and order.area is Area.AIR_COMBAT for order in advised)
    if someone_joins:
        orders = _RoutePlanner(content, mission, STEADY, may_join=False).orders()
        yield Advice(
            "stay-out-of-dogfight",
            "Stay out of the dogfight",
            "The strikers keep clear, so fewer shots at the MiGs.",
            orders,
        )
    elif mission.target_destroyed:
        able = [
            key for key, lead in leads.items() if not (lead.damaged or move_refusal(mission, lead, Area.AIR_COMBAT))
        ]
        orders = [Move(order.hornet, Area.AIR_COMBAT) if order.hornet in able else order for order in advised]
        yield Advice(
            "all-after-migs", "All after the MiGs", "Each kill scores, but the MiGs get more to shoot at.", orders
        )


_OTHER_WAYS = {
    BOLD: ("press-harder", "Press harder", "More Hornets in harm's way, for a better chance at the Target."),
    WARY: ("play-it-safe", "Play it safe", "Fewer Hornets in harm's way, whatever it costs in hits."),
}


def _idea(mission: Mission, orders: Sequence[Move]) -> tuple[str, str, str]:
    """An id, a title and a reason for a set of moves."""
    routes = [(mission.hornet(order.hornet).area, order.area) for order in orders]
    if (Area.TARGET, Area.TARGET) in routes:
        if not any(ground_weapons(hornet) for hornet in mission.strikers) and not mission.target_destroyed:
            return "stay-and-strafe", "Stay and strafe", "Only the cannon is left, and the gunners now have the range."
        return (
            "make-another-pass",
            "Make another pass",
            "The Target still stands, though the gunners now have the range.",
        )
    if any(area is Area.TARGET for _, area in routes):
        why = "Bombs can be dropped only from the Target Area."
        if any(origin is Area.AIR_COMBAT and area in APPROACHES for origin, area in routes):
            why += " Escorts come down too, ready to strafe."
        return "roll-in-on-target", "Roll in on the Target", why
    if any(origin not in DEFENDED and area in APPROACHES for origin, area in routes):
        return "close-in", "Close in", "From an Approach the Target is one move, or one Maverick, away."
    someone_joins = any(origin is not Area.AIR_COMBAT and area is Area.AIR_COMBAT for origin, area in routes)
    if someone_joins and mission.battle.present:
        return (
            "join-dogfight",
            "Join the dogfight",
            "The MiGs are the danger now, and Air Combat is out of the SAMs' reach.",
        )
    if all(origin is area for origin, area in routes):
        return "hold-position", "Hold position", "No move would gain more than it risks."
    if mission.target_destroyed and mission.battle.present and any(area is Area.AIR_COMBAT for _, area in routes):
        return (
            "leave-migs-to-escort",
            "Leave the MiGs to the escort",
            "The job is done, and the others take the quietest way out.",
        )
    if mission.target_destroyed:
        return "head-for-home", "Head for home", "The job is done; take the quietest way out."
    return "pull-back", "Pull back", "Out of the worst of the fire, by the quietest way."


def joins(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    """Singles lose nothing by staying single, and can go their own ways."""
    yield Advice("fly-on-as-singles", "Fly on as singles", "Singles can go their own ways.", [], minor=True)
