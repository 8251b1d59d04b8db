"""Acknowledges every interaction at once, hands it to its handler, and answers for any failure."""

import inspect
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import discord
from discord import app_commands

from bot.campaigns.refusals import Refused, Stale
from bot.discord_ui.delivery.errors import TRANSIENT, ErrorKind, kind_of
from bot.discord_ui.interactions.context import MAX_ID, InteractionContext
from bot.discord_ui.interactions.services import Interaction, Services, services_of
from bot.discord_ui.views.card import paragraph
from bot.discord_ui.views.refusals import refusal_text

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
"""Takes an InteractionContext, then the parts of the `custom_id` after its campaign, as its int or str parameters."""

Form = Callable[[str], discord.ui.Modal]
"""Makes the form that a button opens, with the button's own `custom_id`. The handler is called when it is sent."""

SECOND_COPY = (
    "Interaction %x had already been answered, and is dropped. If this keeps happening, "
    "a second copy of the bot is running with the same DISCORD_TOKEN: stop it, or reset the token."
)


class Tree(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client, services: Services) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._services = services

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        self._services.attach_to(interaction)
        if interaction.type is discord.InteractionType.autocomplete:
            return self._services.gate.serves(interaction.guild_id)
        return await _acknowledge(interaction, thinking=True, private=not interaction.namespace.share)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        if isinstance(cause, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refused("That command has changed. Reload Discord, and type it again.")
        await _answer_for(InteractionContext(interaction), cause)


async def route_component(
    interaction: Interaction, services: Services, handlers: Mapping[str, Handler], forms: Mapping[str, Form]
) -> None:
    """Components hold no memory, so they work after a restart: `prefix:campaign:arguments` says it all."""
    services.attach_to(interaction)
    custom_id = str(dict(interaction.data or {}).get("custom_id"))
    make_form = forms.get(custom_id.partition(":")[0])
    if make_form and interaction.type is discord.InteractionType.component:
        await _acknowledge(interaction, form=make_form(custom_id))
        return
    if not await _acknowledge(interaction):
        return
    try:
        handler, campaign, arguments = _read(custom_id, handlers)
        await handler(InteractionContext(interaction, campaign), *arguments)
    except Exception as error:
        await _answer_for(InteractionContext(interaction), error)


def _read(custom_id: str, handlers: Mapping[str, Handler]) -> tuple[Handler, int, list[int | str]]:
    prefix, _, rest = custom_id.partition(":")
    try:
        handler = handlers[prefix]
        kinds = _argument_types(handler)
        campaign, *parts = rest.split(":", len(kinds))
        arguments = [_number(part) if kind is int else part for kind, part in zip(kinds, parts, strict=True)]
        return handler, _number(campaign), arguments
    except (KeyError, ValueError):
        raise Stale("That button no longer works.") from None


@cache
def _argument_types(handler: Handler) -> list[type]:
    return [parameter.annotation for parameter in inspect.signature(handler).parameters.values()][1:]


def _number(text: str) -> int:
    if not 0 <= int(text) <= MAX_ID:
        raise ValueError(text)
    return int(text)


async def _acknowledge(
    interaction: Interaction, thinking: bool = False, private: bool = True, form: discord.ui.Modal | None = None
) -> bool:
    """False if it is turned away, or came too late. The player has then seen it fail, so nothing must come of it."""
    services = services_of(interaction)
    refusal = services.gate.refusal(interaction.guild_id, interaction.user.id, services.campaigns.clock())
    try:
        if refusal:
            await interaction.response.send_message(refusal, ephemeral=True)
        elif form:
            # A stopped form is one that discord.py does not keep.
            form.stop()
            await interaction.response.send_modal(form)
        else:
            services.gate.track_task()
            await interaction.response.defer(thinking=thinking, ephemeral=private)
    except (discord.HTTPException, *TRANSIENT) as error:
        if kind_of(error) is ErrorKind.ALREADY_ACKNOWLEDGED:
            log.warning(SECOND_COPY, interaction.id)
        else:
            log.warning("Interaction %x could not be acknowledged, and is dropped: %s", interaction.id, error)
        return False
    return not refusal


async def _answer_for(context: InteractionContext, error: Exception) -> None:
    if isinstance(error, Stale):
        answer = paragraph(refusal_text(error), await context.pointer())
    elif isinstance(error, Refused):
        answer = refusal_text(error)
    else:
        reference = f"{context.interaction.id:x}"
        log.error("Interaction %s failed", reference, exc_info=error)
        answer = f"{_apology(context, error)} The host can find `{reference}` in the log."
    with suppress(discord.HTTPException, *TRANSIENT):
        await context.reply_privately(answer)


def _apology(context: InteractionContext, error: Exception) -> str:
    if context.made_a_change:
        return "That was done, but something went wrong as I answered."
    if isinstance(error, sqlite3.OperationalError):
        return "I could not use my database, perhaps because the host's disk is full, so nothing was changed."
    return "Something went wrong on my side, so nothing was changed."
