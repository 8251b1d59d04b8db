"""Changing a campaign's settings and standing orders."""

from dataclasses import dataclass, replace
from datetime import timedelta

import discord

from bot.campaigns import commanding
from bot.campaigns.crew import Player
from bot.campaigns.durations import read_span
from bot.campaigns.local_time import read_hours, read_time_of_day, read_zone, zone_names
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, Advising, CampaignSettings, DeciderKind, Mode, Tally
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, suggest
from bot.discord_ui.views.card import Card, custom_id, paragraph, question
from bot.discord_ui.views.people import names_of
from bot.discord_ui.views.settings import changes_in_words, choices_of, settings_card
from bot.narration.markup import bold, escape
from rules.core.standing import Pace


@dataclass(frozen=True, slots=True)
class SettingsChange:
    """The options of `/campaign settings`. None leaves a setting as it is."""

    mode: Mode | None = None
    deadline: str | None = None
    grace: str | None = None
    pace: Pace | None = None
    pings: bool | None = None
    decider: DeciderKind | None = None
    role: discord.Role | None = None
    advice: Advising | None = None
    tally: Tally | None = None
    quiet: str | None = None
    timezone: str | None = None

    def applied_to(self, settings: CampaignSettings) -> CampaignSettings:
        settings = settings.in_mode(self.mode) if self.mode else settings
        if self.role:
            settings = replace(settings, role=None if self.role.is_default() else self.role.id)
        if self.deadline is not None:
            settings = _with_deadline(settings, self.deadline)
        if self.grace is not None:
            settings = _with_grace(settings, self.grace)
        return replace(
            settings,
            pace=self.pace or settings.pace,
            pings=settings.pings if self.pings is None else self.pings,
            decider=self.decider or settings.decider,
            advice=self.advice or settings.advice,
            tally=self.tally or settings.tally,
            quiet=settings.quiet if self.quiet is None else read_hours(self.quiet),
            timezone=settings.timezone if self.timezone is None else read_zone(self.timezone),
        )


def _with_deadline(settings: CampaignSettings, typed: str) -> CampaignSettings:
    """A bare number could be a length of time or an hour of the day, so it is neither."""
    hour = None if typed.strip().isdecimal() else read_time_of_day(typed)
    if hour is not None:
        return replace(settings, deadline=timedelta(days=1), closing_hour=hour)
    try:
        deadline = read_span(typed)
    except Refused as refusal:
        raise Refused(f"{refusal} For a fixed hour each day, write `20:00` or `8pm`.") from None
    return replace(settings, deadline=deadline, closing_hour=None)


def _with_grace(settings: CampaignSettings, typed: str) -> CampaignSettings:
    if typed.strip().casefold() == "auto":
        return replace(settings, grace=PRESETS[Mode.GROUP].grace, waits_for_time_zones=True)
    return replace(settings, grace=read_span(typed) or timedelta(), waits_for_time_zones=False)


async def suggest_zones(interaction: Interaction, typed: str) -> Choices:
    return suggest(typed, [(name, name.replace("_", " ")) for name in zone_names()])


async def change_by_command(context: InteractionContext, change: SettingsChange) -> Card:
    if change == SettingsChange():
        return _card(await context.read())
    async with context.edit() as transaction:
        campaign = transaction.campaign
        settings = change.applied_to(campaign.settings)
        if removed := [member.user for member in commanding.removed_by(campaign, settings)]:
            commanding.hold_settings(transaction, context.player, settings)
            text = f"Going solo removes **{names_of(campaign.crew, removed, len(removed))}** from the crew. Go ahead?"
            return question(text, "Go solo", custom_id("solo", campaign.id), "Keep the crew")
        _change(transaction, context.player, settings)
    return _card(transaction)


async def confirm_solo(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        if transaction.campaign.unconfirmed_settings is None:
            raise Refused("The settings have changed since you were asked. Type `/campaign settings` again.")
        _change(transaction, context.player, transaction.campaign.unconfirmed_settings)
    await context.replace(_card(transaction))


def _change(transaction: CampaignTransaction, player: Player, settings: CampaignSettings) -> None:
    before = transaction.campaign.settings
    commanding.change_settings(transaction, player, settings)
    if changes := changes_in_words(before, settings):
        transaction.announce(paragraph(f"{escape(player.name)} changed the settings.", changes))


async def choose_standing_order(context: InteractionContext, order_id: str) -> None:
    choice = "".join(context.picked)
    async with context.edit() as transaction:
        settings, order = (
            transaction.campaign.settings,
            transaction.saved_game.definition.ruleset.standing_orders.get(order_id),
        )
        if order is None or choice not in choices_of(order):
            raise Refused("That is not one of the standing orders.")
        commanding.change_settings(
            transaction, context.player, replace(settings, standing={**settings.standing, order.id: choice})
        )
        who, wording = escape(context.player.name), bold(choices_of(order)[choice])
        transaction.announce(f"{who} changed a standing order, from the next vote on. {escape(order.title)}: {wording}")
    await context.replace(_card(transaction))


def _card(snapshot: CampaignSnapshot) -> Card:
    return settings_card(snapshot.campaign, snapshot.saved_game.definition.ruleset.standing_orders)


BUTTONS: dict[str, Handler] = {"standing": choose_standing_order, "solo": confirm_solo}
