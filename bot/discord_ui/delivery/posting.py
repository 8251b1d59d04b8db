"""What each kind of post does in its channel: the messages that it sends, edits and deletes."""

import logging

import discord

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.pilots.aviators import roster_of
from bot.campaigns.pings import to_ping, to_tell
from bot.campaigns.posts import (
    ExportAsked,
    Finale,
    FinalReview,
    Imported,
    Invite,
    Memorial,
    Notice,
    OpponentNews,
    OrdersResult,
    Panel,
    PilotsReport,
    PrivateNotice,
    Reminder,
    Report,
    Result,
    Review,
    Truth,
    Withdrawn,
)
from bot.campaigns.sides import invitations
from bot.campaigns.transaction import CampaignSnapshot
from bot.discord_ui.delivery.errors import TRANSIENT, ErrorKind, kind_of
from bot.discord_ui.delivery.messages import ChannelMessages
from bot.discord_ui.views.card import Card, line
from bot.discord_ui.views.imports import import_notice
from bot.discord_ui.views.links import panel_link
from bot.discord_ui.views.lobby import lobby_card
from bot.discord_ui.views.pilots import call_card, orders_result_card, pilots_report_card
from bot.discord_ui.views.ping import ping_card
from bot.discord_ui.views.records.finale import finale_card
from bot.discord_ui.views.records.memorial import memorial_card
from bot.discord_ui.views.report import has_room_for_radio, radio_calls, report_card
from bot.discord_ui.views.result import result_card
from bot.discord_ui.views.reviews import final_review_card, review_card
from bot.discord_ui.views.sides import export_request_card, invitation_card, news_card, news_ping, truth_card
from bot.discord_ui.views.vote import vote_card
from bot.narration.markup import escape
from bot.services.campaigns import CampaignService
from bot.storage.outbox import OutboxEntry, PostedPanel

log = logging.getLogger(__name__)

INVITATION_REFUSED = (
    "I could not post the invitation in {channel}. I need to see it and send messages there, "
    "and in a private thread someone must @mention me first."
)


def _panel_card(snapshot: CampaignSnapshot) -> Card:
    campaign, vote = snapshot.campaign, snapshot.campaign.vote
    if vote is None:
        return lobby_card(campaign, roster_of(snapshot) if campaign.has_pilots else [])
    return call_card(campaign, vote) if vote.pilots else vote_card(campaign, vote)


