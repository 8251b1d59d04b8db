"""The staff's attacks: each pilot in turn takes the shot that gains most."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.decisions import Advice, Order, Orders
from rules.cthulhu import awareness, phobias
from rules.cthulhu.areas import RANGE, TO_CENTER
from rules.cthulhu.attacks import STEPS, salvos
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Enemy, Load, Mission
from rules.cthulhu.orders import Aim, Launch
from rules.cthulhu.questions.attack import foes_of, gunners, number_of
from rules.cthulhu.questions.salvo import Gunner
from rules.cthulhu.staff import stakes
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import TARGET, Occasion, Power, Role, Side

AWARENESS = 1.0
SPARE_HITS = 1.5
"""Expected hits committed beyond those wanted. A pilot whose Target has fallen holds his fire anyway."""


class Doctrine(NamedTuple):
    title: str
    why: str
    on_target: float = 1
    on_defenders: float = 1


DOCTRINES = (
    Doctrine("Best shots", "Each pilot takes the shot that does the most good"),
    Doctrine("Clear the defences", "More weapons at Sites and Bandits now, fewer left for later", 0.1, 3),
    Doctrine("Only what scores", "Fires only at the Target, or at its Objectives", 3, 0),
    Doctrine("Spare the missiles", "Leaves the lesser defenders alone, to keep weapons in hand", 1, 0.35),
)
HOLD = Advice("Hold fire", "Keeps every weapon for a better shot, or for Suppressing", (), minor=True)


class Pick(NamedTuple):
    gain: float
    foe: Enemy | None
    load: Load
    left: float
    """The chance that the foe survives it, or for the Target the hits still wanted."""


def kill_worth(content: Content, mission: Mission, enemy: Enemy, occasion: Occasion) -> float:
    """The harm that it would do over the next few turns. A short-ranged Site in an Approach can be flown around."""
    card = enemy.card
    attacks = (occasion is Occasion.FAST) + (0 if mission.destroyed else min(mission.turns - mission.turn, 2) * 0.8)
    if card.power is Power.HINDER:
        worth = 0.2 * card.numbers[0] * max(0, mission.hits_needed - mission.hits) * stakes.hit_worth(content, mission)
    elif card.side is Side.SITE and TO_CENTER[enemy.area] > card.range and card.power is not Power.SUMMON:
        in_the_way = any(RANGE[enemy.area][flier.area] <= 1 for flier in mission.flight)
        worth = stakes.menace(card) * min(attacks, 1) * (0.7 if in_the_way else 0.1)
    else:
        worth = stakes.menace(card) * attacks
    return worth


@dataclass(slots=True)
class FirePlan:
    """One step's shots, as they are handed out."""

    content: Content
    mission: Mission
    occasion: Occasion
    doctrine: Doctrine
    left: dict[int, float] = field(default_factory=dict)

    def worth(self, enemy: Enemy) -> float:
        mission = self.mission
        worth = kill_worth(self.content, mission, enemy, self.occasion) * self.doctrine.on_defenders
        if enemy.card.side is mission.target.objective:
            worth += stakes.hit_worth(self.content, mission) * self.doctrine.on_target
        return worth

    def pick(self, gunner: Gunner, foe: Enemy | None, weapons: Load, most: int) -> Pick:
        return self._at_target(gunner, weapons, most) if foe is None else self._at_enemy(gunner, foe, weapons, most)

    def _at_target(self, gunner: Gunner, weapons: Load, most: int) -> Pick:
        content, mission = self.content, self.mission
        wanted = before = self.left.get(TARGET, mission.hits_wanted + SPARE_HITS)
        load: Load = {}
        for hits, key in sorted([(gunner.expected(key, None), key) for key in weapons], reverse=True):
            weapon = content.weapons[key]
            if (weapon.role is Role.CANNON and load) or (weapon.nuclear and mission.destroyed):
                continue
            while hits and wanted > 0 and load.get(key, 0) < weapons[key] and sum(load.values()) < most:
                load[key] = load.get(key, 0) + 1
                wanted -= hits + SPARE_HITS * weapon.nuclear
            if weapon.role is Role.CANNON and load:
                break
        # Weapons that reach it from afar could as well be fired next turn, so the Target can wait for a defender.
        urgency = 0.9 if mission.turn == mission.turns or not TO_CENTER[gunner.flier.area] else 0.35
        gain = (before - max(wanted, 0)) * stakes.hit_worth(content, mission) * urgency * self.doctrine.on_target
        return Pick(gain, None, load, wanted)

    def _at_enemy(self, gunner: Gunner, enemy: Enemy, weapons: Load, most: int) -> Pick:
        worth = self.worth(enemy)
        alive = before = self.left.get(enemy.number, 1.0)
        load, cost = salvo_for(gunner, enemy, weapons, worth * alive, most) if worth else ({}, 0.0)
        for key, count in load.items():
            alive *= (1 - gunner.expected(key, enemy)) ** count
        return Pick((before - alive) * worth - cost, enemy, load, alive)

    def orders(self, gunner: Gunner) -> list[Order]:
        content, mission, flier, occasion = gunner
        most = phobias.most_at_once(content, flier.pilot)
        reach = [(foe, weapons) for foe in foes_of(mission) if (weapons := gunner.usable(foe))]
        roaming = [key for key in flier.load if content.weapons[key].independent]
        aimed = [(foe, {key: n for key, n in weapons.items() if key not in roaming}) for foe, weapons in reach]
        best = max(
            [self.pick(gunner, foe, weapons, most) for foe, weapons in aimed if weapons], key=_gain, default=None
        )
        least = 0 if awareness.own_step(flier, occasion) else AWARENESS
        orders: list[Order] = []
        strafing = best is not None and any(content.weapons[key].role is Role.CANNON for key in best.load)
        if best and best.load and best.gain > least and not (strafing and roaming):
            self.left[number_of(best.foe)] = best.left
            orders += [Aim(flier.pilot.id, occasion, number_of(best.foe)), *gunner.orders(best.foe, best.load)]
            most, least = most - sum(best.load.values()), 0
        for key in roaming:
            marks = [foe for foe, weapons in reach if key in weapons]
            for nth in range(min(flier.load[key], most) if marks else 0):
                shot = max([self.pick(gunner, foe, {key: 1}, 1) for foe in marks], key=_gain)
                if not shot.load or shot.gain <= least:
                    break
                self.left[number_of(shot.foe)] = shot.left
                orders.append(Launch(flier.pilot.id, occasion, key, nth, number_of(shot.foe)))
                most, least = most - 1, 0
        return orders


