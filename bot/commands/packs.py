"""Packs that come and go as attachments."""

import asyncio

import discord

from bot.commands.attachments import download
from bot.commands.exchange import Exchange, Interaction
from bot.commands.suggestions import Choices, suggest
from bot.narration.budget import fit
from bot.narration.markup import bold, escape
from bot.packs import with_pack
from bot.table.box import Box
from bot.table.refusals import Refused, unclear
from bot.views.card import Card, Download, line
from rules.core.content import squash
from rules.core.packs import MOST_BYTES, BadPack, PackFile, as_one_file, read_pack

MOST_MISTAKES_TEXT = 3000


async def open_attached_pack(exchange: Exchange, attachment: discord.Attachment) -> Box:
    if attachment.size > MOST_BYTES:
        raise Refused(f"That file is too big. A pack may be at most {MOST_BYTES // 1024} KB.")
    file = PackFile(attachment.filename, await download(attachment))
    try:
        return await asyncio.to_thread(lambda: with_pack(exchange.tables.boxes, read_pack([file])))
    except BadPack as error:
        mistakes = fit([f"- {escape(str(mistake))}" for mistake in error.mistakes], MOST_MISTAKES_TEXT)
        raise Refused(f"That pack cannot be used, so nothing was started.\n{mistakes}") from None


async def built_in_pack(exchange: Exchange, game: str | None) -> Card:
    rulesets = [box.ruleset for box in exchange.tables.boxes.values()]
    if game is None:
        ruleset = (await exchange.box()).ruleset
    elif named := [known for known in rulesets if squash(game) in (squash(known.id), squash(known.title))]:
        ruleset = named[0]
    else:
        raise unclear("There is no such game.", [known.title for known in rulesets], game)
    return line(
        f"The built-in cards and tables of {bold(ruleset.title)}. Edit the file in any text editor, "
        "and attach it to `/campaign start` as `pack`. Whatever you delete from it keeps its built-in value.",
        Download(*as_one_file(ruleset.id)),
    )


async def suggest_games(interaction: Interaction, typed: str) -> Choices:
    return suggest(typed, [(game, box.ruleset.title) for game, box in interaction.client.tables.boxes.items()])
