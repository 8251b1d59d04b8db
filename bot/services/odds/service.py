"""Notices proposals that have no odds, has them played out, and writes the odds into the vote."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.campaigns.campaign import Campaign
from bot.campaigns.permissions import vote_on_show
from bot.campaigns.posts import Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import Advising
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from bot.campaigns.vote import Forecast
from bot.services.campaigns import CampaignService
from bot.services.odds.runner import Runner
from bot.services.odds.sampling import ROUNDS, edge_over, sample
from rules.core.playout import Odds

log = logging.getLogger(__name__)

ROUNDS_OF_A_WAR = (50,)
"""Each play-out takes several times as long as a mission's."""

Forecasts = dict[int, Forecast | None]


@dataclass
class Job:
    vote: tuple[int, int] | None
    """Its campaign and decision."""
    task: asyncio.Task[None]
    is_writing: bool = False


def _vote_to_advise(campaign: Campaign) -> tuple[int, int] | None:
    wanted = campaign.running_vote and campaign.settings.advice is not Advising.OFF
    return (campaign.id, campaign.decision) if wanted else None


def _without_odds(campaign: Campaign) -> list[int]:
    vote = campaign.vote
    return [number for number in vote.proposals if number not in vote.forecasts] if vote else []


async def forecast(runner: Runner, snapshot: CampaignSnapshot, numbers: list[int]) -> Forecasts:
    """These proposals and proposal A all meet the same luck, as do any that join the vote later."""
    vote, saved_game = vote_on_show(snapshot.campaign), snapshot.saved_game
    first = saved_game.read_orders(vote.staff_first)
    orders = {number: saved_game.read_orders(vote.orders_under(number)) for number in numbers}
    plans = list(dict.fromkeys([*([] if vote.pilots else [first]), *orders.values()]))
    rounds = ROUNDS_OF_A_WAR if snapshot.campaign.has_sides else ROUNDS
    first_seed = snapshot.campaign.decision * rounds[-1]
    samples = await sample(runner, snapshot.game, plans, first_seed, rounds, compared=not vote.pilots)
    outcomes = dict(zip(plans, samples, strict=True))
    return {
        number: Forecast(
            odds=Odds.of(outcomes[plan]),
            edge=None if plan == first or vote.pilots else edge_over(outcomes[first], outcomes[plan]),
        )
        for number, plan in orders.items()
    }


class OddsService:
    """Nothing waits for it. With no runner there are no odds."""

    def __init__(self, campaigns: CampaignService, runner: Runner | None) -> None:
        self._campaigns = campaigns
        self._runner = runner
        self._jobs: dict[int, Job] = {}

    async def stop(self) -> None:
        self._runner = None
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def on_commit(self, transaction: CampaignTransaction) -> None:
        """After a commit: drop the work for a vote that has moved on, and start what is missing."""
        channel = transaction.campaign.channel
        job = self._jobs.get(channel)
        if job and not job.is_writing and job.vote != _vote_to_advise(transaction.campaign):
            self._jobs.pop(channel).task.cancel()
        self.ask(transaction)

    def ask(self, snapshot: CampaignSnapshot) -> None:
        """Dropped while the workers are busy. The vote's next change, or a look at its Details, asks again."""
        campaign, runner = snapshot.campaign, self._runner
        vote = _vote_to_advise(campaign)
        if runner is None or campaign.channel in self._jobs or len(self._jobs) >= runner.capacity:
            return
        if vote and (numbers := _without_odds(campaign)):
            self._jobs[campaign.channel] = Job(vote, asyncio.create_task(self._work(runner, snapshot, numbers)))

    async def _work(self, runner: Runner, snapshot: CampaignSnapshot, numbers: list[int]) -> None:
        campaign = snapshot.campaign
        job = self._jobs[campaign.channel]
        try:
            forecasts = await self._forecast_if_able(runner, snapshot, numbers)
            job.is_writing = True
            with suppress(Refused):
                await self._write(campaign, job, forecasts)
        except Exception:
            log.exception("The odds of campaign %s could not be saved", campaign.id)
        finally:
            self._release(campaign.channel, job)

    @staticmethod
    async def _forecast_if_able(runner: Runner, snapshot: CampaignSnapshot, numbers: list[int]) -> Forecasts:
        try:
            return await forecast(runner, snapshot, numbers)
        except Exception:
            log.exception("Campaign %s could not be played out, and its vote goes without odds", snapshot.campaign.id)
            return dict.fromkeys(numbers)

    async def _write(self, asked: Campaign, job: Job, forecasts: Forecasts) -> None:
        async with self._campaigns.edit(asked.channel, asked.id) as transaction:
            campaign = transaction.campaign
            if campaign.vote and campaign.decision == asked.decision:
                known = campaign.vote.forecasts | forecasts
                campaign.vote.forecasts = {
                    number: known[number] for number in known if number in campaign.vote.proposals
                }
                if campaign.settings.advice is Advising.ODDS:
                    transaction.posts.append(Panel(campaign.decision))
            # Before the commit, so that it starts the next job if a proposal has come in meanwhile.
            self._release(asked.channel, job)

    def _release(self, channel: int, job: Job) -> None:
        if self._jobs.get(channel) is job:
            del self._jobs[channel]
