"""A campaign's settings and standing orders."""

from collections.abc import Mapping
from typing import Any

from discord import SelectOption, ui

from bot.campaigns.campaign import Campaign
from bot.campaigns.durations import spell_span
from bot.campaigns.settings import Advising, CampaignSettings, DeciderKind, Mode, Tally
from bot.discord_ui.views.card import MAX_CHOICE_LENGTH, Block, Card, custom_id, paragraph, row, shorten
from bot.narration.markup import bold, escape, small
from rules.core.standing import ASK, Pace, StandingOrder

ASK_WORDING = "Put it to a vote"
DECIDER_MEANINGS = {
    DeciderKind.VOTE: "the most votes win",
    DeciderKind.COMMANDER: "other votes are advice",
    DeciderKind.PILOTS: "everyone flies their own jet",
}
ADVICE_MEANINGS = {
    Advising.ODDS: "shown on each vote",
    Advising.REASONS: "odds are under Details",
    Advising.OFF: "no reasons or odds",
}


def deadline_in_words(settings: CampaignSettings) -> str:
    if settings.closing_hour is None:
        return spell_span(settings.deadline)
    return f"{settings.closing_hour:%H:%M} {escape(settings.timezone)} each day"


def settings_in_words(settings: CampaignSettings) -> dict[str, str]:
    return {
        "Mode": settings.mode.value,
        "Deadline": deadline_in_words(settings),
        "Grace": "auto" if settings.waits_for_time_zones else spell_span(settings.grace),
        "Pace": settings.pace.value,
        "Advice": settings.advice.value,
        "Tally": settings.tally.value,
        "Pings": "on" if settings.pings else "off",
        "Quiet hours": f"{settings.quiet} {escape(settings.timezone)}" if settings.quiet else "none",
        "Time zone": escape(settings.timezone),
        "Decider": settings.decider.value,
        "Role": f"<@&{settings.role}>" if settings.role else "none needed",
    }


def _meanings(settings: CampaignSettings) -> dict[str, str]:
    longest = "or once all have voted" if settings.closing_hour is not None else "the longest a vote stays open"
    last_call = "the last call, once most agree"
    if settings.waits_for_time_zones:
        last_call += f": {spell_span(settings.last_call)}, or until those in other time zones have had their turn"
    return {
        "Deadline": longest if settings.deadline else "",
        "Grace": last_call if settings.grace else "",
        "Pace": "you vote on the big decisions" if settings.pace is Pace.BRISK else "you vote on every decision",
        "Advice": ADVICE_MEANINGS[settings.advice],
        "Tally": "nobody sees who backs what" if settings.tally is Tally.HIDDEN else "",
        "Quiet hours": "pings wait until they end" if settings.quiet else "",
        "Decider": DECIDER_MEANINGS[settings.decider],
        "Role": "needed to join, and for a vote to count" if settings.role else "",
    }


def _lines(settings: CampaignSettings) -> dict[str, str]:
    meanings = {name: f" ({meaning})" for name, meaning in _meanings(settings).items() if meaning}
    return {name: f"{name}: **{value}**{meanings.get(name, '')}" for name, value in settings_in_words(settings).items()}


def changes_in_words(before: CampaignSettings, after: CampaignSettings) -> str:
    """Empty if nothing changed."""
    old, new = settings_in_words(before), settings_in_words(after)
    lines = [line for name, line in _lines(after).items() if new[name] != old[name]]
    goes_solo = after.mode is Mode.SOLO and before.mode is not Mode.SOLO
    return paragraph(
        *lines,
        small("The new pace holds from the next vote.") if after.pace is not before.pace else "",
        small("Only the commander stays on the crew.") if goes_solo else "",
    )


def choices_of(order: StandingOrder) -> dict[str, str]:
    return {**order.choices, ASK: ASK_WORDING}


def settings_card(campaign: Campaign, standing_orders: Mapping[str, StandingOrder]) -> Card:
    settings = campaign.settings
    blocks: list[Block] = [
        "### Settings",
        paragraph(*_lines(settings).values()),
        small("The commander changes these with the options of `/campaign settings`."),
    ]
    if not standing_orders:
        return Card(blocks)
    blocks += [
        ui.Separator(),
        paragraph(
            "### Standing orders",
            small("These settle routine decisions without a vote. The commander can change them."),
        ),
    ]
    in_play = [order for order in standing_orders.values() if order.rule in (None, *campaign.rules)]
    in_force = [order for order in in_play if settings.pace is Pace.BRISK or order.at_full_pace]
    for order in in_force:
        blocks += [bold(order.title), row(_chooser(campaign, order))]
    if in_force != in_play:
        blocks.append(small("At full pace, everything else is put to a vote."))
    return Card(blocks)


def _chooser(campaign: Campaign, order: StandingOrder) -> ui.Select[Any]:
    chosen = campaign.settings.autoplay.choice(order)
    options = [
        SelectOption(label=shorten(wording, MAX_CHOICE_LENGTH), value=choice, default=choice == chosen)
        for choice, wording in choices_of(order).items()
    ]
    return ui.Select(custom_id=custom_id("standing", campaign.id, order.id), options=options)
