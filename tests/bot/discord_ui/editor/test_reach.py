"""The editor reaches every legal set of orders. The room checks each message against Discord's limits."""

import random
from itertools import islice

import pytest

from bot.games import built_in_definitions
from rules.core.ruleset import ScenarioKind
from tests.bot.discord_ui.editor.editor_driver import (
    EditorDriver,
    draft_sheet,
    random_positions,
    set_position,
    training_definition,
)
from tests.rules.invariants import random_orders

VOTES_SEARCHED = 60
MAX_ROUNDS = 10
KINDS_1991 = {"FlightSize", "Assign", "Fly", "Hang", "Start", "Choose", "Join", "Move", "Expose", "Jettison"}
KINDS_1991 |= {"Cover", "Engage", "Evade", "Attack"}


def novel_votes(definition, needed):
    """Positions with random orders, each the first to show a kind of decision or of order.

    Every campaign is searched once, and again while any of the `needed` kinds of order has not come up.
    """
    source, seen = random.Random(1), set()
    campaigns = [scenario for scenario in definition.scenarios if scenario.kind is ScenarioKind.CAMPAIGN]
    for seed, scenario in enumerate(campaigns * MAX_ROUNDS):
        if seed >= len(campaigns) and needed <= seen:
            return
        for game in islice(random_positions(definition, scenario.id, seed), VOTES_SEARCHED):
            orders = random_orders(game, source)
            kinds = {game.decision.kind, *(type(order).__name__ for order in orders)}
            if not kinds <= seen:
                seen |= kinds
                yield scenario, game, orders


async def reach(room, game, orders):
    """Ann changes the staff's first proposal into these orders, and submits them."""
    driver = await EditorDriver(room, room.ann).open()
    draft = game.proposals()[0].orders
    for order in orders:
        sheet = game.questions(draft)
        if order not in sheet.orders:
            subject = next(entry.subject.id for entry in sheet.entries if entry.key == order.key)
            name = [entry.subject.name for entry in sheet.entries if entry.subject.id == subject][-1]
            await driver.give(order, name)
            draft = (await draft_sheet(room, room.ann)).orders
    await driver.press("Submit")
    snapshot = await room.snapshot()
    vote = snapshot.campaign.vote
    return snapshot.saved_game.read_orders(vote.proposals[vote.ballots[room.ann.id]].orders)


@pytest.mark.parametrize("ruleset", [game for game, each in built_in_definitions().items() if not each.ruleset.sides])
async def test_random_orders_for_every_kind_of_decision_are_reached_through_the_components(room, ruleset):
    reached, needed = set(), KINDS_1991 if ruleset == "hornet" else set()
    for scenario, game, orders in novel_votes(built_in_definitions()[ruleset], needed):
        if not reached:
            await room.launch(room.bob, campaign=scenario.id)
        await set_position(room, game)
        assert await reach(room, game, orders) == game.canonical(orders)
        reached |= {type(order).__name__ for order in orders}
    assert reached and not needed - reached


async def test_the_last_station_of_a_flight_of_twelve_is_reached(open_room):
    room = await open_room({"hornet": training_definition(hornets=10)})
    await room.launch(room.bob, campaign="training")
    driver = await EditorDriver(room, room.ann).open()
    await driver.pick("Flight size", "12 Hornets")
    await driver.pick("Quick orders", "Everyone: Strike")
    subjects = [option["label"] for option in driver.menu("Change orders for")["options"]]
    assert len(subjects) == 1 + 12
    await driver.pick("Change orders for", "The flight")
    assert sum(menu["placeholder"].startswith("Start area") for menu in driver.menus) == 6
    await driver.press("Back")
    await driver.pick("Change orders for", subjects[-1])
    await driver.press("Weapons")
    await driver.pick("Centreline", "E-Pod")
    assert driver.chosen("Centreline") == "E-Pod"
    await driver.press("Submit")
    assert "Your orders are now proposal" in driver.screen.text


async def test_every_option_of_a_question_with_over_25_is_on_one_of_its_lists(room):
    definition = built_in_definitions()["hornet"]
    games = (game for seed in range(20) for game in random_positions(definition, "training", seed))
    game, entry = next(
        (game, entry) for game in games for entry in game.questions().entries if len(entry.options) > 2 * 25
    )
    await room.launch(room.bob, campaign="training")
    await set_position(room, game)
    driver = await EditorDriver(room, room.ann).open()
    await driver.give(entry.options[-1].order, entry.subject.name)
    assert driver.chosen(entry.answer.order) == entry.options[-1].label.text
    offered = set()
    for _ in range(-(-len(entry.options) // 24)):
        offered |= {option["label"] for option in driver.menu(entry.answer.order)["options"]}
        await driver.pick(entry.answer.order, "More choices")
    assert offered == {option.label.text for option in entry.options} | {"More choices…"}
