"""Tracks which shards are connected. While one is not, the clocks of its servers stand still."""

from collections.abc import Callable
from datetime import datetime

from bot.storage.deadlines import DeadlineStore
from bot.storage.shards import Shards


class Connectivity:
    def __init__(self, deadlines: DeadlineStore, shards: Callable[[], Shards], clock: Callable[[], datetime]) -> None:
        """`shards` is asked each time, since Discord may say how many there are only on connecting."""
        self._deadlines = deadlines
        self._shards = shards
        self._clock = clock
        self._connected: set[int] = set()
        self._running = False

    async def start(self) -> None:
        """No shard is connected yet."""
        self._running = True
        await self._store()

    def stop(self) -> None:
        self._running = False

    async def connected(self, shard: int) -> None:
        self._connected.add(shard)
        await self._store()

    async def disconnected(self, shard: int) -> None:
        if shard in self._connected:
            self._connected.remove(shard)
            await self._store()

    async def _store(self) -> None:
        if self._running:
            shards = self._shards()
            down = [shard for shard in shards.ids if shard not in self._connected]
            await self._deadlines.set_disconnected(down, shards.count, self._clock())
