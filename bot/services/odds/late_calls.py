"""Plays out the calls whose votes closed before their odds were in, so that their missions can be reviewed."""

import asyncio
import logging
import pickle
from collections import deque
from contextlib import suppress

from bot.campaigns import reviewing
from bot.campaigns.campaign import Campaign
from bot.campaigns.refusals import Refused
from bot.campaigns.reviews import UnweighedCall
from bot.campaigns.transaction import CampaignTransaction
from bot.services.campaigns import CampaignService
from bot.services.odds.runner import Runner
from rules.core.playout import Odds

log = logging.getLogger(__name__)

PLAY_OUTS = 100
MAX_WAITING = 200


class LateCalls:
    """They take turns, so as to leave the workers to open votes. A restart loses those that are waiting."""

    def __init__(self, campaigns: CampaignService, runner: Runner | None) -> None:
        self._campaigns = campaigns
        self._runner = runner
        self._waiting: deque[tuple[Campaign, UnweighedCall]] = deque(maxlen=MAX_WAITING)
        self._task: asyncio.Task[None] | None = None

    def on_commit(self, transaction: CampaignTransaction) -> None:
        if self._runner and transaction.unweighed:
            self._waiting.extend((transaction.campaign, call) for call in transaction.unweighed)
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._weigh_all(self._runner))

    async def stop(self) -> None:
        self._runner = None
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _weigh_all(self, runner: Runner) -> None:
        while self._waiting:
            await self._weigh(runner, *self._waiting.popleft())

    async def _weigh(self, runner: Runner, campaign: Campaign, call: UnweighedCall) -> None:
        plans = list(dict.fromkeys([call.favourite, call.chosen]))
        try:
            outcomes = await runner.play_out(pickle.loads(call.position), plans, range(PLAY_OUTS))
            with suppress(Refused):
                async with self._campaigns.edit_by_id(campaign.id) as transaction:
                    reviewing.weigh_late(transaction, call.decision, Odds.of(outcomes[0]), Odds.of(outcomes[-1]))
        except Exception:
            log.exception("Vote %s of campaign %x could not be weighed", call.decision, campaign.id)
