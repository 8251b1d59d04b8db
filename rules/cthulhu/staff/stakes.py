"""What things are worth to the staff, on one scale where a point of Stress is about 1."""

from rules.core.rolls import chance
from rules.cthulhu import enemy_attacks, shots
from rules.cthulhu.cards import EnemyCard, WeaponCard
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.terms import Power, Role, Trait

VICTORY_POINT = 9.0
PILOT = 20.0
DRONE = 5.0
DAMAGE = 5.0
MISSILE = 0.7
"""A counter kept for a later chance."""
NEXT_LEVEL = (1.0, 3.0, 5.0, 14.0, 0.0)
"""The cost of Advancing from each Insanity level."""


def punch(mission: Mission, weapon: WeaponCard) -> float:
    """Hits on the Target from one counter, whoever drops it."""
    if weapon.nuclear:
        return mission.hits_wanted
    if weapon.role is not Role.GROUND or not shots.suits(mission, weapon, None):
        return 0
    bonus = shots.weapon_bonus(mission, weapon, None) - (Trait.SMALL in mission.target.traits)
    return sum([chance(number, bonus) for number in shots.hit_numbers(mission, weapon, None)])


def punch_of(content: Content, mission: Mission, load: Load) -> float:
    return sum([punch(mission, content.weapons[key]) * count for key, count in load.items()])


def hit_worth(content: Content, mission: Mission) -> float:
    if mission.destroyed:
        return content.scoring.overkill * VICTORY_POINT / 2 / mission.hits_wanted if mission.hits_wanted else 0
    prize = mission.target.points + 0.5 + mission.target.overlord
    return prize * VICTORY_POINT / mission.hits_needed


def load_worth(content: Content, mission: Mission, flier: Flier) -> float:
    if not flier.load or not mission.hits_wanted:
        return 0
    hits = min(punch_of(content, mission, flier.load), mission.hits_wanted)
    return hits * hit_worth(content, mission) + MISSILE * sum(flier.load.values()) / 2


def counter_worth(content: Content, mission: Mission, weapon: WeaponCard) -> float:
    """What is given up by firing it at anything but the Target."""
    if weapon.role is Role.CANNON or not mission.hits_wanted:
        return 0.01
    kept = MISSILE if mission.turn < mission.turns else 0.1
    return max(kept, 0.8 * punch(mission, weapon) * hit_worth(content, mission))


def stress_cost(mission: Mission, pilot: Pilot, stress: int, load: float) -> float:
    """`load` is the worth of his weapons, which being Shaken blunts and being Unfit loses."""
    if pilot.drone:
        return 0
    cost = stress * (0.2 if mission.day == mission.days else 0.8)
    if pilot.stress <= pilot.rating.shaken < pilot.stress + stress:
        return cost + load + 1
    return cost + 0.2 * load * (pilot.stress <= pilot.rating.okay < pilot.stress + stress)


def menace(card: EnemyCard) -> float:
    """The usual cost of one of its attacks."""
    first = chance(min(card.numbers), 0)
    if card.power in enemy_attacks.HARMFUL:
        return first + sum([chance(number, 0) * cost for number, cost in zip(card.numbers[1:], (6, 8), strict=False)])
    return {Power.MADDEN: 3.5, Power.DISPLACE: 3.0, Power.SUMMON: 5.0, Power.HINDER: 0}[card.power] * first


def threat_cost(content: Content, mission: Mission, enemy: Enemy, flier: Flier, evading: bool, load: float) -> float:
    """The expected cost of this attack on this aircraft, Evasion's Stress included."""
    pilot, chances = flier.pilot, enemy_attacks.chances(content, mission, enemy, evading)
    effort = stress_cost(mission, pilot, content.combat.evasion_stress, load) if evading else 0
    if enemy.card.power is Power.MADDEN:
        return effort + chances[0] * NEXT_LEVEL[pilot.insanity]
    if enemy.card.power is Power.DISPLACE:
        return effort + chances[0] * load * (0.7 if mission.turns - mission.turn < 3 else 0.3)
    grazed, damaged, destroyed = (*chances, 0.0, 0.0)[:3]
    lost = (DRONE if pilot.drone else PILOT) + load
    hurt = lost if flier.damaged else DAMAGE + load
    return effort + (grazed - damaged) * (not pilot.drone) + (damaged - destroyed) * hurt + destroyed * lost
