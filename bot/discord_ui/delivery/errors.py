"""Discord's refusals, sorted by what is to be done about each."""

import sqlite3
from enum import Enum, auto

import aiohttp
import discord


class ErrorKind(Enum):
    TRANSIENT = auto()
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
    ErrorKind.TRANSIENT: (20016, 20028),
    ErrorKind.CHANNEL_GONE: (10003, 10004),
    ErrorKind.MESSAGE_GONE: (10008, 30046),
    ErrorKind.ARCHIVED: (50083,),
    ErrorKind.LOCKED: (160005,),
    ErrorKind.FORUM: (40058, 40067),
    ErrorKind.NO_ACCESS: (50001,),
    ErrorKind.DM_BLOCKED: (50007, 50278),
    ErrorKind.TOO_LARGE: (30015, 40005, 50045),
    ErrorKind.AUTOMOD: (200000, 200001),
    ErrorKind.TOO_LATE: (10062,),
    ErrorKind.ALREADY_ACKNOWLEDGED: (40060,),
    ErrorKind.TOKEN_EXPIRED: (10015, 50027),
    ErrorKind.NO_MORE_FOLLOW_UPS: (40094,),
    ErrorKind.NO_MORE_COMMANDS: (30034,),
}
# A token that was reset gives 401, and the posts must still be there for the new one.
STATUSES = {401: ErrorKind.TRANSIENT, 403: ErrorKind.NO_PERMISSION, 413: ErrorKind.TOO_LARGE, 429: ErrorKind.TRANSIENT}
TRANSIENT = (discord.DiscordServerError, discord.RateLimited, aiohttp.ClientError, OSError, sqlite3.OperationalError)
UPLOAD_REFUSED = (ErrorKind.TOO_LARGE, ErrorKind.NO_PERMISSION)


def kind_of(error: Exception) -> ErrorKind:
    if isinstance(error, TRANSIENT):
        return ErrorKind.TRANSIENT
    if not isinstance(error, discord.HTTPException):
        return ErrorKind.OUR_FAULT
    by_code = next((kind for kind, codes in CODES.items() if error.code in codes), None)
    return by_code or STATUSES.get(error.status, ErrorKind.OUR_FAULT)
