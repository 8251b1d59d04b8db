"""`/squadron`."""

from discord import app_commands

from bot.campaigns import commanding
from bot.campaigns.pilots.aviators import find_aviator
from bot.discord_ui.commands.lookups import all_who_served, show, suggest_all_who_served
from bot.discord_ui.commands.naming import lettering_warning
from bot.discord_ui.interactions.context import SHARE, InteractionContext
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.views.card import paragraph

group = app_commands.Group(name="squadron", description="Your aviators and aircraft, or your fleet")


@group.command(description="Who is fit to fly, and in what. For a fleet: its forces, ports and airfields")
@app_commands.describe(share=SHARE)
async def status(interaction: Interaction, share: bool = False) -> None:
    await show(interaction, lambda narrator, game: narrator.squadron(game))


@group.command(description="One aviator's card and record")
@app_commands.describe(aviator="Their call sign", share=SHARE)
@app_commands.autocomplete(aviator=suggest_all_who_served)
async def aviator(interaction: Interaction, aviator: str, share: bool = False) -> None:
    await show(
        interaction, lambda narrator, game: narrator.aviator(game, find_aviator(all_who_served(game), aviator).id)
    )


@group.command(description="Give the squadron a new name (commander)")
@app_commands.describe(name="Up to 40 characters")
async def rename(interaction: Interaction, name: str) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        commanding.rename_squadron(transaction, context.player, name)
    await context.reply(paragraph("Renamed.", lettering_warning(name)))
