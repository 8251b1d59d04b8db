"""The staff's advice in the Enemy Attack step: the order of attacks, Suppression and Evasion."""

from collections.abc import Iterator

from rules.core.decisions import Advice, Order, Orders
from rules.cthulhu.decisions.salvo import Shooter
from rules.cthulhu.mission import enemy_attacks, phobias
from rules.cthulhu.mission.enemy_attacks import victims_of
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Mission
from rules.cthulhu.model.orders import Evade, NextAttacker, Suppress
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Power, Status
from rules.cthulhu.model.wording import enemy_facts, insanity_attack
from rules.cthulhu.staff import valuation
from rules.cthulhu.staff.targeting import salvo_for

AT_ANY_COST = 50.0
"""A worth high enough that no counter is too costly to fire."""


def next_attackers(content: Content, state: Campaign) -> Iterator[Advice]:
    """The worst attack comes first, while there are weapons to Suppress with.

    Displacement comes last, so that it brings nobody into the range of an enemy that has yet to attack.
    """
    mission = state.current

    def urgency(number: int) -> float:
        enemy = mission.foe(number)
        if enemy is None:
            return 0
        return -1 if enemy.card.power is Power.DISPLACE else valuation.average_attack_cost(enemy.card)

    for place, number in enumerate(sorted(enemy_attacks.ready_attackers(mission), key=urgency, reverse=True)):
        enemy = mission.foe(number)
        facts = enemy_facts(enemy.card) if enemy else insanity_attack(mission.target)
        why = facts if place else f"The worst, while there are weapons to answer it. {facts}"
        yield Advice(f"first.{number}", f"{mission.who(enemy).name} first", why, [NextAttacker(number)], minor=True)
    yield Advice("carry-on", "Carry on", "Nobody else can attack", (), minor=True)


def _suppression_worth(content: Content, mission: Mission, enemy: Enemy) -> float:
    """The expected cost of the attack if it is not Suppressed, each victim Evading or not as suits him."""
    if enemy.card.power is Power.SUMMON:
        return valuation.average_attack_cost(enemy.card) * (0.5 if mission.destroyed else 1)
    total = 0.0
    for victim in victims_of(mission):
        load = valuation.load_worth(content, mission, victim)
        costs = [valuation.threat_cost(content, mission, enemy, victim, evading, load) for evading in (False, True)]
        total += min(costs)
    return total


def suppression(content: Content, mission: Mission, at_any_cost: bool = False) -> Orders:
    """The Suppression that gains most over the cost of its counters. Empty if none gains anything."""
    enemy = mission.enemy(mission.open_threat.enemy)
    best: list[Order] = []
    worth, best_gain = None, 0.0
    for flier in mission.flying:
        shooter = Shooter(content, mission, flier, Occasion.SUPPRESSION)
        if not (weapons := shooter.usable(enemy)) or phobias.status(mission, flier) is Status.UNFIT:
            continue
        if worth is None:
            worth = AT_ANY_COST if at_any_cost else _suppression_worth(content, mission, enemy)
        limit = min(2, phobias.max_weapons_at_once(content, flier.pilot))
        load, cost = salvo_for(shooter, enemy, weapons, worth, limit)
        missed = 1.0
        for key, count in load.items():
            missed *= (1 - shooter.expected(key, enemy)) ** count
        if (gain := (1 - missed) * worth - cost) > best_gain:
            best, best_gain = [Suppress(flier.pilot.id), *shooter.orders(enemy, load)], gain
    return best


def suppressions(content: Content, state: Campaign) -> Iterator[Advice]:
    save = Advice("save-weapons", "Save the weapons", "They will do more good later", ())
    orders = suppression(content, state.current)
    yield (
        Advice("suppress-it", "Suppress it", "A hit stops this attack, and costs no Stress", orders) if orders else save
    )
    if orders := suppression(content, state.current, at_any_cost=True):
        yield Advice("stop-it-at-any-cost", "Stop it at any cost", "The best chance, whatever it uses up", orders)
    yield save


def evade_all(mission: Mission) -> Orders:
    return [Evade(pilot, True) for pilot in mission.open_threat.victims]


def evasions(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    enemy = mission.enemy(mission.open_threat.enemy)
    orders = []
    for victim in victims_of(mission):
        load = valuation.load_worth(content, mission, victim)
        holding, evading = (valuation.threat_cost(content, mission, enemy, victim, one, load) for one in (False, True))
        if evading < holding:
            orders.append(Evade(victim.pilot.id, True))
    hold = Advice("hold-course", "Hold course", "Takes the roll as it comes, and spares the Stress", ())
    yield Advice("evade", "Evade", "The safety is worth the Stress", orders) if orders else hold
    yield Advice("evade", "Evade", "Safer now, for Stress that lasts", evade_all(mission))
    yield hold
