"""What things are worth to the staff, on one scale where a point of Stress is about 1."""

from functools import lru_cache

from rules.core.rolls import chance
from rules.cthulhu.mission import enemy_attacks
from rules.cthulhu.mission.shots import average_hits, average_hits_of_load
from rules.cthulhu.model.cards import EnemyCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import Power, Role

VICTORY_POINT = 9.0
PILOT_LOSS = 20.0
DRONE_LOSS = 5.0
DAMAGE = 5.0
SPARE_COUNTER = 0.7
"""The worth of a counter kept for a later chance."""
ADVANCE_COST = (1.0, 3.0, 5.0, 14.0, 0.0)
"""The cost of Advancing from each Insanity level."""


def hit_worth(content: Content, mission: Mission) -> float:
    """The worth of one hit on the Target: its share of the Victory Points, or of Overkill."""
    if not mission.destroyed:
        points = mission.target.points + 0.5 + mission.target.overlord
        return points * VICTORY_POINT / mission.hits_needed
    if not mission.hits_wanted:
        return 0
    return content.scoring.overkill * VICTORY_POINT / 2 / mission.hits_wanted


def load_worth(content: Content, mission: Mission, flier: Flier) -> float:
    """The worth of the weapons that an aircraft still carries."""
    if not flier.load or not mission.hits_wanted:
        return 0
    hits = min(average_hits_of_load(content, mission, flier.load), mission.hits_wanted)
    return hits * hit_worth(content, mission) + SPARE_COUNTER * sum(flier.load.values()) / 2


def counter_worth(content: Content, mission: Mission, key: str) -> float:
    """What is given up by firing one counter at anything but the Target."""
    if content.weapons[key].role is Role.CANNON or not mission.hits_wanted:
        return 0.01
    kept = SPARE_COUNTER if mission.turn < mission.turns else 0.1
    return max(kept, 0.8 * average_hits(content, mission, key) * hit_worth(content, mission))


def stress_cost(mission: Mission, pilot: Pilot, stress: int, load: float) -> float:
    """The cost of more Stress. `load` is the worth of his weapons: he loses part when Shaken, and all when Unfit."""
    if pilot.drone:
        return 0
    cost = stress * (0.2 if mission.day == mission.days else 0.8)
    before, after = pilot.stress, pilot.stress + stress
    if before <= pilot.rating.shaken < after:
        return cost + load + 1
    if before <= pilot.rating.okay < after:
        return cost + 0.2 * load
    return cost


def exposure_cost(mission: Mission, pilot: Pilot) -> float:
    """The average cost of one turn within reach of the Target's Insanity Attack."""
    attack = mission.target.insanity
    if attack is None or pilot.drone:
        return 0
    return ADVANCE_COST[pilot.insanity] * max(0, attack.number - pilot.rating.cool) / 10


def average_attack_cost(card: EnemyCard) -> float:
    """The average cost of one attack by this kind of enemy, on no aircraft in particular."""
    return _attack_cost(card.power, card.numbers)


@lru_cache(maxsize=256)
def _attack_cost(power: Power, numbers: tuple[int, ...]) -> float:
    first = chance(min(numbers), 0)
    if power in enemy_attacks.HARMFUL:
        return first + sum([chance(number, 0) * cost for number, cost in zip(numbers[1:], (6, 8), strict=False)])
    return {Power.MADDEN: 3.5, Power.DISPLACE: 3.0, Power.SUMMON: 5.0, Power.HINDER: 0}[power] * first


def threat_cost(content: Content, mission: Mission, enemy: Enemy, flier: Flier, evading: bool, load: float) -> float:
    """The expected cost of this attack on this aircraft, Evasion's Stress included."""
    pilot, chances = flier.pilot, enemy_attacks.chances(content, mission, enemy, evading)
    effort = stress_cost(mission, pilot, content.combat.evasion_stress, load) if evading else 0
    if enemy.card.power is Power.MADDEN:
        return effort + chances[0] * ADVANCE_COST[pilot.insanity]
    if enemy.card.power is Power.DISPLACE:
        return effort + chances[0] * load * (0.7 if mission.turns - mission.turn < 3 else 0.3)
    stressed, damaged, destroyed = (*chances, 0.0, 0.0)[:3]
    lost = (DRONE_LOSS if pilot.drone else PILOT_LOSS) + load
    hurt = lost if flier.damaged else DAMAGE + load
    return effort + (stressed - damaged) * (not pilot.drone) + (damaged - destroyed) * hurt + destroyed * lost
