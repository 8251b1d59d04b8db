import logging
from contextlib import AsyncExitStack

import pytest
import simcord
from simcord.http import router

from bot.storage.database import open_database
from tests.bot import limits
from tests.bot.harness import SETTLE_SECONDS, BlankRenderer, Room, seeded_dice
from tests.bot.toy import TOY_GAME


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))

    def take(self):
        """For a test that expects errors: those so far, which then no longer fail it."""
        taken, self.lines = self.lines, []
        return taken


@pytest.fixture(autouse=True)
def letters_in_the_staffs_order(request, monkeypatch):
    """So that a test knows what A is. One that is marked `shuffled` gets the letters as players do."""
    if not request.node.get_closest_marker("shuffled"):
        monkeypatch.setattr("bot.campaigns.opening.shuffled", lambda proposals, dice: proposals)


@pytest.fixture
def logged_errors():
    errors = ErrorLog()
    logging.getLogger().addHandler(errors)
    yield errors
    logging.getLogger().removeHandler(errors)
    assert not errors.lines, "\n".join(errors.lines)


@pytest.fixture
def within_limits(monkeypatch):
    """Checks every request. Yields what each channel message was first sent as, by its id."""
    found, sent, dispatch = [], {}, router.dispatch

    def checked(backend, method, path, *, json=None, files=None, **rest):
        if isinstance(json, dict):
            sizes = {file.filename: len(file.fp.getvalue()) for file in files or ()}
            found.extend(f"{method} {path}: {breach}\n{json}" for breach in limits.breaches(json, sizes))
        response = dispatch(backend, method, path, json=json, files=files, **rest)
        if method == "POST" and path.endswith("/messages"):
            sent[int(response["id"])] = json
        return response

    monkeypatch.setattr(router, "dispatch", checked)
    yield sent
    assert not found, found[0]


@pytest.fixture
async def open_room(tmp_path, logged_errors, within_limits):
    """`await open_room(definitions)` gives a Room. A real `renderer` draws the pictures, and a runner gives `odds`."""
    async with AsyncExitStack() as stack:

        async def open_one(definitions, seed=0, renderer=None, odds=None):
            database = await stack.enter_async_context(open_database(tmp_path / "test.db"))
            # These tests cut no power, and waiting for the disk would be most of their time.
            await database.write("PRAGMA synchronous = OFF")
            room = Room(database, definitions, renderer or BlankRenderer(), seeded_dice(seed), within_limits, odds)
            env = simcord.Env(room.bot, settle_timeout=SETTLE_SECONDS)
            await env.start()
            stack.push_async_callback(env.shutdown)
            room.furnish(env)
            return room

        yield open_one


@pytest.fixture
async def room(open_room):
    """A Room that plays the real games."""
    from bot.games import built_in_definitions

    return await open_room(built_in_definitions())


@pytest.fixture
async def toy_room(open_room):
    """A Room that plays the toy game, for tests that need no real game."""
    return await open_room({"toy": TOY_GAME})
