"""Reading a file that a player has attached."""

import discord

from bot.delivery.trouble import PASSING
from bot.table.refusals import Refused


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except (discord.HTTPException, *PASSING):
        raise Refused("Discord would not hand the file over. Please attach it again.") from None
