"""`/campaign history` and `/campaign list`, and what they keep from people."""

import json

import discord
import pytest

from bot.discord_ui.commands import history
from tests.bot.records.playing import play_on, play_toy


def listed(screen):
    menu = screen.controls.get("historyopen:0", {"options": []})
    return [int(option["value"]) for option in menu["options"]]


def hidden_channel(room):
    """Only Ann can see it."""
    shut, open_to = discord.PermissionOverwrite(view_channel=False), discord.PermissionOverwrite(view_channel=True)
    overwrites = {room.guild.default_role: shut, room.ann: open_to, room.guild.me: open_to}
    return room.guild.create_text_channel("officers", overwrites=overwrites)


async def test_a_finished_campaign_can_be_read_and_exported_after_the_next_has_begun(toy_room):
    room = toy_room
    first = await play_toy(room, squadron="First")
    before = await room.export()
    assert "/campaign history" in (await room.command(room.ann, "campaign start", squadron="Second")).text
    page = await room.command(room.cat, "campaign history")
    assert listed(page) == [first]
    await room.pick(room.cat, "historyopen:0", [str(first)], page)
    assert "Speeds: [1, 1, 1, 1, 1, 1]" in room.see(page).text
    await room.pick(room.cat, f"pastdebrief:{first}", ["2"], room.see(page))
    assert "leg 4 at 1, leg 5 at 1, leg 6 at 1" in room.see(page).text
    [file] = (await room.press(room.cat, "Export", room.see(page))).message.attachments
    assert json.loads(await file.read()) == before

    [choice] = await room.suggestions(room.cat, "campaign log", "campaign", "short")
    for typed in (choice["value"], choice["name"], "short hop"):
        assert "### First" in (await room.command(room.cat, "campaign log", campaign=typed)).text
    [file] = (await room.command(room.cat, "campaign export", campaign=choice["name"])).message.attachments
    assert json.loads(await file.read()) == before


async def test_it_pages_from_the_latest_and_leaves_out_lobbies_that_never_launched(toy_room, monkeypatch):
    room = toy_room
    monkeypatch.setattr(history, "A_PAGE", 2)
    await room.command(room.ann, "campaign start", campaign="long")
    played = [await play_toy(room) for _ in range(3)]
    page = await room.command(room.bob, "campaign history")
    assert listed(page) == [played[2], played[1]]
    await room.press(room.bob, "Older", page)
    assert listed(room.see(page)) == [played[0]]
    assert "Older" not in room.see(page).labels


async def test_nothing_shows_a_channel_that_the_asker_cannot_see(toy_room):
    room, lounge = toy_room, toy_room.channel
    room.channel = hidden_channel(room)
    secret = await play_toy(room)
    await room.launch(campaign="long")
    officers, room.channel = room.channel, lounge
    anns = await room.command(room.ann, "campaign history")
    assert listed(anns) == [secret]
    assert f"<#{officers.id}>" in (await room.command(room.ann, "campaign list")).text

    assert listed(await room.command(room.bob, "campaign history")) == []
    assert "None is running" in (await room.command(room.bob, "campaign list")).text
    assert await room.suggestions(room.bob, "campaign log", "campaign") == []
    for command in ("campaign log", "campaign export"):
        refusals = [await room.command(room.bob, command, campaign=str(number)) for number in (secret, secret + 1)]
        assert refusals[0].text == refusals[1].text
        assert "no such campaign" in refusals[0].text


async def test_a_private_thread_is_shown_only_to_its_members(toy_room):
    room, lounge = toy_room, toy_room.channel
    await room.env.settle()
    thread = await room.bot.get_channel(lounge.id).create_thread(name="ours", type=discord.ChannelType.private_thread)
    await thread.add_user(discord.Object(room.ann.id))
    [room.channel] = lounge.threads
    ours = await play_toy(room)
    room.channel = lounge
    assert listed(await room.command(room.ann, "campaign history")) == [ours]
    assert listed(await room.command(room.bob, "campaign history")) == []


async def test_another_servers_campaign_cannot_be_named(toy_room):
    room = toy_room
    theirs = await play_toy(room)
    room.guild = room.env.create_guild()
    room.channel, dan = room.guild.create_text_channel("elsewhere"), room.newcomer("dan")
    assert "no such campaign" in (await room.command(dan, "campaign export", campaign=str(theirs))).text


@pytest.mark.parametrize("typed", ["9" * 30, "²", "nothing like it"])
async def test_a_campaign_that_is_mistyped_is_refused_plainly(toy_room, typed):
    await play_toy(toy_room)
    assert "no such campaign" in (await toy_room.command(toy_room.ann, "campaign log", campaign=typed)).text


async def test_the_list_puts_what_waits_for_you_first(toy_room):
    room, channels = toy_room, []
    for name, crew in (("waits", [toy_room.bob]), ("voted", [toy_room.bob, toy_room.cat]), ("others", [])):
        room.channel = room.guild.create_text_channel(name)
        channels.append(f"<#{room.channel.id}>")
        await room.launch(*crew, campaign="long")
        if name == "voted":
            await room.vote("A", room.bob)
    text = (await room.command(room.bob, "campaign list")).text
    assert sorted(channels, key=text.index) == channels
    assert text.count("waiting for you") == 1


async def test_a_real_campaigns_replay_survives_the_packing_of_its_journal(room):
    await room.launch(campaign="central-america")
    await play_on(room)
    campaign = (await room.snapshot()).campaign
    assert await room.database.rows("SELECT count(*) FROM journal") == [(0,)]
    assert await room.database.rows("SELECT typeof(saves) FROM matches") == [("blob",)]
    await room.command(room.ann, "campaign start")
    page = await room.command(room.bob, "campaign history")
    await room.pick(room.bob, "historyopen:0", [str(campaign.id)], page)
    await room.pick(room.bob, f"pastdebrief:{campaign.id}", ["1"], room.see(page))
    assert "replay.gif" in room.see(page).files
    await room.press(room.bob, "Story", room.see(page))
    assert room.see(page).files == ["chronicle.png"]


async def test_a_dm_has_a_history_of_its_own_which_names_no_channel(toy_room):
    room = toy_room
    await play_toy(room)
    room.ann = room.env.create_user("loner")
    room.channel = room.ann.dm_channel
    await room.launch(campaign="short")
    assert "<#" not in (await room.command(room.ann, "campaign list")).text
    await play_on(room)
    page = await room.command(room.ann, "campaign history")
    assert listed(page) == [(await room.snapshot()).campaign.id]
    assert "<#" not in page.text
