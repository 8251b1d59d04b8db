"""Inviting another channel, before the launch or in mid-war."""

import discord
import pytest

from tests.bot.toy_duel import BLUE, RED

HIDDEN = discord.PermissionOverwrite(view_channel=False)
OPEN = discord.PermissionOverwrite(view_channel=True)


async def test_whoever_accepts_commands_the_other_side(unstarted):
    war = unstarted
    assert "is invited" in (await war.invite()).text
    invitation = war.last(BLUE, "Accept")
    assert invitation.ids("accept") == [f"accept:{(await war.at(RED).snapshot()).campaign.id}"]
    assert "invites this channel to command **Blue**" in invitation.text
    assert "no orders for 2 days can be handed to the computer" in invitation.text
    assert "has not been answered" in (await war.press(RED, "Launch")).text
    assert "nobody may be on both" in (await war.press(BLUE, "Accept", war.room.ann)).text

    await war.press(BLUE, "Accept")
    assert "accepted by bob" in war.at(BLUE).see(invitation).text
    assert "**In command:** bob" in war.at(BLUE).panel.text
    assert f"<#{war.channels[BLUE].id}> commands Blue" in war.at(RED).panel.text
    await war.press(RED, "Launch")
    assert war.voting() == [RED, BLUE]


async def test_a_solo_player_waits_for_the_answer_too(unstarted):
    await unstarted.invite(mode="solo")
    assert "Launch" in unstarted.at(RED).panel.labels


@pytest.mark.parametrize(
    ("answer", "news"), [("Decline", "bob declined"), ("withdraw", "ann withdrew"), ("ignore", "Nobody in")]
)
async def test_without_an_opponent_the_lobby_plays_the_computer(unstarted, answer, news):
    war = unstarted
    await war.invite()
    if answer == "ignore":
        await war.room.wait(hours=72)
    else:
        await (war.press(BLUE, answer) if answer == "Decline" else war.press(RED, "Play the computer instead"))
    assert war.at(RED).posts[-1].text.startswith(news)
    assert "The computer commands Blue" in war.at(RED).panel.text
    if answer != "Decline":
        await war.press(BLUE, "Accept")
        assert war.told(BLUE) == "That invitation is no longer open."
    await war.press(RED, "Launch")
    await war.at(RED).vote("A", war.room.ann)
    assert (await war.state()).round == 2


async def test_a_busy_channel_can_neither_be_invited_nor_accept(unstarted):
    war = unstarted
    await war.invite()
    await war.command(BLUE, "campaign start")
    assert "already has a campaign" in (await war.press(BLUE, "Accept")).text
    assert "already has a campaign" in (await war.invite()).text
    await war.end(BLUE)
    await war.press(BLUE, "Accept")
    assert "You command **Blue**" in war.at(BLUE).panel.text


async def test_a_channel_that_cannot_be_used_is_refused_and_nothing_starts(unstarted):
    room = unstarted.at(RED)
    guild, muted = room.guild, discord.PermissionOverwrite(send_messages=False)
    asker_muted = guild.create_text_channel("news", overwrites={room.ann: muted})
    bot_shut_out = guild.create_text_channel("club", overwrites={guild.default_role: HIDDEN, room.ann: OPEN})
    for options, refusal in (
        ({"opponent": room.channel}, "a channel or thread of its own"),
        ({"opponent": asker_muted}, "you lack the Send Messages permission"),
        ({"opponent": bot_shut_out}, "I cannot run the other side"),
        ({"opponent": unstarted.channels[BLUE], "campaign": "Short Hop"}, "has one side"),
        ({"side": "red", "campaign": "Short Hop"}, "has one side"),
        ({"side": "green"}, "There is no side called “green”. Choose from: red, blue."),
    ):
        assert refusal in (await room.command(room.ann, "campaign start", **options)).text
    assert room.posts == []


async def test_an_invitation_that_discord_refuses_is_closed_and_the_lobby_goes_on(unstarted):
    war = unstarted
    war.room.env.inject_error("POST", f"/channels/{war.channels[BLUE].id}/messages", status=403, code=50001)
    assert "could not be posted" in (await war.invite()).text
    assert "I could not post the invitation" in war.told(RED)
    assert await war.press(RED, "Launch") is None


async def test_both_channels_are_warned_of_those_who_can_read_both(unstarted):
    war, room = unstarted, unstarted.room
    assert "Everyone in this server can read" in (await war.invite()).text
    assert "Everyone in this server can read" in war.told(BLUE)

    guild = room.guild
    umpires, bot = (
        guild.create_role("Umpires"),
        next(role for role in guild.roles.values() if role.id in [each.id for each in guild.me.roles[1:]]),
    )
    shared = {guild.default_role: HIDDEN, umpires: OPEN, bot: OPEN, room.ann: OPEN}
    war.channels[RED] = guild.create_text_channel("red-room", overwrites=shared)
    war.channels[BLUE] = guild.create_text_channel("blue-room", overwrites={**shared, room.bob: OPEN})
    await war.invite()
    assert f"{umpires.mention} and <@{room.ann.id}> can read both" in war.told(BLUE)
    await war.press(BLUE, "Accept")
    assert f"⚠️ {umpires.mention} can read both" in war.told(RED)


async def test_choosing_again_in_the_lobby_leaves_the_other_side_a_lobby_of_its_own(unstarted):
    war = unstarted
    await war.invite()
    await war.press(BLUE, "Accept")
    await war.command(RED, "campaign start", campaign="Short Hop")
    assert "The computer commands Red" in war.at(BLUE).panel.text
    await war.press(BLUE, "Launch")
    await war.vote(BLUE)
    assert (await war.state(BLUE)).round == 2


async def test_a_solitaire_war_becomes_a_two_player_one_and_back(solitaire):
    war = solitaire
    await war.vote(RED)
    assert (
        "Only the commander"
        in (await war.at(RED).command(war.room.cat, "campaign opponent", channel=war.channels[BLUE])).text
    )
    await war.command(RED, "campaign opponent", channel=war.channels[BLUE])
    assert "The war is under way" in war.told(BLUE)
    await war.press(BLUE, "Accept")
    assert "Blue struck sector 1" in (await war.command(BLUE, "campaign status")).text
    await war.vote(RED)
    assert (war.voting(), (await war.state()).round) == ([BLUE], 2)

    await war.end(BLUE)
    assert "The other side has left the war." in war.told(RED)
    assert (war.voting(), (await war.state()).round) == ([RED], 3)

    await war.command(RED, "campaign opponent", channel=war.channels[BLUE])
    await war.press(BLUE, "Accept")
    assert war.voting() == [RED]
    await war.play_out()
    assert [await war.status(seat) for seat in (RED, BLUE)] == ["finished"] * 2


async def test_both_sides_can_play_in_threads(unstarted):
    war, room = unstarted, unstarted.at(BLUE)
    await room.command(room.bob, "campaign start", thread=True)
    [war.channels[BLUE]] = room.channel.threads
    await war.end(BLUE)
    assert "is invited" in (await war.invite(thread=True)).text
    [war.channels[RED]] = war.channels[RED].threads
    assert "Everyone in this server can read" in war.last(BLUE, "Accept").text
    await war.press(BLUE, "Accept")
    await war.press(RED, "Launch")
    assert war.voting() == [RED, BLUE]


async def test_the_other_side_follows_a_lobby_that_moves_to_a_thread(unstarted):
    war = unstarted
    await war.invite()
    await war.press(BLUE, "Accept")
    await war.press(RED, "Move to a thread")
    [thread] = war.channels[RED].threads
    assert f"<#{thread.id}> commands Red" in war.at(BLUE).panel.text
