"""A refusal as its player reads it."""

from bot.campaigns.permissions import LacksRole
from bot.campaigns.refusals import Refused
from bot.narration.markup import escape

GALLERY = "You can vote from the gallery, where votes are shown but not counted."


def refusal_text(refusal: Refused) -> str:
    if isinstance(refusal, LacksRole):
        return f"This crew is only for people with the <@&{refusal.role}> role. {GALLERY}"
    return refusal.text.render(escape)
