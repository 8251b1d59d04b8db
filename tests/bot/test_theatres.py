"""The campaigns that have a map, played through Discord's own buttons."""

import re

MOST_VOTES = 100


def maps_in(room):
    return [post for post in room.posts if "theatre.png" in post.files]


async def test_the_shortest_war_is_played_to_its_result(room):
    await room.launch(room.bob, campaign="north-atlantic-86-qr44")
    assert "Theatre orders" in room.panel.text
    assert "theatre.png" in (await room.command(room.bob, "campaign status")).files
    assert "Station" in (await room.press(room.bob, "Explain")).text
    while room.panel:
        assert await room.decision() < MOST_VOTES
        await room.vote("A", room.ann, room.bob)

    record = await room.export()
    [ended] = [entry for entry in record["journal"] if entry["type"] == "WarEnded"]
    assert (record["status"], ended["plot"]["turn"]) == ("finished", 12)
    assert re.fullmatch(r"Draw|(NATO|Soviet) (Marginal|Substantive|Decisive)", ended["result"])
    *reports, ceasefire = maps_in(room)
    assert ["Situation report" in report.text for report in reports] == [True] * 3
    assert f"Ceasefire: {ended['result']}" in ceasefire.text


async def test_a_soviet_level_is_found_by_typing_and_started(room):
    choices = await room.suggestions(room.ann, "campaign start", "campaign", "level 1")
    assert len(choices) == 4
    await room.launch(campaign="North Atlantic: QR.44, level 1", mode="solo")
    assert (await room.sitting()).match.game.state.theatre.level == 1


async def test_desert_storm_shows_its_map_wherever_the_crew_chooses(room):
    await room.launch(campaign="desert-storm", mode="solo")
    assert len(maps_in(room)) == 1
    for command in ("campaign status", "mission map", "mission briefing"):
        assert "theatre.png" in (await room.command(room.ann, command)).files
    sitting = await room.sitting()
    game = sitting.match.game
    [draft] = sitting.match.box.narrator.draft(game, game.proposals()[0].orders)
    assert "The squadron flies to" in draft.alt
