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
from rules.core.prose import counted

MOST_CALLED = 40
"""Mentions in one message."""
MOST_BACKERS_NAMED = 5
LONGEST_SUMMARY = 320
MOST_RULED_OFF = 6
"""Lines between more proposals than this would pass Discord's 40 components."""


def vote_card(campaign: Campaign, vote: Vote, ping: bool = False) -> Card:
    footer = _footer(campaign, vote)
    heading = paragraph(small(vote.heading), f"### {escape(vote.title)}")
    lesson = "\n".join(f"> {sentence}" for sentence in vote.lesson.splitlines())
    question = escape(vote.question)
    entries = [_entry(vote, number, campaign.terms.advice) for number in vote.proposals]
    room = MOST_TEXT - length(heading + footer + question)
    so_far, lesson, *entries = share_out([vote.so_far, lesson, *entries], room)
    paper: list[ui.Item[Any]] = []
    for number, entry in zip(vote.proposals, entries, strict=True):
        if not paper or len(entries) <= MOST_RULED_OFF:
            paper.append(ui.Separator())
        paper.append(ui.Section(entry, accessory=ballot_button(campaign, number)))
    blocks = [heading, so_far, question, lesson, *paper, ui.Separator(), footer, _tools(campaign)]
    return Card(blocks, Accent.VOTE, _to_ping(campaign, vote) if ping else ())


def ballot_button(campaign: Campaign, number: int) -> ui.Button[Any]:
    action = custom_id("vote", campaign.id, campaign.decision, number)
    return button(f"Vote {letter(number)}", action, ButtonStyle.primary, off=campaign.status is Status.PAUSED)


def proposal_name(number: int, proposal: Proposal) -> str:
    if proposal.author:
        return f"**{letter(number)} · Proposed by** {mention(proposal.author)}"
    return bold(f"{letter(number)} · {proposal.title}")


def proposal_summary(proposal: Proposal) -> str:
    """A line of small type for each phrase. Empty if it has none."""
    phrases = fit([escape(phrase) for phrase in proposal.summary], LONGEST_SUMMARY)
    if phrases and proposal.author:
        phrases = f"Unlike A: {phrases}"
    return paragraph(*map(small, phrases.splitlines()))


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
    notes = [ASSUMPTION if shows_odds else "", _closing(campaign, vote)]
    if campaign.terms.decider is Decider.COMMANDER and crew.commander:
        notes.append(f"{mention(crew.commander)} decides; other ballots are advice.")
    if waiting:
        notes.append(f"Waiting for {names(waiting, MOST_CALLED)}")
    if timing.drafting and campaign.terms.mode is not Mode.SOLO:
        notes.append(f"Drafting: {names(list(timing.drafting), MOST_BACKERS_NAMED)}")
    if away:
        notes.append(f"Away: {names(away, MOST_BACKERS_NAMED)}")
    return paragraph(*(small(note) for note in notes if note))


def _closing(campaign: Campaign, vote: Vote) -> str:
    timing = vote.timing
    if timing.grace_ends and timing.closes:
        return f"**Last call:** closes {when(timing.closes)}."
    if timing.closes:
        return f"Closes {when(timing.closes)} at the latest."
    return "Past its deadline: the next ballot starts the last call." if timing.overdue else ""


def _tools(campaign: Campaign) -> Block:
    def tool(label: str, prefix: str) -> ui.Button[Any]:
        return button(label, custom_id(prefix, campaign.id, campaign.decision))

    return row(
        tool("Details", "details"),
        tool("Propose", "propose"),
        tool("Explain", "explain"),
        tool("Staff flies on", "flyon"),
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
    text = f"{names(users, MOST_CALLED)} {bold(vote.title)} closes {when(closes)}, and needs your ballot. {link}"
    return Card([text], accent=None, pings=users)


def result_card(result: Result) -> Card:
    if result.tied:
        letters = ", ".join(map(letter, result.tied))
        how = f"🎲 Tie ({letters}): a d{len(result.tied)} rolled {result.tied.index(result.number) + 1}"
    elif result.by_commander:
        how = f"the commander's decision, with {result.backers} of {counted(result.ballots, 'ballot')}"
    else:
        how = f"{result.backers} of {result.ballots} ballots" if result.ballots > 1 else ""
    context = " · ".join(filter(None, (result.heading, escape(result.title), how)))
    changes = proposal_summary(result.proposal) if result.proposal.author else ""
    return line(paragraph(small(context), f"✅ {proposal_name(result.number, result.proposal)}", changes))
