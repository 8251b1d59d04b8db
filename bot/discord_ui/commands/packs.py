"""Packs that come and go as attachments."""

import discord

from bot.campaigns.definition import GameDefinition
from bot.campaigns.refusals import Refused, unclear
from bot.discord_ui.commands.attachments import download
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, suggest
from bot.discord_ui.views.card import Card, Download, line
from bot.narration.budget import fit
from bot.narration.markup import bold, escape
from rules.core.content import squash
from rules.core.packs import MAX_BYTES, BadPack, PackFile, as_one_file, told_by_name

MAX_MISTAKES_TEXT = 3000


async def open_attached_pack(context: InteractionContext, attachment: discord.Attachment) -> GameDefinition:
    if attachment.size > MAX_BYTES:
        too_big = f"That file is too big. A pack may be at most {MAX_BYTES // 1024} KB."
        raise Refused(told_by_name(attachment.filename) or too_big)
    file = PackFile(attachment.filename, await download(attachment))
    try:
        return await context.services.transfers.with_pack(file)
    except BadPack as error:
        mistakes = fit([f"- {escape(str(mistake))}" for mistake in error.mistakes], MAX_MISTAKES_TEXT)
        raise Refused(f"That pack cannot be used, so nothing was started.\n{mistakes}") from None


async def built_in_pack(context: InteractionContext, game: str | None) -> Card:
    rulesets = [definition.ruleset for definition in context.campaigns.definitions.values()]
    if game is None:
        ruleset = (await context.definition()).ruleset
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
    return suggest(
        typed,
        [
            (game, definition.ruleset.title)
            for game, definition in InteractionContext(interaction).campaigns.definitions.items()
        ],
    )
