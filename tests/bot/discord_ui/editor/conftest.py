import pytest

from tests.bot.discord_ui.editor.editor_driver import training_definition


@pytest.fixture
async def briefed(open_room):
    """Ann, Bob and Cat, at the plan for the training flight."""
    room = await open_room({"hornet": training_definition()})
    await room.launch(room.bob, room.cat, campaign="training")
    return room
