"""`/campaign`."""

import discord
from discord import app_commands

from bot.campaigns import commanding
from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.refusals import Stale
from bot.campaigns.saved_game import NOT_LAUNCHED
from bot.discord_ui.commands import history, records, sides
from bot.discord_ui.commands.lobby import Request, start_campaign, suggest_campaigns, suggest_rules
from bot.discord_ui.commands.options import AdviceOption, DeciderOption, ModeOption, PaceOption, TallyOption
from bot.discord_ui.commands.packs import built_in_pack, suggest_games
from bot.discord_ui.commands.posting import posting_problem
from bot.discord_ui.commands.rival_channels import ChannelOption
from bot.discord_ui.commands.settings import SettingsChange, change_by_command, suggest_zones
from bot.discord_ui.interactions.context import SHARE, InteractionContext
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.views.status import status_card

MAX_CAUGHT_UP = 2000
"""Journal entries: the last few missions."""
MAX_REPORTS_CAUGHT_UP = 3
MODE = "group: up to a day for each vote. live: three minutes, for a call. solo: just you"
DECIDER = "vote: the most votes win. pilots: everyone flies their own jet. commander: the crew only advises"
PACE = "brisk: vote on the big decisions only. full: vote on every one"
PAST = "A finished campaign of this server. This channel's, if you leave this out"

Typed = app_commands.Range[str, 1, 100]

group = app_commands.Group(name="campaign", description="This channel's campaign")


@group.command(description="Start a campaign in this channel")
@app_commands.describe(
    campaign="Which to fly. The easiest, if you leave this out",
    squadron="Your squadron's name",
    mode=MODE,
    pace=PACE,
    rules="Optional rules to add, with commas between them",
    pack="A .toml file of your own cards or campaigns. /campaign pack sends one to start from",
    decider=DECIDER,
    thread="Play in a new thread, to keep a busy channel clear",
    side="In a war of two sides, the one that you command",
    opponent="A channel or thread to invite as the other side. The computer, if you leave this out",
)
@app_commands.autocomplete(campaign=suggest_campaigns, rules=suggest_rules, side=sides.suggest_sides)
async def start(
    interaction: Interaction,
    campaign: str | None = None,
    squadron: str | None = None,
    mode: ModeOption | None = None,
    pace: PaceOption | None = None,
    rules: str = "",
    pack: discord.Attachment | None = None,
    thread: bool = False,
    decider: DeciderOption | None = None,
    side: str | None = None,
    opponent: ChannelOption | None = None,
) -> None:
    context = InteractionContext(interaction)
    request = Request(campaign, squadron, mode, pace, rules, pack, thread, decider, side, opponent)
    await context.reply(await start_campaign(context, request))


@group.command(description="See who commands the other side of this war, or invite a channel to take it (commander)")
@app_commands.describe(channel="A channel or thread to take over from the computer")
async def opponent(interaction: Interaction, channel: ChannelOption | None = None) -> None:
    context = InteractionContext(interaction)
    await context.reply(await (sides.invite(context, channel) if channel else sides.show_opponent(context)))


