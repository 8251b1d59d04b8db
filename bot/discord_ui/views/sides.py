"""What is shown of a war's two sides: the invitation, who commands each, and the replay."""

from typing import Any

from discord import ButtonStyle, ui

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.durations import spell_span
from bot.campaigns.posts import ExportAsked, OpponentNews, Truth
from bot.campaigns.side import Invitation, Side
from bot.discord_ui.views.card import Accent, Card, button, custom_id, line, pager, paragraph, post_card, row, when
from bot.discord_ui.views.people import mention
from bot.narration.markup import bold, escape, small
from bot.services.reports import ReplayPage

HOW_TO_INVITE = "`/campaign opponent` invites another channel to take that side."


def invitation_card(campaign: Campaign, side: Side, invitation: Invitation, warning: str) -> Card:
    name = escape(campaign.scenario.name)
    challenge = (
        f"{escape(invitation.by)} commands {side.name} in <#{campaign.channel}>, "
        f"and invites this channel to command **{side.enemy_name}**."
    )
    under_way = "" if campaign.status is Status.LOBBY else "The war is under way: you take over where it stands."
    if side.was_exported or (campaign.imports and under_way):
        warning = paragraph(warning, "⚠️ They have had this war as a file, which shows both sides' forces.")
    terms = small(
        f"Whoever accepts commands here, and others can join. {_terms(side)} This lapses {when(invitation.lapses)}."
    )
    answers = row(
        button("Accept", custom_id("accept", campaign.id), ButtonStyle.success),
        button("Decline", custom_id("decline", campaign.id)),
    )
    blurb = escape(campaign.scenario.blurb)
    return Card(
        [f"### An invitation to {name}", paragraph(challenge, under_way), blurb, warning, terms, answers], Accent.VOTE
    )


def _terms(side: Side) -> str:
    return f"A side that gives no orders for {spell_span(side.patience)} can be handed to the computer."


def sides_in_words(side: Side) -> str:
    """Who commands each side."""
    ours = f"You command **{side.name}**."
    if not side.has_command:
        return f"The computer commands **{side.name}** until you take back command."
    if invitation := side.invitation:
        theirs = f"<#{invitation.channel}> is invited to command {side.enemy_name}, and can accept until "
        return f"{ours} {theirs}<t:{invitation.lapses.timestamp():.0f}:f>."
    if side.against_computer:
        until = f", until <#{side.opponent}> takes back command" if side.opponent else ""
        return paragraph(f"{ours} The computer commands {side.enemy_name}{until}.", small(HOW_TO_INVITE))
    if side.opponent is None:
        return paragraph(f"{ours} Nobody commands {side.enemy_name}, so the war waits.", small(HOW_TO_INVITE))
    return paragraph(f"{ours} <#{side.opponent}> commands {side.enemy_name}.", small(_terms(side)))


def side_buttons(campaign: Campaign, side: Side) -> list[ui.Button[Any]]:
    buttons = []
    if side.invitation:
        label = "Play the computer instead" if campaign.status is Status.LOBBY else "Withdraw the invitation"
        buttons.append(button(label, custom_id("uninvite", campaign.id)))
    if not side.has_command:
        buttons.append(button("Take back command", custom_id("retake", campaign.id), ButtonStyle.primary))
    if not side.against_computer and (side.may_hand_over or side.opponent is None):
        buttons.append(button("Hand them to the computer", custom_id("computer", campaign.id), ButtonStyle.primary))
    return buttons


def opponent_card(campaign: Campaign, side: Side) -> Card:
    return Card([sides_in_words(side), row(*side_buttons(campaign, side))])


def news_card(campaign: Campaign, side: Side, news: OpponentNews) -> Card:
    """A lobby says for itself who commands each side."""
    told = news.wording.render(escape)
    if campaign.status in (Status.LOBBY, Status.FINISHED):
        return line(paragraph(told, news.warning))
    return Card([paragraph(told, sides_in_words(side)), news.warning, row(*side_buttons(campaign, side))])


def news_ping(campaign: Campaign, news: OpponentNews, users: list[int]) -> Card:
    told = f"{escape(campaign.scenario.name)}: {news.wording.render(escape)}"
    return Card([paragraph(told, " ".join(map(mention, users)))], pings=users)


def export_request_card(campaign: Campaign, asked: ExportAsked) -> Card:
    who = f"{bold(asked.by)}, who commands the other side,"
    if asked.is_answer:
        text, label = f"{who} agrees to an export. Your commander can take it until your next vote opens.", "Export"
    else:
        text = f"{who} asks to export the war. The file shows both sides' secrets, so your commander must agree."
        label = "Agree and export"
    return line(text, row(button(label, custom_id("export", campaign.id))))


def truth_card(campaign: Campaign, truth: Truth) -> Card:
    if truth.goes_on:
        text = "The other side plays on against the computer. When its war is over, **Replay** shows the whole truth."
    else:
        verdict = bold(truth.outcome) if truth.outcome else ""
        text = paragraph(
            "### The whole truth", verdict, "The war is over. **Replay** shows what both sides really did."
        )
    replay = button("Replay", custom_id("replay", campaign.id, 0), ButtonStyle.primary)
    return Card([text, row(replay, button("Next deployment", custom_id("again", campaign.id)))], Accent.REPORT)


def replay_card(campaign: Campaign, shown: ReplayPage, prefix: str = "replay") -> Card:
    return post_card(shown.post, pager(custom_id(prefix, campaign.id), shown.page, shown.pages))
