"""The mission that an objective makes."""

from collections.abc import Iterator

from rules.hornet.campaign.suppliers import setup_for
from rules.hornet.model.cards import BriefingCard, ConditionCard
from rules.hornet.model.effects import Ace
from rules.hornet.model.mission import Setup
from rules.hornet.theatres.operations.cards import AceCard
from rules.hornet.theatres.operations.facts import facts_of, told
from rules.hornet.theatres.operations.situation import MAX_TEXT, Situation


def setup_at(situation: Situation, key: str, briefing: BriefingCard) -> Setup:
    card, conditions = situation.card, list(lasting_conditions(situation))
    if card.ace and key in situation.board.ace.covers:
        conditions.append(_ace_condition(situation, card.ace))
    setup = setup_for(situation.campaign, situation.target(key), briefing, card.enemy, conditions)
    setup.story = told(situation.task(key).briefing, facts_of(situation))
    setup.search = card.rescue.search
    return setup


def lasting_conditions(situation: Situation) -> Iterator[ConditionCard]:
    """The rewards of what lies destroyed, and the enemy's reinforcements."""
    card, board = situation.card, situation.board
    for objective in (card.objectives[key] for key in board.destroyed):
        if objective.reward:
            yield ConditionCard(name=objective.name, text="Out of action.", effects=objective.reward)
    for clock in (card.clocks[key] for key in board.struck):
        if clock.reinforces:
            yield ConditionCard(name=clock.name, effects=clock.reinforces)


def _ace_condition(situation: Situation, ace: AceCard) -> ConditionCard:
    victims = situation.board.ace.victims
    serving = [victim for victim in victims if not situation.campaign.squadron.career(victim).lost]
    grudge = f"He remembers hitting {situation.call_signs(serving)}, whom he will pick first."
    effect = Ace(call_sign=ace.call_sign, aircraft=ace.aircraft, skill=ace.skill, hunts=tuple(victims))
    return ConditionCard(name=ace.name, text=grudge[:MAX_TEXT] if serving else ace.text, effects=(effect,))
