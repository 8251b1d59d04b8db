"""Kills the real process at random moments while both sides of some wars vote against each other."""

import asyncio
from contextlib import suppress

from tests.loopback.kill_trial import MAX_CLICKS_A_LIFE, MAX_LIFE
from tests.loopback.process import FEW_WORKERS, running
from tests.loopback.server import loopback
from tests.loopback.war_trial import WarTrial


class WarKillTrial(WarTrial):
    @property
    def moment(self):
        return f"after kill {self.findings.kills} in a war"

    async def live_and_die(self):
        """The random wait for the kill runs from the start, or from a vote's closing."""
        wars = await self.wars_in_play()
        results = self._results(wars)
        clicking = asyncio.create_task(self._click(wars))
        try:
            if self.chance.random() < 2 / 3:
                await self.server.until(lambda: self._results(wars) > results)
            await asyncio.sleep(self.chance.uniform(0, MAX_LIFE))
            await self.process.stop()
        finally:
            clicking.cancel()
        self.findings.kills += 1
        self.findings.with_posts_owed += bool(self.process.query("SELECT 1 FROM outbox"))
        for war in wars:
            self.check_the_disk(war)

    def _results(self, wars):
        return sum("✅" in message.text for war in wars for channel in war for message in channel.messages)

    async def _click(self, wars):
        """A player of each side at the same instant. Nobody changes their mind."""
        with suppress(ConnectionError):
            for _ in range(MAX_CLICKS_A_LIFE):
                for channel, crew in zip(self.chance.choice(wars), self.crews, strict=True):
                    if paper := channel.paper:
                        await channel.click(paper.buttons[0], self.chance.choice(crew), paper.message)
                await asyncio.sleep(self.chance.uniform(0, 0.03))


async def run_war_kill_trial(folder, kills, seed, program, on_kill=lambda findings: None):
    async with loopback() as server, running(server, folder, program, **FEW_WORKERS) as process:
        trial = WarKillTrial(server, process, seed)
        for _ in range(kills):
            await trial.live_and_die()
            on_kill(trial.findings)
            await process.start()
        return await trial.finish()
