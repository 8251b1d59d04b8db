"""The real `hornet-leader run`, as a process of its own that talks to the stand-in."""

import asyncio
import json
import os
import signal
import sqlite3
import subprocess
import sys
import zlib
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from tests.loopback.server import PATIENCE

PROJECT = Path(__file__).parents[2]
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAw.stand-in.never-to-be-logged"
DATABASE = "hornet-leader.db"
THE_BOT = "bot.cli:main"
FORK_SERVER = "tests.loopback.fork_server:main"
FEW_WORKERS = {"HORNET_RULES_WORKERS": "1", "HORNET_DRAWING_WORKERS": "1", "HORNET_ODDS_WORKERS": "1"}


async def eventually(condition):
    """For what happens outside the stand-in."""
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Process:
    def __init__(self, server, folder, program, settings, project=PROJECT):
        self.server, self.folder = server, Path(folder)
        self._program, self._project = program, project
        self._settings = {"DISCORD_TOKEN": TOKEN, "HORNET_ACTIONS_PER_MINUTE": "100000", **settings}
        self._shard = (int(settings.get("HORNET_SHARD_IDS", 0)), int(settings.get("HORNET_SHARD_COUNT", 1)))
        self._log = self.folder / f"shard-{self._shard[0]}.log"
        self.pid = self._fork_server = None

    async def spawn(self):
        if self._program == FORK_SERVER:
            fork_server = self._fork_server = self._fork_server or await self._launch(subprocess.PIPE)
            fork_server.stdin.write(b"again\n")
            self.pid = await _number_from(fork_server)
            self._exit = asyncio.create_task(_number_from(fork_server))
        else:
            child = await self._launch()
            self.pid, self._exit = child.pid, asyncio.create_task(child.wait())
        self._exit.add_done_callback(lambda _: self.server.stir())

    async def _launch(self, pipe=None):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HORNET_")}
        with self._log.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.loopback.launcher", str(self.server.port), self._program, "run"),
                cwd=self.folder,
                env={**inherited, **self._settings, "PYTHONPATH": str(self._project)},
                stdin=pipe or subprocess.DEVNULL,
                stdout=pipe or log,
                stderr=log,
                process_group=0,
            )

    async def start(self):
        await self.spawn()
        await self.server.until(lambda: self._shard in self.server.gateways or self._exit.done())
        assert not self._exit.done(), self.log

    async def exited(self):
        """The exit code."""
        await self.server.until(lambda: self._exit.done() and self._shard not in self.server.gateways)
        return self._exit.result()

    async def stop(self, with_signal=signal.SIGKILL):
        """The exit code."""
        if not self._exit.done():
            with suppress(ProcessLookupError):
                os.kill(self.pid, with_signal)
        return await self.exited()

    async def clear_away(self):
        if self.pid:
            await self.stop()
        if self._fork_server:
            self._fork_server.stdin.close()
            await self._fork_server.wait()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def complaints(self):
        return [line for line in self.log.splitlines() if " ERROR " in line or line.startswith("Traceback")]

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.folder / DATABASE, timeout=PATIENCE)) as database, database:
            return database.execute(sql, values).fetchall()

    def journal(self, campaign):
        entries = self.query("SELECT entry FROM journal WHERE campaign = ? ORDER BY position", campaign)
        for (packed,) in self.query("SELECT entries FROM packed_journals WHERE campaign = ?", campaign):
            entries = [(entry,) for entry in zlib.decompress(packed).splitlines()]
        return [json.loads(entry) for (entry,) in entries]

    def channels(self, status):
        return {channel for (channel,) in self.query("SELECT channel FROM campaigns WHERE status = ?", status)}

    async def owes_nothing(self):
        """Striking a post off makes no request, so this one wait has to poll."""
        await eventually(lambda: not self.query("SELECT 1 FROM outbox LIMIT 1"))

    def workers(self):
        """The ids of all the processes under it. Linux only."""
        return descendants(self.pid)


def descendants(process):
    """Each parent comes before its children."""
    children = []
    with suppress(FileNotFoundError, ProcessLookupError):
        for thread in Path(f"/proc/{process}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):
                children += map(int, (thread / "children").read_text().split())
    return [each for child in children for each in (child, *descendants(child))]


async def _number_from(fork_server):
    return int(await fork_server.stdout.readline())


@asynccontextmanager
async def running(server, folder, program=THE_BOT, **settings):
    process = Process(server, folder, program, settings)
    try:
        await process.start()
        yield process
    finally:
        await process.clear_away()
