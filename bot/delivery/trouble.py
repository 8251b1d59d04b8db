"""Discord's refusals, sorted by what is to be done about each."""

import sqlite3
from enum import Enum, auto

import aiohttp
import discord


class Trouble(Enum):
    PASSING = auto()
    """Wait, and try again."""
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    """Or edited too often. It takes a new message."""
    ARCHIVED = auto()
    LOCKED = auto()
    FORUM = auto()
    NO_ACCESS = auto()
    NO_PERMISSION = auto()
    DM_BLOCKED = auto()
    TOO_LARGE = auto()
    AUTOMOD = auto()
    TOO_LATE = auto()
    """The interaction was not acknowledged in time."""
    ALREADY_ACKNOWLEDGED = auto()
    TOKEN_EXPIRED = auto()
    NO_MORE_FOLLOW_UPS = auto()
    NO_MORE_COMMANDS = auto()
    OUR_FAULT = auto()
    """Trying again would not help."""


CODES = {
    Trouble.PASSING: (20016, 20028),
    Trouble.CHANNEL_GONE: (10003, 10004),
    Trouble.MESSAGE_GONE: (10008, 30046),
    Trouble.ARCHIVED: (50083,),
    Trouble.LOCKED: (160005,),
    Trouble.FORUM: (40058, 40067),
    Trouble.NO_ACCESS: (50001,),
    Trouble.DM_BLOCKED: (50007, 50278),
    Trouble.TOO_LARGE: (30015, 40005, 50045),
    Trouble.AUTOMOD: (200000, 200001),
    Trouble.TOO_LATE: (10062,),
    Trouble.ALREADY_ACKNOWLEDGED: (40060,),
    Trouble.TOKEN_EXPIRED: (10015, 50027),
    Trouble.NO_MORE_FOLLOW_UPS: (40094,),
    Trouble.NO_MORE_COMMANDS: (30034,),
}
# A token that was reset gives 401, and the posts must still be there for the new one.
STATUSES = {401: Trouble.PASSING, 403: Trouble.NO_PERMISSION, 413: Trouble.TOO_LARGE, 429: Trouble.PASSING}
PASSING = (discord.DiscordServerError, discord.RateLimited, aiohttp.ClientError, OSError, sqlite3.OperationalError)
UPLOAD_REFUSED = (Trouble.TOO_LARGE, Trouble.NO_PERMISSION)


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, PASSING):
        return Trouble.PASSING
    if not isinstance(error, discord.HTTPException):
        return Trouble.OUR_FAULT
    by_code = next((trouble for trouble, codes in CODES.items() if error.code in codes), None)
    return by_code or STATUSES.get(error.status, Trouble.OUR_FAULT)
