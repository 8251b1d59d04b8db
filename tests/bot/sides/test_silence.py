"""One side's silence, pause, lost channel or deletion never strands the other."""

import discord
import pytest

from tests.bot.toy_duel import BLUE, RED, SEATS

HAND_OVER = "Hand them to the computer"


def is_offered(war, seat):
    return any(HAND_OVER in post.labels for post in war.at(seat).posts)


async def wait_out_blue(war):
    await war.vote(RED)
    await war.room.wait(hours=48)


@pytest.mark.parametrize("blue", ["asleep", "paused", "shut out"])
async def test_after_the_stated_wait_the_other_side_can_be_handed_to_the_computer(duel, blue):
    room = duel.room
    if blue == "paused":
        await duel.command(BLUE, "campaign pause")
        assert "After waiting 2 days it may hand yours to the computer" in duel.told(BLUE)
    if blue == "shut out":
        room.env.inject_error("POST", f"/channels/{duel.channels[BLUE].id}/messages", status=403, code=50001, times=99)
    await room.wait(hours=5)
    await duel.vote(RED)
    await room.wait(hours=47)
    assert not is_offered(duel, RED)
    await room.wait(hours=1)
    assert duel.at(RED).pinged == {room.ann.id, room.cat.id}
    assert "not on this crew" in (await duel.press(RED, HAND_OVER, room.newcomer("dan"))).text
    await duel.press(RED, HAND_OVER, room.cat)
    for _ in range(3):
        await duel.vote(RED)
    assert [await duel.status(seat) for seat in SEATS] == ["finished"] * 2


async def test_the_time_that_the_bot_was_down_does_not_count(duel):
    await duel.vote(RED)
    await duel.room.restart(down_for=100 * 3600)
    await duel.room.wait(hours=47)
    assert not is_offered(duel, RED)
    await duel.room.wait(hours=1)
    assert is_offered(duel, RED)


async def test_the_offer_lapses_when_the_other_side_gives_its_orders(duel):
    await wait_out_blue(duel)
    assert "may now hand yours to the computer" in duel.told(BLUE)
    await duel.vote(BLUE)
    assert "they have given some" in (await duel.press(RED, HAND_OVER)).text
    assert duel.voting() == [RED, BLUE]


async def test_a_side_takes_its_command_back_where_the_war_then_stands(duel):
    await wait_out_blue(duel)
    await duel.press(RED, HAND_OVER)
    assert duel.voting() == [RED]
    assert "The computer commands this side" in (await duel.command(BLUE, "campaign status")).text
    await duel.press(BLUE, "Take back command")
    assert duel.at(BLUE).panel.text.startswith("-# Round 2")
    await duel.vote(RED)
    assert (duel.voting(), (await duel.state()).round) == ([BLUE], 2)


async def test_a_side_that_alone_is_asked_can_be_handed_over(duel):
    for _ in range(2):
        await duel.play_round()
    await duel.room.wait(hours=48)
    await duel.press(BLUE, HAND_OVER)
    assert duel.at(BLUE).panel.text.startswith("-# Round 4")


async def test_another_channel_can_take_a_side_that_has_fallen_silent(duel):
    await wait_out_blue(duel)
    third = duel.room.guild.create_text_channel("third")
    assert "already has the other side" in (await duel.command(RED, "campaign opponent", channel=third)).text
    await duel.press(RED, HAND_OVER)
    await duel.command(RED, "campaign opponent", channel=third)
    silent, duel.channels[BLUE] = duel.channels[BLUE], third
    await duel.press(BLUE, "Accept")
    assert duel.voting() == [RED, BLUE]
    duel.channels[BLUE] = silent
    assert await duel.status(BLUE) == "finished"


async def test_when_the_last_crew_leaves_a_silent_side_has_its_command_back(duel):
    await wait_out_blue(duel)
    await duel.press(RED, HAND_OVER)
    await duel.end(RED)
    assert (duel.voting(), (await duel.state()).round) == ([BLUE], 2)


@pytest.mark.parametrize(("deleted", "kept"), [SEATS, SEATS[::-1]])
async def test_deleting_one_channels_data_leaves_the_other_its_war(duel, deleted, kept):
    await duel.play_round()
    await duel.vote(kept)
    room = duel.at(deleted)
    role = room.guild.create_role("Managers", permissions=discord.Permissions(manage_channels=True))
    manager = room.newcomer("meg", roles=[role])
    await room.press(manager, "Delete", await room.command(manager, "campaign delete"))
    assert "no campaign" in (await duel.command(deleted, "campaign status")).text
    [(record,)] = await room.database.rows("SELECT record FROM campaigns")
    assert not any(str(player.id) in record for player in duel.crews[deleted])

    await room.restart()
    while duel.at(kept).panel:
        await duel.vote(kept)
    assert await duel.status(kept) == "finished"
    assert "Red hides" in (await duel.press(kept, "Replay")).text


@pytest.mark.parametrize(("deleted", "kept"), [SEATS, SEATS[::-1]])
async def test_a_deleted_channels_side_goes_to_the_computer_at_once(duel, deleted, kept):
    await duel.vote(kept)
    await duel.without_a_click(duel.room.bot.services.privacy.channel_deleted(duel.channels[deleted].id))
    assert "The other side has left the war." in duel.told(kept)
    assert duel.at(kept).panel.text.startswith("-# Round 2")
