"""`/mission`, but for the commands that edit a draft."""

from discord import app_commands

from bot.campaigns import commanding
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignSnapshot
from bot.discord_ui.commands.lookups import show
from bot.discord_ui.interactions.context import SHARE, InteractionContext
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.views.card import Card, post_card, with_footnote
from bot.discord_ui.views.reviews import mission_review

group = app_commands.Group(name="mission", description="The mission being flown, or the fleet's orders")


@group.command(description="What you are up against, and what is at stake")
@app_commands.describe(share=SHARE)
async def briefing(interaction: Interaction, share: bool = False) -> None:
    await show(interaction, lambda narrator, game: narrator.briefing(game))


@group.command(name="map", description="The battle as it stands")
@app_commands.describe(share=SHARE)
async def show_map(interaction: Interaction, share: bool = False) -> None:
    await show(interaction, lambda narrator, game: narrator.map(game))


@group.command(description="How a mission or a war went, and where its points came from")
@app_commands.describe(mission="Its number. The last one flown, if you leave this out", share=SHARE)
async def debrief(interaction: Interaction, mission: int | None = None, share: bool = False) -> None:
    context = InteractionContext(interaction)
    await context.reply(await debrief_card(context, await context.read(), mission))


async def debrief_card(context: InteractionContext, snapshot: CampaignSnapshot, mission: int | None) -> Card:
    definition, ends = snapshot.saved_game.definition, snapshot.mission_ends
    number = len(ends) if mission is None else mission
    if not ends and snapshot.campaign.has_sides:
        raise Refused("A war has one debrief, at its end. `/campaign log` shows the score and the ships sunk so far.")
    if not ends:
        raise Refused("There is no debrief until the first mission is over.")
    if not 1 <= number <= len(ends):
        raise Refused(f"There is no debrief for mission {number}. The last one flown was mission {len(ends)}.")
    events = await context.campaigns.events(snapshot, [0, *ends][number - 1], ends[number - 1])
    card = post_card(definition.narrator.debrief(definition.content, events))
    review = snapshot.saved_game.save.review_of(number)
    return with_footnote(card, mission_review(review) if review and review.is_complete else "")


@group.command(description="Take back the last orders, if no die has been rolled since (commander)")
async def undo(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        commanding.undo(transaction, context.player)
    await context.reply("Taken back.")
