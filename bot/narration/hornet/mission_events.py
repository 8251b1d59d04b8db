"""The text of a Special Condition or a Mission Event."""

from collections.abc import Sequence

from bot.narration.budget import clip
from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Weight
from bot.narration.markup import bold, escape
from rules.core.events import Who
from rules.hornet.content import Content
from rules.hornet.model.effects import Branch, Choice, Dogfight, Effect
from rules.hornet.model.events import CardDrawn
from rules.hornet.model.wording import describe_all

MAX_CARD_TEXT = 600


def card_line(content: Content, name: str, text: str, effects: Sequence[Effect]) -> Line:
    """A card's name, text and rules. A choice is left out, since the vote lists its branches."""
    settled = [effect for effect in effects if not isinstance(effect, Choice)]
    return worded_card_line(name, text, describe_all(settled, content) if settled or not effects else "")


def worded_card_line(name: str, text: str, rules: str) -> Line:
    flavour = f" *{escape(text)}*" if text else ""
    second_line = f"\n{clip(escape(rules), MAX_CARD_TEXT)}" if rules else ""
    return Line(f"🃏 {bold(name)}{flavour}{second_line}", Weight.VITAL)


def call_line(content: Content, label: str, cards: Sequence[CardDrawn]) -> Line:
    """The branch taken on the latest of the cards."""
    taken = [branch for branch in _branches(cards[:1]) if branch.label == label]
    rules = f" {_rules(content, taken[0].effects)}" if taken else ""
    return Line(f"Your call: {bold(label)}.{rules}", Weight.NOTABLE)


def stand_ins(content: Content, migs: Sequence[Who], cards: Sequence[CardDrawn]) -> str:
    """A note, if the latest card names other aircraft than those that came."""
    holders: list[CardDrawn | Branch] = [*cards[:1], *_branches(cards[:1])]
    effects = [effect for holder in holders for effect in holder.effects]
    fights = [effect for effect in effects if isinstance(effect, Dogfight)]
    named = {content.aircraft[kind].name for fight in fights for kind in fight.enemies}
    if not named or all(vocabulary.type_of(mig) in named for mig in migs):
        return ""
    return "This campaign's enemy flies other types than the card names."


def _branches(cards: Sequence[CardDrawn]) -> list[Branch]:
    choices = [effect for card in cards for effect in card.effects if isinstance(effect, Choice)]
    return [branch for choice in choices for branch in choice.options]


def _rules(content: Content, effects: Sequence[Effect]) -> str:
    return clip(escape(describe_all(effects, content)), MAX_CARD_TEXT)
