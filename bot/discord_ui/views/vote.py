"""The open vote, and the result that it shrinks to."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.closing import yet_to_vote
from bot.campaigns.crew import Crew
from bot.campaigns.durations import spell_span
from bot.campaigns.posts import Result
from bot.campaigns.settings import Advising, CampaignSettings, DeciderKind, Mode, Tally
from bot.campaigns.vote import Proposal, Vote, letter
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
from bot.discord_ui.views.odds import ASSUMPTION, odds_line, odds_placeholder
from bot.discord_ui.views.people import mention, name_of, names_of
from bot.narration.budget import fit, length
from bot.narration.markup import bold, escape, small
from rules.core.prose import counted, listed

MAX_NAMED = 6
"""People in one list."""
MAX_SUMMARY_LENGTH = 320
MAX_RULED_OFF = 6
"""Lines between more proposals than this would pass Discord's 40 components."""
OPEN_TO_ALL = "Anyone can join the crew."
ONE_CHOICE = "The staff sees only one good choice. Vote to go ahead, or **Propose** another."


def vote_card(campaign: Campaign, vote: Vote) -> Card:
    footer = _footer(campaign, vote)
    heading, question = small(vote.heading), paragraph(f"### {escape(vote.title)}", escape(vote.question))
    lesson = "\n".join(f"> {sentence}" for sentence in vote.lesson.splitlines())
    entries = [_entry(campaign, vote, number) for number in vote.proposals]
    room = MAX_TEXT - length(heading + footer + question)
    so_far = paragraph(vote.preface.render(escape) if vote.preface else "", vote.so_far)
    so_far, lesson, *entries = share_out([so_far, lesson, *entries], room)
    paper: list[ui.Item[Any]] = []
    for number, entry in zip(vote.proposals, entries, strict=True):
        if len(entries) <= MAX_RULED_OFF:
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
        _with_join_button(campaign, footer),
        _tools(campaign),
    ]
    return Card(blocks, Accent.VOTE)


def _with_join_button(campaign: Campaign, footer: str) -> Block:
    if campaign.settings.mode is Mode.SOLO and campaign.crew.members:
        return footer
    return ui.Section(footer or small(OPEN_TO_ALL), accessory=button("Join", custom_id("join", campaign.id)))


def ballot_button(campaign: Campaign, number: int) -> ui.Button[Any]:
    action = custom_id("vote", campaign.id, campaign.decision, number)
    return button(f"Vote {letter(number)}", action, ButtonStyle.primary, off=campaign.status is Status.PAUSED)


def author_of(crew: Crew, proposal: Proposal) -> str:
    return name_of(crew, proposal.author) if proposal.author else ""


def proposal_name(number: int, proposal: Proposal, author: str) -> str:
    if proposal.author:
        return f"**{letter(number)} · Proposed by {author}**"
    return bold(f"{letter(number)} · {proposal.title}")


def menu_name(number: int, proposal: Proposal, crew: Crew) -> str:
    """Plain text."""
    title = f"Proposed by {crew.name(proposal.author)}" if proposal.author else proposal.title
    return f"{letter(number)} · {title}"


def proposal_summary(proposal: Proposal) -> str:
    """Empty if it has none."""
    return _small_print(
        ("Like A, except:", *proposal.summary) if proposal.author and proposal.summary else proposal.summary
    )


def _small_print(phrases: Sequence[str]) -> str:
    return paragraph(*map(small, fit([escape(phrase) for phrase in phrases], MAX_SUMMARY_LENGTH).splitlines()))


def proposal_reason(proposal: Proposal, advice: Advising) -> str:
    """Flying on is not advice, so it is always explained."""
    return escape(proposal.why) if advice is not Advising.OFF or proposal.fly_on else ""


def _entry(campaign: Campaign, vote: Vote, number: int) -> str:
    proposal, advice = vote.proposals[number], campaign.settings.advice
    return paragraph(
        proposal_name(number, proposal, author_of(campaign.crew, proposal)),
        _tally(campaign.crew, vote, number) if campaign.settings.tally is Tally.OPEN else "",
        proposal_reason(proposal, advice),
        proposal_summary(proposal),
        _odds(vote, number) if advice is Advising.ODDS else "",
    )


