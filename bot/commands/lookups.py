"""What the commands that only read have in common."""

from collections.abc import Callable
from typing import Any

from bot.commands.exchange import Exchange, Interaction
from bot.commands.suggestions import Choices, suggest
from bot.narration.narrator import Narrator, Post
from bot.table.box import AnyGame
from bot.table.refusals import Refused
from bot.views.card import post_card


async def show(interaction: Interaction, tell: Callable[[Narrator[Any, Any], AnyGame], Post]) -> None:
    """Reply with what the narrator has to tell of the channel's game."""
    exchange = Exchange(interaction)
    sitting = await exchange.look()
    post = tell(sitting.match.box.narrator, sitting.match.game)
    await exchange.reply(post_card(post))


async def suggest_aviators(interaction: Interaction, typed: str) -> Choices:
    try:
        game = (await Exchange(interaction).look()).match.game
    except Refused:
        return []
    return suggest(typed, game.ruleset.roster(game.state))
