"""The simulated Discord: one server, its players, and a clock that follows the real one."""

from datetime import UTC, datetime

import discord
import simcord

MAX_SETTLE_SECONDS = 120
"""How long simcord waits for the work that a tap starts."""


class Simulator(simcord.Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=MAX_SETTLE_SECONDS, check_errors=False)
        self.backend.bot_user.name = "Hornet Leader"
        # Simcord numbers things in order from a fixed date. Saved campaigns hold these ids, so add only at the end.
        guild = self.create_guild("Hornet Leader demo")
        # A player sees one channel, so a campaign moved to a thread could never be seen again.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        self.channel = guild.create_text_channel("ready-room", overwrites={guild.default_role: no_threads})
        managers = guild.create_role(
            "Managers", permissions=discord.Permissions(manage_channels=True, manage_guild=True)
        )
        self.players = [
            guild.add_member(self.create_user("Player One")),
            guild.add_member(self.create_user("Player Two")),
            guild.add_member(self.create_user("Channel Manager"), roles=[managers]),
            guild.add_member(self.create_user("Stranger")),
            guild.add_member(self.create_user("Player Three")),
        ]
        self.rival_channel = guild.create_text_channel("other-side", overwrites={guild.default_role: no_threads})
        self.rivals = [guild.add_member(self.create_user(name)) for name in ("Rival One", "Rival Two")]
        self.backend.advance_clock(self._seconds_behind())

    def channel_of(self, player: simcord.MemberActor) -> simcord.ChannelHandle:
        """The rivals play the other side of a war, in a channel of their own."""
        return self.rival_channel if player in self.rivals else self.channel

    async def catch_up(self) -> None:
        """Move the clock to the real time, ringing the timers on the way."""
        await self.advance_time(self._seconds_behind())

    def _seconds_behind(self) -> float:
        return max(0, (datetime.now(UTC) - self.now()).total_seconds())

    def _schedule_timer(self, *timer: object, **details: object) -> None:
        """Timers ring only in `catch_up`. Simcord would hold a tap until every timer that is nearly due had rung."""
