"""The staff's advice in the Enemy Attack step: the order of attacks, Suppression and Evasion."""

from collections.abc import Iterator

from rules.core.decisions import Advice, Aim, Order, Orders
from rules.core.prose import agreeing
from rules.cthulhu.decisions.reactions import attack_odds
from rules.cthulhu.decisions.salvo import Shooter
from rules.cthulhu.mission import enemy_attacks, phobias
from rules.cthulhu.mission.enemy_attacks import victims_of
from rules.cthulhu.mission.spending import loads_spent
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.orders import Evade, NextAttacker, Suppress
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Power
from rules.cthulhu.model.wording import enemy_facts, insanity_attack, load_tally
from rules.cthulhu.staff import valuation
from rules.cthulhu.staff.phrases import named
from rules.cthulhu.staff.targeting import salvo_for

AT_ANY_COST = 50.0
"""A worth high enough that no counter is too costly to fire."""


def worst_attacker(mission: Mission) -> int | None:
    """The worst attack comes first, while there are weapons to Suppress with.

    Displacement comes last, so that it brings nobody into the range of an enemy that has yet to attack.
    """

    def urgency(number: int) -> float:
        enemy = mission.foe(number)
        if enemy is None:
            return 0
        return -1 if enemy.card.power is Power.DISPLACE else valuation.average_attack_cost(enemy.card)

    attackers = enemy_attacks.ready_attackers(mission)
    return max(attackers, key=urgency) if attackers else None


def next_attackers(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    number = worst_attacker(mission)
    if number is None:
        yield Advice("carry-on", "Carry on", "Nobody else can attack", (), minor=True, aim=Aim.SAFETY)
        return
    enemy = mission.foe(number)
    facts = enemy_facts(enemy.card) if enemy else insanity_attack(mission.target)
    title, why = f"{mission.who(enemy).name} first", f"The worst, while there are weapons to answer it. {facts}"
    yield Advice(f"first.{number}", title, why, [NextAttacker(number)], minor=True, aim=Aim.SAFETY)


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
        if not (weapons := shooter.usable(enemy)) or phobias.is_unfit(mission, flier):
            continue
        if worth is None:
            worth = AT_ANY_COST if at_any_cost else _suppression_worth(content, mission, enemy)
        limit = min(2, phobias.max_weapons_at_once(content, flier.pilot))
        load, cost, missed = salvo_for(shooter, enemy, weapons, worth, limit)
        if (gain := (1 - missed) * worth - cost) > best_gain:
            best, best_gain = [Suppress(flier.pilot.id), *shooter.orders(enemy, load)], gain
    return best


def suppressions(content: Content, state: Campaign) -> Iterator[Advice]:
    """Firing and saving the weapons are rivals, unless all that would be fired is the cannon."""
    mission = state.current
    enemy = mission.enemy(mission.open_threat.enemy)
    why = f"Every weapon is kept, and {enemy.name} attacks: {attack_odds(content, mission, enemy, False)}"
    save = Advice("save-weapons", "Save the weapons", why, (), aim=Aim.JOB)
    if orders := suppression(content, mission):
        yield _suppressing(content, mission, enemy, orders)
        if mission.hits_wanted and any(key in mission.flier(pilot).load for pilot, key in _fired(orders)):
            yield save
        return
    yield save
    if orders := suppression(content, mission, at_any_cost=True):
        yield _suppressing(content, mission, enemy, orders)


def _fired(orders: Orders) -> list[tuple[str, str]]:
    return [(pilot, key) for pilot, load in loads_spent(orders).items() for key in load]


def _suppressing(content: Content, mission: Mission, enemy: Enemy, orders: Orders) -> Advice:
    [(pilot, load)] = loads_spent(orders).items()
    shooter = Shooter(content, mission, mission.flier(pilot), Occasion.SUPPRESSION)
    why = f"{shooter.odds(load, enemy)} at no cost in Stress, using {load_tally(content, load)}"
    return Advice("suppress-it", f"{shooter.flier.name} Suppresses {enemy.name}", why, orders, aim=Aim.SAFETY)


def evade_all(mission: Mission) -> Orders:
    return [Evade(pilot, True) for pilot in mission.open_threat.victims]


def evaders(content: Content, mission: Mission) -> list[Flier]:
    """The victims for whom Evading is worth its Stress."""
    enemy = mission.enemy(mission.open_threat.enemy)

    def is_worth_it(victim: Flier) -> bool:
        load = valuation.load_worth(content, mission, victim)
        holding, evading = (valuation.threat_cost(content, mission, enemy, victim, one, load) for one in (False, True))
        return evading < holding

    return [victim for victim in victims_of(mission) if is_worth_it(victim)]


def evasions(content: Content, state: Campaign) -> Iterator[Advice]:
    """Evading and holding course are rivals, unless the victims are drones, which Evade for nothing."""
    mission = state.current
    enemy, victims = mission.enemy(mission.open_threat.enemy), victims_of(mission)

    def evade(fliers: list[Flier]) -> Advice:
        stress = content.combat.evasion_stress * any(not flier.pilot.drone for flier in fliers)
        title = f"{named(fliers)} {agreeing(fliers, 'Evades', 'Evade')}"
        why = f"Only {attack_odds(content, mission, enemy, True)}, for {stress} Stress"
        return Advice("evade", title, why, [Evade(flier.pilot.id, True) for flier in fliers], aim=Aim.SAFETY)

    def hold() -> Advice:
        why = f"Spares the Stress of Evading, and risks {attack_odds(content, mission, enemy, False)}"
        return Advice(
            "hold-course", f"{named(victims)} {agreeing(victims, 'holds', 'hold')} course", why, (), aim=Aim.REST
        )

    if evading := evaders(content, mission):
        yield evade(evading)
        if any(not flier.pilot.drone for flier in evading):
            yield hold()
    else:
        yield hold()
        yield evade(victims)
