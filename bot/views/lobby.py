"""The lobby, where a crew gathers before launch."""

from datetime import timedelta
from math import ceil

from discord import ButtonStyle, ui

from bot.narration.markup import bold, escape, small
from bot.table.campaign import Campaign
from bot.table.spans import spell_span
from bot.views.card import LONGEST_CHOICE, Accent, Card, button, custom_id, paragraph, row
from bot.views.people import name_of, names_of
from bot.views.terms import deadline_in_words
from rules.core.prose import counted, listed
from rules.core.ruleset import Offering
from rules.core.standing import Pace

LONGEST_SITTING_DEADLINE = timedelta(minutes=15)
"""With a longer deadline, the crew is taken to be playing over days."""
MINUTES_A_VOTE = 1.5
DAYS_SHOWN_UP_TO = 14
MAX_MEMBERS_NAMED = 40


def offering_facts(offering: Offering) -> str:
    return f"{offering.tier.value}, {counted(offering.missions, 'mission')}"


def lobby_card(campaign: Campaign) -> Card:
    offering, crew, terms = campaign.offering, campaign.crew, campaign.terms
    members = [member.user for member in crew.members]
    heading = paragraph(
        f"### {escape(offering.name)}", small(f"{offering_facts(offering).capitalize()}, {terms.pace.value} pace")
    )
    roll_call = paragraph(
        f"Squadron: {bold(campaign.squadron)}" if campaign.squadron else "",
        f"Optional rules: {escape(listed(campaign.rules).replace('-', ' '))}" if campaign.rules else "",
        f"Pack: {escape(campaign.pack[:LONGEST_CHOICE])}" if campaign.pack else "",
        f"**Crew ({len(members)}):** {names_of(crew, members, MAX_MEMBERS_NAMED)}",
        f"Only for <@&{terms.role}>." if terms.role else "",
        f"**In command:** {name_of(crew, crew.in_command)}" if crew.in_command else "",
    )
    closing = "Votes close at" if terms.closing_hour is not None else "A vote stays open for up to"
    deadline = f"{closing} {deadline_in_words(terms)}. " if terms.deadline else ""
    facts = small(f"{deadline}{estimate(campaign)} You can also join after the launch.")
    actions = row(
        button("Join", custom_id("join", campaign.id), ButtonStyle.primary),
        button("Launch", custom_id("launch", campaign.id), ButtonStyle.success),
        button("Training flight instead", custom_id("training", campaign.id)) if campaign.offers_training else None,
        button("Move to a thread", custom_id("thread", campaign.id)) if campaign.offers_thread else None,
    )
    return Card([heading, escape(offering.blurb), ui.Separator(), roll_call, facts, actions], Accent.VOTE)


def estimate(campaign: Campaign) -> str:
    terms = campaign.terms
    offering = campaign.offering
    votes = offering.missions * (offering.brisk_votes if terms.pace is Pace.BRISK else offering.full_votes)
    if terms.deadline is None or terms.deadline <= LONGEST_SITTING_DEADLINE:
        minutes = 15 * ceil(votes * MINUTES_A_VOTE / 15)
        return f"About {votes} votes, or {spell_span(timedelta(minutes=minutes))} of play."
    days_in_unit, unit = (1, "days") if votes <= DAYS_SHOWN_UP_TO else (7, "weeks")
    quick, slow = ceil(votes / 2 / days_in_unit), ceil(votes / days_in_unit)
    return f"About {votes} votes: {quick} to {slow} {unit} at one or two a day."
