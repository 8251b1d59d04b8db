"""Exporting, importing, ending and deleting. All but importing work on a campaign that will not load."""

import logging
import re
from contextlib import suppress

import discord

from bot.commands.attachments import download
from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange
from bot.commands.posting import is_private_thread, posting_problem, require_permission_to_post
from bot.hall.tables import Unreadable
from bot.narration.markup import bold
from bot.table import command
from bot.table.campaign import Status
from bot.table.permissions import OVER, require_command
from bot.table.refusals import Refused
from bot.table.sitting import Sitting
from bot.table.terms import Tally
from bot.transfer.arrival import Destination, note_votes_undone, take_in
from bot.transfer.document import export_file
from bot.transfer.inspection import MOST_BYTES
from bot.views.card import Card, Download, custom_id, line, question
from bot.views.refusals import refusal_text
from bot.workshop import WorkerLost
from rules.core.dice import SystemDice
from rules.core.prose import counted, listed

log = logging.getLogger(__name__)

MIB = 2**20


async def export_campaign(exchange: Exchange) -> Card:
    stored = await exchange.tables.stored(exchange.channel)
    name, title, secrets = "campaign", "this channel's campaign", ""
    with suppress(Unreadable):
        sitting = await exchange.look()
        name, title, secrets = sitting.campaign.offering.id, bold(sitting.campaign.offering.name), _secrets(sitting)
    if secrets:
        require_command(sitting.campaign, exchange.player, f"export it now, since the file shows {secrets}")
    data = await exchange.errand(export_file, await exchange.tables.store.archive.dossier(stored.id))
    if len(data) > exchange.interaction.filesize_limit:
        raise Refused(f"The export is {len(data) / MIB:.1f} MiB, which is more than Discord takes here.")
    if secrets:
        async with exchange.sit() as sitting:
            sitting.announce(f"{{who}} exported the campaign. The file shows {secrets}.", who=exchange.player.name)
    text = f"The record of {title}. `/campaign import` takes it to any channel."
    return Card([text, Download(f"{name}.json", data)], accent=None, secret=bool(secrets))


def _secrets(sitting: Sitting) -> str:
    """What an export would show that the channel cannot see. Empty if nothing."""
    campaign, match = sitting.campaign, sitting.match
    if campaign.vote is None:
        return ""
    secrets = ["the hidden tally"] if campaign.terms.tally is Tally.HIDDEN else []
    with suppress(ValueError):
        if match.game.ruleset.holds_secrets(match.game.state):
            secrets.append("the enemy's hidden forces")
    return listed(secrets) if secrets else ""


async def import_campaign(exchange: Exchange, file: discord.Attachment) -> str:
    tables, interaction = exchange.tables, exchange.interaction
    require_permission_to_post(interaction)
    await tables.require_free(exchange.channel)
    to = Destination(
        interaction.id, exchange.channel, interaction.guild_id, exchange.player, is_private_thread(interaction)
    )
    try:
        if file.size > MOST_BYTES:
            raise Refused(f"It is {file.size / MIB:.1f} MiB, and an export is at most {MOST_BYTES // MIB} MiB.")
        async with interaction.client.importing:
            data = await download(file)
            sitting = await exchange.errand(take_in, data, tables.boxes, to, SystemDice(), tables.clock())
    except (Refused, WorkerLost) as error:
        cause = refusal_text(error) if isinstance(error, Refused) else "Its saved game took far too long to try out."
        raise Refused(f"That file cannot be imported, so nothing was changed. {cause}") from None
    campaign = sitting.campaign
    note_votes_undone(campaign, await tables.store.campaigns.furthest_decision(campaign))
    await tables.seat(sitting)
    exchange.note_change()
    log.info("Campaign %x was imported into channel %s: %s", campaign.id, campaign.channel, campaign.imports[-1])
    name = bold(campaign.offering.name)
    if campaign.status is Status.FINISHED:
        return f"{name} is here. It is over, and `/campaign log` shows how it went."
    return f"{name} is here, and you are in command. {await posting_problem(exchange, exchange.channel)}".strip()


async def ask_to_end(exchange: Exchange) -> Card:
    try:
        sitting = await exchange.look()
        require_command(sitting.campaign, exchange.player, "end the campaign")
        campaign, name = sitting.campaign.id, bold(sitting.campaign.offering.name)
    except Unreadable as unreadable:
        _require_right_to_retire(exchange, unreadable)
        campaign, name = unreadable.stored.id, "this campaign, which I cannot load"
    return question(f"End {name}? It cannot be resumed.", "End it", custom_id("end", campaign), "Keep playing")


async def confirm_end(exchange: Exchange) -> None:
    try:
        async with exchange.sit() as sitting:
            command.end(sitting, exchange.player)
    except Unreadable as unreadable:
        _require_right_to_retire(exchange, unreadable)
        await exchange.tables.store.archive.retire(unreadable.stored.id)
        exchange.note_change()
    await exchange.replace(line("Ended."))


def _require_right_to_retire(exchange: Exchange, unreadable: Unreadable) -> None:
    if unreadable.stored.status == Status.FINISHED:
        raise Refused(OVER)
    named = re.search(r'"commander":\s*(\d+)', unreadable.stored.record)
    if not (_manages(exchange) or (named and named[1] == str(exchange.player.id))):
        raise Refused("Only the commander or a channel manager can end the campaign.")


def _manages(exchange: Exchange) -> bool:
    """A DM is its one user's to manage."""
    interaction = exchange.interaction
    return interaction.guild_id is None or exchange.player.manages_channel or interaction.permissions.manage_guild


async def ask_to_delete(exchange: Exchange, whole_server: bool) -> Card:
    await _channels_to_delete(exchange, whole_server)
    place = "anywhere in this server" if whole_server and exchange.interaction.guild_id else "in this channel"
    warning = f"Delete every campaign played {place}, with its crew, votes and log? This cannot be undone."
    return question(warning, "Delete", custom_id("delete", exchange.channel, int(whole_server)), "Keep it all")


async def confirm_delete(exchange: Exchange, whole_server: int) -> None:
    if exchange.campaign != exchange.channel:
        raise Refused("That button belongs to another channel.")
    erased = 0
    for channel in await _channels_to_delete(exchange, bool(whole_server)):
        async with exchange.tables.lock(channel):
            erased += await exchange.tables.store.archive.erase(channel)
        exchange.note_change()
    left = "Messages already posted stay, and the host's daily backups hold a copy for a week."
    await exchange.replace(line(f"Deleted {counted(erased, 'campaign')}. {left}"))


async def _channels_to_delete(exchange: Exchange, whole_server: bool) -> list[int]:
    guild = exchange.interaction.guild_id
    if whole_server and guild:
        if not exchange.interaction.permissions.manage_guild:
            raise Refused("Only someone who can manage this server can delete all its data.")
        return await exchange.tables.store.archive.channels_of(guild)
    if not _manages(exchange):
        raise Refused("Only someone who can manage this channel or server can delete its data.")
    await exchange.tables.stored(exchange.channel)
    return [exchange.channel]


async def cancel(exchange: Exchange) -> None:
    await exchange.replace(line("Nothing was changed."))


BUTTONS: dict[str, Handler] = {"end": confirm_end, "delete": confirm_delete, "cancel": cancel}
