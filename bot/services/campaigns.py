"""Loads, locks and commits campaigns. A change is made under the campaign's lock, and committed whole or not at all."""

import asyncio
import json
import logging
import sys
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.campaigns import closing, commanding, journal
from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import Player
from bot.campaigns.definition import DEFINITIONS_CACHED, GameDefinition, SerializedDefinition
from bot.campaigns.moves import make_moves
from bot.campaigns.posts import Report
from bot.campaigns.records.summary import Summary
from bot.campaigns.refusals import Refused, Stale
from bot.campaigns.saved_game import SavedGame
from bot.campaigns.settling import Baseline, settle
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction, Move
from bot.services.reports import ReplayPage, WordedReport, replay_page, tell
from bot.services.summaries import summaries_for
from bot.storage.campaigns import StoredCampaign
from bot.storage.journals import PackedPast
from bot.storage.outbox import PostedPanel
from bot.storage.stores import Stores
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


class _Loaded(NamedTuple):
    transaction: CampaignTransaction
    """With its clock brought up to date."""
    before: Baseline
    is_late: bool
    """Time alone has changed something since the last commit."""


class CampaignService:
    def __init__(
        self,
        stores: Stores,
        definitions: Mapping[str, GameDefinition],
        dice: Callable[[], Dice],
        clock: Clock,
        rules_pool: Executor | None = None,
    ) -> None:
        """With no `rules_pool`, the rules and the narration run on the event loop."""
        self.stores = stores
        self.definitions = definitions
        self.clock = clock
        self.after_commit: list[Callable[[CampaignTransaction], None]] = []
        self._dice = dice
        self._rules_pool = rules_pool
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._serialized: OrderedDict[str, SerializedDefinition] = OrderedDict()

    async def begin(
        self, campaign: Campaign, definition: GameDefinition, starter: Player, invite: Move | None = None
    ) -> None:
        """It takes the place of a lobby that its commander has open in the channel. `invite` sends for an opponent."""
        transaction = CampaignTransaction(campaign, SavedGame(definition.serialized, None), self._dice(), self.clock())
        async with self.lock(campaign.channel):
            if await self.own_lobby(campaign.channel, starter.id):
                lobby = (await self._load(await self.stored(campaign.channel))).transaction
                commanding.make_way(lobby, campaign)
                await self._commit(lobby, Baseline.of(lobby.campaign))
            if invite:
                invite(transaction)
            commanding.open_lobby(transaction, starter)
            await self._add(transaction)

    async def add_import(self, transaction: CampaignTransaction, past: PackedPast, summary: Summary | None) -> None:
        """It is settled and summarised already."""
        campaign = transaction.campaign
        async with self.lock(campaign.channel):
            await self.require_free(campaign.channel)
            self._serialized.pop(campaign.content, None)
            await self.stores.campaigns.commit_import(transaction, past, {campaign.id: summary} if summary else {})
            self._tell_listeners(transaction)

    async def _add(self, transaction: CampaignTransaction) -> None:
        await self.require_free(transaction.campaign.channel)
        self._serialized.pop(transaction.campaign.content, None)
        await self._commit(transaction, Baseline.of(transaction.campaign))

    async def own_lobby(self, channel: int, commander: int) -> Campaign | None:
        """The channel's campaign, if it has not been launched and this is its commander or everyone has left it."""
        stored = await self.stores.campaigns.in_channel(channel)
        if stored is None or stored.status != Status.LOBBY:
            return None
        lobby = (await self._snapshot(stored)).campaign
        is_deserted = not (lobby.crew.members or lobby.has_sides)
        return lobby if lobby.crew.commander == commander or is_deserted else None

    async def require_free(self, channel: int) -> None:
        last = await self.stores.campaigns.in_channel(channel)
        if last and last.status != Status.FINISHED:
            raise Refused(
                "This channel already has a campaign: see `/campaign status`. "
                "To play another, `/campaign end` it, or start yours in a thread."
            )

    @asynccontextmanager
    async def edit(self, channel: int, campaign: int | None = None) -> AsyncIterator[CampaignTransaction]:
        """The channel's campaign, to change. `campaign` is the one that a button was made for. Not re-entrant."""
        async with self.lock(channel):
            transaction, before, is_late = await self._load(await self.stored(channel, campaign))
            if is_late:
                await self._settle_late(transaction, before)
                transaction, before, _ = await self._load(await self.stored(channel, campaign))
            yield transaction
            await self._commit(transaction, before)

    @asynccontextmanager
    async def edit_by_id(self, campaign: int) -> AsyncIterator[CampaignTransaction]:
        """Any campaign, to change, whatever its channel has played since."""
        async with self.locked_by_id(campaign) as transaction:
            before = Baseline.of(transaction.campaign)
            yield transaction
            await self._commit(transaction, before)

    @asynccontextmanager
    async def locked_by_id(self, campaign: int) -> AsyncIterator[CampaignTransaction]:
        """For a caller that stores the campaign itself."""
        game = (await self.read_by_id(campaign)).campaign.game_id
        async with self._locks.setdefault(game, asyncio.Lock()):
            yield (await self._load(await self.stored_by_id(campaign))).transaction

    async def summarise_the_rest(self) -> None:
        """At start-up: the campaigns of release 1.0.0, and any whose summary has failed."""
        for campaign in await self.stores.records.unsummarised():
            with suppress(Refused):
                async with self.locked_by_id(campaign) as transaction:
                    summaries = await summaries_for(transaction, self.stores, self.in_worker, even_if_unchanged=True)
                    await self.stores.campaigns.keep_summaries(transaction, summaries)
                if not summaries:
                    await self.stores.records.mark_summarised(campaign)

    async def wake(self, channel: int) -> None:
        """Let time have its effect on a channel's vote."""
        async with self.lock(channel):
            transaction, before, _ = await self._load(await self.stored(channel))
            await self._commit(transaction, before)

    async def announce(self, channel: int, text: str) -> None:
        """Post a line without settling anything, for when settling is what fails."""
        async with self.lock(channel):
            transaction = (await self._load(await self.stored(channel))).transaction
            transaction.announce(text)
            await self._store(transaction)

    async def stored(self, channel: int, campaign: int | None = None) -> StoredCampaign:
        """The channel's live campaign, or else its last."""
        stored = await self.stores.campaigns.in_channel(channel)
        if stored is None:
            raise NoCampaign
        if campaign not in (None, stored.id):
            raise Stale("That belongs to another campaign.")
        return stored

    async def read(self, channel: int, campaign: int | None = None) -> CampaignSnapshot:
        """The channel's live campaign, or else its last."""
        return await self._snapshot(await self.stored(channel, campaign))

    async def read_by_id(self, campaign: int) -> CampaignSnapshot:
        """Any campaign, whatever its channel has played since."""
        return await self._snapshot(await self.stored_by_id(campaign))

    async def stored_by_id(self, campaign: int) -> StoredCampaign:
        stored = await self.stores.campaigns.by_id(campaign)
        if stored is None:
            raise Refused("That campaign's record is gone.")
        return stored

    async def events(self, snapshot: CampaignSnapshot, start: int, end: int) -> list[Event]:
        """Those that the seat may know of."""
        campaign, codec = snapshot.campaign, snapshot.saved_game.serialized.ruleset.events
        entries = await self.stores.campaigns.journal(campaign.game_id, start, min(end, campaign.known_length))
        return journal.events_of(map(json.loads, entries), start, codec, campaign.seat)

    async def worded_report(self, snapshot: CampaignSnapshot, report: Report) -> WordedReport:
        campaign, definition = snapshot.campaign, snapshot.saved_game.serialized
        entries = await self.stores.campaigns.journal(campaign.game_id, report.start, report.end)
        return await self.in_worker(partial(tell, definition, entries, report.start, campaign.seat))

    async def replay_page(self, snapshot: CampaignSnapshot, page: int) -> ReplayPage:
        """Refused while any side is playing."""
        campaign = snapshot.campaign
        if snapshot.is_live or await self.stores.campaigns.other_live_seats(campaign.id):
            raise Refused("The war is still being fought. The replay opens when it is over.")
        entries = await self.stores.campaigns.journal(campaign.game_id, 0, sys.maxsize)
        return await self.in_worker(partial(replay_page, snapshot.saved_game.serialized, entries, page))

    async def erase(self, channel: int) -> int:
        """Every campaign that the channel has had. Returns how many. Another side plays on, against the computer."""
        async with self.lock(channel):
            last = await self.stores.campaigns.in_channel(channel)
            opponents = await self.stores.campaigns.other_live_seats(last.id) if last else []
            erased = await self.stores.archive.erase(channel)
        for opponent in opponents:
            with suppress(Refused):
                await self.wake(opponent)
        return erased

    async def panel(self, campaign: Campaign) -> PostedPanel | None:
        """The message that shows the lobby or the open vote, once it is posted."""
        return await self.stores.outbox.panel(campaign.id, campaign.decision)

    @asynccontextmanager
    async def lock(self, channel: int) -> AsyncIterator[None]:
        """The lock of the channel's campaign, which all its seats share, or the channel's own until it has one."""
        while True:
            game = await self.stores.campaigns.game_in_channel(channel)
            async with self._locks.setdefault(game or channel, asyncio.Lock()):
                # Another campaign may have begun here during the wait.
                if await self.stores.campaigns.game_in_channel(channel) == game:
                    yield
                    return

    async def _settle_late(self, transaction: CampaignTransaction, before: Baseline) -> None:
        """A click that beats the scheduler to a passed deadline must find the vote closed."""
        try:
            await self._commit(transaction, before)
        except Exception:
            # The click goes ahead, since it may be the one that ends a broken campaign.
            log.exception("Campaign %x could not be brought up to date", transaction.campaign.id)

    async def _commit(self, transaction: CampaignTransaction, before: Baseline) -> None:
        settle(transaction, before)
        if transaction.moves:
            transaction = await self.in_worker(partial(make_moves, transaction))
        await self._store(transaction)

    async def in_worker(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._rules_pool, work) if self._rules_pool else work()

    async def _store(self, transaction: CampaignTransaction) -> None:
        summaries = await summaries_for(transaction, self.stores, self.in_worker)
        await self.stores.campaigns.commit(transaction, summaries)
        self._tell_listeners(transaction)

    def _tell_listeners(self, transaction: CampaignTransaction) -> None:
        for listener in self.after_commit:
            for seat in transaction.seats:
                listener(seat)

    async def _snapshot(self, stored: StoredCampaign) -> CampaignSnapshot:
        transaction = (await self._load_seat(stored)).transaction
        return CampaignSnapshot(transaction.campaign, transaction.saved_game)

    async def _load(self, stored: StoredCampaign) -> _Loaded:
        """The other side comes as stored. Its clock catches up when it is next changed itself."""
        loaded = await self._load_seat(stored)
        transaction = loaded.transaction
        for seat in dict.fromkeys(transaction.campaign.all_seats) if transaction.is_live else ():
            other = await self.stores.campaigns.by_id(seat) if seat != stored.id else None
            if other and other.status != Status.FINISHED:
                try:
                    campaign = other.parsed()
                except ValueError as error:
                    log.exception("Campaign %x cannot be loaded without its other side, %x", stored.id, other.id)
                    raise Unreadable(stored) from error
                shared = (transaction.saved_game, transaction.dice, transaction.now)
                transaction.others.append(CampaignTransaction(campaign, *shared, revision=other.revision))
        return loaded

    async def _load_seat(self, stored: StoredCampaign) -> _Loaded:
        try:
            campaign = stored.parsed()
            saved_game = SavedGame(await self._serialized_definition(stored.content), stored.saves)
        except (ValueError, KeyError, Refused) as error:
            log.exception("Campaign %x cannot be loaded", stored.id)
            raise Unreadable(stored) from error
        before, wake_at = Baseline.of(campaign), closing.next_moment(campaign)
        clock, now = closing.running_clock(campaign), self.clock()
        outages = await self.stores.deadlines.outages(stored.guild, clock.counted_to, now) if clock else []
        closing.catch_up(campaign, now, outages)
        transaction = CampaignTransaction(campaign, saved_game, self._dice(), now, revision=stored.revision)
        return _Loaded(transaction, before, is_late=wake_at is not None and wake_at <= now)

    async def _serialized_definition(self, digest: str) -> SerializedDefinition:
        serialized = self._serialized.pop(digest, None)
        if serialized is None:
            content = await self.stores.campaigns.content(digest)
            definition = self.definitions[content.ruleset]
            serialized = SerializedDefinition(
                digest, definition.ruleset, definition.advisor, definition.narrator, content.format, content.body
            )
        self._serialized[digest] = serialized
        if len(self._serialized) > DEFINITIONS_CACHED:
            self._serialized.popitem(last=False)
        return serialized
