"""`/vote`, and the buttons on votes and reports."""

from discord import app_commands

from bot.campaigns import commanding, voting
from bot.campaigns.campaign import Status
from bot.campaigns.permissions import require_own_side, vote_on_show, why_no_vote
from bot.campaigns.posts import Report
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import Tally
from bot.campaigns.vote import letter
from bot.discord_ui.commands.posting import is_private_thread, posting_problem, require_permission_to_post
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.views.card import Card, post_card
from bot.discord_ui.views.details import details_card
from bot.discord_ui.views.report import dice_card, stretch_of
from rules.core.prose import listed

group = app_commands.Group(name="vote", description="The open vote")


@group.command(description="Bring the open vote down to the bottom of the channel")
async def status(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        require_permission_to_post(interaction)
        transaction.campaign.in_private_thread = is_private_thread(interaction)
        voting.repost(transaction)
    campaign = transaction.campaign
    is_shown = campaign.vote or campaign.status is Status.LOBBY
    done = "Reposted below." if is_shown else why_no_vote(campaign)
    await context.reply(await posting_problem(context, context.channel) or done)


@group.command(description="Close the vote and count it now (commander)")
async def close(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        commanding.close_now(transaction, context.player)
    await context.reply("The vote is closed.")


@group.command(description="Take back your vote, and any proposal of yours that nobody else backs")
async def withdraw(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        proposals = voting.withdraw(transaction, context.player)
    also = f", and so is your proposal {listed(map(letter, proposals))}" if proposals else ""
    await context.reply(f"Your vote is withdrawn{also}.")


async def cast_ballot(context: InteractionContext, decision: int, number: int) -> None:
    """The vote itself shows a ballot, unless the tally is hidden."""
    async with context.edit() as transaction:
        voting.cast(transaction, context.player, decision, number)
        campaign = transaction.campaign
        in_gallery = context.player.id in vote_on_show(campaign).gallery
    is_hidden = campaign.settings.tally is Tally.HIDDEN
    uncounted = f" It is shown as the gallery's, and not counted: the crew is for <@&{campaign.settings.role}>."
    receipt = Card([f"You voted for **{letter(number)}**.{uncounted if in_gallery else ''}"], None, secret=is_hidden)
    message = context.interaction.message
    if message and message.flags.ephemeral:
        await context.replace(receipt)
    elif is_hidden or in_gallery:
        await context.reply(receipt)


async def fly_on(context: InteractionContext, decision: int) -> None:
    async with context.edit() as transaction:
        voting.propose_flying_on(transaction, context.player, decision)


async def extend(context: InteractionContext, decision: int) -> None:
    async with context.edit() as transaction:
        voting.extend(transaction, context.player, decision)


async def ask_to_stop(context: InteractionContext, decision: int) -> None:
    async with context.edit() as transaction:
        is_asked = voting.ask_to_stop(transaction, context.player, decision)
    if is_asked:
        await context.reply(
            "After this vote I will stop at the next decision, even if the staff finds it obvious, "
            "so that you can **Propose** your own orders. Press again to take that back."
        )


async def explain(context: InteractionContext, decision: int) -> None:
    snapshot = await context.read()
    vote_on_show(snapshot.campaign, decision)
    await context.reply(post_card(snapshot.saved_game.definition.narrator.explain(snapshot.game)))


async def _details(context: InteractionContext, decision: int, number: int | None, page: int = 0) -> Card:
    """With no number: the proposal that the player backs, or else the first."""
    snapshot = await context.read()
    vote = vote_on_show(snapshot.campaign, decision)
    if vote.pilots:
        raise Refused("These orders are each pilot's own. **Give my orders** shows yours.")
    context.services.odds.ask(snapshot)
    if number not in vote.proposals:
        number = vote.ballots.get(context.player.id, min(vote.proposals))
    return details_card(snapshot, vote, number, page)


async def open_details(context: InteractionContext, decision: int) -> None:
    await context.reply(await _details(context, decision, None))


async def choose_details(context: InteractionContext, decision: int) -> None:
    await context.replace(await _details(context, decision, context.picked_number))


async def turn_details(context: InteractionContext, decision: int, number: int, page: int) -> None:
    await context.replace(await _details(context, decision, number, page))


async def _dice(context: InteractionContext, report: Report, page: int) -> Card:
    """The reports of a channel's earlier campaigns keep their dice."""
    assert context.campaign is not None
    snapshot = await context.campaigns.read_by_id(context.campaign)
    if snapshot.campaign.channel != context.channel:
        raise Refused("That report belongs to another channel.")
    require_own_side(snapshot.campaign, context.player)
    events = await context.campaigns.events(snapshot, *stretch_of(snapshot.campaign, report))
    definition = snapshot.saved_game.definition
    return dice_card(snapshot.campaign, report, definition.narrator.dice(definition.content, events), page)


async def open_dice(context: InteractionContext, start: int, end: int) -> None:
    await context.reply(await _dice(context, Report(start, end), page=0))


async def turn_dice(context: InteractionContext, start: int, end: int, page: int) -> None:
    await context.replace(await _dice(context, Report(start, end), page))


BUTTONS: dict[str, Handler] = {
    "vote": cast_ballot,
    "flyon": fly_on,
    "extend": extend,
    "stop": ask_to_stop,
    "explain": explain,
    "details": open_details,
    "detailspick": choose_details,
    "detailspage": turn_details,
    "dice": open_dice,
    "dicepage": turn_dice,
}
