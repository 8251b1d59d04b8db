from bot.campaigns.differences import differences
from tests.bot.discord_ui.editor.editor_driver import EditorDriver, answer, draft_sheet


def aviators(driver):
    return [option["label"] for option in driver.menu("Change orders for")["options"][1:]]


async def at_weapons(room, seat=0):
    """Ann's editor, at one aviator's stations, with Strike loadouts all round."""
    driver = await EditorDriver(room, room.ann).open()
    await driver.pick("Quick orders", "Everyone: Strike")
    name = aviators(driver)[seat]
    await driver.pick("Change orders for", name)
    await driver.press("Weapons")
    return driver, name


async def test_changing_one_hornets_role_and_submitting_takes_at_most_five_interactions(briefed):
    driver = await EditorDriver(briefed, briefed.ann).open()
    name = aviators(driver)[-1]
    await driver.pick("Change orders for", name)
    await driver.pick("Quick orders", "SAM suppression")
    await driver.press("Submit")
    assert driver.interactions <= 5
    assert "Your orders are now proposal" in driver.screen.text
    changes = briefed.panel.text.partition("Like A, except:\n-# ")[2].splitlines()[0]
    assert changes.startswith(f"{name}: ") and "HARM" in changes
    vote = (await briefed.snapshot()).campaign.vote
    assert vote.proposals[vote.ballots[briefed.ann.id]].author == briefed.ann.id


async def test_the_editor_is_private_and_the_vote_shows_who_is_drafting(briefed):
    posted = len(briefed.posts)
    driver = await EditorDriver(briefed, briefed.bob).open()
    assert len(briefed.posts) == posted
    assert "Writing a proposal: bob" in briefed.panel.text
    await driver.press("Discard")
    assert "Writing a proposal" not in briefed.panel.text


async def test_each_page_has_the_picture_that_bears_on_it(briefed):
    driver = await EditorDriver(briefed, briefed.ann).open()
    assert driver.screen.files == ["overview.png", "loadouts.png"]
    name = aviators(driver)[0]
    await driver.pick("Change orders for", "The flight")
    assert driver.screen.files == ["overview.png"]
    await driver.press(f"Next: {name}")
    assert driver.screen.files == ["loadouts.png"]
    assert "Weight " in driver.screen.text


async def test_a_change_says_which_answers_it_cost_and_keeps_the_rest(briefed):
    driver, name = await at_weapons(briefed)
    before = await draft_sheet(briefed, briefed.ann)
    await driver.pick("Left wing 1", "Harpoon")
    lost = answer(before, name, "Left wing 2")
    assert f"Left wing 2: {lost} → Empty. A Harpoon needs a wing to itself. (§7.3)" in driver.screen.text
    changed = {order.key for order in set((await draft_sheet(briefed, briefed.ann)).orders) - set(before.orders)}
    assert changed == {"hang.0.left_1", "hang.0.left_2"}


async def test_a_question_with_one_option_is_hidden_and_a_trap_is_shown(briefed):
    driver, _ = await at_weapons(briefed)
    harpoon = next(option for option in driver.menu("Left wing 1")["options"] if option["label"] == "Harpoon")
    assert harpoon["description"].startswith("Only for naval targets · weight ")
    await driver.pick("Left wing 1", "Harpoon")
    assert "Left wing 2" not in [menu["placeholder"] for menu in driver.menus]
    assert "⚠️" in driver.screen.text and "only for naval targets" in driver.screen.text


async def test_taking_another_hornets_aviator_trades_places_with_him(briefed):
    driver = await EditorDriver(briefed, briefed.ann).open()
    first, second, third, fourth = aviators(driver)
    await driver.pick("Change orders for", first)
    await driver.pick("Aviator", third)
    assert f"{third} → {first}" in driver.screen.text
    await driver.press("Back")
    assert aviators(driver) == [third, second, first, fourth]


async def test_a_smaller_flight_names_who_stays_behind_and_a_larger_one_brings_their_orders_back(briefed):
    driver = await EditorDriver(briefed, briefed.ann).open()
    await driver.pick("Flight size", "4 Hornets")
    await driver.pick("Quick orders", "Everyone: Stand-off")
    names, before = aviators(driver), await draft_sheet(briefed, briefed.ann)
    await driver.pick("Flight size", "2 Hornets")
    assert f"Left out: {names[2]} and {names[3]}." in driver.screen.text
    await driver.pick("Flight size", "4 Hornets")
    assert (await draft_sheet(briefed, briefed.ann)).orders == before.orders


async def test_an_aviator_who_only_changes_seats_is_no_difference_from_the_staffs_plan(briefed):
    game = (await briefed.snapshot()).saved_game.game
    base = game.canonical(())
    entries = game.questions(base).entries
    seats = [entry for entry in entries if entry.prompt.startswith("Aviator")]
    newcomer = seats[0].options[-1]
    phrases = differences(game, game.canonical([*base, newcomer.order]), base)
    assert f"Without {seats[0].answer.label.text}" in phrases
    stayed = [seat.answer.label.text for seat in seats[1:]]
    assert not [phrase for phrase in phrases if phrase.partition(":")[0] in stayed]


async def test_a_trap_that_several_fall_into_is_told_once_in_the_editor_and_in_details(briefed):
    driver = await EditorDriver(briefed, briefed.ann).open()
    await driver.pick("Quick orders", "Everyone: Escort")
    editor = driver.screen
    await driver.press("Submit")
    strikers = " and ".join(aviators(EditorDriver(briefed, briefed.ann, editor))[2:])
    for screen in (editor, await briefed.press(briefed.ann, "Details")):
        [warning] = [line for line in screen.text.splitlines() if "Sparrows are fired" in line]
        assert warning.startswith(f"⚠️ {strikers}: ")
