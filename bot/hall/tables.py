"""Every channel's table. A change is made under the channel's lock, and committed whole or not at all."""

import asyncio
import json
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.store.campaigns import StoredCampaign
from bot.store.outbox import PostedPanel
from bot.store.store import Store
from bot.table import closing, command, journal
from bot.table.box import BOXES_KEPT_OPEN, Box, SealedBox
from bot.table.campaign import Campaign, Status
from bot.table.crew import Player
from bot.table.match import Match
from bot.table.moves import make_moves
from bot.table.posts import Report
from bot.table.refusals import Refused, Stale
from bot.table.settling import Baseline, settle
from bot.table.sitting import Sitting
from bot.table.telling import Telling, tell
from rules.core.dice import Dice
from rules.core.events import Event

log = logging.getLogger(__name__)

T = TypeVar("T")
Clock = Callable[[], datetime]


class NoCampaign(Refused):
    def __init__(self) -> None:
        super().__init__("There is no campaign in this channel. `/campaign start` begins one.")


class Unreadable(Refused):
    def __init__(self, stored: StoredCampaign) -> None:
        super().__init__(
            f"I cannot load this channel's campaign. The host can find `{stored.id:x}` in the log. "
            "`/campaign export` still saves it, and `/campaign end` makes way for another."
        )
        self.stored = stored


def link_to(campaign: Campaign, panel: PostedPanel) -> str:
    address = f"https://discord.com/channels/{campaign.guild or '@me'}/{panel.channel}/{panel.message}"
    return f"[Go to the {'open vote' if campaign.vote else 'lobby'}]({address})"