def _gain(pick: Pick) -> float:
    return pick.gain


def salvo_for(gunner: Gunner, enemy: Enemy, weapons: Load, worth: float, most: int) -> tuple[Load, float]:
    """The counters worth firing for a hit that is worth so much, and what they cost. Else the cannon, which is free."""
    content, mission = gunner.content, gunner.mission
    rated = []
    for key in weapons:
        cost = stakes.counter_worth(content, mission, content.weapons[key])
        if cost < worth and not content.weapons[key].nuclear:
            rated.append((gunner.expected(key, enemy), cost, key))
    load: Load = {}
    spent, cannon = 0.0, {}
    for hit, cost, key in sorted(rated, key=lambda shot: shot[1] - shot[0] * worth):
        if content.weapons[key].role is Role.CANNON:
            cannon = {key: 1} if hit else {}
            continue
        while hit * worth > cost and load.get(key, 0) < weapons[key] and sum(load.values()) < most:
            load[key] = load.get(key, 0) + 1
            worth, spent = worth * (1 - hit), spent + cost
    return load or cannon, spent


def _orders(content: Content, mission: Mission, occasion: Occasion, doctrine: Doctrine) -> Orders:
    plan = FirePlan(content, mission, occasion, doctrine)
    points = awareness.points_of(mission)
    orders: list[Order] = []
    for gunner in gunners(content, mission, occasion):
        if awareness.step_refusal(content, mission, gunner.flier, occasion, points) is None and (
            his := plan.orders(gunner)
        ):
            awareness.reserve(content, mission, gunner.flier, occasion, points)
            orders += his
    return orders


def attacks(content: Content, state: Campaign) -> Iterator[Advice]:
    """An idea that only spends more or fewer counters on the same marks is not another idea."""
    seen = []
    for doctrine in DOCTRINES:
        orders = _orders(content, state.current, STEPS[state.phase], doctrine)
        marks = {(pilot, shot.foe) for pilot, salvo in salvos(orders).items() for shot in salvo}
        if marks not in seen:
            seen.append(marks)
            yield Advice(doctrine.title, doctrine.why, orders) if orders else HOLD
    yield HOLD