def _odds(vote: Vote, number: int) -> str:
    """Odds that are on their way have their room kept, so that no button moves when they come."""
    if number not in vote.forecasts:
        return odds_placeholder(is_first=vote.proposals[number].orders == vote.staff_first)
    forecast = vote.forecasts[number]
    return odds_line(forecast) if forecast else ""


def _tally(crew: Crew, vote: Vote, number: int) -> str:
    backers = vote.backers(number)
    gallery = [user for user, backed in vote.gallery.items() if backed == number]
    imported = [user for user in vote.imported if vote.ballots[user] == number]
    return paragraph(
        f"🗳️ **{len(backers)}** · {names_of(crew, backers, MAX_NAMED)}" if backers else "",
        small(f"Gallery: {len(gallery)}, not counted") if gallery else "",
        small(f"Before the import: {names_of(crew, imported, MAX_NAMED)}, not counted") if imported else "",
    )


def _footer(campaign: Campaign, vote: Vote) -> str:
    if campaign.status is Status.PAUSED:
        return "**Paused.** `/campaign resume` starts the clock again."
    crew, settings = campaign.crew, campaign.settings
    timing = vote.timing
    waiting = [member.user for member in yet_to_vote(vote, crew) if member.user not in timing.expected]
    is_alone = len(crew.members) == 1 and not vote.counted
    people = {
        "Waiting for": [] if is_alone else waiting,
        "Held for another time zone:": list(timing.expected),
        "Writing a proposal:": list(timing.drafting) if settings.mode is not Mode.SOLO else [],
        "Guests:": [user for user in vote.counted if crew.find(user) is None],
        "Away:": [member.user for member in crew.members if member.away],
    }
    notes = [
        ONE_CHOICE if len(vote.proposals) == 1 else "",
        ASSUMPTION if settings.advice is Advising.ODDS else "",
        _closing(vote, settings),
        _hidden_tally(vote) if settings.tally is Tally.HIDDEN else "",
    ]
    if settings.decider is DeciderKind.COMMANDER and crew.in_command:
        notes.append(f"{name_of(crew, crew.in_command)} decides; other votes are advice.")
    notes += [f"{heading} {names_of(crew, users, MAX_NAMED)}" for heading, users in people.items() if users]
    return paragraph(*(small(note) for note in notes if note))


def _hidden_tally(vote: Vote) -> str:
    gallery = f", and {len(vote.gallery)} from the gallery" if vote.gallery else ""
    return f"🗳️ The tally is hidden: {counted(len(vote.counted), 'vote')} so far{gallery}."


def _closing(vote: Vote, settings: CampaignSettings) -> str:
    timing = vote.timing
    if timing.grace_ends and timing.closes:
        return f"**Last call:** closes {when(timing.closes)}{' at the latest' if timing.expected else ''}."
    if timing.closes:
        return f"Closes {when(timing.closes)} at the latest."
    if not timing.overdue:
        return ""
    wait = f"within {spell_span(settings.last_call)} of" if settings.last_call else "at"
    return f"Past its deadline: it closes {wait} the first vote cast."


def _tools(campaign: Campaign) -> Block:
    def tool(label: str, prefix: str) -> ui.Button[Any]:
        return button(label, custom_id(prefix, campaign.id, campaign.decision))

    return row(
        tool("Details", "details"),
        tool("Propose", "propose"),
        tool("Explain", "explain"),
        tool("Skip ahead", "flyon"),
        tool("+2 min", "extend") if campaign.settings.mode is Mode.LIVE else None,
    )


def result_card(result: Result) -> Card:
    if result.tied:
        how = f"🎲 {listed(map(letter, result.tied))} tied, so a die chose"
    elif result.by_commander:
        how = f"the commander's decision, with {result.backers} of {counted(result.ballots, 'vote')}"
    else:
        how = f"{result.backers} of {result.ballots} votes" if result.ballots > 1 else ""
    context = " · ".join(filter(None, (result.heading, escape(result.title), how)))
    author = escape(result.author_name) or mention(result.proposal.author or 0)
    orders = _small_print(result.proposal.summary) if result.proposal.author else ""
    return line(paragraph(small(context), f"✅ {proposal_name(result.number, result.proposal, author)}", orders))
