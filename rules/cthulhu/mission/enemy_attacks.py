"""The Enemy Attack step: one attacker at a time, each with its chance to be Suppressed and Evaded."""

from rules.core.decisions import Orders, of_kind
from rules.core.rolls import Modifier, Roll, chance, total_of
from rules.cthulhu.mission import enemies, insanity, phobias, shots
from rules.cthulhu.mission.attacks import Shot, fire
from rules.cthulhu.mission.damage import apply_harm, harm_of
from rules.cthulhu.mission.placement import place_at_random
from rules.cthulhu.mission.stress import stress_flier
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import RANGE, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind
from rules.cthulhu.model.mission import Enemy, Flier, Mission, Threat, Tracer
from rules.cthulhu.model.orders import Evade, NextAttacker, Spend, Suppress
from rules.cthulhu.model.scene import EnemyView
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import TARGET, Altitude, Occasion, Phobia, Power, Role, Side, StressCause

HARMFUL = (Power.STRIKE, Power.EXPLODE)
VICTIMLESS = (Power.SUMMON, Power.HINDER)


def reaches(enemy: Enemy | EnemyView, area: Area, altitude: Altitude) -> bool:
    card = enemy.card
    return RANGE[enemy.area][area] <= card.range and altitude in card.altitudes and card.power not in VICTIMLESS


def possible_victims(mission: Mission, enemy: Enemy) -> list[Flier]:
    """The aircraft that this enemy would attack, at any range. An Insanity Attack ignores drones."""
    return mission.crewed if enemy.card.power is Power.MADDEN else mission.flying


def nearest(enemy: Enemy, fliers: list[Flier]) -> list[Flier]:
    ranges = RANGE[enemy.area]
    least = min([ranges[flier.area] for flier in fliers], default=0)
    return [flier for flier in fliers if ranges[flier.area] == least]


def in_reach(mission: Mission, enemy: Enemy) -> list[Flier]:
    return [flier for flier in possible_victims(mission, enemy) if reaches(enemy, flier.area, flier.altitude)]


def ready_attackers(mission: Mission) -> list[int]:
    """The numbers of those yet to attack that can do so now, TARGET included. A Displacement can add to them."""
    waiting = [enemy for enemy in mission.enemies if not enemy.has_attacked]
    numbers = [enemy.number for enemy in waiting if in_reach(mission, enemy) or enemy.card.power is Power.SUMMON]
    if not mission.target_has_attacked and insanity.exposed(mission):
        return [TARGET, *numbers]
    return numbers


def next_attack(play: CampaignPlay, orders: Orders) -> Phase:
    """Begin the next attack: an explosion is on all in its area, and any other is on the nearest aircraft."""
    mission = play.state.current
    attackers = [order.foe for order in of_kind(orders, NextAttacker)] or ready_attackers(mission)
    if not attackers or not mission.flying:
        return Phase.SLOW
    if (enemy := mission.foe(attackers[0])) is None:
        mission.target_has_attacked = True
        insanity.target_attacks(play)
        return Phase.ENEMY
    enemy.has_attacked = True
    victims = in_reach(mission, enemy)
    if victims and enemy.card.power is not Power.EXPLODE:
        victims = [play.dice.pick("victim", nearest(enemy, victims))]
    if play.watched:
        play.events.append(events.Threatened(enemy.who, enemy.card.power, [victim.who for victim in victims]))
    if len(victims) == 1 and enemy.card.power is not Power.EXPLODE and _screened(play, enemy, victims[0]):
        return Phase.ENEMY
    mission.threat = Threat(enemy.number, [victim.pilot.id for victim in victims])
    return Phase.SUPPRESS


def screens(content: Content, enemy: Enemy, flier: Flier) -> list[tuple[str, int]]:
    """The stealth and ECM rolls that may cancel an attack before it begins, each with the number that it needs."""
    stealth = content.aircraft[flier.pilot.aircraft].stealth
    found = [("stealth", stealth)] if stealth and enemy.area is not flier.area else []
    if enemy.card.cultist and enemy.card.power is not Power.MADDEN:
        pods = [pod for key in flier.load if (pod := content.weapons[key]).role is Role.POD and pod.numbers]
        found += [(pod.name, pod.numbers[0]) for pod in pods[:1]]
    return found


def _screened(play: CampaignPlay, enemy: Enemy, flier: Flier) -> bool:
    for screen, needed in screens(play.content, enemy, flier):
        roll = Roll.of(play.dice.roll("screen"), "Reactions", needed=needed)
        play.events.append(events.Screened(flier.who, enemy.who, screen, roll))
        if roll.made:
            return True
    return False


