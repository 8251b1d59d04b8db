"""A Special Condition or Mission Event, as it is read out."""

from collections.abc import Sequence

from bot.narration.beats import Beat, Weight
from bot.narration.budget import clip
from bot.narration.markup import bold, escape
from rules.hornet.content import Content
from rules.hornet.effects import Effect
from rules.hornet.wording import describe_all

MOST_CARD_TEXT = 600


def card_beat(content: Content, name: str, text: str, effects: Sequence[Effect]) -> Beat:
    flavour = f" *{escape(text)}*" if text else ""
    rules = clip(escape(describe_all(effects, content)), MOST_CARD_TEXT)
    return Beat(f"🃏 {bold(name)}{flavour}\n{rules}", Weight.VITAL)