@group.command(description="Where the campaign stands, and what has happened since you last voted")
async def status(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    snapshot = await context.read()
    campaign = snapshot.campaign
    if campaign.status is Status.LOBBY:
        raise Stale(NOT_LAUNCHED)
    member = campaign.crew.find(context.player.id)
    since = max(member.seen if member else 0, _lately(campaign))
    missed = await context.campaigns.events(snapshot, since, campaign.journal_length)
    link = await context.panel_link(campaign)
    await context.reply(status_card(snapshot, context.player, missed, link))


def _lately(campaign: Campaign) -> int:
    """Where catching up begins at the earliest. A side goes by its own reports, since entries count hidden events."""
    if campaign.side and campaign.side.reports:
        return campaign.side.reports[-MAX_REPORTS_CAUGHT_UP:][0][0]
    return campaign.known_length - MAX_CAUGHT_UP


@group.command(description="Every mission flown so far, and the score")
@app_commands.describe(share=SHARE, campaign=PAST)
@app_commands.autocomplete(campaign=history.suggest_finished)
async def log(interaction: Interaction, share: bool = False, campaign: Typed | None = None) -> None:
    context = InteractionContext(interaction)
    await context.reply(history.log_card(await history.chosen_campaign(context, campaign)))


@group.command(name="list", description="The campaigns now running in this server, with those that wait for you first")
async def list_running(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    await context.reply(await history.running_page(context))


@group.command(name="history", description="This server's finished campaigns: their logs, stories and replays")
async def show_history(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    await context.reply(await history.history_page(context))


@group.command(description="Are the dice fair? How often each face has come up, for us and for the enemy")
@app_commands.describe(share=SHARE)
async def dice(interaction: Interaction, share: bool = False) -> None:
    context = InteractionContext(interaction)
    await context.reply(await history.dice_card(context, await context.read()))


@group.command(description="See the settings and standing orders, or change them (commander)")
@app_commands.describe(
    mode=MODE,
    deadline="The longest a vote stays open: 1m to 7d, or none. Or a fixed hour each day, such as 20:00",
    grace="The last call: how long a vote waits once most agree. 30m, none, or auto for several time zones",
    pace=PACE,
    pings="Ping the crew on a new vote, at half time, and when the campaign has stalled",
    decider=DECIDER,
    role="Only people with this role may join, and others' votes are not counted. @everyone lets anyone in",
    advice="odds: on every vote. reasons: the odds are under Details. off: no odds, and no reasons",
    tally="open: the vote shows who backs what. hidden: only who has yet to vote",
    quiet="Hours without pings, such as 22-7, or none",
    timezone="For a fixed hour and quiet hours: a city, or an offset such as UTC+2",
)
@app_commands.autocomplete(timezone=suggest_zones)
async def settings(
    interaction: Interaction,
    mode: ModeOption | None = None,
    deadline: str | None = None,
    grace: str | None = None,
    pace: PaceOption | None = None,
    pings: bool | None = None,
    decider: DeciderOption | None = None,
    role: discord.Role | None = None,
    advice: AdviceOption | None = None,
    tally: TallyOption | None = None,
    quiet: str | None = None,
    timezone: str | None = None,
) -> None:
    context = InteractionContext(interaction)
    change = SettingsChange(mode, deadline, grace, pace, pings, decider, role, advice, tally, quiet, timezone)
    await context.reply(await change_by_command(context, change))


@group.command(description="Stop the clock and the voting (commander)")
async def pause(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        commanding.pause(transaction, context.player)
    await context.reply("Paused.")


@group.command(description="Go on with a paused campaign (commander)")
async def resume(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    async with context.edit() as transaction:
        commanding.resume(transaction, context.player)
    await context.reply(f"Resumed. {await posting_problem(context, context.channel)}".strip())


@group.command(description="Save the whole campaign as one file")
@app_commands.describe(campaign=PAST)
@app_commands.autocomplete(campaign=history.suggest_finished)
async def export(interaction: Interaction, campaign: Typed | None = None) -> None:
    context = InteractionContext(interaction)
    past = (await history.chosen_campaign(context, campaign)).campaign.id if campaign else None
    await context.reply(await records.export_campaign(context, past))


@group.command(name="import", description="Go on here with a campaign from /campaign export")
@app_commands.describe(file="The .json file. You take command")
async def import_file(interaction: Interaction, file: discord.Attachment) -> None:
    context = InteractionContext(interaction)
    await context.reply(await records.import_campaign(context, file))


@group.command(name="pack", description="Get the cards and tables as a file, to edit into a pack of your own")
@app_commands.describe(game="This channel's game, if you leave this out")
@app_commands.autocomplete(game=suggest_games)
async def send_pack(interaction: Interaction, game: str | None = None) -> None:
    context = InteractionContext(interaction)
    await context.reply(await built_in_pack(context, game))


@group.command(description="End the campaign for good, and keep its record (commander)")
async def end(interaction: Interaction) -> None:
    context = InteractionContext(interaction)
    await context.reply(await records.ask_to_end(context))


@group.command(description="Delete all that the bot has stored of this channel (managers)")
@app_commands.describe(whole_server="Delete the campaigns of every channel in this server")
async def delete(interaction: Interaction, whole_server: bool = False) -> None:
    context = InteractionContext(interaction)
    await context.reply(await records.ask_to_delete(context, whole_server))
