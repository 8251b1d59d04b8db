import pytest

from tests.bot.sides.war import War
from tests.bot.toy import TOY_GAME
from tests.bot.toy_duel import DUEL_GAME


@pytest.fixture
async def unstarted(open_room):
    return War(await open_room({"toy": TOY_GAME, "duel": DUEL_GAME}))


@pytest.fixture
async def duel(unstarted):
    return await unstarted.launch()


@pytest.fixture
async def solitaire(unstarted):
    return await unstarted.launch_solitaire()
