"""Next deployment."""

import pytest

from bot.campaigns.records.deploying import suggested
from rules.core.ruleset import Scenario, ScenarioKind, Tier
from rules.hornet.ruleset import HORNET
from tests.bot.records.playing import finale, play_on, play_toy


async def end_after_two_missions(room, **options):
    await room.launch(room.bob, squadron="Jolly Rogers", **options)
    await play_on(room, room.ann, room.bob, missions=1)
    game = (await room.snapshot()).game
    flown = next(each for each in game.ruleset.service_records(game.state) if each.missions and not each.fate)
    await room.command(room.bob, "crew adopt", aviator=flown.who.id, name="Goose")
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    return flown


async def careers(room):
    game = (await room.snapshot()).game
    return {each.who.id: each for each in game.ruleset.service_records(game.state)}


async def test_it_opens_a_lobby_with_the_same_crew_name_and_settings(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start", campaign="short", squadron="Toys R Us", rules="fog")
    await room.command(room.ann, "campaign settings", deadline="2h", tally="hidden")
    await room.press(room.bob, "Join")
    await room.press(room.ann, "Launch")
    await play_on(room, room.ann, room.bob)
    before = (await room.snapshot()).campaign
    await room.restart()
    assert "Only those who were on that crew" in (await room.press(room.cat, "Next deployment", finale(room))).text
    await room.press(room.bob, "Next deployment", finale(room))
    after = (await room.snapshot()).campaign
    assert (after.settings, after.rules, after.squadron) == (before.settings, ("fog",), "Toys R Us")
    assert "**Crew (2):** ann, bob\n**In command:** bob" in room.panel.text
    assert "already moved on" in (await room.press(room.ann, "Next deployment", finale(room))).text

    [menu] = room.panel.ids("flynext")
    assert "Only the commander" in (await room.pick(room.ann, menu, ["long"], room.panel)).text
    await room.pick(room.bob, menu, ["long"], room.panel)
    await room.press(room.bob, "Launch")
    assert (await room.snapshot()).game.progress.missions == 40


async def test_a_solo_player_gets_the_lobby_too(toy_room):
    room = toy_room
    await play_toy(room, mode="solo")
    await room.press(room.ann, "Next deployment", finale(room))
    assert "Launch" in room.panel.labels


@pytest.mark.parametrize("way", ["veterans", "fresh", "another campaign", "exported"])
async def test_call_signs_carry_over_and_records_do_with_the_veterans(room, way):
    flown = await end_after_two_missions(room, campaign="libya")
    served = (await careers(room))[flown.who.id]
    await room.press(room.ann, "Next deployment", finale(room))
    if way == "fresh":
        await room.press(room.ann, "Start fresh instead")
    elif way == "another campaign":
        await room.command(room.ann, "campaign start", campaign="desert-storm")
    elif way == "exported":
        file = await room.export_file()
        room.channel = room.guild.create_text_channel("elsewhere")
        await room.command(room.ann, "campaign import", file=("lobby.json", file))
    await room.press(room.ann, "Launch")
    goose, snapshot = (await careers(room))[flown.who.id], await room.snapshot()
    assert (goose.who.name, goose.missions) == ("Goose", 0 if way == "fresh" else served.missions)
    assert snapshot.campaign.crew.flying == {room.bob.id: flown.who.id}
    assert snapshot.game.progress.squadron == "Jolly Rogers"


async def test_in_cthulhu_conflict_a_call_sign_goes_to_a_pilot_of_the_new_squadron(room):
    await end_after_two_missions(room, campaign="cthulhu-hawaii-short")
    await room.press(room.ann, "Next deployment", finale(room))
    assert not room.panel.ids("veterans")
    await room.press(room.ann, "Launch")
    await room.vote("B", room.ann, room.bob)
    bobs = (await room.snapshot()).campaign.crew.flying[room.bob.id]
    assert (await careers(room))[bobs].who.name == "Goose"


TIERS = {"a": Tier.INTRODUCTORY, "b": Tier.STANDARD, "c": Tier.STANDARD, "d": Tier.ADVANCED}
SCENARIOS = {key: Scenario(key, "toy", key, tier, 1, "") for key, tier in TIERS.items()}
SCENARIOS["t"] = Scenario("t", "toy", "t", Tier.INTRODUCTORY, 1, "", ScenarioKind.TRAINING)


@pytest.mark.parametrize(
    ("last", "won", "won_here", "first"),
    [("a", True, "a", "b"), ("a", True, "ab", "c"), ("b", False, "", "b"), ("d", True, "d", "b"), ("t", True, "", "a")],
)
def test_it_suggests_a_step_up_after_a_win_and_a_rematch_after_a_defeat(last, won, won_here, first):
    assert suggested(list(SCENARIOS.values()), SCENARIOS[last], won, won_here)[0].id == first


def test_one_operation_is_followed_by_the_next():
    scenarios = {each.id: each for each in HORNET.scenarios(HORNET.built_in_content)}
    assert (
        suggested(list(scenarios.values()), scenarios["operation-lamplighter"], True, ())[0].id == "operation-saltgrass"
    )
