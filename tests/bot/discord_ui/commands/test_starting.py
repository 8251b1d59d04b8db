"""Starting and ending campaigns."""

from datetime import timedelta

import discord
import pytest

from bot.campaigns.settings import Mode
from rules.core.standing import Pace


async def campaign(room):
    return (await room.snapshot()).campaign


async def test_the_lobby_gathers_a_crew_and_estimates_the_length(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start")
    await room.press(room.bob, "Join")
    assert "**Crew (2):** ann, bob" in room.panel.text
    assert "Short Hop" in room.panel.text
    votes = 2 * 6
    assert f"About {votes} votes: " in room.panel.text
    assert "already on the crew" in (await room.press(room.bob, "Join")).text
    record = await room.export()
    assert (record["status"], record["decision"], record["ballots"], record["journal"]) == ("lobby", 0, {}, [])


async def test_only_the_commander_launches_until_a_day_has_passed(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start")
    await room.press(room.bob, "Join")
    assert "Only the commander" in (await room.press(room.bob, "Launch")).text
    await room.wait(hours=24)
    assert "Only the commander" in (await room.press(room.cat, "Launch")).text
    await room.press(room.bob, "Launch")
    assert (await room.export())["status"] == "active"


async def test_a_dm_is_solo_at_full_pace_with_no_lobby_and_no_deadline(toy_room):
    room = toy_room
    loner = room.env.create_user("loner")
    room.channel = loner.dm_channel
    await room.command(loner, "campaign start")
    settings = (await campaign(room)).settings
    assert (settings.mode, settings.pace) == (Mode.SOLO, Pace.FULL)
    assert "Closes" not in room.panel.text
    await room.vote("B", loner)
    assert await room.decision() == 2


async def test_nobody_else_votes_in_a_solo_campaign(toy_room):
    room = toy_room
    await room.launch(mode="solo")
    assert "solo campaign" in (await room.press(room.bob, "Vote A")).text
    assert "solo campaign" in (await room.command(room.bob, "crew join")).text


@pytest.mark.parametrize("mode", ["group", "solo"])
async def test_a_first_start_offers_the_training_flight_whose_votes_explain_themselves(toy_room, mode):
    room = toy_room
    reply = await room.command(room.ann, "campaign start", mode=mode)
    await room.press(room.ann, "Training flight instead", reply if mode == "solo" else room.panel)
    if mode == "group":
        await room.press(room.ann, "Launch")
    for _ in range(3):
        assert "> Faster scores more." in room.panel.text
        await room.vote("A", room.ann)
    assert room.panel is None
    assert [post.id for post in room.posts if "Next deployment" in post.labels] == [room.posts[-1].id]

    reply = await room.command(room.ann, "campaign start", mode=mode)
    assert not reply.ids("training") + room.panel.ids("training")


async def test_campaigns_are_suggested_with_tier_and_length(toy_room):
    room = toy_room
    names = [choice["name"] for choice in await room.suggestions(room.ann, "campaign start", "campaign")]
    assert names[1:] == ["Short Hop (introductory, 2 missions)", "Long Haul (expert, 40 missions)", "A random campaign"]
    assert [choice["value"] for choice in await room.suggestions(room.ann, "campaign start", "campaign", "EXP")] == [
        "long"
    ]
    [rules] = await room.suggestions(room.ann, "campaign start", "rules", "fog, ni")
    assert rules["value"] == "fog, night-ops"


@pytest.mark.parametrize(
    ("typed", "allowed"), [(" long HAUL", {"long"}), ("hop", {"short"}), ("Random", {"long", "short"})]
)
async def test_a_campaign_may_be_typed_loosely(toy_room, typed, allowed):
    await toy_room.command(toy_room.ann, "campaign start", campaign=typed, rules="Night Ops; FOG")
    started = await campaign(toy_room)
    assert started.scenario.id in allowed
    assert started.rules == ("night-ops", "fog")


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"campaign": "Narnia"}, "Short Hop"), ({"rules": "ice"}, "fog, night-ops"), ({"squadron": "x" * 41}, "1 to 40")],
)
async def test_a_mistaken_start_names_the_cause_and_starts_nothing(toy_room, options, cause):
    assert cause in (await toy_room.command(toy_room.ann, "campaign start", **options)).text
    assert "no campaign" in (await toy_room.command(toy_room.ann, "campaign status")).text


