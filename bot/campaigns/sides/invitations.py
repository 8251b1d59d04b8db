"""Inviting another channel to take the other side, in the lobby or in mid-war."""

from dataclasses import replace
from datetime import timedelta

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.closing import DEADLINES_UNTIL_AWAY
from bot.campaigns.crew import Crew, Member, Player
from bot.campaigns.permissions import require_command
from bot.campaigns.posts import Invite, OpponentNews, Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, CampaignSettings, Mode
from bot.campaigns.side import Invitation, Side
from bot.campaigns.sides import command
from bot.campaigns.transaction import CampaignTransaction

OPEN_FOR = timedelta(days=3)
MIN_PATIENCE = timedelta(minutes=15)
USUAL_DEADLINE = timedelta(days=1)


class InvitationClosed(Refused):
    def __init__(self) -> None:
        super().__init__("That invitation is no longer open.")


def patience_under(settings: CampaignSettings) -> timedelta:
    """As long as it takes for a silent member to count as away."""
    return max(DEADLINES_UNTIL_AWAY * (settings.deadline or USUAL_DEADLINE), MIN_PATIENCE)


def invite(transaction: CampaignTransaction, player: Player, channel: int, warning: str) -> None:
    """It replaces any that is open. `warning` says who can read both channels."""
    campaign, side = transaction.campaign, transaction.side
    require_command(campaign, player, "invite an opponent")
    if side.opponent and not side.against_computer:
        raise Refused(f"<#{side.opponent}> already has the other side.")
    transaction.note_activity(player)
    side.invitation = Invitation(channel, player.name, transaction.now + OPEN_FOR)
    side.patience = patience_under(campaign.settings)
    if campaign.status is not Status.LOBBY:
        transaction.posts.append(OpponentNews("{who} sent an invitation.", {"who": player.name}))
    transaction.posts.append(Invite(channel, warning))


def withdraw(transaction: CampaignTransaction, player: Player) -> None:
    require_command(transaction.campaign, player, "withdraw the invitation")
    if transaction.side.invitation is None:
        raise InvitationClosed
    transaction.note_activity(player)
    close(transaction, "{who} withdrew the invitation to {channel}.", who=player.name)


def decline(transaction: CampaignTransaction, player: Player) -> None:
    close(transaction, "{who} declined the invitation to {channel}.", who=player.name)


def lapse_if_due(transaction: CampaignTransaction) -> None:
    invitation = transaction.side.invitation
    if invitation and transaction.now >= invitation.lapses:
        close(transaction, "Nobody in {channel} answered the invitation.")


def close(transaction: CampaignTransaction, news: str, **values: str) -> None:
    """`news` is a template, in which `{channel}` is the one that was invited."""
    side = transaction.side
    assert side.invitation is not None
    transaction.posts.append(OpponentNews(news.replace("{channel}", f"<#{side.invitation.channel}>"), values))
    side.invitation = None


def require_invited(transaction: CampaignTransaction, channel: int) -> None:
    invitation = transaction.side.invitation
    if not transaction.is_live or invitation is None or invitation.channel != channel:
        raise InvitationClosed


def accept(transaction: CampaignTransaction, player: Player, seat: int, channel: int, warning: str) -> Campaign:
    """Make the other side's record, whose id is `seat`, with the player in command."""
    host = transaction.campaign
    if player.id in command.people_of(host):
        raise Refused(
            "You are on the side that sent this, and nobody may be on both. "
            f"Let someone else accept, or `/crew leave` in <#{host.channel}> first."
        )
    for silent in transaction.others:
        command.close_seat(silent)
        silent.announce("Another channel has taken over this side, so the war is over here.")
    guest = _other_seat(transaction, player, seat, channel)
    transaction.others.append(guest)
    host.all_seats = guest.campaign.all_seats
    guest.note_activity(player)
    command.take_command(guest, transaction)
    command.introduce(transaction)
    news = OpponentNews(f"{{who}} accepted the invitation to <#{channel}>.", {"who": player.name}, warning)
    transaction.posts.append(replace(news, ping=True))
    if host.status is Status.LOBBY:
        guest.posts.append(Panel(guest.campaign.decision))
        if warning:
            guest.announce(warning)
    else:
        guest.posts.append(OpponentNews(command.CATCH_UP, warning=warning))
    return guest.campaign


def _other_seat(transaction: CampaignTransaction, player: Player, seat: int, channel: int) -> CampaignTransaction:
    """It begins in the same mode, unless that would keep the rest of its channel out."""
    host, side = transaction.campaign, transaction.side
    ruleset = transaction.saved_game.serialized.ruleset
    campaign = Campaign(
        id=seat,
        channel=channel,
        guild=host.guild,
        scenario=host.scenario,
        content=host.content,
        squadron="",
        settings=PRESETS[Mode.LIVE if host.settings.mode is Mode.LIVE else Mode.GROUP],
        crew=Crew(player.id, [Member(player.id)]),
        opened=transaction.now,
        rules=host.rules,
        pack=host.pack,
        status=Status.LOBBY if host.status is Status.LOBBY else Status.ACTIVE,
        journal_length=host.journal_length,
        imports=list(host.imports),
        seat=side.enemy,
        all_seats=(*(host.all_seats or (host.id,)), seat),
        side=replace(Side.of(ruleset, side.enemy), patience=side.patience, against_computer=False),
    )
    return CampaignTransaction(campaign, transaction.saved_game, transaction.dice, transaction.now)
