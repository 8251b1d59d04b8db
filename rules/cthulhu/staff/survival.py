"""The staff under fire: the order of attacks, Suppression, Evasion, jettison and rescue."""

from collections.abc import Iterator

from rules.core.decisions import Advice, Order, Orders
from rules.core.rolls import total_of
from rules.cthulhu import enemy_attacks, phobias, rescue
from rules.cthulhu.content import Content
from rules.cthulhu.enemy_attacks import victims_of
from rules.cthulhu.mission import Enemy, Mission
from rules.cthulhu.orders import Evade, NextAttacker, Spend, Suppress
from rules.cthulhu.questions.salvo import Gunner
from rules.cthulhu.questions.stores import ground_weapons, in_a_dogfight, laden, rescuers
from rules.cthulhu.staff import stakes
from rules.cthulhu.staff.targeting import salvo_for
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Occasion, Phobia, Power, Status
from rules.cthulhu.wording import enemy_facts, insanity_attack

AT_ANY_COST = 50.0


def attack_orders(content: Content, state: Campaign) -> Iterator[Advice]:
    """The worst first, while there are weapons to Suppress with. Displacement last, so that it wakes nobody."""
    mission = state.current

    def urgency(number: int) -> float:
        enemy = mission.foe(number)
        return 0 if enemy is None else -1 if enemy.card.power is Power.DISPLACE else stakes.menace(enemy.card)

    for place, number in enumerate(sorted(enemy_attacks.ready(mission), key=urgency, reverse=True)):
        enemy = mission.foe(number)
        facts = enemy_facts(enemy.card) if enemy else insanity_attack(mission.target)
        why = facts if place else f"The worst, while there are weapons to answer it. {facts}"
        yield Advice(f"{mission.who(enemy).name} first", why, [NextAttacker(number)], minor=True)
    yield Advice("Carry on", "Nobody else can attack", (), minor=True)


def _at_stake(content: Content, mission: Mission, enemy: Enemy) -> float:
    if enemy.card.power is Power.SUMMON:
        return stakes.menace(enemy.card) * (0.5 if mission.destroyed else 1)
    total = 0.0
    for victim in victims_of(mission):
        load = stakes.load_worth(content, mission, victim)
        total += min([stakes.threat_cost(content, mission, enemy, victim, evading, load) for evading in (False, True)])
    return total


def suppression(content: Content, mission: Mission, at_any_cost: bool = False) -> Orders:
    enemy = mission.enemy(mission.open_threat.enemy)
    best: list[Order] = []
    worth, most_gained = None, 0.0
    for flier in mission.flying:
        gunner = Gunner(content, mission, flier, Occasion.SUPPRESSION)
        if not (weapons := gunner.usable(enemy)) or phobias.status(mission, flier) is Status.UNFIT:
            continue
        worth = AT_ANY_COST if at_any_cost else worth or _at_stake(content, mission, enemy)
        load, cost = salvo_for(gunner, enemy, weapons, worth, min(2, phobias.most_at_once(content, flier.pilot)))
        missed = 1.0
        for key, count in load.items():
            missed *= (1 - gunner.expected(key, enemy)) ** count
        if (gain := (1 - missed) * worth - cost) > most_gained:
            best, most_gained = [Suppress(flier.pilot.id), *gunner.orders(enemy, load)], gain
    return best


def suppressions(content: Content, state: Campaign) -> Iterator[Advice]:
    save = Advice("Save the weapons", "They will do more good later", ())
    orders = suppression(content, state.current)
    yield Advice("Suppress it", "A hit stops this attack, and costs no Stress", orders) if orders else save
    if orders := suppression(content, state.current, at_any_cost=True):
        yield Advice("Stop it at any cost", "The best chance, whatever it uses up", orders)
    yield save


def evade_all(mission: Mission) -> Orders:
    return [Evade(pilot, True) for pilot in mission.open_threat.victims]


def evasions(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    enemy = mission.enemy(mission.open_threat.enemy)
    orders = []
    for victim in victims_of(mission):
        load = stakes.load_worth(content, mission, victim)
        holding, evading = (stakes.threat_cost(content, mission, enemy, victim, one, load) for one in (False, True))
        orders += [Evade(victim.pilot.id, True)] * (evading < holding)
    hold = Advice("Hold course", "Takes the roll as it comes, and spares the Stress", ())
    yield Advice("Evade", "The safety is worth the Stress", orders) if orders else hold
    yield Advice("Evade", "Safer now, for Stress that lasts", evade_all(mission))
    yield hold


def jettisons(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    drops = [
        Spend(flier.pilot.id, Occasion.JETTISON, key, count)
        for flier in laden(content, mission)
        if in_a_dogfight(mission, flier) and not flier.pilot.grip(Phobia.DISPOSOPHOBIA)
        for key, count in ground_weapons(content, flier).items()
    ]
    ideas = [Advice("Keep the bombs", "They are what the flight came for", (), minor=True)]
    ideas += [Advice("Drop them and fight", "Ends the dogfight penalty", drops)] * bool(drops)
    return iter(ideas if mission.hits_wanted else ideas[::-1])


def _covering_fire(content: Content, mission: Mission, weight: float) -> Orders:
    orders = []
    for flier in rescuers(mission):
        most = phobias.most_at_once(content, flier.pilot)
        for key, held in ground_weapons(content, flier).items():
            count = 0
            while weight > 0 and count < min(held, most):
                count, weight = count + 1, weight - content.weapons[key].weight
            most -= count
            orders.append(Spend(flier.pilot.id, Occasion.RESCUE, key, count))
    return orders


def rescues(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    downed = rescue.awaiting_rescue(mission)
    carried = sum(
        content.weapons[key].weight * count
        for flier in rescuers(mission)
        for key, count in ground_weapons(content, flier).items()
    )
    certain = content.rescue.quick - 1 - total_of(rescue.modifiers(content, mission, downed[0], 0))
    share = _covering_fire(content, mission, min(certain, carried / len(downed)))
    yield Advice("Cover the rescue", "His share of what is left, as far as it helps", share)
    yield Advice("Everything for him", "Leaves nothing for anyone else", _covering_fire(content, mission, carried))
