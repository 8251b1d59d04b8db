"""The open vote."""

from typing import Any

from discord import ButtonStyle, ui

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.closing import yet_to_vote
from bot.campaigns.crew import Crew
from bot.campaigns.durations import spell_span
from bot.campaigns.settings import Advising, CampaignSettings, DeciderKind, Mode, Tally
from bot.campaigns.vote import Vote, letter
from bot.discord_ui.views.card import (
    MAX_TEXT,
    Accent,
    Block,
    Card,
    button,
    custom_id,
    paragraph,
    row,
    share_out,
    when,
)
from bot.discord_ui.views.odds import OddsWords, odds_line, odds_placeholder, odds_words
from bot.discord_ui.views.people import name_of, names_of
from bot.discord_ui.views.pilots import my_aviator_button
from bot.discord_ui.views.proposals import (
    FAVOURITE,
    author_of,
    common_phrases,
    proposal_name,
    proposal_reason,
    proposal_summary,
    small_print,
)
from bot.narration.budget import length
from bot.narration.markup import escape, small
from bot.narration.narrator import PARAGRAPH_BREAK
from rules.core.prose import counted
from rules.core.standing import Pace

MAX_NAMED = 6
"""People in one list."""
MAX_RULED_OFF = 5
"""Lines between more proposals than this would pass Discord's 40 components."""
OPEN_TO_ALL = "Anyone can join the crew."
ONE_CHOICE = "The staff sees only one good choice. Vote to go ahead, or **Propose** another."


def vote_card(campaign: Campaign, vote: Vote) -> Card:
    common = common_phrases(vote) if campaign.has_sides else []
    alike = paragraph(small("**Each of the staff's plans also orders:**"), small_print(common)) if common else ""
    footer = PARAGRAPH_BREAK.join(filter(None, (alike, _footer(campaign, vote))))
    heading, question = small(vote.heading), paragraph(f"### {escape(vote.title)}", escape(vote.question))
    lesson = "\n".join(f"> {sentence}" for sentence in vote.lesson.splitlines())
    entries = [_entry(campaign, vote, number, common) for number in vote.proposals]
    room = MAX_TEXT - length(heading + footer + question)
    so_far = paragraph(vote.preface.render(escape) if vote.preface else "", vote.so_far)
    so_far, lesson, *entries = share_out([so_far, lesson, *entries], room)
    is_ruled_off = len(entries) <= MAX_RULED_OFF
    blocks: list[Block] = [heading, so_far, so_far and ui.Separator(), paragraph(question, lesson)]
    for number, entry in zip(vote.proposals, entries, strict=True):
        blocks += [ui.Separator() if is_ruled_off else "", ui.Section(entry, accessory=ballot_button(campaign, number))]
    blocks += [ui.Separator() if is_ruled_off else "", _with_join_button(campaign, footer), *_tools(campaign)]
    return Card(blocks, Accent.VOTE)


def _with_join_button(campaign: Campaign, footer: str) -> Block:
    if campaign.settings.mode is Mode.SOLO and campaign.crew.members:
        return footer
    return ui.Section(footer or small(OPEN_TO_ALL), accessory=button("Join", custom_id("join", campaign.id)))


def ballot_button(campaign: Campaign, number: int) -> ui.Button[Any]:
    action = custom_id("vote", campaign.id, campaign.decision, number)
    return button(f"Vote {letter(number)}", action, ButtonStyle.primary, off=campaign.status is Status.PAUSED)


def _entry(campaign: Campaign, vote: Vote, number: int, common: list[str]) -> str:
    proposal, advice = vote.proposals[number], campaign.settings.advice
    is_starred = campaign.shows_favourite and number == vote.favourite_number and len(vote.proposals) > 1
    return paragraph(
        proposal_name(number, proposal, author_of(campaign.crew, proposal)),
        small(FAVOURITE) if is_starred else "",
        _tally(campaign.crew, vote, number) if campaign.settings.tally is Tally.OPEN else "",
        proposal_reason(proposal, advice, campaign.has_sides),
        proposal_summary(proposal, common),
        _odds(vote, number, odds_words(campaign)) if advice is Advising.ODDS else "",
    )


def _odds(vote: Vote, number: int, words: OddsWords) -> str:
    """Odds that are on their way have their room kept, so that no button moves when they come."""
    if number not in vote.forecasts:
        return odds_placeholder(vote.proposals[number].orders == vote.staff_first, words)
    forecast = vote.forecasts[number]
    return odds_line(forecast, words) if forecast else ""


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
        "The next decision will be put to a vote, for": vote.stop_asked_by,
        "Guests:": [user for user in vote.counted if crew.find(user) is None],
        "Away:": [member.user for member in crew.members if member.away],
    }
    notes = [
        ONE_CHOICE if len(vote.proposals) == 1 else "",
        odds_words(campaign).assumption if settings.advice is Advising.ODDS else "",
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


def _tools(campaign: Campaign) -> list[Block]:
    def tool(label: str, prefix: str) -> ui.Button[Any]:
        return button(label, custom_id(prefix, campaign.id, campaign.decision))

    settings = campaign.settings
    may_be_skipped = settings.pace is Pace.BRISK and not campaign.is_training and not campaign.has_sides
    skip = None if campaign.has_sides else tool("Skip ahead", "flyon")
    return [
        row(tool("Details", "details"), tool("Propose", "propose"), tool("Explain", "explain")),
        row(
            my_aviator_button(campaign) if campaign.has_pilots else skip,
            tool("Stop at next", "stop") if may_be_skipped else None,
            tool("+2 min", "extend") if settings.mode is Mode.LIVE else None,
        ),
    ]
