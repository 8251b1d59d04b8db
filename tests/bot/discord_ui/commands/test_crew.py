"""The crew, command and settings."""

from datetime import timedelta

import discord
import pytest


async def campaign(room):
    return (await room.snapshot()).campaign


async def test_two_silent_deadlines_mark_a_member_away_until_they_vote(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    for _ in range(2):
        assert "Away" not in room.panel.text
        await room.vote("A", room.bob)
        await room.wait(minutes=3)
    assert "Away: ann, cat" in room.panel.text
    await room.vote("A", room.ann)
    assert "Away: cat" in room.panel.text


async def test_command_passes_to_the_longest_serving_active_member_when_its_holder_leaves(toy_room):
    room = toy_room
    dan = room.newcomer("dan")
    await room.launch(room.bob, room.cat, dan)
    await room.command(room.bob, "crew away")
    await room.command(room.ann, "crew leave")
    assert (await campaign(room)).crew.commander == room.cat.id
    assert "Command passes to **cat**." in [post.text for post in room.posts]


async def test_command_is_only_lent_while_its_holder_is_away(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.ann, "crew away")
    assert room.posts[-1].text == "ann is away, so **bob** has command until they are back."
    assert (await room.command(room.bob, "campaign settings", pace="full")).text.startswith("### Settings")
    for command, options in [
        ("campaign settings", {"mode": "solo"}),
        ("crew handover", {"member": room.cat}),
        ("crew remove", {"member": room.ann}),
    ]:
        assert "Command is only lent to you" in (await room.command(room.bob, command, **options)).text
    await room.vote("A", room.ann)
    assert room.posts[-1].text == "**ann** is back in command."
    assert "Only the commander (ann)" in (await room.command(room.bob, "campaign pause")).text


@pytest.mark.parametrize("button", ["Vote A", "Join"])
async def test_an_outsider_gets_no_command_when_the_whole_crew_is_away(toy_room, button):
    room, outsider = toy_room, toy_room.newcomer("dan")
    await room.launch(room.bob, mode="live")
    await room.wait(minutes=6)
    assert "Away: ann, bob" in room.panel.text
    await room.press(outsider, button)
    for command, options in [("campaign settings", {"mode": "solo"}), ("campaign end", {}), ("campaign pause", {})]:
        assert "Only the commander (ann)" in (await room.command(outsider, command, **options)).text
    await room.vote("A", room.bob)
    assert (await campaign(room)).crew.in_command == room.bob.id


async def test_a_commander_who_is_drafting_is_not_marked_away(toy_room):
    room = toy_room
    await room.launch(room.bob, mode="live")
    for _ in range(12):
        await room.press(room.ann, "Propose")
        await room.wait(seconds=40)
    assert "Away: bob" in room.panel.text
    assert (await campaign(room)).crew.active == (await campaign(room)).crew.members[:1]


async def test_removing_someone_asks_first_and_takes_their_vote(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.vote("B", room.bob)
    assert "Only the commander" in (await room.command(room.cat, "crew remove", member=room.bob)).text
    assert "not on this crew" in (await room.command(room.ann, "crew remove", member=room.newcomer("dan"))).text
    await room.press(room.ann, "Keep them", await room.command(room.ann, "crew remove", member=room.bob))
    assert len((await campaign(room)).crew.members) == 3
    await room.press(room.ann, "Remove", await room.command(room.ann, "crew remove", member=room.bob))
    assert room.posts[-1].text == "ann removed bob from the crew."
    assert [member.user for member in (await campaign(room)).crew.members] == [room.ann.id, room.cat.id]
    assert (await room.export())["ballots"] == {}


async def test_going_solo_asks_before_it_removes_the_crew(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    asked = await room.command(room.ann, "campaign settings", mode="solo", pace="brisk")
    assert "removes **bob, cat**" in asked.text
    assert ((await campaign(room)).settings.mode, len((await campaign(room)).crew.members)) == ("group", 3)
    await room.press(room.ann, "Go solo", asked)
    after = await campaign(room)
    assert (after.settings.mode, after.settings.pace, len(after.crew.members)) == ("solo", "brisk", 1)


async def test_players_are_written_by_their_latest_name_as_text_and_never_mentioned(toy_room):
    room = toy_room
    dan = room.guild.add_member(room.env.create_user("dan", global_name="**Dan** <@1>"))
    await room.launch(dan, room.cat)
    await room.vote("A", dan)
    await room.command(dan, "crew adopt", aviator="ace")
    await room.command(room.ann, "crew handover", member=dan)
    texts = [post.text for post in (*room.posts, await room.command(room.ann, "crew list"))]
    assert sum(r"\*\*Dan\*\* \<@\u200b1>".replace(r"\u200b", "\u200b") in text for text in texts) == 4
    assert not any(player.mention in text for text in texts for player in (dan, *room.players))


async def test_the_commanders_commands_are_also_a_channel_managers_and_nobody_elses(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.vote("A", *room.players)
    await room.vote("A", room.bob)
    keys = room.guild.create_role("Keys", permissions=discord.Permissions(manage_channels=True))
    moderator = room.newcomer("moderator", roles=[keys])
    commands = [
        ("campaign settings", {"pings": False}),
        ("campaign pause", {}),
        ("campaign resume", {}),
        ("campaign end", {}),
        ("squadron rename", {"name": "Mutineers"}),
        ("vote close", {}),
        ("mission undo", {}),
        ("crew remove", {"member": room.cat}),
        ("crew handover", {"member": room.bob}),
    ]
    before = await room.export()
    for command, options in commands:
        assert "Only the commander" in (await room.command(room.bob, command, **options)).text
    assert await room.export() == before
    for command, options in commands:
        assert "Only the commander" not in (await room.command(moderator, command, **options)).text
    assert (await campaign(room)).crew.commander == room.bob.id
    assert await room.decision() == 3


async def test_a_mode_is_a_preset_that_single_settings_override(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.vote("B", room.bob)
    await room.wait(hours=1)
    await room.command(room.ann, "campaign settings", mode="live", deadline="5 min")
    changes = [line.partition(" (")[0] for line in room.posts[-1].text.splitlines()[1:]]
    assert changes == ["Mode: **live**", "Deadline: **5 minutes**", "Grace: **10 seconds**", "Pings: **off**"]
    await room.wait(minutes=4, seconds=45)
    assert await room.decision() == 1
    await room.wait(seconds=15)
    assert await room.decision() == 2


@pytest.mark.parametrize("deadline", ["59s", "8 days", "tomorrow"])
async def test_a_deadline_out_of_range_changes_nothing(toy_room, deadline):
    room = toy_room
    await room.launch()
    assert "`none`" in (await room.command(room.ann, "campaign settings", deadline=deadline, pings=False)).text
    settings = (await campaign(room)).settings
    assert (settings.deadline, settings.pings) == (timedelta(hours=24), True)


async def test_pace_and_standing_orders_reach_the_game_at_the_next_vote(toy_room):
    room = toy_room
    await room.launch()
    settings = await room.command(room.ann, "campaign settings")
    await room.pick(room.ann, settings.ids("standing")[0], ["ask"], settings)
    assert "from the next vote on. Radio: **Put it to a vote**" in room.posts[-1].text
    await room.command(room.ann, "campaign settings", pace="full")
    assert (await room.snapshot()).saved_game.game.autoplay.pace == "brisk"
    await room.vote("A", room.ann)
    autoplay = (await room.snapshot()).saved_game.game.autoplay
    assert (autoplay.pace, autoplay.standing) == ("full", {"radio": "ask"})


async def test_a_deciding_commander_overrules_the_crew(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.ann, "campaign settings", decider="commander")
    await room.vote("A", room.bob, room.cat)
    await room.wait(hours=1)
    await room.vote("C", room.ann)
    assert (await room.snapshot()).saved_game.game.state.speeds == [3]


async def test_the_open_vote_follows_a_change_of_call_sign(room):
    await room.launch(room.bob, campaign="training")
    await room.command(room.bob, "crew adopt", aviator="banzai", name="Goose")
    assert "Goose" in room.panel.text
    assert "Banzai" not in room.panel.text


async def test_an_adopter_renames_their_aviator_and_hears_of_him(toy_room):
    room = toy_room
    await room.launch(room.bob)
    assert [choice["name"] for choice in await room.suggestions(room.bob, "crew adopt", "aviator", "ac")] == ["Ace"]
    assert "called bandit" in (await room.command(room.bob, "crew adopt", aviator="ace", name="bandit")).text
    await room.command(room.bob, "crew adopt", aviator="ACE", name="**@everyone** 2")
    assert "**\\*\\*@\u200beveryone\\*\\* 2**" in room.posts[-1].text
    assert "already adopted" in (await room.command(room.ann, "crew adopt", aviator="a")).text
    assert "everyone" in (await room.command(room.ann, "squadron aviator", aviator="a")).text
    for _ in range(2):
        await room.vote("C", room.ann, room.bob)
    assert "For bob: Ace scored." in room.posts[-2].text


async def test_a_name_that_the_pictures_cannot_draw_gets_a_warning_when_it_is_chosen(toy_room):
    room = toy_room
    assert "cannot draw 鷲" in (await room.command(room.ann, "campaign start", squadron="Ørne 鷲", mode="solo")).text
    assert "cannot draw 🐝" in (await room.command(room.ann, "crew adopt", aviator="ace", name="Bee 🐝")).text
    assert "cannot draw 蜂" in (await room.command(room.ann, "squadron rename", name="蜂")).text
    for name in ("Шершни", "Żądło", "𝖂𝖆𝖘𝖕", "Σφήκες"):
        assert (await room.command(room.ann, "squadron rename", name=name)).text == "Renamed."
