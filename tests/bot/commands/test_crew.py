"""The crew, command and settings."""

from datetime import timedelta

import discord
import pytest


async def campaign(room):
    return (await room.sitting()).campaign


async def test_voting_joins_an_open_table_and_a_role_closes_it(toy_room):
    room = toy_room
    await room.launch(room.bob)
    aviators = room.guild.create_role("Aviators")
    await room.vote("A", room.cat)
    await room.command(room.ann, "campaign settings", role=aviators)
    assert aviators.mention in (await room.press(room.newcomer("dan"), "Vote A")).text
    await room.vote("A", room.newcomer("eve", roles=[aviators]))
    await room.command(room.ann, "campaign settings", role=room.guild.default_role)
    await room.command(room.newcomer("fay"), "crew join")
    assert "Crew (5)" in (await room.command(room.ann, "crew list")).text


async def test_two_silent_deadlines_mark_a_member_away_until_they_vote(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    for _ in range(2):
        assert "Away" not in room.panel.text
        await room.vote("A", room.bob)
        await room.wait(minutes=3)
    assert f"Away: {room.ann.mention} {room.cat.mention}" in room.panel.text
    assert f"Command passes to {room.bob.mention}." in [post.text for post in room.posts]
    await room.vote("A", room.ann)
    assert f"Away: {room.cat.mention}" in room.panel.text


@pytest.mark.parametrize("command", ["crew leave", "crew away"])
async def test_command_passes_to_the_longest_serving_active_member(toy_room, command):
    room = toy_room
    dan = room.newcomer("dan")
    await room.launch(room.bob, room.cat, dan)
    await room.command(room.bob, "crew away")
    await room.command(room.ann, command)
    assert (await campaign(room)).crew.commander == room.cat.id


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
    terms = (await campaign(room)).terms
    assert (terms.deadline, terms.pings) == (timedelta(hours=24), True)


async def test_pace_and_standing_orders_reach_the_game_at_the_next_vote(toy_room):
    room = toy_room
    await room.launch()
    settings = await room.command(room.ann, "campaign settings")
    await room.pick(room.ann, settings.ids("standing")[0], ["ask"], settings)
    assert "from the next vote on. Radio: **Put it to a vote**" in room.posts[-1].text
    await room.command(room.ann, "campaign settings", pace="full")
    assert (await room.sitting()).match.game.conduct.pace == "brisk"
    await room.vote("A", room.ann)
    conduct = (await room.sitting()).match.game.conduct
    assert (conduct.pace, conduct.standing) == ("full", {"radio": "ask"})


async def test_a_deciding_commander_overrules_the_crew(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.ann, "campaign settings", decider="commander")
    await room.vote("A", room.bob, room.cat)
    await room.wait(hours=1)
    await room.vote("C", room.ann)
    assert (await room.sitting()).match.game.state.speeds == [3]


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
    await room.command(room.bob, "crew adopt", aviator="ACE", name="**@everyone**")
    assert "**\\*\\*@\u200beveryone\\*\\***" in room.posts[-1].text
    assert "already adopted" in (await room.command(room.ann, "crew adopt", aviator="a")).text
    assert "everyone" in (await room.command(room.ann, "squadron aviator", aviator="a")).text
    for _ in range(2):
        await room.vote("C", room.ann, room.bob)
    assert f"{room.bob.mention} Ace scored." in room.posts[-2].text
    assert room.pinged_by(room.posts[-2]) == {room.bob.id}
