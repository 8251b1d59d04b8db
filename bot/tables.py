"""Every channel's table. A change is made under the channel's lock, and committed whole or not at all."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from weakref import WeakValueDictionary

from bot.store.campaigns import StoredCampaign, StoredContent
from bot.store.store import Store
from bot.table import command, journal
from bot.table.box import Box
from bot.table.campaign import Campaign, Status
from bot.table.match import Match
from bot.table.refusals import Refused, Stale
from bot.table.sitting import Sitting
from rules.core.dice import Dice
from rules.core.events import Event

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]

BOXES_KEPT_OPEN = 16


class NoCampaign(Refused):
    def __init__(self) -> None:
        super().__init__("There is no campaign in this channel. `/campaign start` begins one.")


class Tables:
    def __init__(self, store: Store, boxes: Mapping[str, Box], dice: Callable[[], Dice], clock: Clock) -> None:
        self.store = store
        self.boxes = boxes
        self.clock = clock
        self.after_commit: list[Callable[[Sitting], None]] = []
        self._dice = dice
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._box_openers: OrderedDict[str, Callable[[], Box]] = OrderedDict()

    async def begin(self, campaign: Campaign, box: Box) -> None:
        async with self._lock(campaign.channel):
            await self.require_free(campaign.channel)
            sitting = Sitting(campaign, Match(lambda: box, None), self._dice(), self.clock())
            command.open_lobby(sitting)
            await self._commit(sitting)

    async def require_free(self, channel: int) -> None:
        last = await self.store.campaigns.in_channel(channel)
        if last and last.campaign.status is not Status.FINISHED:
            raise Refused(
                "This channel already has a campaign: see `/campaign status`. "
                "To play another, `/campaign end` it, or start yours in a thread."
            )

    @asynccontextmanager
    async def sit(self, channel: int, campaign: int | None = None) -> AsyncIterator[Sitting]:
        """The channel's campaign, to change. `campaign` is the one that a button was made for. Not re-entrant."""
        async with self._lock(channel):
            sitting = await self.look(channel, campaign)
            if sitting.is_late:
                await self._settle_late(sitting)
                sitting = await self.look(channel, campaign)
            yield sitting
            await self._commit(sitting)

    async def wake(self, channel: int) -> None:
        """Let time have its effect on a channel's vote."""
        async with self._lock(channel):
            await self._commit(await self.look(channel))

    async def look(self, channel: int, campaign: int | None = None) -> Sitting:
        """The channel's live campaign, or else its last, to read. Changes to it are not kept."""
        stored = await self.store.campaigns.in_channel(channel)
        if stored is None:
            raise NoCampaign
        if campaign not in (None, stored.campaign.id):
            raise Stale("That belongs to another campaign.")
        return await self._open(stored)

    async def look_up(self, campaign: int) -> Sitting:
        """Any campaign, to read."""
        stored = await self.store.campaigns.by_id(campaign)
        if stored is None:
            raise Refused("That campaign's record is gone.")
        return await self._open(stored)

    async def events(self, sitting: Sitting, start: int, end: int) -> list[Event]:
        entries = await self.store.campaigns.journal(sitting.campaign.id, start, end)
        return journal.events_of(entries, start, sitting.match.box.ruleset.events)

    async def link_to_panel(self, campaign: Campaign) -> str:
        """A markdown link to the message that shows the lobby or the open vote. Empty while there is none."""
        panel = await self.store.outbox.panel(campaign.id, campaign.decision)
        if panel is None or campaign.status is Status.FINISHED:
            return ""
        address = f"https://discord.com/channels/{campaign.guild or '@me'}/{panel.channel}/{panel.message}"
        return f"[Go to the {'open vote' if campaign.vote else 'lobby'}]({address})"

    def _lock(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    async def _settle_late(self, sitting: Sitting) -> None:
        """A click that beats the alarm to a passed deadline must find the vote closed."""
        try:
            await self._commit(sitting)
        except Exception:
            # The click goes ahead, since it may be the one that ends a broken campaign.
            log.exception("Campaign %s could not be brought up to date", sitting.campaign.id)

    async def _commit(self, sitting: Sitting) -> None:
        sitting.settle()
        await self.store.campaigns.commit(sitting)
        for listener in self.after_commit:
            listener(sitting)

    async def _open(self, stored: StoredCampaign) -> Sitting:
        campaign, vote = stored.campaign, stored.campaign.running_vote
        match = Match(await self._box_opener(campaign.content), stored.saves)
        outages = await self.store.watch.outages(vote.timing.counted_to) if vote else []
        sitting = Sitting(campaign, match, self._dice(), self.clock())
        sitting.catch_up(outages)
        return sitting

    async def _box_opener(self, digest: str) -> Callable[[], Box]:
        opener = self._box_openers.pop(digest, None)
        if opener is None:
            opener = cache(partial(self._open_box, await self.store.campaigns.content(digest)))
        self._box_openers[digest] = opener
        if len(self._box_openers) > BOXES_KEPT_OPEN:
            self._box_openers.popitem(last=False)
        return opener

    def _open_box(self, stored: StoredContent) -> Box:
        box = self.boxes[stored.ruleset]
        if stored.format != box.ruleset.format:
            raise ValueError(f"The content was saved in format {stored.format}; this is format {box.ruleset.format}")
        return replace(box, content=box.ruleset.content_type.model_validate_json(stored.body))
