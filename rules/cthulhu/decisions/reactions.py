"""The Enemy Attack step: which attack comes next, who Suppresses it, and who Evades."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.core.decisions import FLIGHT, Decision, Form, Label, Orders, Question, Refusal, Topic, of_kind
from rules.core.prose import listed, percent
from rules.core.rolls import chance, total_of
from rules.cthulhu.decisions.labels import foe_aliases, subject
from rules.cthulhu.decisions.salvo import Shooter, salvo_form
from rules.cthulhu.mission import enemy_attacks, insanity, shots
from rules.cthulhu.mission.enemy_attacks import HARMFUL, victims_of
from rules.cthulhu.mission.spending import loads_spent
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.orders import Evade, NextAttacker, Suppress
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Power
from rules.cthulhu.model.wording import enemy_facts, insanity_attack, load_tally


def next_attacker_decision(content: Content, state: Campaign) -> Decision:
    mission = state.current

    def describe(order: NextAttacker) -> Label:
        enemy = mission.foe(order.foe)
        if enemy is not None:
            return Label(enemy.name, enemy_facts(enemy.card), aliases=foe_aliases(enemy))
        exposed = insanity.exposed(mission)
        odds = ", ".join(f"{flier.name} {percent(_insanity_chance(mission, flier))}" for flier in exposed)
        return Label(mission.target.name, insanity_attack(mission.target), odds, aliases=foe_aliases(None))

    def form() -> Form:
        if attackers := enemy_attacks.ready_attackers(mission):
            yield Question(Topic.EVADE, FLIGHT, "Next attack", [NextAttacker(number) for number in attackers], describe)

    def summary(orders: Orders) -> Iterator[str]:
        return (f"{describe(order).text} next" for order in of_kind(orders, NextAttacker))

    question = "Which attack is resolved next?"
    return Decision("enemy-order", "The enemy attacks", question, form, standing_order="enemy-order", summary=summary)


def _insanity_chance(mission: Mission, flier: Flier) -> float:
    return 1 - chance(insanity.sanity_needed(mission), total_of(insanity.sanity_modifiers(mission, flier.pilot)))


def _title(mission: Mission, enemy: Enemy) -> str:
    if enemy.card.power is Power.SUMMON:
        return f"{enemy.name} summons"
    return f"{enemy.name} attacks {listed(victim.name for victim in victims_of(mission))}"


def attack_odds(content: Content, mission: Mission, enemy: Enemy, evading: bool) -> str:
    """The chances of the enemy's attack, in words."""
    chances = enemy_attacks.chances(content, mission, enemy, evading)
    if enemy.card.power not in HARMFUL:
        results = {Power.MADDEN: "to Advance Insanity", Power.DISPLACE: "to be Displaced", Power.SUMMON: "to summon"}
        return f"{percent(chances[0])} {results[enemy.card.power]}"
    _, damaged, destroyed = (*chances, 0.0, 0.0)[:3]
    return f"{percent(damaged - destroyed)} Damaged, {percent(destroyed)} Destroyed"


def suppress_decision(content: Content, state: Campaign) -> Decision:
    mission = state.current
    enemy = mission.enemy(mission.open_threat.enemy)

    def shooter(pilot: str) -> Shooter:
        return Shooter(content, mission, mission.flier(pilot), Occasion.SUPPRESSION)

    def describe(order: Suppress) -> Label:
        if order.pilot is None:
            return Label("Nobody", odds=attack_odds(content, mission, enemy, False), aliases=("no", "none"), idle=True)
        suppressor = shooter(order.pilot)
        odds = suppressor.best_odds(suppressor.usable(enemy), enemy)
        return Label(suppressor.flier.name, "a hit stops the attack but does not kill", odds)

    def refuse(order: Suppress) -> Refusal | None:
        if order.pilot is None:
            return None
        return shots.shot_refusal(content, mission, mission.flier(order.pilot), enemy, Occasion.SUPPRESSION)

    def form() -> Form:
        candidates = [Suppress(None), *(Suppress(flier.pilot.id) for flier in mission.flying)]
        order = yield Question(Topic.ENGAGE, FLIGHT, "Suppress", candidates, describe, refuse)
        if order.pilot is not None:
            yield from salvo_form(shooter(order.pilot), enemy, Topic.ENGAGE)

    def summary(orders: Orders) -> Iterator[str]:
        spent = loads_spent(orders)
        for pilot, load in spent.items():
            yield f"{mission.flier(pilot).name} fires {load_tally(content, load)}: {shooter(pilot).odds(load, enemy)}"
        if not spent:
            yield "Nobody Suppresses"

    question = "Does anyone fire to Suppress it?"
    return Decision("suppress", _title(mission, enemy), question, form, standing_order="suppress", summary=summary)


def evade_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    enemy, victims = mission.enemy(mission.open_threat.enemy), victims_of(mission)
    if not victims:
        return None

    def describe(flier: Flier, order: Evade) -> Label:
        odds = attack_odds(content, mission, enemy, order.evading)
        if not order.evading:
            return Label("Hold course", odds=odds, aliases=("no", "hold"), idle=True)
        cost = 0 if flier.pilot.drone else content.combat.evasion_stress
        status = replace(flier.pilot, stress=flier.pilot.stress + cost).status
        warning = "" if status is flier.pilot.status else f"Leaves him {status.label}"
        return Label("Evade", f"{cost} Stress; the lower of two dice counts", odds, warning, aliases=("yes",))

    def form() -> Form:
        for flier in victims:
            candidates = [Evade(flier.pilot.id, False), Evade(flier.pilot.id, True)]
            yield Question(Topic.EVADE, subject(flier), "Evasion", candidates, partial(describe, flier))

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Evade):
            action = "Evades" if order.evading else "holds course"
            odds = attack_odds(content, mission, enemy, order.evading)
            yield f"{mission.flier(order.pilot).name} {action}: {odds}"

    return Decision("evade", _title(mission, enemy), "Who Evades?", form, standing_order="evade", summary=summary)
