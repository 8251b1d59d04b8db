"""The campaigns that have a map, played through Discord's own buttons."""

import json
import re

from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.packs import PackFile, read_pack

MAX_VOTES = 100


def maps_in(room):
    return [post for post in room.posts if "theatre.png" in post.files]


async def test_the_shortest_war_is_played_to_its_result(room):
    await room.launch(room.bob, campaign="north-atlantic-86-qr44")
    assert "Theatre orders" in room.panel.text
    assert "theatre.png" in (await room.command(room.bob, "campaign status")).files
    assert "Station" in (await room.press(room.bob, "Explain")).text
    while room.panel:
        assert await room.decision() < MAX_VOTES
        await room.vote("A", room.ann, room.bob)

    record = await room.export()
    [ended] = [entry for entry in record["journal"] if entry["type"] == "WarEnded"]
    assert (record["status"], ended["plot"]["turn"]) == ("finished", 12)
    assert re.fullmatch(r"Draw|(Marginal|Substantive|Decisive) (Victory|Defeat)", ended["result"])
    *reports, ceasefire = maps_in(room)
    assert ["Situation report" in report.text for report in reports] == [True] * 3
    assert f"Ceasefire: {ended['result']}" in ceasefire.text


async def test_a_war_of_252_turns_is_exported_and_imported_in_the_middle_and_at_the_end(open_room):
    """With two missions for its twenty, to be quick."""
    pack = read_pack([PackFile("short.toml", b"[north_atlantic.wars.north-atlantic-86-war]\nmissions = 2")])
    room = await open_room({"hornet": with_pack(built_in_definitions(), pack)})

    async def move_to(channel):
        before = await room.export()
        room.channel = room.guild.create_text_channel(channel)
        await room.command(room.ann, "campaign import", file=("war.json", json.dumps(before).encode()))
        after = await room.export()
        assert [after[part] == before[part] for part in ("saves", "journal")] == [True, True]
        return after

    await room.launch(campaign="north-atlantic-86-war", mode="group")
    while len(maps_in(room)) < 2:
        await room.vote("A", room.ann)
    await move_to("november")
    while room.panel:
        await room.vote("A", room.ann)
    journal = (await move_to("january"))["journal"]
    assert [entry["plot"]["turn"] for entry in journal if entry["type"] == "WarEnded"] == [252]


async def test_a_soviet_level_is_found_by_typing_and_started(room):
    choices = await room.suggestions(room.ann, "campaign start", "campaign", "level 1")
    assert [choice["value"].split("-")[0] for choice in choices] == ["north"] * 4 + ["atlantic"] * 4
    await room.launch(campaign="North Atlantic: QR.44, level 1", mode="solo")
    assert (await room.snapshot()).saved_game.game.state.theatre.level == 1


async def test_desert_storm_shows_its_map_wherever_the_crew_chooses(room):
    await room.launch(campaign="desert-storm", mode="solo")
    assert len(maps_in(room)) == 1
    for command in ("campaign status", "mission map", "mission briefing"):
        assert "theatre.png" in (await room.command(room.ann, command)).files
    snapshot = await room.snapshot()
    game = snapshot.saved_game.game
    [draft] = snapshot.saved_game.definition.narrator.draft(game, game.proposals()[0].orders)
    assert "The squadron flies to" in draft.alt