async def test_a_start_where_the_bot_cannot_post_names_the_permission(toy_room):
    room = toy_room
    muted = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    room.channel = room.guild.create_text_channel("muted", overwrites=muted)
    assert "Send Messages" in (await room.command(room.ann, "campaign start")).text


async def test_a_channel_holds_one_campaign_and_its_threads_hold_their_own(toy_room):
    room = toy_room
    await room.launch()
    assert "already has a campaign" in (await room.command(room.bob, "campaign start")).text
    reply = await room.command(room.bob, "campaign start", thread=True)
    [thread] = room.channel.threads
    assert thread.mention in reply.text
    room.channel = thread
    await room.press(room.bob, "Launch")
    assert (await campaign(room)).crew.commander == room.bob.id


async def test_a_commander_who_starts_again_before_the_launch_keeps_the_crew_and_settings(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start", squadron="Owls", rules="fog")
    await room.press(room.bob, "Join")
    await room.command(room.ann, "campaign settings", deadline="2h")
    first = room.panel
    assert "already has a campaign" in (await room.command(room.bob, "campaign start", campaign="long")).text
    assert "Short Hop" in (await room.command(room.ann, "campaign start", campaign="Narnia")).text
    assert room.panel.id == first.id

    await room.command(room.ann, "campaign start", campaign="long")
    assert (room.see(first).text, room.see(first).labels) == ("Set aside for **Long Haul**.", [])
    assert "Training flight instead" in room.panel.labels
    await room.press(room.ann, "Launch")
    started = await campaign(room)
    assert (started.scenario.id, started.squadron, started.rules) == ("long", "Owls", ())
    assert [member.user for member in started.crew.members] == [room.ann.id, room.bob.id]
    assert started.settings.deadline == timedelta(hours=2)
    assert "already has a campaign" in (await room.command(room.ann, "campaign start")).text


async def test_a_lobby_given_up_for_a_solo_campaign_leaves_its_crew_behind(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start")
    await room.press(room.bob, "Join")
    await room.command(room.ann, "campaign start", mode="solo")
    assert [member.user for member in (await campaign(room)).crew.members] == [room.ann.id]
    assert "Vote A" in room.panel.labels


async def test_a_lobby_can_move_to_a_thread(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start")
    await room.press(room.bob, "Join")
    await room.press(room.ann, "Move to a thread")
    assert room.panel is None
    [room.channel] = room.channel.threads
    assert room.pinged == {room.ann.id, room.bob.id}
    assert "Move to a thread" not in room.panel.labels


async def test_ending_asks_first_and_keeps_the_record(toy_room):
    room = toy_room
    await room.launch()
    for letter in "BC":
        await room.vote(letter, room.ann)
    report = room.posts[-2]
    await room.press(room.ann, "Keep playing", await room.command(room.ann, "campaign end"))
    assert room.panel
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    assert room.panel is None
    assert (await room.export())["status"] == "finished"
    assert "[2, 3]" in (await room.command(room.bob, "campaign log")).text

    await room.launch()
    assert "Roll 1" in (await room.press(room.bob, "Dice (1)", report)).text


async def test_an_old_confirmation_cannot_end_the_next_campaign(toy_room):
    room = toy_room
    await room.launch()
    first, second = [await room.command(room.ann, "campaign end") for _ in range(2)]
    await room.press(room.ann, "End it", first)
    await room.launch()
    assert "another campaign" in (await room.press(room.ann, "End it", second)).text
    assert (await room.export())["status"] == "active"
