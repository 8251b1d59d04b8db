"""`/crew`."""

import discord
from discord import app_commands

from bot.campaigns import commanding, membership
from bot.campaigns.crew import Player
from bot.campaigns.pilots import aviators
from bot.discord_ui.commands.honours import record_of
from bot.discord_ui.commands.lookups import suggest_aviators
from bot.discord_ui.commands.naming import lettering_warning
from bot.discord_ui.commands.privacy import ask_to_forget
from bot.discord_ui.interactions.context import SHARE, InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.views.card import custom_id, line, paragraph, question
from bot.discord_ui.views.crew import crew_card
from bot.discord_ui.views.people import name_of

WELCOME = "Welcome aboard. Votes will wait for you, until you type `/crew away` or `/crew leave`."
ALREADY_JOINED = "You are already on the crew. `/crew leave` takes you off it."

group = app_commands.Group(name="crew", description="The people playing")


async def join_crew(context: InteractionContext) -> str:
    """Returns the greeting."""
    async with context.edit() as transaction:
        member = transaction.campaign.crew.find(context.player.id)
        greeting = ALREADY_JOINED if member and not member.away else WELCOME
        membership.join(transaction, context.player)
    return greeting


@group.command(description="Join the crew, or come back from being away")
async def join(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    greeting = await join_crew(context)
    link = await context.panel_link((await context.read()).campaign)
    await context.reply(f"{greeting} {link}")


@group.command(description="Leave the crew")
async def leave(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        membership.leave(transaction, context.player)
    await context.reply("You have left the crew.")


@group.command(description="Let votes go on without you, until you next vote")
async def away(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        membership.go_away(transaction, context.player)
    await context.reply("You are away: you will not be pinged, and no vote will wait for you. Vote to come back.")


@group.command(name="list", description="Who is playing")
async def list_members(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    snapshot = await context.read()
    saved_game = snapshot.saved_game
    await context.reply(
        crew_card(
            snapshot.campaign,
            saved_game.definition.ruleset.roster(snapshot.game.state) if saved_game.saves else [],
        )
    )


@group.command(description="Make an aviator yours, and hear when they score or go down")
@app_commands.describe(aviator="Their call sign", name="A new call sign for them, up to 20 characters")
@app_commands.autocomplete(aviator=suggest_aviators)
async def adopt(interaction: Interaction, aviator: str, name: str | None = None) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        aviators.adopt(transaction, context.player, aviator, name)
    adopted = "Adopted. Reports will name you when your aviator scores or goes down."
    await context.reply(paragraph(adopted, lettering_warning(name)))


@group.command(description="Choose whether this campaign pings you")
@app_commands.describe(enabled="False stops them, for you alone")
async def pings(interaction: Interaction, enabled: bool) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        membership.member_of(transaction, context.player).pings = enabled
    await context.reply("You will be pinged when the crew is." if enabled else "This campaign will not ping you.")


@group.command(description="A player's service record, and the server's roll of honour")
@app_commands.describe(member="Whose. Your own, if you leave this out", share=SHARE)
async def record(interaction: Interaction, member: discord.User | None = None, share: bool = False) -> None:
    context, whose = InteractionContext(interaction), member or interaction.user
    await context.reply(await record_of(context, whose.id, whose.display_name))


@group.command(description="Erase your id, name and own words from all that the bot has stored")
async def forget(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    await context.reply(ask_to_forget(context))


@group.command(name="handover", description="Hand command to another member (commander)")
@app_commands.describe(member="The new commander")
async def hand_over(interaction: Interaction, member: discord.User) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        commanding.hand_over(transaction, context.player, Player(member.id, name=member.display_name))
    await context.reply("Handed over.")


@group.command(description="Take someone off the crew (commander)")
@app_commands.describe(member="Who is to go. You are asked to confirm")
async def remove(interaction: Interaction, member: discord.User) -> None:
    context = InteractionContext(interaction)
    campaign = (await context.read()).campaign
    commanding.member_to_remove(campaign, context.player, member.id)
    text = (
        f"Remove **{name_of(campaign.crew, member.id)}** from the crew? Their vote and their aviator go with them. "
        "They can join again, unless `/campaign settings` has a `role` that they lack."
    )
    await context.reply(question(text, "Remove", custom_id("remove", campaign.id, member.id), "Keep them"))


async def confirm_removal(context: InteractionContext, member: int) -> None:
    async with context.edit() as transaction:
        commanding.remove(transaction, context.player, member)
    await context.replace(line("Removed."))


BUTTONS: dict[str, Handler] = {"remove": confirm_removal}
