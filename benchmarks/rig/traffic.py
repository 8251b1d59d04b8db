"""Crews of three voting at a steady rate, so that every third ballot closes a vote."""

import asyncio
import gc
import json
import math
import random
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from bot.campaigns.settings import PRESETS, CampaignSettings, Mode
from bot.games import built_in_definitions
from tests.loopback.channel import Channel, paper_of
from tests.loopback.process import Process
from tests.loopback.server import Loopback
from tests.loopback.stored_campaigns import CREW, Position, ballot, buttons_for, positions

MAX_GROWTH = 1.25
LAST_CALL_SECONDS = 10


@dataclass
class Timings:
    """Seconds. What never came counts as infinite."""

    acknowledged: list[float]
    next_vote: dict[tuple[int, int], float]
    """By channel and decision."""

    def __add__(self, other: "Timings") -> "Timings":
        return Timings(self.acknowledged + other.acknowledged, self.next_vote | other.next_vote)


def percentile(sample: list[float], rank: float) -> float:
    return sorted(sample)[math.ceil(len(sample) * rank / 100) - 1]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def mixed_positions(count: int, settings: CampaignSettings = PRESETS[Mode.GROUP]) -> list[Position]:
    """From the first thirty votes of a middling campaign of each squadron's game, none of them near its end."""
    pool = []
    for definition in (each for each in built_in_definitions().values() if not each.ruleset.sides):
        campaigns = [each for each in definition.scenarios if each.kind == "campaign"]
        chosen = min(campaigns, key=lambda each: abs(each.missions - 6))
        pool += list(islice(positions(definition, chosen.id, settings=settings), 38))[:-8]
    random.Random(0).shuffle(pool)
    return [pool[number % len(pool)] for number in range(count)]


class Traffic:
    def __init__(self, server: Loopback, decisions: list[int], expects_votes: bool = True) -> None:
        """`decisions` has the open vote's number in each channel."""
        self._server, self._decisions, self._expects_votes = server, decisions, expects_votes
        self._channels = [Channel(server, number) for number in range(len(decisions))]
        self._cast = [0] * len(decisions)
        self._posted: dict[tuple[int, int], float] = {}
        self._chance = random.Random(0)
        self._turn = 0
        server.on_post = self._note

    def _note(self, message) -> None:
        if paper := paper_of(message):
            self._posted.setdefault((message.channel, paper.decision), message.posted)

    async def show_votes(self) -> None:
        """`/vote status` in every channel, so that each has its vote's message to edit, as in real play."""
        for channel in self._channels:
            await channel.command("vote status")
            await channel.vote_number(0)

    async def run(self, seconds: float, rate: float) -> Timings:
        """Ballots arrive at random moments, whether or not the earlier ones have been answered."""
        calls, closings = [], {}
        moments = sorted(self._chance.uniform(0, seconds) for _ in range(round(seconds * rate)))
        # The stand-in's own collector must not be timed as the bot's.
        gc.disable()
        began = time.perf_counter()
        for moment in moments:
            await asyncio.sleep(began + moment - time.perf_counter())
            number = self._next_channel()
            channel, (player, button, is_last) = self._channels[number], self._next_click(number)
            paper = channel.paper
            calls.append(await channel.click(button, player, paper and paper.message))
            if is_last and self._expects_votes:
                self._decisions[number] += 1
                closings[channel.place.channel, self._decisions[number]] = calls[-1].sent
        with suppress(TimeoutError):
            await self._server.until(
                lambda: all(call.acknowledged for call in calls) and closings.keys() <= self._posted.keys(),
                LAST_CALL_SECONDS,
            )
        gc.enable()
        return Timings(
            [(call.acknowledged or math.inf) - call.sent for call in calls],
            {vote: self._posted.get(vote, math.inf) - sent for vote, sent in closings.items()},
        )

    def _next_click(self, number: int) -> tuple[int, str, bool]:
        """Who clicks what in that channel, and whether it closes the vote."""
        player = CREW[self._cast[number]]
        self._cast[number] = (self._cast[number] + 1) % len(CREW)
        return player, ballot(number, self._decisions[number]), self._cast[number] == 0

    def _next_channel(self) -> int:
        """The three voters go round the channels one behind another."""
        voter, lap = self._turn % len(CREW), self._turn // len(CREW)
        self._turn += 1
        return (lap - 4 * voter) % len(self._channels)


class PilotsTraffic(Traffic):
    """Each click is from the next player who is waited for. That, and their own button, is read from the disk."""

    def __init__(self, server: Loopback, decisions: list[int], process: Process) -> None:
        super().__init__(server, decisions)
        self._process = process

    def _next_click(self, number: int) -> tuple[int, str, bool]:
        [(stored,)] = self._process.query("SELECT record FROM campaigns WHERE id = ?", number + 1)
        record = json.loads(stored)
        shown = self._channels[number].paper
        # A vote that closes before it is posted is never posted, and no player could have answered it.
        if record["vote"] is None or shown is None or shown.decision != self._decisions[number]:
            return CREW[0], ballot(number, 0), False
        wanted = record["vote"]["asked"] or CREW
        player = wanted[self._cast[number]]
        self._cast[number] = (self._cast[number] + 1) % len(wanted)
        return player, buttons_for(record, player)[0], self._cast[number] == 0


def memory_mb(process: int, measure: str = "VmHWM") -> float:
    """Linux only. VmHWM is the peak of the resident set."""
    status = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith(measure)) * 1024 / 1e6


def processor_seconds(process: int) -> float:
    """Linux only. All its threads."""
    threads = Path(f"/proc/{process}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def compare(name: str, small: float, large: float, unit: str) -> bool:
    met = large <= MAX_GROWTH * small
    print(f"  {name}: {small:.1f} against {large:.1f} {unit}, {large / small:.2f} times: {verdict(met)}")
    return met
