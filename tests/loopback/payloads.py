"""The least that discord.py accepts as each of Discord's objects."""

from dataclasses import dataclass

import discord

BOT = 900
EVERYTHING = discord.Permissions.all().value
AN_ORDINARY_MEMBER = discord.Permissions(view_channel=True, send_messages=True, use_application_commands=True).value
UPLOAD_LIMIT = 10 * 2**20
EPHEMERAL = 64
STRING, INTEGER, BOOLEAN, CHANNEL, ATTACHMENT = 3, 4, 5, 7, 11
PRIVATE_THREAD = {
    "type": 12,
    "parent_id": "1",
    "owner_id": "1",
    "message_count": 0,
    "member_count": 1,
    "thread_metadata": {
        "archived": False,
        "auto_archive_duration": 60,
        "archive_timestamp": "2030-01-01T00:00:00+00:00",
    },
}


@dataclass(frozen=True)
class Place:
    channel: int
    guild: int
    is_private_thread: bool = False

    @classmethod
    def numbered(cls, number):
        """A channel in a server of its own, whose shard is `number` modulo the shard count."""
        return cls(10_000 + number, (number << 22) + 1)


def user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def application():
    facts = {"id": str(BOT), "name": "Hornet Leader", "description": "", "icon": None, "verify_key": ""}
    return {**facts, "bot_public": False, "bot_require_code_grant": False, "owner": user(1), "flags": 0}


def ready(gateway, shard, guilds):
    return {
        "user": user(BOT),
        "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
        "session_id": "session",
        "resume_gateway_url": gateway,
        "shard": shard,
        "application": {"id": str(BOT), "flags": 0},
    }


def message(number, channel, body):
    return {
        "id": str(number),
        "channel_id": str(channel),
        "author": user(BOT),
        "type": 0,
        "content": "",
        "timestamp": "2030-01-01T00:00:00+00:00",
        "edited_timestamp": None,
        "flags": body.get("flags", 0),
        "components": body.get("components", []),
        **dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ()),
        **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
    }


def interaction(number, kind, place, player, data, granted=EVERYTHING, manages=False, roles=()):
    member = {"user": user(player), "roles": list(map(str, roles)), "joined_at": None, "flags": 0}
    channel = {"id": str(place.channel), "type": 0, "name": "ready-room", "position": 0}
    return {
        "id": str(number),
        "application_id": str(BOT),
        "type": kind,
        "token": f"token{number}",
        "version": 1,
        "guild_id": str(place.guild),
        "channel": channel | (PRIVATE_THREAD if place.is_private_thread else {}),
        "member": {**member, "permissions": str(EVERYTHING if manages else AN_ORDINARY_MEMBER)},
        "app_permissions": str(granted),
        "attachment_size_limit": UPLOAD_LIMIT,
        "data": data,
    }


def command(name, options):
    """An option that is a dict is an attachment, and a Place is a channel."""
    kinds = {str: STRING, int: INTEGER, bool: BOOLEAN, dict: ATTACHMENT, Place: CHANNEL}
    text_channel = {"type": 0, "name": "other-side", "permissions": str(AN_ORDINARY_MEMBER)}
    places = [str(value.channel) for value in options.values() if isinstance(value, Place)]
    channels = {place: {"id": place, **text_channel} for place in places}
    files = {value["id"]: value for value in options.values() if isinstance(value, dict)}
    given = [{"name": option, "type": kinds[type(value)], "value": _sent(value)} for option, value in options.items()]
    top, _, sub = name.partition(" ")
    nested = [{"name": sub, "type": 1, "options": given}] if sub else given
    return {
        "id": "1",
        "name": top,
        "type": 1,
        "options": nested,
        "resolved": {"attachments": files, "channels": channels},
    }


def _sent(option):
    if isinstance(option, Place):
        return str(option.channel)
    return option["id"] if isinstance(option, dict) else option
