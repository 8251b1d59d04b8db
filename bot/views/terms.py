"""A campaign's settings and standing orders."""

from collections.abc import Mapping
from typing import Any

from discord import SelectOption, ui

from bot.narration.markup import bold, escape, small
from bot.table.campaign import Campaign
from bot.table.spans import spell_span
from bot.table.terms import Decider, Mode, Terms
from bot.views.card import LONGEST_CHOICE, Block, Card, custom_id, paragraph, row, shorten
from rules.core.standing import ASK, Pace, StandingOrder

ASK_WORDING = "Put it to a vote"


def terms_in_words(terms: Terms) -> dict[str, str]:
    return {
        "Mode": terms.mode.value,
        "Deadline": spell_span(terms.deadline),
        "Grace": spell_span(terms.grace),
        "Pace": terms.pace.value,
        "Advice": terms.advice.value,
        "Pings": "on" if terms.pings else "off",
        "Decided by": "the vote" if terms.decider is Decider.VOTE else "the commander, with the vote as advice",
        "Open to": f"<@&{terms.role}>" if terms.role else "everyone",
    }


def changes_in_words(before: Terms, after: Terms) -> str:
    """Empty if nothing changed."""
    old = terms_in_words(before)
    lines = [f"{name}: **{value}**" for name, value in terms_in_words(after).items() if value != old[name]]
    goes_solo = after.mode is Mode.SOLO and before.mode is not Mode.SOLO
    return paragraph(
        " · ".join(lines),
        small("The new pace holds from the next vote.") if after.pace is not before.pace else "",
        small("Only the commander stays on the crew.") if goes_solo else "",
    )


def choices_of(order: StandingOrder) -> dict[str, str]:
    return {**order.choices, ASK: ASK_WORDING}


def terms_card(campaign: Campaign, standing_orders: Mapping[str, StandingOrder]) -> Card:
    terms = campaign.terms
    blocks: list[Block] = [
        "### Settings",
        paragraph(*(f"{name}: **{value}**" for name, value in terms_in_words(terms).items())),
        small("The commander changes these with the options of `/campaign settings`."),
        ui.Separator(),
        paragraph("### Standing orders", small("They answer routine decisions, so that nobody has to vote on them.")),
    ]
    for order in standing_orders.values():
        if order.rule and order.rule not in campaign.rules:
            continue
        if terms.pace is Pace.BRISK or order.at_full_pace:
            blocks += [bold(order.title), row(_chooser(campaign, order))]
        else:
            blocks.append(small(f"{escape(order.title)}: always voted on at full pace."))
    return Card(blocks)


def _chooser(campaign: Campaign, order: StandingOrder) -> ui.Select[Any]:
    chosen = campaign.terms.conduct.choice(order)
    options = [
        SelectOption(label=shorten(wording, LONGEST_CHOICE), value=choice, default=choice == chosen)
        for choice, wording in choices_of(order).items()
    ]
    return ui.Select(custom_id=custom_id("standing", campaign.id, order.id), options=options)
