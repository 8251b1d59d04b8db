"""Changing a campaign's settings and standing orders."""

from dataclasses import dataclass, replace
from datetime import timedelta

import discord

from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange, Interaction
from bot.commands.suggestions import Choices, suggest
from bot.narration.markup import bold, escape
from bot.table import command
from bot.table.crew import Player
from bot.table.local_time import read_hours, read_time_of_day, read_zone, zone_names
from bot.table.refusals import Refused
from bot.table.sitting import Sitting
from bot.table.spans import read_span
from bot.table.terms import PRESETS, Advising, Decider, Mode, Tally, Terms
from bot.views.card import Card, custom_id, paragraph, question
from bot.views.people import names_of
from bot.views.terms import changes_in_words, choices_of, terms_card
from rules.core.standing import Pace


@dataclass(frozen=True, slots=True)
class Amendment:
    """The options of `/campaign settings`. None leaves a setting as it is."""

    mode: Mode | None = None
    deadline: str | None = None
    grace: str | None = None
    pace: Pace | None = None
    pings: bool | None = None
    decider: Decider | None = None
    role: discord.Role | None = None
    advice: Advising | None = None
    tally: Tally | None = None
    quiet: str | None = None
    timezone: str | None = None

    def applied_to(self, terms: Terms) -> Terms:
        terms = terms.in_mode(self.mode) if self.mode else terms
        if self.role:
            terms = replace(terms, role=None if self.role.is_default() else self.role.id)
        if self.deadline is not None:
            terms = _with_deadline(terms, self.deadline)
        if self.grace is not None:
            terms = _with_grace(terms, self.grace)
        return replace(
            terms,
            pace=self.pace or terms.pace,
            pings=terms.pings if self.pings is None else self.pings,
            decider=self.decider or terms.decider,
            advice=self.advice or terms.advice,
            tally=self.tally or terms.tally,
            quiet=terms.quiet if self.quiet is None else read_hours(self.quiet),
            timezone=terms.timezone if self.timezone is None else read_zone(self.timezone),
        )


def _with_deadline(terms: Terms, typed: str) -> Terms:
    """A bare number could be a length of time or an hour of the day, so it is neither."""
    hour = None if typed.strip().isdecimal() else read_time_of_day(typed)
    if hour is not None:
        return replace(terms, deadline=timedelta(days=1), closing_hour=hour)
    try:
        deadline = read_span(typed)
    except Refused as refusal:
        raise Refused(f"{refusal} For a fixed hour each day, write `20:00` or `8pm`.") from None
    return replace(terms, deadline=deadline, closing_hour=None)


def _with_grace(terms: Terms, typed: str) -> Terms:
    if typed.strip().casefold() == "auto":
        return replace(terms, grace=PRESETS[Mode.GROUP].grace, waits_for_time_zones=True)
    return replace(terms, grace=read_span(typed) or timedelta(), waits_for_time_zones=False)


async def suggest_zones(interaction: Interaction, typed: str) -> Choices:
    return suggest(typed, [(name, name.replace("_", " ")) for name in zone_names()])


async def amend_terms(exchange: Exchange, amendment: Amendment) -> Card:
    if amendment == Amendment():
        return _card(await exchange.look())
    async with exchange.sit() as sitting:
        campaign = sitting.campaign
        terms = amendment.applied_to(campaign.terms)
        if removed := [member.user for member in command.removed_by(campaign, terms)]:
            command.hold_terms(sitting, exchange.player, terms)
            text = f"Going solo removes **{names_of(campaign.crew, removed, len(removed))}** from the crew. Go ahead?"
            return question(text, "Go solo", custom_id("solo", campaign.id), "Keep the crew")
        _change(sitting, exchange.player, terms)
    return _card(sitting)


async def confirm_solo(exchange: Exchange) -> None:
    async with exchange.sit() as sitting:
        if sitting.campaign.unconfirmed_terms is None:
            raise Refused("The settings have changed since you were asked. Type `/campaign settings` again.")
        _change(sitting, exchange.player, sitting.campaign.unconfirmed_terms)
    await exchange.replace(_card(sitting))


def _change(sitting: Sitting, player: Player, terms: Terms) -> None:
    before = sitting.campaign.terms
    command.change_terms(sitting, player, terms)
    if changes := changes_in_words(before, terms):
        sitting.announce(paragraph(f"{escape(player.name)} changed the settings.", changes))


async def choose_standing_order(exchange: Exchange, order_id: str) -> None:
    choice = "".join(exchange.picked)
    async with exchange.sit() as sitting:
        terms, order = sitting.campaign.terms, sitting.match.box.ruleset.standing_orders.get(order_id)
        if order is None or choice not in choices_of(order):
            raise Refused("That is not one of the standing orders.")
        command.change_terms(sitting, exchange.player, replace(terms, standing={**terms.standing, order.id: choice}))
        who, wording = escape(exchange.player.name), bold(choices_of(order)[choice])
        sitting.announce(f"{who} changed a standing order, from the next vote on. {escape(order.title)}: {wording}")
    await exchange.replace(_card(sitting))


def _card(sitting: Sitting) -> Card:
    return terms_card(sitting.campaign, sitting.match.box.ruleset.standing_orders)


BUTTONS: dict[str, Handler] = {"standing": choose_standing_order, "solo": confirm_solo}
