"""Changing a campaign's settings and standing orders."""

from dataclasses import dataclass, replace
from datetime import timedelta

import discord

from bot.commands.dispatch import Handler
from bot.commands.exchange import Exchange
from bot.narration.markup import bold, escape
from bot.table import command
from bot.table.crew import mention
from bot.table.refusals import Refused
from bot.table.sitting import Sitting
from bot.table.spans import read_span
from bot.table.terms import Advising, Decider, Mode, Terms
from bot.views.card import Card, paragraph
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

    def applied_to(self, terms: Terms) -> Terms:
        terms = terms.in_mode(self.mode) if self.mode else terms
        if self.role:
            terms = replace(terms, role=None if self.role.is_default() else self.role.id)
        return replace(
            terms,
            deadline=terms.deadline if self.deadline is None else read_span(self.deadline),
            grace=terms.grace if self.grace is None else read_span(self.grace) or timedelta(),
            pace=self.pace or terms.pace,
            pings=terms.pings if self.pings is None else self.pings,
            decider=self.decider or terms.decider,
            advice=self.advice or terms.advice,
        )


async def amend_terms(exchange: Exchange, amendment: Amendment) -> Card:
    if amendment == Amendment():
        return _card(await exchange.look())
    async with exchange.sit() as sitting:
        before = sitting.campaign.terms
        command.change_terms(sitting, exchange.player, amendment.applied_to(before))
        if changes := changes_in_words(before, sitting.campaign.terms):
            sitting.announce(paragraph(f"{mention(exchange.player.id)} changed the settings.", changes))
    return _card(sitting)


async def choose_standing_order(exchange: Exchange, order_id: str) -> None:
    choice = "".join(exchange.picked)
    async with exchange.sit() as sitting:
        terms, order = sitting.campaign.terms, sitting.match.box.ruleset.standing_orders.get(order_id)
        if order is None or choice not in choices_of(order):
            raise Refused("That is not one of the standing orders.")
        command.change_terms(sitting, exchange.player, replace(terms, standing={**terms.standing, order.id: choice}))
        who, wording = mention(exchange.player.id), bold(choices_of(order)[choice])
        sitting.announce(f"{who} changed a standing order, from the next vote on. {escape(order.title)}: {wording}")
    await exchange.replace(_card(sitting))


def _card(sitting: Sitting) -> Card:
    return terms_card(sitting.campaign, sitting.match.box.ruleset.standing_orders)


BUTTONS: dict[str, Handler] = {"standing": choose_standing_order}
