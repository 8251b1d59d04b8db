"""Odds in the demo, where simcord holds each click until all the work that it started is done."""

import asyncio
from collections.abc import Sequence
from contextvars import Context

import simcord

from bot.campaigns.definition import AnyGame
from bot.services.odds.runner import Outcomes, WorkerRunner
from rules.core.decisions import Orders


class DemoRunner(WorkerRunner):
    """Tells simcord that play-outs are outside work, so that a vote is shown without waiting for them."""

    env: simcord.Env

    async def play_out(self, game: AnyGame, plans: Sequence[Orders], seeds: Sequence[int]) -> list[Outcomes]:
        # Simcord knows a click's work by its context.
        playing = Context().run(asyncio.create_task, super().play_out(game, plans, seeds))
        outcomes: list[Outcomes] = await self.env.external_wait(playing, reason="play-outs")
        return outcomes
