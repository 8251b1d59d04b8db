"""The buttons of players who fly their own jets."""

from collections.abc import Callable
from dataclasses import replace

from discord import ui

from bot.campaigns import commanding, membership
from bot.campaigns.crew import Player
from bot.campaigns.permissions import open_vote, require_lobby
from bot.campaigns.pilots import aviators, orders, preferences
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import DeciderKind
from bot.campaigns.transaction import CampaignTransaction
from bot.discord_ui.commands.naming import lettering_warning
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Form, Handler
from bot.discord_ui.views.card import Card, line, with_footnote
from bot.discord_ui.views.cockpit import aviator_card, cockpit_card, receipt_card
from bot.narration.markup import escape

SETTERS: dict[str, Callable[[CampaignTransaction, Player, str], None]] = {
    "aviator": aviators.adopt,
    "nerve": preferences.set_nerve,
    "evasion": preferences.set_evasion,
    "ambition": preferences.set_ambition,
}
NOT_JOINED = "You have no aviator yet. Press **Join**, and you get one."


async def switch_decider(context: InteractionContext) -> None:
    """The lobby's button between voting on everything and flying one's own jet."""
    async with context.edit() as transaction:
        campaign = transaction.campaign
        require_lobby(campaign)
        decider = DeciderKind.VOTE if campaign.has_pilots else DeciderKind.PILOTS
        commanding.change_settings(transaction, context.player, replace(campaign.settings, decider=decider))


async def open_cockpit(context: InteractionContext, decision: int) -> None:
    snapshot = await context.read()
    vote = open_vote(snapshot.campaign, decision)
    if snapshot.campaign.crew.find(context.player.id) is None:
        raise Refused(NOT_JOINED)
    card = cockpit_card(snapshot, vote, orders.pilot_in(snapshot, vote, context.player))
    context.services.odds.ask(snapshot)
    await context.show_privately(card)


async def give_order(context: InteractionContext, decision: int, number: int) -> None:
    async with context.edit() as transaction:
        orders.choose(transaction, context.player, decision, number)
        vote = open_vote(transaction.campaign)
        receipt = receipt_card(transaction, vote, orders.pilot_in(transaction, vote, context.player))
    await context.show_privately(receipt)


async def _aviator_card(context: InteractionContext) -> Card:
    snapshot = await context.read()
    member = snapshot.campaign.crew.find(context.player.id)
    if member is None:
        raise Refused(NOT_JOINED)
    return aviator_card(snapshot, member)


async def open_aviator(context: InteractionContext) -> None:
    await context.reply(await _aviator_card(context))


async def change_setting(context: InteractionContext, setting: str) -> None:
    if setting not in SETTERS:
        raise Refused(preferences.NOT_A_CHOICE)
    async with context.edit() as transaction:
        membership.member_of(transaction, context.player)
        SETTERS[setting](transaction, context.player, "".join(context.picked))
    await context.show_privately(await _aviator_card(context))


async def hand_over(context: InteractionContext) -> None:
    async with context.edit() as transaction:
        preferences.hand_over(transaction, context.player)
    await context.show_privately(await _aviator_card(context))


def _one_line_form(custom_id: str, title: str, label: str, most: int) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=custom_id)
    form.add_item(ui.Label(text=label, component=ui.TextInput(custom_id="text", max_length=most)))
    return form


def call_sign_form(custom_id: str) -> ui.Modal:
    return _one_line_form(custom_id, "Your aviator", "Call sign", aviators.MAX_CALL_SIGN_LENGTH)


def radio_form(custom_id: str) -> ui.Modal:
    return _one_line_form(custom_id, "Radio call", "The next report will quote you", preferences.MAX_RADIO_CALL_LENGTH)


async def name_aviator(context: InteractionContext) -> None:
    name = context.typed.get("text", "")
    async with context.edit() as transaction:
        membership.member_of(transaction, context.player)
        aviators.name_aviator(transaction, context.player, name)
    await context.show_privately(with_footnote(await _aviator_card(context), lettering_warning(name)))


async def call_on_radio(context: InteractionContext) -> None:
    words = context.typed.get("text", "")
    async with context.edit() as transaction:
        preferences.call_on_radio(transaction, context.player, words)
    await context.reply(line(f"📻 The next report will quote you: “{escape(words)}”"))


FORMS: dict[str, Form] = {"callsign": call_sign_form, "radio": radio_form}
BUTTONS: dict[str, Handler] = {
    "pilots": switch_decider,
    "cockpit": open_cockpit,
    "order": give_order,
    "aviator": open_aviator,
    "pilot": change_setting,
    "handover": hand_over,
    "callsign": name_aviator,
    "radio": call_on_radio,
}
