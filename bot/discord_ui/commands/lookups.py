"""What the commands that only read have in common."""

from collections.abc import Callable
from typing import Any

from bot.campaigns.definition import AnyGame
from bot.campaigns.refusals import Refused
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, suggest
from bot.discord_ui.views.card import post_card
from bot.narration.narrator import Narrator, Post
from rules.core.events import Who


async def show(interaction: Interaction, tell: Callable[[Narrator[Any, Any], AnyGame], Post]) -> None:
    """Reply with what the narrator has to tell of the channel's game."""
    context = InteractionContext(interaction)
    snapshot = await context.read()
    post = tell(snapshot.narrator, snapshot.game)
    await context.reply(post_card(post))


def all_who_served(game: AnyGame) -> list[Who]:
    """The aviators now with the squadron, and then those whom it has lost."""
    return [*game.ruleset.roster(game.state), *game.ruleset.fallen(game.state)]


async def suggest_aviators(interaction: Interaction, typed: str) -> Choices:
    """Those now with the squadron."""
    return await _suggest_among(interaction, typed, lambda game: game.ruleset.roster(game.state))


async def suggest_all_who_served(interaction: Interaction, typed: str) -> Choices:
    return await _suggest_among(interaction, typed, all_who_served)


async def _suggest_among(interaction: Interaction, typed: str, aviators: Callable[[AnyGame], list[Who]]) -> Choices:
    try:
        game = (await InteractionContext(interaction).read()).game
    except Refused:
        return []
    return suggest(typed, aviators(game))
