"""How the staff gives out shots: each pilot in turn takes the shot that gains most."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.decisions import Order, Orders
from rules.cthulhu.decisions.attacks import foes_of, number_of, shooters
from rules.cthulhu.decisions.salvo import Shooter
from rules.cthulhu.mission import awareness, phobias, shots
from rules.cthulhu.model.areas import RANGE, TO_CENTER
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Load, Mission
from rules.cthulhu.model.orders import Aim, Launch
from rules.cthulhu.model.vocabulary import TARGET, Occasion, Power, Role, Side
from rules.cthulhu.staff import valuation

AWARENESS_COST = 1.0
SPARE_HITS = 1.5
"""Expected hits committed beyond those wanted. A pilot whose Target has fallen holds his fire anyway."""


class FirePolicy(NamedTuple):
    """One way of weighing shots at the Target against shots at its defenders."""

    on_target: float = 1
    on_defenders: float = 1


BEST_SHOTS = FirePolicy()
TARGET_FIRST = FirePolicy(on_target=10, on_defenders=0.3)
DEFENDERS_FIRST = FirePolicy(on_target=0.1, on_defenders=3)


class ShotChoice(NamedTuple):
    """A salvo that a pilot could fire at one foe, and what it would gain."""

    gain: float
    foe: Enemy | None
    load: Load
    left: float
    """The chance that the foe survives it, or for the Target the hits still wanted."""


def kill_worth(content: Content, mission: Mission, enemy: Enemy, occasion: Occasion) -> float:
    """The harm that an enemy would do over the next few turns if it were left alive."""
    card = enemy.card
    if card.power is Power.HINDER:
        hits_to_go = max(0, mission.hits_needed - mission.hits)
        return 0.2 * card.numbers[0] * hits_to_go * valuation.hit_worth(content, mission)
    attacks_this_turn = 1 if occasion is Occasion.FAST else 0
    later_attacks = 0 if mission.destroyed else min(mission.turns - mission.turn, 2) * 0.8
    attacks = attacks_this_turn + later_attacks
    # A Site that does not reach the Center can be flown around.
    if TO_CENTER[enemy.area] > card.range and card.side is Side.SITE and card.power is not Power.SUMMON:
        in_the_way = any(RANGE[enemy.area][flier.area] <= 1 for flier in mission.flight)
        return valuation.average_attack_cost(card) * min(attacks, 1) * (0.7 if in_the_way else 0.1)
    return valuation.average_attack_cost(card) * attacks


@dataclass(slots=True)
class FirePlan:
    """One step's shots, as they are given out pilot by pilot."""

    content: Content
    mission: Mission
    occasion: Occasion
    policy: FirePolicy
    left: dict[int, float] = field(default_factory=dict)
    """For each foe, `ShotChoice.left` after the shots given out so far."""
    worths: dict[int, float] = field(default_factory=dict)

    def worth(self, enemy: Enemy) -> float:
        if enemy.number not in self.worths:
            mission = self.mission
            worth = kill_worth(self.content, mission, enemy, self.occasion) * self.policy.on_defenders
            if enemy.card.side is mission.target.objective:
                worth += valuation.hit_worth(self.content, mission) * self.policy.on_target
            self.worths[enemy.number] = worth
        return self.worths[enemy.number]

    def may_gain(self, foe: Enemy | None, gain: float) -> bool:
        """Whether a shot at this foe might gain more than `gain`. None at an enemy gains more than a sure kill."""
        return foe is None or self.worth(foe) * self.left.get(foe.number, 1.0) > gain

    def shot_at(self, shooter: Shooter, foe: Enemy | None, weapons: Load, limit: int) -> ShotChoice:
        return self._at_target(shooter, weapons, limit) if foe is None else self._at_enemy(shooter, foe, weapons, limit)

    def _at_target(self, shooter: Shooter, weapons: Load, limit: int) -> ShotChoice:
        content, mission = self.content, self.mission
        wanted = before = self.left.get(TARGET, mission.hits_wanted + SPARE_HITS)
        load: Load = {}
        for hits, key in sorted([(shooter.expected(key, None), key) for key in weapons], reverse=True):
            weapon = content.weapons[key]
            is_cannon = weapon.role is Role.CANNON
            if (is_cannon and load) or (weapon.nuclear and mission.destroyed):
                continue
            count = 0
            while hits and wanted > 0 and count < weapons[key] and limit > 0:
                count, limit = count + 1, limit - 1
                load[key] = count
                wanted -= hits + SPARE_HITS * weapon.nuclear
            if is_cannon and load:
                break
        # Weapons that reach it from afar could as well be fired next turn, so the Target can wait for a defender.
        urgency = 0.9 if mission.turn == mission.turns or not TO_CENTER[shooter.flier.area] else 0.35
        gain = (before - max(wanted, 0)) * valuation.hit_worth(content, mission) * urgency * self.policy.on_target
        return ShotChoice(gain, None, load, wanted)

    def _at_enemy(self, shooter: Shooter, enemy: Enemy, weapons: Load, limit: int) -> ShotChoice:
        worth, alive = self.worth(enemy), self.left.get(enemy.number, 1.0)
        load, cost, missed = salvo_for(shooter, enemy, weapons, worth * alive, limit)
        return ShotChoice((alive - alive * missed) * worth - cost, enemy, load, alive * missed)

    def orders(self, shooter: Shooter) -> list[Order]:
        """One pilot's best aimed salvo, and then a target for each of his independent missiles."""
        content, mission, flier, occasion = shooter
        # Out of turn, his first shot must be worth a point of Situational Awareness.
        min_gain = 0 if awareness.own_step(flier, occasion) else AWARENESS_COST
        near = shots.within_range(content, flier, foes_of(mission))
        limit = phobias.max_weapons_at_once(content, flier.pilot)
        independent = [key for key in flier.load if content.weapons[key].independent]
        orders: list[Order] = []

        if best := self._best_salvo(shooter, near, limit, min_gain):
            # Firing the cannon would rule out his missiles.
            strafing = any(content.weapons[key].role is Role.CANNON for key in best.load)
            if not (strafing and independent):
                self.left[number_of(best.foe)] = best.left
                orders += [Aim(flier.pilot.id, occasion, number_of(best.foe)), *shooter.orders(best.foe, best.load)]
                limit -= sum(best.load.values())
                min_gain = 0

        for key in independent:
            foes = [foe for foe in near if key in shooter.usable(foe)]
            choices: dict[int, ShotChoice] = {}
            for nth in range(min(flier.load[key], limit)):
                shot = self._best_launch(shooter, key, foes, choices, min_gain)
                if shot is None:
                    break
                number = number_of(shot.foe)
                self.left[number] = choices.pop(number).left
                orders.append(Launch(flier.pilot.id, occasion, key, nth, number))
                limit -= 1
                min_gain = 0
        return orders

    def _best_salvo(self, shooter: Shooter, foes: list[Enemy | None], limit: int, to_beat: float) -> ShotChoice | None:
        """The aimed salvo that gains most, if it gains more than `to_beat`."""
        best = None
        for foe in foes:
            if self.may_gain(foe, to_beat) and (weapons := shooter.aimed(foe)):
                choice = self.shot_at(shooter, foe, weapons, limit)
                if choice.gain > to_beat:
                    best, to_beat = choice, choice.gain
        return best

    def _best_launch(
        self, shooter: Shooter, key: str, foes: list[Enemy | None], choices: dict[int, ShotChoice], to_beat: float
    ) -> ShotChoice | None:
        """Like `_best_salvo`, for one independent missile. `choices` keeps the shots that it has weighed, by foe."""
        best = None
        for foe in foes:
            if self.may_gain(foe, to_beat):
                number = number_of(foe)
                if number not in choices:
                    choices[number] = self.shot_at(shooter, foe, {key: 1}, 1)
                if choices[number].gain > to_beat:
                    best, to_beat = choices[number], choices[number].gain
        return best


