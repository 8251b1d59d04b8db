"""What the channel sees of players who fly their own jets."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.posts import OrdersResult, PilotLine, PilotsReport
from bot.campaigns.settings import Mode
from bot.campaigns.vote import Vote
from bot.discord_ui.views.card import (
    MAX_TEXT,
    Accent,
    Block,
    Card,
    button,
    custom_id,
    line,
    paragraph,
    row,
    share_out,
    when,
)
from bot.discord_ui.views.people import names_of
from bot.narration.budget import fit
from bot.narration.markup import bold, escape, small

MAX_PLAYERS_NAMED = 3


def call_card(campaign: Campaign, vote: Vote) -> Card:
    """A call for orders: who is still to give theirs, and what the others have ordered."""
    lesson = "\n".join(f"> {sentence}" for sentence in vote.lesson.splitlines())
    texts = [
        small(vote.heading),
        paragraph(vote.preface.render(escape) if vote.preface else "", vote.so_far),
        paragraph(f"### {escape(vote.title)}", escape(vote.question), lesson),
        paragraph(*(pilot_status(campaign, vote, aviator) for aviator in vote.pilots)),
        _closing(campaign, vote),
    ]
    heading, so_far, question, pilots, closing = share_out(texts, MAX_TEXT)
    ids = (campaign.id, campaign.decision)
    is_paused = campaign.status is Status.PAUSED
    blocks: list[Block] = [heading, so_far, so_far and ui.Separator(), question, pilots, closing]
    blocks.append(row(button("Give my orders", custom_id("cockpit", *ids), ButtonStyle.primary, off=is_paused)))
    blocks.append(
        row(
            button("Explain", custom_id("explain", *ids)),
            my_aviator_button(campaign),
            button("Join", custom_id("join", campaign.id)) if campaign.settings.mode is not Mode.SOLO else None,
            button("+2 min", custom_id("extend", *ids)) if campaign.settings.mode is Mode.LIVE else None,
        )
    )
    return Card(blocks, Accent.VOTE)


def my_aviator_button(campaign: Campaign) -> ui.Button[ui.LayoutView]:
    return button("My aviator", custom_id("aviator", campaign.id))


def pilot_status(campaign: Campaign, vote: Vote, aviator: str) -> str:
    members = campaign.crew.flying_as(aviator)
    players = names_of(campaign.crew, [member.user for member in members], MAX_PLAYERS_NAMED)
    name = bold(vote.pilots[aviator]) + (f" ({players})" if players else "")
    given = [vote.proposals[number] for number in vote.ballots.values() if vote.proposals[number].pilot == aviator]
    is_wanted = any(
        member.user in vote.asked and member.user not in vote.counted and not member.away for member in members
    )
    orders = " or ".join(dict.fromkeys(escape(proposal.summary[0]) for proposal in given))
    if is_wanted:
        return f"⏳ {name}: {f'{orders}, so far' if orders else 'still to give orders'}"
    return f"✅ {name}: {orders}" if orders else f"💤 {name}: on standing orders"


def _closing(campaign: Campaign, vote: Vote) -> str:
    if campaign.status is Status.PAUSED:
        return "**Paused.** `/campaign resume` starts the clock again."
    deadline = f", or {when(vote.timing.deadline)} on standing orders" if vote.timing.deadline else ""
    return small(f"It goes ahead when the last order is in{deadline}.")


def orders_result_card(result: OrdersResult) -> Card:
    return line(_listed(small(f"{result.heading} · {escape(result.title)}"), result.lines, "✅ "))


def pilots_report_card(report: PilotsReport) -> Card:
    return Card([_listed(bold(report.title), report.lines)], Accent.REPORT)


def _listed(heading: str, lines: Sequence[PilotLine], mark: str = "") -> str:
    told = []
    for each in lines:
        name = " ".join(
            filter(None, (each.call_sign and bold(each.call_sign), each.players and f"({escape(each.players)})"))
        )
        told.append(paragraph(f"{mark}{name}: {escape(each.text)}", each.note and small(escape(each.note))))
    return fit([heading, *told], MAX_TEXT)
