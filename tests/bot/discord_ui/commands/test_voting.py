"""Votes, as players see them in a channel."""

from dataclasses import replace

from bot.campaigns import voting
from bot.campaigns.crew import Player
from tests.bot.toy import TOY_GAME, Speed, ToyContent


async def speeds(room):
    return (await room.snapshot()).saved_game.game.state.speeds


async def propose(room, player, knots):
    with room.env.time_context():
        async with room.bot.campaigns.edit(room.channel.id) as transaction:
            voting.propose(
                transaction, Player(player.id, name=player.name), transaction.campaign.decision, [Speed(knots)]
            )
        while await room.bot.campaigns.stores.outbox.channels():
            await room.env.settle()


async def test_a_ballot_shows_in_the_tally_and_can_be_changed(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.vote("A", room.ann)
    assert "Slow**\n🗳️ **1** · ann" in room.panel.text
    await room.vote("B", room.ann)
    assert "Steady**\n🗳️ **1** · ann" in room.panel.text
    assert room.panel.text.count("🗳️") == 1
    assert (await room.export())["ballots"] == {str(room.ann.id): 2}


async def test_a_vote_closes_at_once_when_all_have_voted_and_shrinks_to_its_result(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    first = room.panel
    await room.vote("B", room.ann, room.bob)
    await room.vote("C", room.cat)
    assert await speeds(room) == [2]
    assert room.see(first).text.splitlines() == [
        "-# Leg 1 · Speed · all had voted, 2 of 3 votes",
        "✅ **B · Steady**",
        "-# 🗳️ ann, bob",
        "-# A · Slow · ⭐ the staff's favourite",
        "-# C · Quick · 🗳️ cat",
    ]
    assert not room.see(first).controls
    assert "leg 1 at 2" in room.panel.text


async def test_a_majority_closes_the_vote_after_the_grace_period_and_not_before(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.vote("C", room.ann, room.bob)
    assert "Last call" in room.panel.text
    await room.wait(minutes=29, seconds=40)
    assert await speeds(room) == []
    await room.wait(seconds=20)
    assert await speeds(room) == [3]


async def test_a_tie_is_settled_by_a_die_in_the_open(toy_room):
    room = toy_room
    await room.launch(room.bob, mode="live")
    first = room.panel
    await room.vote("A", room.ann)
    await room.vote("C", room.bob)
    await room.wait(seconds=10)
    winner = {1: "A", 3: "C"}[(await speeds(room))[0]]
    assert f"A and C tied, so a die chose\n✅ **{winner} " in room.see(first).text


async def test_the_deadline_closes_by_plurality_after_one_reminder_to_those_yet_to_vote(toy_room):
    room = toy_room
    dan = room.newcomer("dan")
    await room.launch(room.bob, room.cat, dan)
    assert room.pinged == {room.ann.id, room.bob.id, room.cat.id, dan.id}
    await room.command(dan, "crew pings", enabled=False)
    await room.vote("B", room.ann)
    await room.wait(hours=23, minutes=59)
    assert room.pinged == {room.bob.id, room.cat.id}
    assert await speeds(room) == []
    await room.wait(minutes=1)
    assert await speeds(room) == [2]
    assert room.pinged == {room.ann.id, room.bob.id, room.cat.id}


async def test_with_no_ballots_the_game_waits_and_the_next_ballot_starts_the_grace(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    await room.wait(minutes=4)
    assert "Past its deadline" in room.panel.text
    await room.vote("B", room.bob)
    assert await speeds(room) == []
    await room.wait(seconds=10)
    assert await speeds(room) == [2]


async def test_a_live_vote_can_be_given_two_more_minutes(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    assert not room.pings
    await room.vote("A", room.ann)
    await room.press(room.bob, "+2 min")
    await room.wait(minutes=4, seconds=45)
    assert await speeds(room) == []
    await room.wait(seconds=15)
    assert await speeds(room) == [1]


async def test_a_vote_cannot_be_extended_without_end(toy_room):
    room = toy_room
    await room.launch(room.bob, mode="live")
    # Three minutes, and four times two more, are over the ten within which a vote may be extended.
    for _ in range(4):
        assert await room.press(room.bob, "+2 min") is None
    assert "no hurry" in (await room.press(room.bob, "+2 min")).text


async def test_an_outage_is_given_back_and_marks_nobody_away(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    await room.vote("B", room.ann)
    await room.wait(minutes=1)
    await room.restart(down_for=3600)
    await room.wait(seconds=105)
    assert await speeds(room) == []
    assert "Away" not in room.panel.text
    await room.wait(seconds=15)
    assert await speeds(room) == [2]


async def test_a_pause_stops_the_clock_and_the_buttons(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    await room.vote("B", room.ann)
    await room.wait(minutes=1)
    await room.command(room.ann, "campaign pause")
    assert all(room.panel.controls[ballot]["disabled"] for ballot in room.panel.ids("vote"))
    assert "paused" in (await room.press(room.bob, "Skip ahead")).text
    await room.wait(hours=5)
    await room.command(room.ann, "campaign resume")
    await room.wait(seconds=105)
    assert await speeds(room) == []
    await room.wait(seconds=15)
    assert await speeds(room) == [2]


async def test_a_button_of_a_closed_vote_points_privately_to_the_open_one(toy_room):
    room = toy_room
    await room.launch()
    details = await room.press(room.ann, "Details")
    await room.vote("A", room.ann)
    answer = await room.press(room.ann, "Vote A", details)
    assert answer.message.flags.ephemeral
    assert answer.text.endswith(f"/{room.channel.id}/{room.panel.id})")
    assert await speeds(room) == [1]


async def test_details_show_any_proposal_and_take_a_ballot(toy_room):
    room = toy_room
    await room.launch(room.bob)
    details = await room.press(room.bob, "Details")
    await room.pick(room.bob, details.ids("detailspick")[0], ["3"], details)
    assert "**Flight**\nSpeed: 3 knots" in room.see(details).text
    await room.press(room.bob, "Vote C", room.see(details))
    assert (await room.export())["ballots"] == {str(room.bob.id): 3}


async def test_a_players_proposal_shows_its_author_and_how_it_differs(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await propose(room, room.bob, 7)
    assert "**D · Proposed by bob**" in room.panel.text
    assert "-# Like A, except:\n-# Flight: Speed → 7 knots" in room.panel.text
    vote = room.panel
    await room.vote("D", room.ann, room.cat)
    assert await speeds(room) == [7]
    assert "Proposed by bob**\n-# 7 knots\n" in room.see(vote).text, "A is gone, so the result stands alone"


async def test_a_full_ballot_paper_with_a_large_crew_fits_one_message(toy_room):
    room = toy_room
    crew = [room.newcomer(f"player{number}") for number in range(50)]
    await room.launch(*crew, mode="live", campaign="school")
    # On a slow machine this many clicks outlast the ten seconds of grace.
    await room.command(room.ann, "campaign settings", grace="1h")
    await room.vote("A", room.ann, *crew)
    for player, knots in zip(crew, range(1, 9), strict=False):
        await propose(room, player, knots)
    assert len(room.panel.ids("vote")) == 8
    assert "no room for another proposal" in (await room.press(room.ann, "Skip ahead")).text


async def test_the_staff_flies_on_to_the_end_of_the_mission_and_no_further(toy_room):
    room = toy_room
    await room.launch()
    await room.press(room.ann, "Skip ahead")
    assert await speeds(room) == [1, 1, 1]
    assert await room.decision() == 2
    assert [post.text.count("### Report") for post in room.posts if "### Report" in post.text] == [2]


async def test_the_staff_hands_back_control_at_a_setback(toy_room, monkeypatch):
    room = toy_room
    await room.launch()
    monkeypatch.setattr(TOY_GAME.advisor, "best_speed", 12)
    await room.press(room.ann, "Skip ahead")
    assert await speeds(room) == [1, 12]
    assert "The staff hands back control" in room.panel.text


async def test_vote_status_reposts_a_buried_or_deleted_vote(toy_room):
    room = toy_room
    await room.launch(room.bob)
    buried = room.panel
    await room.command(room.bob, "vote status")
    assert [post.id for post in room.posts if post.ids("vote")] == [room.panel.id] != [buried.id]
    room.env.backend.delete_message(room.channel.id, room.panel.id)
    await room.command(room.bob, "vote status")
    await room.vote("B", room.ann, room.bob)
    assert await speeds(room) == [2]


async def test_undo_goes_back_to_the_last_die_and_never_past_it(toy_room):
    room = toy_room
    await room.launch()
    await room.vote("C", room.ann)
    journal = (await room.export())["journal"]
    await room.command(room.ann, "squadron rename", name="Renamed")
    await room.command(room.ann, "mission undo")
    assert await speeds(room) == []
    assert await room.decision() == 3
    assert "ann **took back the last orders" in room.panel.text
    assert (await room.export())["journal"][: len(journal)] == journal
    assert "Renamed" in (await room.command(room.ann, "squadron status")).text

    await room.vote("A", room.ann)
    await room.vote("B", room.ann)
    assert room.posts[-2].text == "### Report\nleg 1 at 1, leg 2 at 2"
    for player in (room.ann, room.bob):
        assert "Orders stand as soon as a die is rolled" in (await room.command(player, "mission undo")).text


async def test_a_vote_with_one_proposal_says_why_until_another_is_added(toy_room, monkeypatch):
    room, advise = toy_room, TOY_GAME.advisor.advise
    monkeypatch.setattr(TOY_GAME.advisor, "advise", lambda content, state: [next(advise(content, state))])
    await room.launch(room.bob, pace="full")
    assert "only one good choice" in room.panel.text
    await propose(room, room.bob, 7)
    assert "only one good choice" not in room.panel.text


async def test_the_dice_button_pages_through_every_roll(open_room):
    room = await open_room({"toy": replace(TOY_GAME, content=ToyContent(dice_a_leg=200))})
    await room.launch()
    await room.vote("A", room.ann)
    await room.vote("A", room.ann)
    page = await room.press(room.bob, "Dice (200)", room.posts[-2])
    lines = page.text.splitlines()[1:]
    while not page.controls[forward := page.ids("dicepage")[-1]].get("disabled"):
        await room.press(room.bob, forward, page)
        page = room.see(page)
        lines += page.text.splitlines()[1:]
    assert [line.split()[1] for line in lines] == [str(number) for number in range(1, 201)]


async def test_a_unanimous_vote_does_not_wait_for_a_member_who_is_away(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.cat, "crew away")
    await room.vote("B", room.ann, room.bob)
    assert await speeds(room) == [2]


async def test_the_last_call_after_a_missed_deadline_is_no_longer_than_the_deadline(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.ann, "campaign settings", deadline="1m")
    await room.wait(seconds=61)
    assert "closes within 1 minute of the first vote cast" in room.panel.text
    await room.vote("B", room.bob)
    await room.press(room.ann, "Join")
    await room.press(room.cat, "Join")
    await room.wait(seconds=60)
    assert await speeds(room) == [2]


async def test_withdrawing_takes_back_a_ballot_and_a_proposal_that_nobody_else_backs(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, room.newcomer("dan"))
    assert "nothing to withdraw" in (await room.command(room.bob, "vote withdraw")).text
    await propose(room, room.bob, 7)
    await propose(room, room.cat, 8)
    await room.vote("D", room.ann)
    assert (await room.command(room.bob, "vote withdraw")).text == "Your vote is withdrawn."
    assert "so is your proposal E" in (await room.command(room.cat, "vote withdraw")).text
    assert (await room.export())["ballots"] == {str(room.ann.id): 4}
    await propose(room, room.cat, 9)
    assert [label for label in room.panel.labels if label.startswith("Vote")] == [f"Vote {each}" for each in "ABCDF"]


async def test_withdrawing_from_a_majority_stops_the_last_call(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.vote("A", room.ann, room.bob)
    await room.command(room.bob, "vote withdraw")
    await room.wait(hours=1)
    assert await speeds(room) == []


async def test_a_hidden_tally_shows_the_same_whatever_people_back(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.ann, "campaign settings", tally="hidden")
    vote, shown = room.panel, set()
    for letter in "ABC":
        assert (await room.press(room.bob, f"Vote {letter}")).text == f"You voted for **{letter}**."
        shown.add(room.panel.text)
    [text] = shown
    assert "The tally is hidden: 1 vote so far" in text
    assert "Waiting for ann, cat" in text
    await room.press(room.ann, "Vote C")
    await room.press(room.cat, "Vote A")
    assert "2 of 3 votes" in room.see(vote).text