class Poster:
    """A campaign has at most one ping in its channel, which is deleted as soon as it is out of date."""

    def __init__(self, campaigns: CampaignService, messages: ChannelMessages) -> None:
        self._campaigns = campaigns
        self._outbox = campaigns.stores.outbox
        self._messages = messages

    async def deliver(self, entry: OutboxEntry, snapshot: CampaignSnapshot) -> PostedPanel | None:
        """Returns the messages that show the lobby or the open vote, if they have changed."""
        campaign, post = snapshot.campaign, entry.post
        match post:
            case Panel() if post.decision == campaign.decision and (campaign.vote or campaign.status is Status.LOBBY):
                return await self._show_panel(entry, post, snapshot)
            case Reminder() if post.decision == campaign.decision and campaign.running_vote:
                shown = await self._outbox.panel(campaign.id, post.decision)
                return await self._ping(entry, campaign, shown) if shown else None
            case Result():
                shown = await self._outbox.panel(campaign.id, post.decision)
                await self._close_panel(entry, shown, result_card(post))
            case OrdersResult():
                await self._close_panel(
                    entry, await self._outbox.panel(campaign.id, post.decision), orders_result_card(post)
                )
            case PilotsReport():
                await self._send(entry, pilots_report_card(post))
            case PrivateNotice():
                await self._tell_privately(entry, post)
            case Withdrawn():
                if shown := await self._outbox.panel(campaign.id, post.decision):
                    await self._close_panel(entry, shown, line(post.wording.render(escape)))
            case Report():
                await self._send_report(entry, post, snapshot)
            case Notice():
                await self._send(entry, line(post.wording.render(escape)))
            case Review() if review := snapshot.saved_game.save.review_of(post.mission):
                await self._send(entry, review_card(review))
            case FinalReview():
                await self._send(entry, final_review_card(snapshot.saved_game.save.reviews))
            case Memorial() if summary := await self._campaigns.stores.records.summary(campaign.id):
                if any(loss.aviator in post.aviators for loss in summary.losses):
                    await self._send(entry, memorial_card(summary, post.aviators))
            case Finale() if summary := await self._campaigns.stores.records.summary(campaign.id):
                if summary.missions:
                    await self._send(entry, finale_card(campaign, summary))
            case Imported():
                await self._send(entry, line(import_notice(campaign)))
            case Invite():
                await self._send_invitation(entry, post, snapshot)
            case OpponentNews():
                await self._send(entry, news_card(campaign, snapshot.side, post))
                return await self._ping_with_news(entry, post, campaign) if post.ping else None
            case ExportAsked():
                await self._send(entry, export_request_card(campaign, post))
            case Truth():
                await self._send(entry, truth_card(campaign, post))
        return None

    async def _send(self, entry: OutboxEntry, card: Card) -> int:
        return await self._messages.send(entry.channel, entry.nonce, card)

    async def _send_report(self, entry: OutboxEntry, report: Report, snapshot: CampaignSnapshot) -> None:
        worded = await self._campaigns.worded_report(snapshot, report)
        if report.radio and not has_room_for_radio(report, worded):
            await self._messages.send(entry.channel, entry.second_nonce, line(radio_calls(report)))
        await self._send(entry, report_card(snapshot.campaign, report, worded))

    async def _send_invitation(self, entry: OutboxEntry, post: Invite, snapshot: CampaignSnapshot) -> None:
        """A channel that refuses it closes the invitation, and does not hold up the campaign that sent it."""
        campaign, invitation = snapshot.campaign, snapshot.side.invitation
        if invitation is None or invitation.channel != post.channel:
            return
        try:
            card = invitation_card(campaign, snapshot.side, invitation, post.warning)
            await self._messages.send(post.channel, entry.nonce, card)
        except discord.HTTPException as error:
            if kind_of(error) is ErrorKind.TRANSIENT:
                raise
            async with self._campaigns.edit(campaign.channel, campaign.id) as transaction:
                if transaction.side.invitation == invitation:
                    invitations.close(transaction, INVITATION_REFUSED)

    async def _ping_with_news(self, entry: OutboxEntry, news: OpponentNews, campaign: Campaign) -> PostedPanel | None:
        """It goes with the lobby or the open vote. With neither, it stays."""
        users = to_tell(campaign, self._campaigns.clock())
        if not users:
            return None
        ping = await self._messages.send(entry.channel, entry.second_nonce, news_ping(campaign, news, users))
        shown = await self._outbox.panel(campaign.id, campaign.decision)
        if shown and shown.ping != ping:
            await self._messages.remove(shown.channel, shown.ping)
        return shown and shown._replace(ping=ping)

    async def _tell_privately(self, entry: OutboxEntry, post: PrivateNotice) -> None:
        """Many people take no direct messages, and the channel has the news anyway."""
        try:
            channel = await self._messages.client.create_dm(discord.Object(post.user))
            card = Card([post.wording.render(escape), f"<#{entry.channel}>"], pings=[post.user])
            await self._messages.send(channel.id, entry.nonce, card)
        except (discord.HTTPException, *TRANSIENT) as error:
            log.info("A direct message about channel %s was not delivered: %s", entry.channel, error)

    async def _show_panel(self, entry: OutboxEntry, post: Panel, snapshot: CampaignSnapshot) -> PostedPanel | None:
        campaign = snapshot.campaign
        card = _panel_card(snapshot)
        shown = await self._outbox.panel(campaign.id, post.decision)
        if shown and not post.repost and await self._messages.edit(shown, card):
            panel = shown
        else:
            panel = PostedPanel(post.decision, entry.channel, await self._send_in_place_of(entry, shown, card))
        if post.ping or (panel.ping and not to_ping(campaign)):
            panel = await self._ping(entry, campaign, panel)
        return panel if panel != shown else None

    async def _close_panel(self, entry: OutboxEntry, shown: PostedPanel | None, card: Card) -> None:
        if shown and await self._messages.edit(shown, card):
            await self._messages.remove(shown.channel, shown.ping)
        else:
            await self._send_in_place_of(entry, shown, card)

    async def _send_in_place_of(self, entry: OutboxEntry, shown: PostedPanel | None, card: Card) -> int:
        """The new message comes first: it brings a thread out of the archive, where nothing can be deleted."""
        message = await self._send(entry, card)
        # Discord answers a nonce that it knows with the message that it already has.
        if shown and shown.message != message:
            await self._messages.remove(shown.channel, shown.message)
            await self._messages.remove(shown.channel, shown.ping)
        return message

    async def _ping(self, entry: OutboxEntry, campaign: Campaign, panel: PostedPanel) -> PostedPanel:
        """Replace the panel's ping with one for whoever is wanted now. Play goes on without one that is refused."""
        ping = None
        if users := to_ping(campaign):
            card = ping_card(campaign, users, panel_link(campaign, panel), self._campaigns.clock())
            try:
                ping = await self._messages.send(entry.channel, entry.second_nonce, card)
            except (discord.HTTPException, *TRANSIENT) as error:
                log.warning("A ping in channel %s was refused: %s", entry.channel, error)
        if ping != panel.ping:
            await self._messages.remove(panel.channel, panel.ping)
        return panel._replace(ping=ping)
