"""`/vote`, and the buttons on votes and reports."""

from discord import app_commands

from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange, Interaction
from bot.commands.posting import is_private_thread, posting_problem, require_permission_to_post
from bot.table import command, voting
from bot.table.permissions import vote_on_show
from bot.table.posts import Report
from bot.table.refusals import Refused
from bot.table.terms import Tally
from bot.table.vote import letter
from bot.views.card import Card, post_card
from bot.views.details import details_card
from bot.views.report import dice_card
from rules.core.prose import listed

group = app_commands.Group(name="vote", description="The open vote")


@group.command(description="Bring the open vote down to the bottom of the channel")
async def status(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        require_permission_to_post(interaction)
        sitting.campaign.in_private_thread = is_private_thread(interaction)
        voting.repost(sitting)
    await exchange.reply(await posting_problem(exchange, exchange.channel) or "Reposted below.")


@group.command(description="Close the vote and count it now (commander)")
async def close(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        command.close_now(sitting, exchange.player)
    await exchange.reply("The vote is closed.")


@group.command(description="Take back your vote, and any proposal of yours that nobody else backs")
async def withdraw(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        proposals = voting.withdraw(sitting, exchange.player)
    also = f", and so is your proposal {listed(map(letter, proposals))}" if proposals else ""
    await exchange.reply(f"Your vote is withdrawn{also}.")


async def cast_ballot(exchange: Exchange, decision: int, number: int) -> None:
    """The vote itself shows a ballot, unless the tally is hidden."""
    async with exchange.sit() as sitting:
        voting.cast(sitting, exchange.player, decision, number)
        campaign = sitting.campaign
        in_gallery = exchange.player.id in vote_on_show(campaign).gallery
    is_hidden = campaign.terms.tally is Tally.HIDDEN
    uncounted = f" It is shown as the gallery's, and not counted: the crew is for <@&{campaign.terms.role}>."
    receipt = Card([f"You voted for **{letter(number)}**.{uncounted if in_gallery else ''}"], None, secret=is_hidden)
    message = exchange.interaction.message
    if message and message.flags.ephemeral:
        await exchange.replace(receipt)
    elif is_hidden or in_gallery:
        await exchange.reply(receipt)


async def fly_on(exchange: Exchange, decision: int) -> None:
    async with exchange.sit() as sitting:
        voting.propose_flying_on(sitting, exchange.player, decision)


async def extend(exchange: Exchange, decision: int) -> None:
    async with exchange.sit() as sitting:
        voting.extend(sitting, exchange.player, decision)


async def explain(exchange: Exchange, decision: int) -> None:
    sitting = await exchange.look()
    vote_on_show(sitting.campaign, decision)
    await exchange.reply(post_card(sitting.match.box.narrator.explain(sitting.match.game)))


async def _details(exchange: Exchange, decision: int, number: int | None, page: int = 0) -> Card:
    """With no number: the proposal that the player backs, or else the first."""
    sitting = await exchange.look()
    vote = vote_on_show(sitting.campaign, decision)
    exchange.interaction.client.forecaster.ask(sitting)
    if number not in vote.proposals:
        number = vote.ballots.get(exchange.player.id, min(vote.proposals))
    return details_card(sitting, vote, number, page)


async def open_details(exchange: Exchange, decision: int) -> None:
    await exchange.reply(await _details(exchange, decision, None))


async def choose_details(exchange: Exchange, decision: int) -> None:
    number = next((int(value) for value in exchange.picked if value.isdecimal()), None)
    await exchange.replace(await _details(exchange, decision, number))


async def turn_details(exchange: Exchange, decision: int, number: int, page: int) -> None:
    await exchange.replace(await _details(exchange, decision, number, page))


async def _dice(exchange: Exchange, report: Report, page: int) -> Card:
    """The reports of a channel's earlier campaigns keep their dice."""
    assert exchange.campaign is not None
    sitting = await exchange.tables.look_up(exchange.campaign)
    if sitting.campaign.channel != exchange.channel:
        raise Refused("That report belongs to another channel.")
    events = await exchange.tables.events(sitting, report.start, report.end)
    return dice_card(sitting.campaign, report, sitting.match.box.narrator.dice(events), page)


async def open_dice(exchange: Exchange, start: int, end: int) -> None:
    await exchange.reply(await _dice(exchange, Report(start, end), page=0))


async def turn_dice(exchange: Exchange, start: int, end: int, page: int) -> None:
    await exchange.replace(await _dice(exchange, Report(start, end), page))


BUTTONS: dict[str, Handler] = {
    "vote": cast_ballot,
    "flyon": fly_on,
    "extend": extend,
    "explain": explain,
    "details": open_details,
    "detailspick": choose_details,
    "detailspage": turn_details,
    "dice": open_dice,
    "dicepage": turn_dice,
}
