"""Whatever a player types as a name, the real games show it as text, in messages and in pictures."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from bot.discord_ui.views.renderer import MessageRenderer
from bot.games import built_in_definitions
from tests.bot.services.transfer.files import shortest_campaign

NAMES = [
    "@everyone <@&1>",
    "[a](https://b.c)",
    "```\n# ||x||",
    "🛩" * 20,
    "\u202e\x00\x1b{0}%s\\",
    "e" + "\u0301" * 19,
    "'); DROP--",
]
RAW = ["@everyone", " <@&1>", "](https://", "```", "||", "\u202e", "\x00"]


@pytest.mark.parametrize("game", [game for game, each in built_in_definitions().items() if not each.ruleset.sides])
async def test_a_name_cannot_ping_link_format_or_break_a_picture(open_room, game):
    with ThreadPoolExecutor(1) as drawing:
        room = await open_room(built_in_definitions(), renderer=MessageRenderer(drawing))
        await room.launch(campaign=shortest_campaign(game).id, squadron=NAMES[0])
        while len(aviators := await room.suggestions(room.ann, "crew adopt", "aviator")) < 2:
            await room.vote("A", room.ann)
        screens = []
        for name in NAMES:
            assert (await room.command(room.ann, "squadron rename", name=name * 2)).text.startswith("Renamed.")
            await room.command(room.ann, "crew adopt", aviator=aviators[0]["value"], name=name)
            screens += [await room.command(room.ann, command) for command in ("squadron status", "crew list")]
            Image.open(BytesIO(await screens[-2].message.attachments[0].read())).load()
        await room.vote("A", room.ann)
    shown = "\n".join(screen.text for screen in (*screens, *room.posts))
    assert [raw for raw in RAW if raw in shown] == []
    assert "DROP--" in shown
    assert set().union(*map(room.pinged_by, [*room.posts, *room.pings])) <= {room.ann.id}
