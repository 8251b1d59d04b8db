"""Service records, the roll of honour, the best results and the memorial wall."""

from bot.campaigns import catalogue
from bot.campaigns.records.summary import Summary
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.views.card import Card
from bot.discord_ui.views.records.honours import best_card, roll_card, wall_card
from bot.discord_ui.views.records.service import service_card
from bot.services.records import player_record, roll_of_honour
from bot.storage.records import NEWEST

CAMPAIGNS_ON_A_WALL_PAGE = 4


async def record_of(context: InteractionContext, user: int, name: str) -> Card:
    return service_card(await player_record(context.campaigns.stores.records, context.place, user), name)


async def best_results(context: InteractionContext) -> dict[str, Summary]:
    """By campaign id, the easiest first."""
    listed = [scenario.id for _, scenario in catalogue.listing(context.campaigns.definitions.values())]
    return await context.campaigns.stores.records.best_results(context.place, listed)


async def own_record(context: InteractionContext) -> None:
    await context.show_privately(await record_of(context, context.player.id, context.player.name))


async def roll(context: InteractionContext) -> None:
    await context.show_privately(roll_card(await roll_of_honour(context.campaigns.stores.records, context.place)))


async def best(context: InteractionContext, page: int) -> None:
    await context.show_privately(best_card(list((await best_results(context)).values()), page))


async def wall(context: InteractionContext, before: int) -> None:
    records = context.campaigns.stores.records
    found = await records.with_losses(context.place, before or NEWEST, CAMPAIGNS_ON_A_WALL_PAGE + 1)
    await context.show_privately(wall_card(found[:CAMPAIGNS_ON_A_WALL_PAGE], len(found) > CAMPAIGNS_ON_A_WALL_PAGE))


BUTTONS: dict[str, Handler] = {"record": own_record, "honours": roll, "best": best, "wall": wall}
