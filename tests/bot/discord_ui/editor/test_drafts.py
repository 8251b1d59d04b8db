"""A draft's life, in the toy game: the editor knows no particular one."""

import pytest

from tests.bot.discord_ui.editor.editor_driver import EditorDriver


@pytest.fixture
async def room(toy_room):
    await toy_room.launch(toy_room.bob, toy_room.cat)
    return toy_room


async def drafting(room, speed):
    driver = await EditorDriver(room, room.ann).open()
    await driver.pick("Speed", f"{speed} knots")
    return driver


async def test_the_editor_starts_from_the_proposal_that_its_player_backs(room):
    driver = await EditorDriver(room, room.ann).open()
    assert driver.chosen("Speed") == "1 knots"
    await room.vote("C", room.ann)
    await driver.open()
    assert driver.chosen("Speed") == "3 knots"
    assert "A copy of proposal C" in driver.screen.text


async def test_a_draft_can_start_again_from_any_proposal_a_players_too(room):
    await (await drafting(room, 7)).press("Submit")
    driver = await EditorDriver(room, room.bob).open()
    await driver.pick("Start again from", "D")
    assert driver.chosen("Speed") == "7 knots"


async def test_details_lead_to_a_copy_of_the_proposal_on_show(room):
    await room.vote("B", room.cat)
    driver = EditorDriver(room, room.cat, await room.press(room.cat, "Details"))
    await driver.press("Edit a copy")
    assert driver.chosen("Speed") == "2 knots"


async def test_a_draft_and_its_open_editor_survive_a_restart(room):
    driver = await drafting(room, 7)
    await room.restart(down_for=60)
    assert (await EditorDriver(room, room.ann).open()).chosen("Speed") == "7 knots"
    driver.screen = room.see(driver.screen)
    await driver.press("Submit")
    assert "Speed → 7 knots" in room.panel.text


async def test_each_player_has_a_draft_of_their_own_until_they_discard_it(room):
    driver = await drafting(room, 7)
    assert (await EditorDriver(room, room.bob).open()).chosen("Speed") == "1 knots"
    await driver.press("Discard")
    assert (await driver.open()).chosen("Speed") == "1 knots"


async def test_orders_already_on_the_paper_get_the_ballot_and_no_new_letter(room):
    driver = await drafting(room, 2)
    await driver.press("Submit")
    assert "the same as proposal **B**, so you have voted for it" in driver.screen.text
    assert "Vote D" not in room.panel.labels


async def test_a_draft_overtaken_by_the_close_is_told_so_and_shown_the_open_vote(room):
    driver = await drafting(room, 7)
    await room.vote("A", *room.players)
    assert await driver.press("Submit") is None, "One message says it all"
    assert "its vote has closed" in driver.screen.text and not driver.screen.controls
    assert str(room.panel.id) in driver.screen.text
    assert (await room.snapshot()).campaign.vote.ballots == {}


async def test_the_next_editor_says_once_that_the_last_draft_was_overtaken(room):
    driver = await drafting(room, 7)
    await room.vote("A", *room.players)
    assert "closed before you submitted" in (await driver.open()).screen.text
    assert driver.chosen("Speed") == "1 knots"
    assert "closed before you submitted" not in (await driver.open()).screen.text


async def test_an_older_message_does_not_submit_orders_that_it_does_not_show(room):
    older = await drafting(room, 7)
    await drafting(room, 9)
    await older.press("Submit")
    assert "Not submitted:" in older.screen.text and older.chosen("Speed") == "9 knots"
    assert (await room.snapshot()).campaign.vote.ballots == {}


async def test_editing_holds_the_last_call_open(room):
    await room.vote("A", room.bob, room.cat)
    await room.wait(minutes=20)
    driver = await drafting(room, 7)
    await room.wait(minutes=20)
    await driver.press("Submit")
    assert "proposal **D**" in driver.screen.text


async def test_a_paused_campaign_refuses_an_edit_and_keeps_the_draft(room):
    driver = await drafting(room, 7)
    await room.command(room.ann, "campaign pause")
    assert "paused" in (await driver.pick("Speed", "8")).text
    await room.command(room.ann, "campaign resume")
    assert (await driver.open()).chosen("Speed") == "7 knots"


async def test_a_solo_players_orders_are_carried_out_at_once_and_nobody_else_may_draft(toy_room):
    await toy_room.launch(mode="solo")
    assert "solo campaign" in (await toy_room.press(toy_room.bob, "Propose")).text
    await (await drafting(toy_room, 7)).press("Give orders")
    assert (await toy_room.snapshot()).saved_game.game.state.speeds == [7]
