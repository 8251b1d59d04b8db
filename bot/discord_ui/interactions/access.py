"""Turns away interactions from other servers, from users who click too fast, and during shutdown."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.discord_ui.views.card import when

BURST = timedelta(seconds=30)
"""How much of their allowance a user may spend at once."""
FORGET_FROM = 1000


@dataclass
class AccessGate:
    guilds: frozenset[int] = frozenset()
    """The only servers that may play, with 0 for DMs. Empty lets all."""
    actions_per_minute: int | None = None
    _allowance_used_until: dict[int, datetime] = field(default_factory=dict)
    _tasks: set[asyncio.Task[object]] = field(default_factory=set)
    _closed: bool = False

    def serves(self, guild: int | None) -> bool:
        return not self.guilds or (guild or 0) in self.guilds

    def refusal(self, guild: int | None, user: int, now: datetime) -> str:
        """Why an action is turned away. Empty if it is not, and it then counts against the user's allowance."""
        if self._closed:
            return "I am shutting down, so that did not count. Nothing is lost: try again when I am back."
        if not self.serves(guild):
            return f"This bot's host has not opened it to {'this server' if guild else 'direct messages'}."
        if self.actions_per_minute is None:
            return ""
        used_until = max(self._allowance_used_until.get(user, now), now)
        if used_until - now >= BURST:
            return f"That was a lot at once, so this one did not count. Try again {when(used_until - BURST / 2)}."
        if len(self._allowance_used_until) >= FORGET_FROM:
            self._allowance_used_until = {
                other: until for other, until in self._allowance_used_until.items() if until > now
            }
        self._allowance_used_until[user] = used_until + timedelta(minutes=1) / self.actions_per_minute
        return ""

    def track_task(self) -> None:
        """Make `close` wait for the handler that calls this."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self, patience: float) -> None:
        """What has been acknowledged has `patience` seconds to be carried out."""
        self._closed = True
        if patience and self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
