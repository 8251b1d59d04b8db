"""Exporting, importing, ending and deleting. All but importing work on a campaign that will not load."""

import re
from contextlib import suppress
from functools import partial

import discord

from bot.campaigns import commanding
from bot.campaigns.campaign import Status
from bot.campaigns.permissions import OVER, require_command
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import Tally
from bot.campaigns.sides import exporting
from bot.campaigns.transaction import CampaignSnapshot
from bot.discord_ui.commands.attachments import download
from bot.discord_ui.commands.posting import is_private_thread, posting_problem, require_permission_to_post
from bot.discord_ui.commands.privacy import WHAT_IS_LEFT
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.views.card import Card, Download, custom_id, line, question
from bot.discord_ui.views.refusals import refusal_text
from bot.narration.markup import bold
from bot.services.campaigns import Unreadable
from bot.services.transfer.importing import Destination
from bot.services.transfer.reading import GZIP_HEADER, MAX_BYTES
from bot.storage.campaigns import StoredCampaign
from rules.core.prose import counted, listed

MIB = 2**20


async def export_campaign(context: InteractionContext, past: int | None = None) -> Card:
    """The channel's campaign, or one that the player has been found to be allowed to see."""
    campaigns = context.campaigns
    stored = await (campaigns.stored_by_id(past) if past else campaigns.stored(context.channel))
    if past and stored.status != Status.FINISHED and stored.parsed().channel != context.channel:
        raise Refused("That campaign is still running, so export it in its own channel.")
    name, title, secrets = "campaign", "this channel's campaign", ""
    has_opponent = bool(await context.campaigns.stores.campaigns.other_live_seats(stored.id))
    if has_opponent and not await _both_commanders_agree(context, stored):
        return line("The file shows both sides' secrets, so I have asked the other commander to agree.")
    with suppress(Unreadable):
        snapshot = await campaigns.read_by_id(stored.id)
        scenario = snapshot.campaign.scenario
        name, title, secrets = scenario.id, bold(scenario.name), "" if has_opponent else _secrets(snapshot)
        if secrets:
            require_command(snapshot.campaign, context.player, f"export it now, since the file shows {secrets}")
    data = await context.services.transfers.export(stored.id, min(context.interaction.filesize_limit, MAX_BYTES))
    if len(data) > context.interaction.filesize_limit:
        raise Refused(f"The export is {len(data) / MIB:.1f} MiB, which is more than Discord takes here.")
    if secrets:
        async with context.edit() as transaction:
            transaction.announce(f"{{who}} exported the campaign. The file shows {secrets}.", who=context.player.name)
            if side := transaction.campaign.side:
                side.was_exported = True
    text = f"The record of {title}. `/campaign import` takes it to any channel."
    file = Download(f"{name}.json.gz" if data.startswith(GZIP_HEADER) else f"{name}.json", data)
    return Card([text, file], accent=None, secret=has_opponent or bool(secrets))


async def _both_commanders_agree(context: InteractionContext, stored: StoredCampaign) -> bool:
    wait = "The other side is still fighting, and the file would show its secrets. Export the war when it is over."
    if stored.status == Status.FINISHED:
        raise Refused(wait)
    try:
        async with context.edit() as transaction:
            return exporting.agree_to_export(transaction, context.player)
    except Unreadable:
        raise Refused(wait) from None


async def agree_and_export(context: InteractionContext) -> None:
    await context.read()
    await context.reply(await export_campaign(context))


def _secrets(snapshot: CampaignSnapshot) -> str:
    """What an export would show that the channel cannot see. Empty if nothing."""
    campaign, saved_game = snapshot.campaign, snapshot.saved_game
    if campaign.vote is None:
        return ""
    secrets = ["the hidden tally"] if campaign.settings.tally is Tally.HIDDEN else []
    if any(member.ambition for member in campaign.crew.members):
        secrets.append("the pilots' ambitions")
    with suppress(ValueError):
        if saved_game.game.ruleset.holds_secrets(saved_game.game.state):
            secrets.append("the enemy's hidden forces")
    return listed(secrets) if secrets else ""


