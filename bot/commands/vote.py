"""`/vote`, and the buttons on votes and reports."""

from discord import app_commands

from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange, Interaction
from bot.commands.posting import require_permission_to_post
from bot.table import command, voting
from bot.table.posts import Report
from bot.table.refusals import Refused
from bot.table.vote import letter
from bot.views.card import Card, line, post_card
from bot.views.details import details_card
from bot.views.report import dice_card

group = app_commands.Group(name="vote", description="The open vote")


@group.command(description="Bring the open vote down to the bottom of the channel")
async def status(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        require_permission_to_post(interaction)
        voting.repost(sitting)
    await exchange.reply("Reposted below.")


@group.command(description="Close the vote and count it now (commander)")
async def close(interaction: Interaction) -> None:
    exchange = Exchange(interaction)
    async with exchange.sit() as sitting:
        command.close_now(sitting, exchange.player)
    await exchange.reply("The vote is closed.")


async def cast_ballot(exchange: Exchange, decision: int, number: int) -> None:
    async with exchange.sit() as sitting:
        voting.cast(sitting, exchange.player, decision, number)
    message = exchange.interaction.message
    if message and message.flags.ephemeral:
        await exchange.replace(line(f"You voted for **{letter(number)}**."))


async def fly_on(exchange: Exchange, decision: int) -> None:
    async with exchange.sit() as sitting:
        voting.propose_flying_on(sitting, exchange.player, decision)


async def extend(exchange: Exchange, decision: int) -> None:
    async with exchange.sit() as sitting:
        voting.extend(sitting, exchange.player, decision)


async def explain(exchange: Exchange, decision: int) -> None:
    sitting = await exchange.look()
    sitting.vote_on_show(decision)
    await exchange.reply(post_card(sitting.match.box.narrator.explain(sitting.match.game)))


async def _details(exchange: Exchange, decision: int, number: int | None, page: int = 0) -> Card:
    """With no number: the proposal that the player backs, or else the first."""
    sitting = await exchange.look()
    vote = sitting.vote_on_show(decision)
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
