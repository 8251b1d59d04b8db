"""The consequences of a change: a vote that is due, a ping, a change of command, a panel to redraw."""

from dataclasses import dataclass
from typing import Self

from bot.campaigns import closing, moves, pings
from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.pilots import aviators
from bot.campaigns.posts import Panel, Reminder
from bot.campaigns.sides import command, invitations
from bot.campaigns.transaction import CampaignTransaction


@dataclass(frozen=True, slots=True)
class Baseline:
    """A campaign as its channel last saw it: as stored, before its clock is brought up to date."""

    commander: int | None
    in_command: int | None
    had_pilots: bool
    panel: object
    """All that the lobby or the vote displays and a change can touch."""

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        crew, vote = campaign.crew, campaign.vote
        members = [(member.user, member.away, member.aviator) for member in crew.members]
        panel: list[object] = [campaign.status, campaign.scenario, campaign.settings, crew.in_command, members]
        panel.append(dict(crew.names))
        if campaign.side and campaign.status is Status.LOBBY:
            panel += [campaign.side.invitation, campaign.side.opponent]
        if vote:
            panel += [vote.counted, dict(vote.ballots), dict(vote.gallery), dict(vote.proposals)]
            panel += [
                list(vote.timing.drafting),
                list(vote.timing.expected),
                vote.timing.closes,
                list(vote.stop_asked_by),
            ]
        return cls(crew.commander, crew.in_command, campaign.has_pilots, panel)


def settle(transaction: CampaignTransaction, before: Baseline) -> None:
    """A vote that is due is closed by a move, which is left for the caller to make."""
    campaign = transaction.campaign
    if campaign.has_sides:
        _settle_sides(transaction)
    if campaign.status is Status.FINISHED:
        return
    _announce_loan_of_command(transaction, before)
    if campaign.has_pilots and not (before.had_pilots and all(member.aviator for member in campaign.crew.members)):
        aviators.assign(transaction)
    if transaction.moves:
        return
    if vote := campaign.running_vote:
        closing.update_last_call(vote, campaign.crew, campaign.settings, transaction.now)
        if closing.is_due(vote, campaign.crew, campaign.settings, transaction.now):
            transaction.moves.append(moves.close_vote)
            return
    if Baseline.of(campaign).panel != before.panel and not any(isinstance(post, Panel) for post in transaction.posts):
        transaction.posts.append(Panel(campaign.decision))
    is_reminder_due = vote and vote.timing.reminder and transaction.now >= vote.timing.reminder
    if vote and is_reminder_due and pings.schedule_ping(vote.timing, campaign.settings, transaction.now):
        transaction.posts.append(Reminder(campaign.decision))


def _settle_sides(transaction: CampaignTransaction) -> None:
    if transaction.is_live:
        invitations.lapse_if_due(transaction)
        if transaction.side.opponent and not transaction.others:
            command.play_on_alone(transaction, transaction)
        elif not transaction.moves:
            command.notice_silence(transaction)
    lobbies = [(other, Baseline.of(other.campaign)) for other in transaction.others]
    command.introduce(transaction)
    for other, before in lobbies:
        if Baseline.of(other.campaign) != before:
            other.posts.append(Panel(other.campaign.decision))


def _announce_loan_of_command(transaction: CampaignTransaction, before: Baseline) -> None:
    crew = transaction.campaign.crew
    if crew.commander is None or crew.in_command == before.in_command:
        return
    commander = crew.name(crew.commander)
    if crew.deputy:
        template = "{commander} is away, so **{deputy}** has command until they are back."
        transaction.announce(template, commander=commander, deputy=crew.name(crew.deputy))
    elif crew.commander == before.commander and not crew.commander_is_away:
        transaction.announce("**{commander}** is back in command.", commander=commander)