async def import_campaign(context: InteractionContext, file: discord.Attachment) -> str:
    campaigns, interaction = context.campaigns, context.interaction
    require_permission_to_post(interaction)
    await campaigns.require_free(context.channel)
    to = Destination(
        interaction.id, context.channel, interaction.guild_id, context.player, is_private_thread(interaction)
    )
    try:
        if file.size > MAX_BYTES:
            raise Refused(f"It is {file.size / MIB:.1f} MiB, and an export is at most {MAX_BYTES // MIB} MiB.")
        campaign = await context.services.transfers.import_into(to, partial(download, file))
    except Refused as refusal:
        raise Refused(f"That file cannot be imported, so nothing was changed. {refusal_text(refusal)}") from None
    context.note_change()
    name = bold(campaign.scenario.name)
    if campaign.status is Status.FINISHED:
        return f"{name} is here. It is over, and `/campaign log` shows how it went."
    return f"{name} is here, and you are in command. {await posting_problem(context, context.channel)}".strip()


async def ask_to_end(context: InteractionContext) -> Card:
    try:
        snapshot = await context.read()
        require_command(snapshot.campaign, context.player, "end the campaign")
        campaign, name = snapshot.campaign.id, bold(snapshot.campaign.scenario.name)
        if (side := snapshot.campaign.side) and side.opponent:
            name += f" here, and leave <#{side.opponent}> to play on against the computer"
    except Unreadable as unreadable:
        _require_right_to_retire(context, unreadable)
        campaign, name = unreadable.stored.id, "this campaign, which I cannot load"
    return question(f"End {name}? It cannot be resumed.", "End it", custom_id("end", campaign), "Keep playing")


async def confirm_end(context: InteractionContext) -> None:
    try:
        async with context.edit() as transaction:
            commanding.end(transaction, context.player)
    except Unreadable as unreadable:
        _require_right_to_retire(context, unreadable)
        await context.campaigns.stores.archive.retire(unreadable.stored.id, context.campaigns.clock())
        context.note_change()
    await context.replace(line("Ended."))


def _require_right_to_retire(context: InteractionContext, unreadable: Unreadable) -> None:
    if unreadable.stored.status == Status.FINISHED:
        raise Refused(OVER)
    named = re.search(r'"commander":\s*(\d+)', unreadable.stored.record)
    if not (_manages(context) or (named and named[1] == str(context.player.id))):
        raise Refused("Only the commander or a channel manager can end the campaign.")


def _manages(context: InteractionContext) -> bool:
    """A DM is its one user's to manage."""
    interaction = context.interaction
    return interaction.guild_id is None or context.player.manages_channel or interaction.permissions.manage_guild


async def ask_to_delete(context: InteractionContext, whole_server: bool) -> Card:
    await _channels_to_delete(context, whole_server)
    place = "anywhere in this server" if whole_server and context.interaction.guild_id else "in this channel"
    warning = f"Delete every campaign played {place}, with its log and its part in the records? This cannot be undone."
    return question(warning, "Delete", custom_id("delete", context.channel, int(whole_server)), "Keep it all")


async def confirm_delete(context: InteractionContext, whole_server: int) -> None:
    if context.campaign != context.channel:
        raise Refused("That button belongs to another channel.")
    erased = 0
    for channel in await _channels_to_delete(context, bool(whole_server)):
        erased += await context.campaigns.erase(channel)
        context.note_change()
    await context.services.privacy.leave_no_trace()
    await context.replace(line(f"Deleted {counted(erased, 'campaign')}. {WHAT_IS_LEFT}"))


async def _channels_to_delete(context: InteractionContext, whole_server: bool) -> list[int]:
    guild = context.interaction.guild_id
    if whole_server and guild:
        if not context.interaction.permissions.manage_guild:
            raise Refused("Only someone who can manage this server can delete all its data.")
        return await context.campaigns.stores.archive.channels_of(guild)
    if not _manages(context):
        raise Refused("Only someone who can manage this channel or server can delete its data.")
    await context.campaigns.stored(context.channel)
    return [context.channel]


async def cancel(context: InteractionContext) -> None:
    await context.replace(line("Nothing was changed."))


BUTTONS: dict[str, Handler] = {
    "end": confirm_end,
    "delete": confirm_delete,
    "cancel": cancel,
    "export": agree_and_export,
}
