"""Operations, played through Discord's own buttons."""

import pytest

from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.packs import PackFile, read_pack
from rules.hornet.campaign import stages
from rules.hornet.model.vocabulary import Condition, Fate
from tests.bot.discord_ui.commands.test_pilots import call, tap_through
from tests.rules.hornet.theatres.operations.small_operation import pack_text

OFFER = "Operation Lamplighter instead"


@pytest.mark.parametrize("mode", ["group", "solo"])
async def test_a_channels_first_start_recommends_the_introductory_operation(room, mode):
    reply = await room.command(room.ann, "campaign start", mode=mode)
    offer = reply if mode == "solo" else room.panel
    assert "we recommend **Operation Lamplighter**" in offer.text
    await room.press(room.ann, OFFER, offer)
    if mode == "group":
        assert OFFER not in room.panel.labels
        await room.press(room.ann, "Launch")
    assert "Choose the objective" in room.panel.text
    [opening] = [post for post in room.posts if "theatre.png" in post.files]
    assert "our own design" in opening.text


async def test_only_the_commander_takes_the_recommendation_and_a_second_campaign_has_none(room):
    await room.command(room.ann, "campaign start")
    await room.press(room.bob, OFFER)
    assert (await room.snapshot()).campaign.scenario.id == "central-america"
    await room.press(room.ann, "Launch")
    confirmation = await room.command(room.ann, "campaign end")
    await room.press(room.ann, confirmation.labels[0], confirmation)
    await room.command(room.ann, "campaign start")
    assert "Launch" in room.panel.labels
    assert OFFER not in room.panel.labels


async def captured_on_the_first_mission(open_room, monkeypatch, rescue, call_sign="Goose"):
    """Ann flies as Leader, whom the first mission loses. Every mission finishes its job."""
    check_pilots = stages.check_pilots

    def with_a_capture(sortie, squadron):
        mission = sortie.mission
        mission.hits = mission.hits_needed
        if mission.setup.number == 1:
            lost = mission.hornets[0]
            if all(hornet.aviator.id != "leader" for hornet in mission.hornets):
                lost.aviator = squadron.career("leader").as_aviator()
            lost = next(hornet for hornet in mission.hornets if hornet.aviator.id == "leader")
            lost.condition, lost.fate = Condition.DESTROYED, Fate.CAPTURED
        check_pilots(sortie, squadron)

    monkeypatch.setattr(stages, "check_pilots", with_a_capture)
    pack = read_pack(
        [PackFile("small.toml", pack_text(f"rescue = {rescue}", depot="gain = 9", port="gain = 9").encode())]
    )
    room = await open_room({"hornet": with_pack(built_in_definitions(), pack)})
    room.players = [room.ann]
    await room.launch(campaign="small", decider="pilots")
    await room.command(room.ann, "crew adopt", aviator="leader", name=call_sign)
    await fly_a_mission(room)
    assert f"While **{call_sign}** is a prisoner, ann flies as **Wedge**." in [post.text for post in room.posts]
    assert not any("Memorial wall" in post.labels for post in room.posts)
    return room


async def fly_a_mission(room):
    flown = (await room.snapshot()).game.progress.missions_flown
    await room.vote("A", room.ann)
    while (await room.snapshot()).game.progress.missions_flown == flown:
        await tap_through(room)
    assert call(room) is None


async def own_aviator(room):
    [member] = (await room.snapshot()).campaign.crew.members
    return member.aviator, member.captive


async def test_a_rescue_gives_a_player_their_own_aviator_back_after_a_restart(open_room, monkeypatch):
    room = await captured_on_the_first_mission(open_room, monkeypatch, "{ gain = 20 }")
    await room.restart()
    assert "A · Leave nobody behind: Rescue Goose" in room.panel.text
    await fly_a_mission(room)
    assert "**Goose** is back, and ann flies him again." in [post.text for post in room.posts]
    assert await own_aviator(room) == ("leader", None)


async def test_a_player_keeps_the_stand_in_when_nobody_goes_back(open_room, monkeypatch):
    room = await captured_on_the_first_mission(open_room, monkeypatch, "{ lasts = 1 }")
    await fly_a_mission(room)
    assert any("**Goose** has been taken inland" in post.text for post in room.posts)
    [memorial] = [post for post in room.posts if "Memorial wall" in post.labels]
    assert "**Goose (ann)**: captured, mission 1" in memorial.text
    assert await own_aviator(room) == ("wedge", None)


async def test_rules_finds_an_operations_objectives_aviators_and_ace_by_name(open_room):
    own = """
    aviators.kite = { call_sign = "Kittiwake", biography = "Once a crop duster.", steady = STEADY, shaken = STEADY }
    ace = { name = "Major Roth", call_sign = "Shrike", aircraft = "mig-21" }
    """.replace("STEADY", '{ style = "normal", air = 2, ground = 1, cool = 0 }')
    text = pack_text(own, mill='after = ["radar"]\ngain = 3\ncost = 1')
    room = await open_room(
        {"hornet": with_pack(built_in_definitions(), read_pack([PackFile("a.toml", text.encode())]))}
    )
    await room.launch(campaign="small")
    mill = (await room.command(room.ann, "rules", topic="Mill")).text
    assert "Objective: Mill\nAn objective of **Small**" in mill
    assert "**Hits** 8" in mill
    assert "+3 for finishing it, and 1 lost if it is left\n**Opens after** Radar" in mill
    assert "house values" in mill
    assert "Once a crop duster" in (await room.command(room.ann, "rules", topic="Kittiwake")).text
    assert "**Ace** Major Roth" in (await room.command(room.ann, "rules", topic="Shrike")).text
    assert "**Patriot**: radar, hit 3, 28 miles" in (await room.command(room.ann, "rules", topic="Patriot")).text
    assert "SA-8 2†, Patriot 2†" in (await room.command(room.ann, "rules", topic="hit number")).text