class Salvo(NamedTuple):
    load: Load
    cost: float
    """What its counters are worth."""
    missed: float
    """The chance that all of them miss."""


NO_SALVO = Salvo({}, 0, 1)


def salvo_for(shooter: Shooter, enemy: Enemy, weapons: Load, worth: float, limit: int) -> Salvo:
    """The counters to fire at an enemy when a hit is worth `worth`.

    If no counter is worth its cost, it is the cannon, which is free.
    """
    content, mission = shooter.content, shooter.mission
    rated = []
    for key in weapons:
        cost = valuation.counter_worth(content, mission, key)
        if cost < worth and not content.weapons[key].nuclear:
            rated.append((shooter.expected(key, enemy), cost, key))
    rated.sort(key=lambda shot: shot[1] - shot[0] * worth)
    load: Load = {}
    spent, missed, strafing = 0.0, 1.0, NO_SALVO
    for hit, cost, key in rated:
        if key not in shooter.flier.load:
            strafing = Salvo({key: 1}, 0, 1 - hit) if hit else NO_SALVO
            continue
        count = 0
        while hit * worth * missed > cost and count < weapons[key] and limit > 0:
            count, limit = count + 1, limit - 1
            load[key] = count
            spent, missed = spent + cost, missed * (1 - hit)
    return Salvo(load, spent, missed) if load else strafing


def fire_orders(content: Content, mission: Mission, occasion: Occasion, policy: FirePolicy) -> Orders:
    if not (ready := list(shooters(content, mission, occasion, foes_of(mission)))):
        return ()
    plan = FirePlan(content, mission, occasion, policy)
    points = awareness.points_of(mission)
    orders: list[Order] = []
    for shooter in ready:
        if awareness.step_refusal(content, mission, shooter.flier, occasion, points):
            continue
        if own_orders := plan.orders(shooter):
            awareness.reserve(content, mission, shooter.flier, occasion, points)
            orders += own_orders
    return orders
