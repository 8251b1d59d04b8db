"""Both sides of some wars close every vote at the same instant, in every way at once, against the real process."""

import asyncio
from contextlib import suppress
from functools import partial

from tests.loopback.process import eventually, running
from tests.loopback.server import loopback
from tests.loopback.war_trial import WarTrial

MAX_STAGGER = 0.02
"""Seconds between the actions of a staggered race, so that some land while a turn is being run or posted."""


class WarRaceTrial(WarTrial):
    crews = (range(1000, 1005), range(2000, 2005))

    def __init__(self, server, process, seed):
        super().__init__(server, process, seed)
        self.races = 0
        self.races_of_both_sides = 0
        """The rest were stops at which only one side had anything to decide."""

    @property
    def moment(self):
        return f"after race {self.races}"

    async def race(self):
        """Each open vote of each war must be decided, and no other."""
        wars = await self.wars_in_play()
        await self.process.owes_nothing()
        await asyncio.gather(*map(self._race_in, wars))

    async def _race_in(self, war):
        before = self.records(war)
        due = [self.votes_closed(record) + bool(record["vote"]) for record in before]
        clicks, commands = await self._act(war)
        await self.server.until(
            lambda: all(call.acknowledged for call in clicks) and all(call.replies for call in commands)
        )
        with suppress(TimeoutError):
            await eventually(lambda: all(now >= wanted for now, wanted in zip(self._closed(war), due, strict=True)))
        await self.process.owes_nothing()
        self.races += 1
        self.races_of_both_sides += all(record["vote"] for record in before)
        self.expect(self._closed(war) == due, f"the sides have closed {self._closed(war)} votes, not {due}")
        results = [sum("✅" in message.text for message in channel.messages) for channel in war]
        self.expect(results == due, f"{results} results are shown of {due}")
        self.check_the_disk(war)

    def _closed(self, war):
        return [self.votes_closed(record) for record in self.records(war)]

    async def _act(self, war):
        """In a random order: everyone votes twice, and each commander may close the vote or repost it."""
        actions, clicks, commands = [], [], []
        for channel, crew in zip(war, self.crews, strict=True):
            if paper := channel.paper:
                # Only one may differ, since a tie waits for its last call.
                favourite = self.chance.choice(paper.buttons)
                for player in [*crew, *crew]:
                    button = self.chance.choice(paper.buttons) if player == crew[-1] else favourite
                    actions.append((partial(channel.click, button, player, paper.message), clicks))
            for name in ("vote close", "vote status"):
                if self.chance.random() < 0.5:
                    actions.append((partial(self.server.command, channel.place, crew[0], name), commands))
        self.chance.shuffle(actions)
        is_staggered = self.chance.random() < 0.5
        for action, calls in actions:
            calls.append(await action())
            if is_staggered:
                await asyncio.sleep(self.chance.uniform(0, MAX_STAGGER))
        return clicks, commands


async def run_war_race_trial(folder, races, seed):
    """Returns the trial, with its findings. It stops at the first fault."""
    async with loopback() as server, running(server, folder) as process:
        trial = WarRaceTrial(server, process, seed)
        while trial.races < races and not trial.findings.faults:
            await trial.race()
        await trial.finish()
        return trial
