"""`/crew`."""

import discord
from discord import app_commands

from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange, Interaction
from bot.commands.lookups import suggest_aviators
from bot.commands.naming import lettering_warning
from bot.table import command, crewing
from bot.table.crew import Player
from bot.views.card import custom_id, line, paragraph, question
from bot.views.crew import crew_card
from bot.views.people import name_of

WELCOME = "Welcome aboard. Votes will wait for you, until you type `/crew away` or `/crew leave`."
ALREADY_JOINED = "You are already on the crew. `/crew leave` takes you off it."

group = app_commands.Group(name="crew", description="The people playing")


async def join_crew(exchange: Exchange) -> str:
    """Returns the greeting."""
    async with exchange.sit() as sitting:
        member = sitting.campaign.crew.find(exchange.player.id)
        greeting = ALREADY_JOINED if member and not member.away else WELCOME
        crewing.join(sitting, exchange.player)
    return greeting


@group.command(description="Join the crew, or come back from being away")
async def join(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    greeting = await join_crew(exchange)
    link = await exchange.tables.link_to_panel((await exchange.look()).campaign)
    await exchange.reply(f"{greeting} {link}")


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
    await exchange.reply("You are away: you will not be pinged, and no vote will wait for you. Vote to come back.")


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
    adopted = "Adopted. Reports will name you when your aviator scores or goes down."
    await exchange.reply(paragraph(adopted, lettering_warning(name)))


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
        command.hand_over(sitting, exchange.player, Player(member.id, name=member.display_name))
    await exchange.reply("Handed over.")


@group.command(description="Take someone off the crew (commander)")
@app_commands.describe(member="Who is to go. You are asked to confirm")
async def remove(interaction: Interaction, member: discord.User) -> None:
    exchange = Exchange(interaction)
    campaign = (await exchange.look()).campaign
    command.member_to_remove(campaign, exchange.player, member.id)
    text = (
        f"Remove **{name_of(campaign.crew, member.id)}** from the crew? Their vote and their aviator go with them. "
        "They can join again, unless `/campaign settings` has a `role` that they lack."
    )
    await exchange.reply(question(text, "Remove", custom_id("remove", campaign.id, member.id), "Keep them"))


async def confirm_removal(exchange: Exchange, member: int) -> None:
    async with exchange.sit() as sitting:
        command.remove(sitting, exchange.player, member)
    await exchange.replace(line("Removed."))


BUTTONS: dict[str, Handler] = {"remove": confirm_removal}
