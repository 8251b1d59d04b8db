"""The lobby, where a crew gathers before launch."""

from collections.abc import Sequence
from datetime import timedelta
from math import ceil
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.campaigns.campaign import Campaign
from bot.campaigns.durations import spell_span
from bot.discord_ui.views.card import MAX_CHOICE_LENGTH, Accent, Block, Card, button, custom_id, paragraph, row, shorten
from bot.discord_ui.views.people import name_of, names_of
from bot.discord_ui.views.pilots import my_aviator_button
from bot.discord_ui.views.settings import deadline_in_words
from bot.discord_ui.views.sides import side_buttons, sides_in_words
from bot.narration.budget import fit
from bot.narration.markup import bold, escape, small
from rules.core.events import Who
from rules.core.prose import counted, listed
from rules.core.ruleset import Scenario
from rules.core.standing import Pace

MAX_LIVE_DEADLINE = timedelta(minutes=15)
"""With a longer deadline, the crew is taken to be playing over days."""
MINUTES_A_VOTE = 1.5
DAYS_SHOWN_UP_TO = 14
MAX_PILOTS_TEXT = 800
MAX_MEMBERS_NAMED = 40


def offering_facts(scenario: Scenario, has_sides: bool = False) -> str:
    return f"{scenario.tier.value}, {'two sides' if has_sides else counted(scenario.missions, 'mission')}"


def lobby_card(campaign: Campaign, roster: Sequence[Who] = ()) -> Card:
    scenario, crew, settings = campaign.scenario, campaign.crew, campaign.settings
    members = [member.user for member in crew.members]
    offering = offering_facts(scenario, campaign.has_sides).capitalize()
    heading = paragraph(f"### {escape(scenario.name)}", small(f"{offering}, {settings.pace.value} pace"))
    roll_call = paragraph(
        sides_in_words(campaign.side) if campaign.side else "",
        f"Squadron: {bold(campaign.squadron)}" if campaign.squadron else "",
        f"Optional rules: {escape(listed(campaign.rules).replace('-', ' '))}" if campaign.rules else "",
        f"Pack: {escape(campaign.pack[:MAX_CHOICE_LENGTH])}" if campaign.pack else "",
        f"**Crew ({len(members)}):** {names_of(crew, members, MAX_MEMBERS_NAMED)}",
        _pilots(campaign, dict(roster)) if campaign.has_pilots else "",
        f"Only for <@&{settings.role}>." if settings.role else "",
        f"**In command:** {name_of(crew, crew.in_command)}" if crew.in_command else "",
    )
    closing = "Votes close at" if settings.closing_hour is not None else "A vote stays open for up to"
    deadline = f"{closing} {deadline_in_words(settings)}. " if settings.deadline else ""
    facts = small(f"{deadline}{estimate(campaign)} You can also join after the launch.")
    actions = row(
        button("Join", custom_id("join", campaign.id), ButtonStyle.primary),
        button("Launch", custom_id("launch", campaign.id), ButtonStyle.success),
        button("Training flight instead", custom_id("training", campaign.id)) if campaign.offers_training else None,
        button("Move to a thread", custom_id("thread", campaign.id)) if campaign.offers_thread else None,
    )
    switch = button(
        "Vote on everything" if campaign.has_pilots else "Everyone flies a jet", custom_id("pilots", campaign.id)
    )
    flying = row(my_aviator_button(campaign) if campaign.has_pilots else None, switch)
    more = row(*side_buttons(campaign, campaign.side)) if campaign.side else flying
    offer = [recommendation(campaign), row(recommended_button(campaign))] if campaign.recommends else []
    blurb = paragraph(escape(scenario.blurb), small("Recommended for a first campaign.") * scenario.recommended)
    return Card(
        [heading, blurb, *_deployment(campaign), ui.Separator(), roll_call, facts, actions, more, *offer], Accent.VOTE
    )


def recommendation(campaign: Campaign) -> str:
    if (other := campaign.recommends) is None:
        return ""
    return f"For a first campaign we recommend {bold(other.name)}: {counted(other.missions, 'mission')} with a story."


def recommended_button(campaign: Campaign) -> "ui.Button[Any] | None":
    other = campaign.recommends
    return button(f"{other.name} instead", custom_id("recommended", campaign.id)) if other else None


def _deployment(campaign: Campaign) -> list[Block]:
    """What else the crew might fly next, and with whom."""
    deployment = campaign.deployment
    if deployment is None:
        return []
    options = [
        SelectOption(
            label=shorten(each.name, MAX_CHOICE_LENGTH),
            value=each.id,
            description=offering_facts(each, campaign.has_sides),
        )
        for each in deployment.suggestions
        if each.id != campaign.scenario.id and len(each.id) <= MAX_CHOICE_LENGTH
    ]
    menu = ui.Select[ui.LayoutView](
        custom_id=custom_id("flynext", campaign.id), placeholder="Or fly another", options=options
    )
    blocks = [row(menu) if options else ""]
    if deployment.veterans:
        veterans = f"{counted(len(deployment.veterans), 'veteran')} of {escape(deployment.after)}"
        carried = f"**With {veterans},** who keep their skills and records. The better they are, the more a win takes."
        told = carried if deployment.with_veterans else f"**A fresh squadron,** without the {veterans}."
        label = "Start fresh instead" if deployment.with_veterans else "Bring the veterans"
        blocks += [told, row(button(label, custom_id("veterans", campaign.id, int(not deployment.with_veterans))))]
    return blocks


def _pilots(campaign: Campaign, call_signs: dict[str, str]) -> str:
    crew = campaign.crew
    named = [(member.user, call_signs.get(member.aviator or "", member.call_sign)) for member in crew.members]
    lines = [small(f"{name_of(crew, user)} flies as {bold(call_sign)}") for user, call_sign in named if call_sign]
    return paragraph("**Everyone flies their own jet.**", fit(lines, MAX_PILOTS_TEXT))


def estimate(campaign: Campaign) -> str:
    settings = campaign.settings
    scenario = campaign.scenario
    votes = scenario.missions * (scenario.brisk_votes if settings.pace is Pace.BRISK else scenario.full_votes)
    if settings.deadline is None or settings.deadline <= MAX_LIVE_DEADLINE:
        minutes = 15 * ceil(votes * MINUTES_A_VOTE / 15)
        return f"About {votes} votes, or {spell_span(timedelta(minutes=minutes))} of play."
    days_in_unit, unit = (1, "days") if votes <= DAYS_SHOWN_UP_TO else (7, "weeks")
    quick, slow = ceil(votes / 2 / days_in_unit), ceil(votes / days_in_unit)
    return f"About {votes} votes: {quick} to {slow} {unit} at one or two a day."
