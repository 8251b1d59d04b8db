"""`/crew`."""

import discord
from discord import app_commands

from bot.commands.exchange import Exchange, Interaction
from bot.commands.lookups import suggest_aviators
from bot.table import command, crewing
from bot.views.crew import crew_card

group = app_commands.Group(name="crew", description="The people playing")


@group.command(description="Join the crew, or come back from being away")
async def join(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        member = sitting.campaign.crew.find(exchange.player.id)
        greeting = "You are already on the crew." if member and not member.away else "Welcome aboard."
        crewing.join(sitting, exchange.player)
    await exchange.reply(f"{greeting} {await exchange.tables.link_to_panel(sitting.campaign)}")


@group.command(description="Leave the crew")
async def leave(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        crewing.leave(sitting, exchange.player)
    await exchange.reply("You have left the crew.")


@group.command(description="Let votes go on without you, until you next vote")
async def away(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        crewing.go_away(sitting, exchange.player)
    await exchange.reply("You are away: you will not be pinged, and a majority does not need you. Vote to come back.")


@group.command(name="list", description="Who is playing")
async def list_members(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    sitting = await exchange.look()
    match = sitting.match
    await exchange.reply(crew_card(sitting.campaign, match.box.ruleset.roster(match.game.state) if match.saves else []))


@group.command(description="Make an aviator yours, and hear when they score or go down")
@app_commands.describe(aviator="Their call sign", name="A new call sign for them, up to 20 characters")
@app_commands.autocomplete(aviator=suggest_aviators)
async def adopt(interaction: Interaction, aviator: str, name: str | None = None) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        crewing.adopt(sitting, exchange.player, aviator, name)
    await exchange.reply("Adopted. Reports will mention you when your aviator scores or goes down.")


@group.command(description="Choose whether this campaign pings you")
@app_commands.describe(enabled="False stops them, for you alone")
async def pings(interaction: Interaction, enabled: bool) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        crewing.member_of(sitting, exchange.player).pings = enabled
    await exchange.reply("You will be pinged when the crew is." if enabled else "This campaign will not ping you.")


@group.command(name="handover", description="Hand command to another member (commander)")
@app_commands.describe(member="The new commander")
async def hand_over(interaction: Interaction, member: discord.User) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        command.hand_over(sitting, exchange.player, member.id)
    await exchange.reply("Handed over.")
