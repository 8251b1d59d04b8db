"""`/mission`, but for the commands that edit a draft."""

from discord import app_commands

from bot.commands.exchange import SHARE, Exchange, Interaction
from bot.commands.lookups import show
from bot.table import command
from bot.table.refusals import Refused
from bot.views.card import post_card

group = app_commands.Group(name="mission", description="The mission being flown")


@group.command(description="The target, its defences and what is at stake")
@app_commands.describe(share=SHARE)
async def briefing(interaction: Interaction, share: bool = False) -> None:
    await show(interaction, lambda narrator, game: narrator.briefing(game))


@group.command(name="map", description="The battle as it stands")
@app_commands.describe(share=SHARE)
async def show_map(interaction: Interaction, share: bool = False) -> None:
    await show(interaction, lambda narrator, game: narrator.map(game))


@group.command(description="How a mission went, and where its points came from")
@app_commands.describe(mission="Its number. The last one flown, if you leave this out", share=SHARE)
async def debrief(interaction: Interaction, mission: int | None = None, share: bool = False) -> None:
    exchange = Exchange(interaction)
    sitting = await exchange.look()
    box, ends = sitting.match.box, sitting.match.save.mission_ends
    number = len(ends) if mission is None else mission
    if not ends:
        raise Refused("There is no debrief until the first mission is over.")
    if not 1 <= number <= len(ends):
        raise Refused(f"There is no debrief for mission {number}. The last one flown was mission {len(ends)}.")
    events = await exchange.tables.events(sitting, [0, *ends][number - 1], ends[number - 1])
    await exchange.reply(post_card(box.narrator.debrief(box.content, events)))


@group.command(description="Take back the last orders, if no die has been rolled since (commander)")
async def undo(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        command.undo(sitting, exchange.player)
    await exchange.reply("Taken back.")