class Tables:
    def __init__(
        self,
        store: Store,
        boxes: Mapping[str, Box],
        dice: Callable[[], Dice],
        clock: Clock,
        referees: Executor | None = None,
    ) -> None:
        """With no `referees`, the rules and the narration run on the event loop."""
        self.store = store
        self.boxes = boxes
        self.clock = clock
        self.after_commit: list[Callable[[Sitting], None]] = []
        self._dice = dice
        self._referees = referees
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._sealed: OrderedDict[str, SealedBox] = OrderedDict()

    async def begin(self, campaign: Campaign, box: Box, starter: Player) -> None:
        """It takes the place of a lobby that its commander has open in the channel."""
        sitting = Sitting(campaign, Match(box.sealed, None), self._dice(), self.clock())
        async with self.lock(campaign.channel):
            if lobby := await self.own_lobby(campaign.channel, campaign.crew.commander):
                command.make_way(lobby, campaign)
                await self._keep(lobby)
            command.open_lobby(sitting, starter)
            await self._seat(sitting)

    async def seat(self, sitting: Sitting) -> None:
        """Store a campaign that is new here."""
        async with self.lock(sitting.campaign.channel):
            await self._seat(sitting)

    async def _seat(self, sitting: Sitting) -> None:
        await self.require_free(sitting.campaign.channel)
        self._sealed.pop(sitting.campaign.content, None)
        await self._commit(sitting, Baseline.of(sitting.campaign))

    async def own_lobby(self, channel: int, commander: int | None) -> Sitting | None:
        """The channel's campaign, if it has not been launched and this is its commander."""
        stored = await self.store.campaigns.in_channel(channel)
        if stored is None or stored.status != Status.LOBBY:
            return None
        lobby = await self._open(stored)
        return lobby if lobby.campaign.crew.commander == commander else None

    async def require_free(self, channel: int) -> None:
        last = await self.store.campaigns.in_channel(channel)
        if last and last.status != Status.FINISHED:
            raise Refused(
                "This channel already has a campaign: see `/campaign status`. "
                "To play another, `/campaign end` it, or start yours in a thread."
            )

    @asynccontextmanager
    async def sit(self, channel: int, campaign: int | None = None) -> AsyncIterator[Sitting]:
        """The channel's campaign, to change. `campaign` is the one that a button was made for. Not re-entrant."""
        async with self.lock(channel):
            sitting, before, is_late = await self._load(await self.stored(channel, campaign))
            if is_late:
                await self._settle_late(sitting, before)
                sitting, before, _ = await self._load(await self.stored(channel, campaign))
            yield sitting
            await self._commit(sitting, before)

    async def wake(self, channel: int) -> None:
        """Let time have its effect on a channel's vote."""
        async with self.lock(channel):
            sitting, before, _ = await self._load(await self.stored(channel))
            await self._commit(sitting, before)

    async def announce(self, channel: int, text: str) -> None:
        """Post a line without settling anything, for when settling is what fails."""
        async with self.lock(channel):
            sitting = await self.look(channel)
            sitting.announce(text)
            await self._keep(sitting)

    async def stored(self, channel: int, campaign: int | None = None) -> StoredCampaign:
        """The channel's live campaign, or else its last."""
        stored = await self.store.campaigns.in_channel(channel)
        if stored is None:
            raise NoCampaign
        if campaign not in (None, stored.id):
            raise Stale("That belongs to another campaign.")
        return stored

    async def look(self, channel: int, campaign: int | None = None) -> Sitting:
        """The channel's live campaign, or else its last, to read. Changes to it are not kept."""
        return await self._open(await self.stored(channel, campaign))

    async def look_up(self, campaign: int) -> Sitting:
        """Any campaign, to read."""
        stored = await self.store.campaigns.by_id(campaign)
        if stored is None:
            raise Refused("That campaign's record is gone.")
        return await self._open(stored)

    async def events(self, sitting: Sitting, start: int, end: int) -> list[Event]:
        entries = await self.store.campaigns.journal(sitting.campaign.id, start, end)
        return journal.events_of(map(json.loads, entries), start, sitting.match.sealed.ruleset.events)

    async def telling(self, sitting: Sitting, report: Report) -> Telling:
        entries = await self.store.campaigns.journal(sitting.campaign.id, report.start, report.end)
        return await self._by_a_referee(partial(tell, sitting.match.sealed, entries, report.start))

    async def link_to_panel(self, campaign: Campaign) -> str:
        """A markdown link to the message that shows the lobby or the open vote. Empty while there is none."""
        panel = await self.store.outbox.panel(campaign.id, campaign.decision)
        return link_to(campaign, panel) if panel and campaign.status is not Status.FINISHED else ""

    def lock(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    async def _settle_late(self, sitting: Sitting, before: Baseline) -> None:
        """A click that beats the alarm to a passed deadline must find the vote closed."""
        try:
            await self._commit(sitting, before)
        except Exception:
            # The click goes ahead, since it may be the one that ends a broken campaign.
            log.exception("Campaign %x could not be brought up to date", sitting.campaign.id)

    async def _commit(self, sitting: Sitting, before: Baseline) -> None:
        settle(sitting, before)
        if sitting.moves:
            sitting = await self._by_a_referee(partial(make_moves, sitting))
        await self._keep(sitting)

    async def _by_a_referee(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._referees, work) if self._referees else work()

    async def _keep(self, sitting: Sitting) -> None:
        await self.store.campaigns.commit(sitting)
        for listener in self.after_commit:
            listener(sitting)

    async def _open(self, stored: StoredCampaign) -> Sitting:
        sitting, _, _ = await self._load(stored)
        return sitting

    async def _load(self, stored: StoredCampaign) -> tuple[Sitting, Baseline, bool]:
        """With its clock brought up to date. The flag says whether time alone has changed something."""
        try:
            campaign, match = stored.parsed(), Match(await self._sealed_box(stored.content), stored.saves)
        except (ValueError, KeyError, Refused) as error:
            log.exception("Campaign %x cannot be loaded", stored.id)
            raise Unreadable(stored) from error
        before, wake_at = Baseline.of(campaign), closing.next_moment(campaign)
        vote, now = campaign.running_vote, self.clock()
        outages = await self.store.watch.outages(stored.guild, vote.timing.counted_to, now) if vote else []
        closing.catch_up(campaign, now, outages)
        sitting = Sitting(campaign, match, self._dice(), now, revision=stored.revision)
        return sitting, before, wake_at is not None and wake_at <= now

    async def _sealed_box(self, digest: str) -> SealedBox:
        sealed = self._sealed.pop(digest, None)
        if sealed is None:
            content = await self.store.campaigns.content(digest)
            box = self.boxes[content.ruleset]
            sealed = SealedBox(digest, box.ruleset, box.narrator, content.format, content.body)
        self._sealed[digest] = sealed
        if len(self._sealed) > BOXES_KEPT_OPEN:
            self._sealed.popitem(last=False)
        return sealed
