"""Reading a file that a player has attached."""

import discord

from bot.campaigns.refusals import Refused
from bot.discord_ui.delivery.errors import TRANSIENT


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except (discord.HTTPException, *TRANSIENT):
        raise Refused("Discord would not hand the file over. Please attach it again.") from None
