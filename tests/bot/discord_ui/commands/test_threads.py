"""The threads that the bot opens."""

import discord

from bot.discord_ui.delivery.obstacles import invite_link

A_WEEK = 7 * 24 * 60


async def test_a_thread_lasts_a_week_and_has_its_starter(toy_room):
    room = toy_room
    assert "The lobby for" in (await room.command(room.ann, "campaign start", thread=True)).text
    [opened] = room.channel.threads
    thread = room.bot.get_channel(opened.id)
    assert (thread.type, thread.auto_archive_duration) == (discord.ChannelType.public_thread, A_WEEK)
    assert room.ann.id in [member.id for member in await thread.fetch_members()]


async def test_an_announcement_channel_gets_its_own_kind_of_thread(toy_room, monkeypatch):
    room, create, asked = toy_room, discord.TextChannel.create_thread, []

    async def as_public_thread(channel, type, **rest):
        """The simulator has no announcement threads."""
        asked.append(type)
        return await create(channel, type=discord.ChannelType.public_thread, **rest)

    monkeypatch.setattr(discord.TextChannel, "create_thread", as_public_thread)
    room.channel = room.guild.create_news_channel("news")
    await room.command(room.ann, "campaign start", thread=True)
    assert asked == [discord.ChannelType.news_thread]


async def test_in_a_forum_it_opens_a_post(toy_room):
    room = toy_room
    forum = room.guild.create_forum_channel("games")
    await room.env.settle()
    await room.bot.get_channel(forum.id).create_thread(name="Who wants to play?", content="Tonight?")
    [room.channel] = forum.threads
    await room.command(room.ann, "campaign start", thread=True)
    room.channel = max(forum.threads, key=lambda post: post.id)
    assert (len(forum.threads), room.channel.name) == (2, "Short Hop")
    assert "Launch" in room.panel.labels


async def test_the_invite_asks_for_the_bot_scope_and_just_the_permissions_that_are_used(toy_room):
    # View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads.
    bits = sum(2**bit for bit in (10, 11, 15, 35, 38))
    assert f"scope=bot+applications.commands&permissions={bits}" in invite_link(toy_room.bot)
