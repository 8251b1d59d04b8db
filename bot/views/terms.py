"""A campaign's settings and standing orders."""

from collections.abc import Mapping
from typing import Any

from discord import SelectOption, ui

from bot.narration.markup import bold, escape, small
from bot.table.campaign import Campaign
from bot.table.spans import spell_span
from bot.table.terms import Advising, Decider, Mode, Tally, Terms
from bot.views.card import LONGEST_CHOICE, Block, Card, custom_id, paragraph, row, shorten
from rules.core.standing import ASK, Pace, StandingOrder

ASK_WORDING = "Put it to a vote"
ADVICE_MEANINGS = {
    Advising.ODDS: "shown on each vote",
    Advising.REASONS: "odds are under Details",
    Advising.OFF: "no reasons or odds",
}


def deadline_in_words(terms: Terms) -> str:
    if terms.closing_hour is None:
        return spell_span(terms.deadline)
    return f"{terms.closing_hour:%H:%M} {escape(terms.timezone)} each day"


def terms_in_words(terms: Terms) -> dict[str, str]:
    return {
        "Mode": terms.mode.value,
        "Deadline": deadline_in_words(terms),
        "Grace": "auto" if terms.waits_for_time_zones else spell_span(terms.grace),
        "Pace": terms.pace.value,
        "Advice": terms.advice.value,
        "Tally": terms.tally.value,
        "Pings": "on" if terms.pings else "off",
        "Quiet hours": f"{terms.quiet} {escape(terms.timezone)}" if terms.quiet else "none",
        "Time zone": escape(terms.timezone),
        "Decider": terms.decider.value,
        "Role": f"<@&{terms.role}>" if terms.role else "none needed",
    }


def _meanings(terms: Terms) -> dict[str, str]:
    longest = "or once all have voted" if terms.closing_hour is not None else "the longest a vote stays open"
    last_call = "the last call, once most agree"
    if terms.waits_for_time_zones:
        last_call += f": {spell_span(terms.last_call)}, or until those in other time zones have had their turn"
    return {
        "Deadline": longest if terms.deadline else "",
        "Grace": last_call if terms.grace else "",
        "Pace": "you vote on the big decisions" if terms.pace is Pace.BRISK else "you vote on every decision",
        "Advice": ADVICE_MEANINGS[terms.advice],
        "Tally": "nobody sees who backs what" if terms.tally is Tally.HIDDEN else "",
        "Quiet hours": "pings wait until they end" if terms.quiet else "",
        "Decider": "the most votes win" if terms.decider is Decider.VOTE else "other votes are advice",
        "Role": "needed to join, and for a vote to count" if terms.role else "",
    }


def _lines(terms: Terms) -> dict[str, str]:
    meanings = {name: f" ({meaning})" for name, meaning in _meanings(terms).items() if meaning}
    return {name: f"{name}: **{value}**{meanings.get(name, '')}" for name, value in terms_in_words(terms).items()}


def changes_in_words(before: Terms, after: Terms) -> str:
    """Empty if nothing changed."""
    old, new = terms_in_words(before), terms_in_words(after)
    lines = [line for name, line in _lines(after).items() if new[name] != old[name]]
    goes_solo = after.mode is Mode.SOLO and before.mode is not Mode.SOLO
    return paragraph(
        *lines,
        small("The new pace holds from the next vote.") if after.pace is not before.pace else "",
        small("Only the commander stays on the crew.") if goes_solo else "",
    )


def choices_of(order: StandingOrder) -> dict[str, str]:
    return {**order.choices, ASK: ASK_WORDING}


def terms_card(campaign: Campaign, standing_orders: Mapping[str, StandingOrder]) -> Card:
    terms = campaign.terms
    blocks: list[Block] = [
        "### Settings",
        paragraph(*_lines(terms).values()),
        small("The commander changes these with the options of `/campaign settings`."),
        ui.Separator(),
        paragraph(
            "### Standing orders",
            small("These settle routine decisions without a vote. The commander can change them."),
        ),
    ]
    in_play = [order for order in standing_orders.values() if order.rule in (None, *campaign.rules)]
    in_force = [order for order in in_play if terms.pace is Pace.BRISK or order.at_full_pace]
    for order in in_force:
        blocks += [bold(order.title), row(_chooser(campaign, order))]
    if in_force != in_play:
        blocks.append(small("At full pace, everything else is put to a vote."))
    return Card(blocks)


def _chooser(campaign: Campaign, order: StandingOrder) -> ui.Select[Any]:
    chosen = campaign.terms.conduct.choice(order)
    options = [
        SelectOption(label=shorten(wording, LONGEST_CHOICE), value=choice, default=choice == chosen)
        for choice, wording in choices_of(order).items()
    ]
    return ui.Select(custom_id=custom_id("standing", campaign.id, order.id), options=options)
