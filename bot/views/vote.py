"""The open vote, its reminder, and the result that it shrinks to."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.narration.budget import fit, length
from bot.narration.markup import bold, escape, small
from bot.odds.wording import ASSUMPTION, odds_line
from bot.table.campaign import Campaign, Status
from bot.table.closing import yet_to_vote
from bot.table.crew import mention
from bot.table.posts import Result
from bot.table.terms import Advising, Decider, Mode
from bot.table.vote import Proposal, Vote, letter
from bot.views.card import (
    MOST_TEXT,
    Accent,
    Block,
    Card,
    button,
    custom_id,
    line,
    names,
    paragraph,
    row,
    share_out,
    when,
)
from rules.core.prose import counted, listed

MOST_CALLED = 40
"""Mentions in one message."""
MOST_BACKERS_NAMED = 5
LONGEST_SUMMARY = 320
MOST_RULED_OFF = 6
"""Lines between more proposals than this would pass Discord's 40 components."""
ONE_CHOICE = "The staff sees only one good choice. Vote to go ahead, or **Propose** another."


def vote_card(campaign: Campaign, vote: Vote, ping: bool = False) -> Card:
    footer = _footer(campaign, vote)
    heading, question = small(vote.heading), paragraph(f"### {escape(vote.title)}", escape(vote.question))
    lesson = "\n".join(f"> {sentence}" for sentence in vote.lesson.splitlines())
    entries = [_entry(vote, number, campaign.terms.advice) for number in vote.proposals]
    room = MOST_TEXT - length(heading + footer + question)
    so_far, lesson, *entries = share_out([vote.so_far, lesson, *entries], room)
    paper: list[ui.Item[Any]] = []
    for number, entry in zip(vote.proposals, entries, strict=True):
        if not paper or len(entries) <= MOST_RULED_OFF:
            paper.append(ui.Separator())
        paper.append(ui.Section(entry, accessory=ballot_button(campaign, number)))
    blocks = [
        heading,
        so_far,
        so_far and ui.Separator(),
        question,
        lesson,
        *paper,
        ui.Separator(),
        footer,
        _tools(campaign),
    ]
    return Card(blocks, Accent.VOTE, _to_ping(campaign, vote) if ping else ())


def ballot_button(campaign: Campaign, number: int) -> ui.Button[Any]:
    action = custom_id("vote", campaign.id, campaign.decision, number)
    return button(f"Vote {letter(number)}", action, ButtonStyle.primary, off=campaign.status is Status.PAUSED)


def proposal_name(number: int, proposal: Proposal) -> str:
    if proposal.author:
        return f"**{letter(number)} · Proposed by** {mention(proposal.author)}"
    return bold(f"{letter(number)} · {proposal.title}")


def menu_name(number: int, proposal: Proposal) -> str:
    """Plain text: a menu cannot show a mention."""
    return f"{letter(number)} · {proposal.title or 'From the crew'}"


def proposal_summary(proposal: Proposal) -> str:
    """Empty if it has none."""
    return _small_print(
        ("Like A, except:", *proposal.summary) if proposal.author and proposal.summary else proposal.summary
    )


def _small_print(phrases: Sequence[str]) -> str:
    return paragraph(*map(small, fit([escape(phrase) for phrase in phrases], LONGEST_SUMMARY).splitlines()))


def proposal_reason(proposal: Proposal, advice: Advising) -> str:
    """Flying on is not advice, so it is always explained."""
    return escape(proposal.why) if advice is not Advising.OFF or proposal.fly_on else ""


def _entry(vote: Vote, number: int, advice: Advising) -> str:
    proposal, backers = vote.proposals[number], vote.backers(number)
    tally = f"🗳️ **{len(backers)}** · {names(backers, MOST_BACKERS_NAMED)}" if backers else ""
    forecast = vote.forecasts.get(number) if advice is Advising.ODDS else None
    odds = odds_line(forecast) if forecast else ""
    reason = proposal_reason(proposal, advice)
    return paragraph(proposal_name(number, proposal), tally, reason, proposal_summary(proposal), odds)


def _footer(campaign: Campaign, vote: Vote) -> str:
    if campaign.status is Status.PAUSED:
        return "**Paused.** `/campaign resume` starts the clock again."
    crew, timing = campaign.crew, vote.timing
    waiting = [member.user for member in yet_to_vote(vote, crew)] if len(crew.members) > 1 else []
    away = [member.user for member in crew.members if member.away]
    shows_odds = campaign.terms.advice is Advising.ODDS and any(vote.forecasts.values())
    notes = [ONE_CHOICE if len(vote.proposals) == 1 else "", ASSUMPTION if shows_odds else "", _closing(vote)]
    if campaign.terms.decider is Decider.COMMANDER and crew.commander:
        notes.append(f"{mention(crew.commander)} decides; other votes are advice.")
    if waiting:
        notes.append(f"Waiting for {names(waiting, MOST_CALLED)}")
    if timing.drafting and campaign.terms.mode is not Mode.SOLO:
        notes.append(f"Writing a proposal: {names(list(timing.drafting), MOST_BACKERS_NAMED)}")
    if away:
        notes.append(f"Away: {names(away, MOST_BACKERS_NAMED)}")
    return paragraph(*(small(note) for note in notes if note))


def _closing(vote: Vote) -> str:
    timing = vote.timing
    if timing.grace_ends and timing.closes:
        return f"**Last call:** closes {when(timing.closes)}."
    if timing.closes:
        return f"Closes {when(timing.closes)} at the latest."
    return "Past its deadline: it closes soon after anyone votes." if timing.overdue else ""


def _tools(campaign: Campaign) -> Block:
    def tool(label: str, prefix: str) -> ui.Button[Any]:
        return button(label, custom_id(prefix, campaign.id, campaign.decision))

    return row(
        tool("Details", "details"),
        tool("Propose", "propose"),
        tool("Explain", "explain"),
        tool("Skip ahead", "flyon"),
        tool("+2 min", "extend") if campaign.terms.mode is Mode.LIVE else None,
    )


def _to_ping(campaign: Campaign, vote: Vote) -> Sequence[int]:
    if not campaign.terms.pings:
        return ()
    return [member.user for member in yet_to_vote(vote, campaign.crew) if member.may_be_pinged][:MOST_CALLED]


def reminder_card(campaign: Campaign, vote: Vote, link: str) -> Card | None:
    users, closes = _to_ping(campaign, vote), vote.timing.closes
    if not users or closes is None:
        return None
    text = f"{names(users, MOST_CALLED)} {bold(vote.title)} closes {when(closes)}, and you have not voted. {link}"
    return Card([text], accent=None, pings=users)


def result_card(result: Result) -> Card:
    if result.tied:
        how = f"🎲 {listed(map(letter, result.tied))} tied, so a die chose"
    elif result.by_commander:
        how = f"the commander's decision, with {result.backers} of {counted(result.ballots, 'vote')}"
    else:
        how = f"{result.backers} of {result.ballots} votes" if result.ballots > 1 else ""
    context = " · ".join(filter(None, (result.heading, escape(result.title), how)))
    orders = _small_print(result.proposal.summary) if result.proposal.author else ""
    return line(paragraph(small(context), f"✅ {proposal_name(result.number, result.proposal)}", orders))