def suppress(play: CampaignPlay, orders: Orders) -> Phase:
    """One pilot may fire at the attacker. A hit cancels the attack, but does not kill."""
    mission = play.state.current
    enemy = mission.enemy(mission.open_threat.enemy)
    pilot = next((order.pilot for order in of_kind(orders, Suppress)), None)
    if pilot is None:
        return Phase.EVADE
    flier = mission.flier(pilot)
    salvo = [Shot(enemy.number, order.weapon, order.count) for order in of_kind(orders, Spend) if order.count]
    if not any(fire(play, flier, salvo, Occasion.SUPPRESSION).values()):
        return Phase.EVADE
    play.events.append(events.Suppressed(enemy.who, flier.who))
    saved = [victim.pilot for victim in victims_of(mission)]
    for witness in mission.crewed:
        if stress := phobias.soteriophobia_stress(play.content, witness.pilot, flier.pilot, saved):
            stress_flier(play, witness, stress, Phobia.SOTERIOPHOBIA)
    return _end_attack(play, enemy)


def victims_of(mission: Mission) -> list[Flier]:
    return [mission.flier(pilot) for pilot in mission.open_threat.victims]


def modifiers(content: Content, mission: Mission, enemy: Enemy) -> list[Modifier]:
    """What an enemy adds to its attack roll: Events and Improvements, and for a Site one aircraft's jamming."""
    if enemy.card.power is Power.SUMMON:
        return []
    found = mission.modifiers(RollKind.ENEMY)
    if enemy.card.side is Side.SITE:
        for flier in mission.flight:
            aircraft = content.aircraft[flier.pilot.aircraft]
            if aircraft.jamming and shots.on_station(mission, flier):
                return [*found, Modifier(aircraft.name, -aircraft.jamming)]
    return found


def chances(content: Content, mission: Mission, enemy: Enemy, evading: bool) -> list[float]:
    """The chance of reaching each of the enemy's numbers. The lower of two dice reaches one only if both do."""
    bonus = total_of(modifiers(content, mission, enemy))
    return [chance(number, bonus) ** (1 + evading) for number in sorted(enemy.card.numbers)]


def resolve(play: CampaignPlay, orders: Orders) -> Phase:
    """Roll the attack against each victim. One who Evades takes Stress, and the lower of two dice counts."""
    mission = play.state.current
    enemy = mission.enemy(mission.open_threat.enemy)
    evaders = [order.pilot for order in of_kind(orders, Evade) if order.evading]
    if enemy.card.power is Power.SUMMON and _roll(play, enemy, None, False).roll.made:
        enemies.reinforce(play, Side.BANDIT, enemy.area)
    for victim in victims_of(mission):
        evading = victim.pilot.id in evaders
        if evading:
            stress_flier(play, victim, play.content.combat.evasion_stress, StressCause.EVADING)
        rolled = _roll(play, enemy, victim, evading)
        if rolled.roll.made:
            mission.tracers.append(Tracer(victim.pilot.id, enemy.number, hostile=True))
        if rolled.harm is not None:
            apply_harm(play, victim, rolled.harm)
        elif rolled.roll.made and enemy.card.power is Power.MADDEN:
            insanity.advance(play, victim)
        elif rolled.roll.made:
            place_at_random(play, victim, displaced=True)
    return _end_attack(play, enemy)


def _roll(play: CampaignPlay, enemy: Enemy, victim: Flier | None, evading: bool) -> events.EnemyRolled:
    card = enemy.card
    die, *higher = sorted([play.dice.roll(f"{card.side}'s {card.power}") for _ in range(1 + evading)])
    roll = Roll.of(die, "Enemies", modifiers(play.content, play.state.current, enemy), min(card.numbers))
    harm = harm_of(card.numbers, roll.total) if card.power in HARMFUL else None
    rolled = events.EnemyRolled(
        enemy.who,
        card.power,
        victim.who if victim else None,
        harm,
        higher[0] if higher else None,
        roll,
        sorted(card.numbers),
    )
    play.events.append(rolled)
    return rolled


def _end_attack(play: CampaignPlay, enemy: Enemy) -> Phase:
    """Blupes are destroyed by their own attack, even if it was Suppressed."""
    if enemy.card.power is Power.EXPLODE:
        enemies.destroy(play, enemy, None)
    play.state.current.threat = None
    return Phase.ENEMY
