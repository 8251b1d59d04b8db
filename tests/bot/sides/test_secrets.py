"""Nothing that a side receives depends on what it has not found."""

import re

import pytest

from tests.bot.sides.war import War
from tests.bot.toy_duel import BLUE, RED, SEATS, Side


async def hide(war, red):
    """Put Red's secrets in place. Blue's base is in sector 4."""
    with war.room.env.time_context():
        async with war.room.bot.campaigns.edit(war.channels[BLUE].id) as transaction:
            transaction.saved_game.amend(lambda game: game.state.sides.update({RED: red, BLUE: Side(4)}))


async def as_blue_sees_it(war):
    """Without the ids and times, which differ between any two campaigns."""
    shown = await war.all_that_is_shown(BLUE)
    return re.sub(r"\d{10,}|'id': \d+|hides in sector \d", "#", shown)


@pytest.mark.parametrize("against", ["a channel", "the computer"])
async def test_a_sides_every_payload_is_the_same_whatever_the_enemy_hides(unstarted, against):
    """Blue strikes sectors 1 and 2, and misses. Red's base, orders, dice and stops all differ."""
    worlds = []
    for red, letter in ((Side(3), "A"), (Side(4, missed=[1], score=9, strikes_alone=False), "B")):
        war = War(unstarted.room, (BLUE, RED))
        await (war.launch() if against == "a channel" else war.launch_solitaire())
        await hide(war, red)
        seen = []
        for _ in range(2):
            seen.append(await as_blue_sees_it(war))
            await war.vote(BLUE)
            waiting = set()
            while not war.at(BLUE).panel:
                waiting.add(await as_blue_sees_it(war))
                await war.vote(RED, letter)
            seen.append(waiting)
        worlds.append([*seen, await as_blue_sees_it(war)])
        assert (await war.state(BLUE)).round == 4
    assert worlds[0] == worlds[1]
    assert "Blue rolled 0 at sector 2" in worlds[0][-1]


async def test_neither_side_is_told_of_the_others_base_or_strikes(duel):
    for _ in range(3):
        await duel.play_round()
    for seat, enemy in (SEATS, SEATS[::-1]):
        shown = await duel.all_that_is_shown(seat)
        assert f"{seat.title()} is in sector" in shown
        assert not re.search(rf"{enemy} (is in|hides|str|rolled)|strike.{enemy}", shown, re.IGNORECASE)


async def test_whoever_plays_one_side_can_do_nothing_on_the_other(duel):
    await duel.play_round()
    room, guest = duel.at(BLUE), duel.room.newcomer("dan")
    await duel.at(RED).vote("A", guest)
    for spy in (room.ann, guest):
        answers = [await duel.press(BLUE, label, spy) for label in ("Join", "Vote A", "Propose", "Details", "Dice (1)")]
        answers += [await room.command(spy, command) for command in ("mission map", "campaign end", "campaign export")]
        assert all("nobody may be on both" in answer.text for answer in answers)
        assert await room.suggestions(spy, "mission attack", "order") == []


async def test_a_player_who_has_left_one_crew_may_join_the_other(duel):
    await duel.at(RED).command(duel.room.cat, "crew leave")
    assert "Welcome" in (await duel.press(BLUE, "Join", duel.room.cat)).text
    assert "nobody may be on both" in (await duel.press(RED, "Join", duel.room.cat)).text


async def test_a_side_that_has_left_learns_no_more_until_the_war_is_over(duel):
    await duel.play_round()
    await duel.end(BLUE)
    before = await duel.all_that_is_shown(BLUE)
    for _ in range(2):
        await duel.vote(RED)
    assert await duel.all_that_is_shown(BLUE) == before
    assert "still being fought" in (await duel.press(BLUE, "Replay")).text
    assert "still fighting" in (await duel.command(BLUE, "campaign export")).text
    await duel.vote(RED)
    assert "Red hides" in (await duel.press(BLUE, "Replay")).text


async def test_a_side_that_left_in_the_lobby_sees_nothing_of_the_war(unstarted):
    war = unstarted
    await war.invite()
    await war.press(BLUE, "Accept")
    await war.end(BLUE)
    await war.press(RED, "Launch")
    assert war.voting() == [RED]
    assert "is in sector" not in await war.all_that_is_shown(BLUE)


async def test_the_servers_lists_tell_nothing_of_the_other_sides_votes(duel):
    enemy = str((await duel.at(RED).snapshot()).campaign.id)
    for command in ("campaign log", "campaign export"):
        assert "nobody may be on both" in (await duel.command(BLUE, command, campaign=enemy)).text
    await duel.play_round()
    await duel.vote(BLUE)
    before = (await duel.command(BLUE, "campaign list")).text
    await duel.vote(RED)
    assert (await duel.command(BLUE, "campaign list")).text == before
    assert "your opponent" in before
