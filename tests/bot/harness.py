"""The real bot in a simulated server. The `open_room` fixture in conftest.py makes one.

Every request is checked against Discord's limits, and any logged error fails the test.
"""

import json
from dataclasses import dataclass
from io import BytesIO
from itertools import count

import discord
from PIL import Image
from simcord.results import to_discord_message

from bot.app import HornetBot
from bot.discord_ui.views.renderer import MessageRenderer
from bot.storage.shards import Shards
from rules.core.dice import SeededDice
from tests.bot.limits import walk

SETTLE_SECONDS = 9
"""How long simcord waits for a click's work. It would sit out any timer within that, so it is under `live`'s grace."""


class BlankRenderer(MessageRenderer):
    """Draws nothing, for a test that does not look at the pictures."""

    def __init__(self):
        super().__init__(executor=None)

    async def draw(self, pictures):
        png = BytesIO()
        Image.new("1", (1, 1)).save(png, "PNG")
        return [png.getvalue()] * len(pictures)


def seeded_dice(seed):
    """A dice factory whose every set is different, and the same from run to run."""
    serial = count()
    return lambda: SeededDice(f"{seed}/{next(serial)}")


@dataclass(frozen=True)
class Screen:
    """A message as it stood when it was looked at. `message` is what an actor can click."""

    message: object
    components: list

    @property
    def id(self):
        return self.message.id

    @property
    def text(self):
        return self.message.content or "\n".join(part["content"] for part in walk(self.components) if "content" in part)

    @property
    def controls(self):
        """Buttons and selects, by custom_id."""
        return {part["custom_id"]: part for part in walk(self.components) if "custom_id" in part}

    @property
    def labels(self):
        return [control["label"] for control in self.controls.values() if "label" in control]

    @property
    def files(self):
        return [attachment.filename for attachment in self.message.attachments]

    def ids(self, prefix):
        return [custom_id for custom_id in self.controls if custom_id.startswith(f"{prefix}:")]


class Room:
    """A channel with three players in it: `ann`, who starts things, `bob` and `cat`."""

    def __init__(self, database, definitions, renderer, dice, sent, odds=None):
        self.database, self._sent = database, sent
        self._parts = {"database": database, "definitions": definitions, "renderer": renderer, "dice": dice}
        self._parts |= {"shards": Shards(), "odds": odds}
        self.bot = HornetBot(**self._parts)

    def furnish(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("ready-room")
        self.players = self.ann, self.bob, self.cat = [self.newcomer(name) for name in ("ann", "bob", "cat")]

    def newcomer(self, name, roles=()):
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    async def restart(self, down_for=0, database=None):
        """Stop the bot, let `down_for` seconds pass, and start a new one, on the same database or another."""
        with self.env.time_context():
            await self.bot.shut_down()
        await self.env.advance_time(down_for)
        self.database = self._parts["database"] = database or self.database
        self.bot = HornetBot(**self._parts)
        await self.env.restart_bot(self.bot)

    async def wait(self, **span):
        """Let `hours`, `minutes` and `seconds` pass."""
        await self.env.advance_time(3600 * span.get("hours", 0) + 60 * span.get("minutes", 0) + span.get("seconds", 0))

    def see(self, message):
        """A message or a Screen, as it stands now."""
        stored = self.env.backend.get_message(self.channel.id, message.id)
        return Screen(to_discord_message(self.env, stored), stored.components)

    def _public(self):
        stored = sorted(self.env.backend.messages.get(self.channel.id, {}).values(), key=lambda message: message.id)
        return [message for message in stored if message.visible_to(None)]

    @property
    def posts(self):
        """All that the channel can see but the pings, oldest first."""
        return [self.see(message) for message in self._public() if not message.content]

    @property
    def pings(self):
        """The messages in plain text, which alone can be read in a push notification."""
        return [self.see(message) for message in self._public() if message.content]

    @property
    def pinged(self):
        """The ids of the users whom the one ping now in the channel notified."""
        assert len(self.pings) <= 1
        return {user for ping in self.pings for user in self.pinged_by(ping)}

    def is_silent(self, screen):
        return discord.MessageFlags._from_value(self._sent[screen.id].get("flags", 0)).suppress_notifications

    @property
    def panel(self):
        """The lobby or the open vote. None if there is neither."""
        for message in reversed(self._public()):
            if any(part.get("custom_id", "").startswith(("vote:", "launch:")) for part in walk(message.components)):
                return self.see(message)
        return None

    def pinged_by(self, screen):
        """The ids of the users whom posting this message notified."""
        allowed = self._sent[screen.id]["allowed_mentions"].get("users", ())
        return {int(user) for user in allowed if f"<@{user}>" in json.dumps(self._sent[screen.id])}

    async def command(self, player, command, /, **options):
        """Returns the reply."""
        where = () if self.channel.guild is None else (self.channel,)
        result = await player.slash(*where, command, **options)
        return self._answer(result) or self.see(result.response)

    async def suggestions(self, player, command, option, typed="", /, **filled):
        return await player.autocomplete(self.channel, command, option, typed, **filled)

    async def press(self, player, label, screen=None):
        """Click a button, by label or custom_id, on `screen` or else the panel. Returns any new private message."""
        screen = screen or self.panel
        which = {"custom_id": label} if label in screen.controls else {"label": label}
        return self._answer(await player.click(screen.message, **which))

    async def pick(self, player, custom_id, values, screen):
        return self._answer(await player.select(screen.message, values, custom_id=custom_id))

    def _answer(self, result):
        assert result.acknowledged
        return self.see(result.followups[-1]) if result.followups else None

    async def vote(self, letter, *players):
        """Each of `players` backs the same proposal of the vote that is open now."""
        panel = self.panel
        for player in players:
            refusal = await self.press(player, f"Vote {letter}", panel)
            assert refusal is None, refusal.text

    async def launch(self, *others, **options):
        """Ann starts a campaign with these options, `others` join, and she launches it."""
        await self.command(self.ann, "campaign start", **options)
        for player in others:
            await self.press(player, "Join")
        if "Launch" in self.panel.labels:
            await self.press(self.ann, "Launch")

    async def snapshot(self):
        """The stored campaign and its game, to read."""
        with self.env.time_context():
            return await self.bot.campaigns.read(self.channel.id)

    async def decision(self):
        return (await self.snapshot()).campaign.decision

    async def export_file(self):
        [attachment] = (await self.command(self.ann, "campaign export")).message.attachments
        return await attachment.read()

    async def export(self):
        return json.loads(await self.export_file())
