"""Servers that remove the bot, channels that are deleted, and campaigns that have been kept long enough."""

from datetime import timedelta
from pathlib import Path

import discord
import pytest

from bot.campaigns.campaign import Status
from bot.discord_ui.views.privacy import policy
from bot.services.privacy.retention import Retention
from tests.bot.records.playing import all_stored, holds_id, play_on, play_toy

A_DAY = 24
MANAGER = discord.Permissions(manage_channels=True)


async def sweep(room):
    with room.env.time_context():
        await room.bot.privacy.sweep()
    return [campaign for campaign, _ in await room.bot.campaigns.stores.archive.every_campaign()]


async def test_a_server_that_removes_the_bot_is_stopped_and_erased_after_thirty_days(toy_room, tmp_path):
    room = toy_room
    await play_toy(room)
    await room.launch(room.bob, room.cat, campaign="long")
    await room.vote("A", room.ann)
    room.env.backend.remove_guild(room.guild.id)
    await room.env.settle()
    await room.wait(hours=30 * A_DAY - 1)
    assert len(await sweep(room)) == 2
    assert await room.decision() == 1
    await room.wait(hours=1)
    assert await sweep(room) == []
    stored = all_stored(tmp_path / "test.db")
    assert not any(holds_id(stored, number) for number in (room.guild.id, room.channel.id, room.ann.id))


@pytest.mark.parametrize("is_back", [False, True])
async def test_a_removal_while_the_bot_was_down_is_noticed_and_a_return_spares_the_server(toy_room, is_back):
    room = toy_room
    await play_toy(room)
    with room.env.time_context():
        await room.bot.privacy.note_servers(set())
    if is_back:
        await room.restart()
    await room.wait(hours=30 * A_DAY)
    assert len(await sweep(room)) == is_back


async def test_a_campaign_goes_on_if_the_bot_is_added_again(toy_room):
    room = toy_room
    await room.launch(campaign="long")
    with room.env.time_context():
        await room.bot.privacy.server_left(room.guild.id)
    assert "removed from this server" in (await room.press(room.ann, "Vote A")).text
    await room.command(room.ann, "vote status")
    await room.vote("A", room.ann)
    assert await room.decision() == 2


async def test_a_deleted_channels_campaign_ends_and_stays_in_the_history_of_its_crew(toy_room):
    room, lounge = toy_room, toy_room.channel
    room.channel = room.guild.create_text_channel("doomed")
    await room.launch(campaign="long")
    await play_on(room, missions=1)
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert (await room.snapshot()).campaign.status is Status.FINISHED
    room.channel = lounge
    assert "a deleted channel" in (await room.command(room.ann, "campaign history")).text
    assert "Long Haul" not in (await room.command(room.bob, "campaign history")).text


async def test_finished_campaigns_are_kept_unless_the_host_sets_a_limit(toy_room):
    room = toy_room
    old = await play_toy(room)
    await room.wait(hours=400 * A_DAY)
    recent = await play_toy(room)
    await room.command(room.ann, "campaign start")
    running = (await room.snapshot()).campaign.id
    await room.wait(hours=9 * A_DAY)
    assert await sweep(room) == [old, recent, running]
    room.bot.privacy.retention = Retention(finished=timedelta(days=10))
    assert await sweep(room) == [recent, running]
    assert "**1** campaign" in (await room.command(room.ann, "crew record")).text
    shown = await room.press(room.bob, "Privacy policy", await room.command(room.bob, "help"))
    assert "A finished campaign is kept for 10 days." in shown.text


async def test_a_deletion_leaves_no_id_in_the_wal_file(toy_room, tmp_path):
    room = toy_room
    await play_toy(room, room.bob)
    owner = room.guild.add_member(
        room.env.create_user("boss"), roles=[room.guild.create_role("boss", permissions=MANAGER)]
    )
    await room.press(owner, "Delete", await room.command(owner, "campaign delete"))
    assert not any(holds_id(all_stored(tmp_path / "test.db"), number) for number in (room.channel.id, room.bob.id))


def test_the_policy_in_the_repository_is_the_one_that_the_bot_shows():
    assert (Path(__file__).parents[3] / "PRIVACY.md").read_text(encoding="utf-8") == policy(Retention())
