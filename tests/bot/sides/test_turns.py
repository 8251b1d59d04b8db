"""Two channels plan at once, or one plays the computer."""

import json

import pytest

from tests.bot.sides.war import War
from tests.bot.toy_duel import BLUE, RED, SEATS


async def test_both_sides_plan_at_once_and_the_turn_runs_when_both_have_closed(duel):
    await duel.vote(RED, "B")
    room = duel.at(RED)
    assert (room.panel, (await duel.state()).round) == (None, 1)
    assert "Your orders are sealed" in room.posts[-1].text
    for command in ("campaign status", "vote status"):
        assert "until the other side has given its orders" in (await room.command(room.ann, command)).text
    await room.command(room.newcomer("dan"), "crew join")
    assert room.panel is None

    await room.restart()
    await duel.vote(BLUE, "C")
    assert "Red struck sector 2" in duel.at(RED).posts[-2].text
    assert "Blue struck sector 3" in duel.at(BLUE).posts[-2].text
    assert all(duel.at(seat).panel.text.startswith("-# Round 2") for seat in SEATS)


async def test_each_side_has_its_own_crew_settings_and_deadline(duel):
    await duel.command(BLUE, "campaign settings", deadline="1h")
    room = duel.at(RED)
    assert room.pinged == {room.ann.id, room.cat.id}
    await room.vote("A", room.ann)
    await duel.vote(BLUE)
    await room.wait(hours=23)
    assert (await duel.state()).round == 1
    await room.wait(hours=1)
    assert (await duel.state()).round == 2
    assert duel.at(BLUE).pinged == {room.bob.id}
    assert "within 60 minutes" in room.pings[0].text


async def test_a_side_that_is_not_asked_waits(duel):
    asked = []
    while duel.voting():
        asked.append(duel.voting())
        await duel.play_round()
    assert asked == [[RED, BLUE], [RED, BLUE], [RED], [RED, BLUE]]
    assert [await duel.status(seat) for seat in SEATS] == ["finished"] * 2


async def test_both_sides_get_the_whole_truth_at_the_end(duel):
    await duel.play_out()
    for seat in SEATS:
        room, player = duel.at(seat), duel.crews[seat][0]
        await room.command(player, "campaign start")
        replay = await duel.press(seat, "Replay")
        assert all(f"{each.title()} hides in sector" in replay.text for each in SEATS)
        for label in ("Next (1/4)", "Next (2/4)"):
            await room.press(player, label, room.see(replay))
        assert room.see(replay).text.startswith("### Round 3\nRed struck")


async def test_the_computer_plays_the_other_side_and_its_orders_are_journalled(unstarted):
    war = await War(unstarted.room, (BLUE, RED)).launch_solitaire()
    assert "You command **Blue**. The computer commands Red." in (await war.command(BLUE, "campaign opponent")).text
    headings = []
    while war.voting():
        headings.append(war.at(BLUE).panel.text.splitlines()[0])
        await war.play_round()
    assert headings == ["-# Round 1", "-# Round 2", "-# Round 4"]
    assert "sealed" not in war.told(BLUE)
    journal = (await war.at(BLUE).export())["journal"]
    unasked = [
        orders for entry in journal if entry["type"] == "table.OrderedUnasked" for _, orders in entry["decisions"]
    ]
    strikes = [entry["sector"] for entry in journal if entry["type"].endswith("Struck") and entry["seat"] == RED]
    assert [(order["seat"], order["sector"]) for [order] in unasked] == [(RED, sector) for sector in strikes]
    assert len(strikes) == 4
    assert str(war.room.ann.id) not in json.dumps(journal)


async def test_sealed_orders_cannot_be_taken_back(duel):
    await duel.vote(BLUE)
    assert "cannot be taken back" in (await duel.command(BLUE, "mission undo")).text
    assert "Skip ahead" not in duel.at(RED).panel.labels


async def test_what_only_a_squadron_has_is_refused(duel):
    assert "no squadron to name" in (await duel.command(RED, "squadron rename", name="Reds")).text
    assert "Nobody flies a jet" in (await duel.command(RED, "campaign settings", decider="pilots")).text


async def test_the_sides_share_one_lock(duel):
    campaigns = duel.room.bot.campaigns
    async with campaigns.lock(duel.channels[BLUE].id):
        game = await campaigns.stores.campaigns.game_in_channel(duel.channels[RED].id)
        assert campaigns._locks[game].locked()


async def test_the_next_deployment_keeps_the_side_and_can_invite_again(duel):
    await duel.play_out()
    await duel.press(BLUE, "Next deployment")
    assert "You command **Blue**. The computer commands Red." in duel.at(BLUE).panel.text
    await duel.command(BLUE, "campaign opponent", channel=duel.channels[RED])
    await duel.press(RED, "Accept")
    await duel.press(BLUE, "Launch")
    assert duel.voting() == [RED, BLUE]


@pytest.mark.parametrize("rounds", [1, 4])
async def test_a_player_who_asks_to_be_forgotten_is_in_neither_sides_record(duel, rounds):
    for _ in range(rounds):
        await duel.play_round()
    await duel.without_a_click(duel.room.bot.services.privacy.forget(duel.room.cat.id))
    records = await duel.room.database.rows("SELECT record FROM campaigns")
    assert [str(duel.room.cat.id) in record for (record,) in records] == [False, False]
