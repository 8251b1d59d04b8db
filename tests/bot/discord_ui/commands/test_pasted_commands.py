"""A pasted command carries each suggestion's label in place of its value."""

import pytest

from bot.discord_ui.reference import commands_in
from bot.discord_ui.registry import COMMANDS

ORDER_COMMANDS = {f"mission {topic}" for topic in ("plan", "arm", "move", "engage", "evade", "attack")}


async def campaign(room):
    return (await room.snapshot()).campaign


def test_every_option_with_suggestions_is_tried_here():
    commands = [command for entry in COMMANDS for command in commands_in(entry)]
    options = {
        (command.qualified_name, option.name)
        for command in commands
        for option in command.parameters
        if option.autocomplete and command.qualified_name not in ORDER_COMMANDS
    }
    assert options == {
        ("campaign start", "campaign"),
        ("campaign start", "rules"),
        ("campaign start", "side"),
        ("campaign settings", "timezone"),
        ("campaign pack", "game"),
        ("campaign log", "campaign"),
        ("campaign export", "campaign"),
        ("crew adopt", "aviator"),
        ("squadron aviator", "aviator"),
        ("rules", "topic"),
    }


async def test_a_campaign_is_started_by_its_label(room):
    offered = await room.suggestions(room.ann, "campaign start", "campaign")
    assert (len(offered), offered[-1]["name"]) == (25, "A random campaign")
    assert "Iran (standard, 6 missions)" in [choice["name"] for choice in offered]
    for choice in [*offered, *await room.suggestions(room.ann, "campaign start", "campaign", "atlantic")]:
        assert "is open" in (await room.command(room.ann, "campaign start", campaign=choice["name"])).text
        assert choice["value"] in ((await campaign(room)).scenario.id, "random")


async def test_a_side_is_chosen_by_its_label(room):
    offered = await room.suggestions(room.ann, "campaign start", "side")
    assert [choice["value"] for choice in offered] == ["nato", "soviet"]
    for choice in offered:
        await room.command(room.ann, "campaign start", side=choice["name"])
        assert (await campaign(room)).seat == choice["value"]


@pytest.mark.parametrize("typed", ["", "friction, "])
async def test_optional_rules_are_chosen_by_their_label(room, typed):
    for choice in await room.suggestions(room.ann, "campaign start", "rules", typed):
        await room.command(room.ann, "campaign start", rules=choice["name"])
        assert ", ".join((await campaign(room)).rules) == choice["value"]


@pytest.mark.parametrize("game", ["training", "cthulhu"])
async def test_a_label_gets_the_same_answer_as_its_value(room, game):
    [chosen, *_] = await room.suggestions(room.ann, "campaign start", "campaign", game)
    await room.launch(room.bob, campaign=chosen["value"])
    for command, option, typed in [
        ("rules", "topic", ""),
        ("rules", "topic", "s"),
        ("squadron aviator", "aviator", ""),
        ("campaign pack", "game", ""),
        ("campaign settings", "timezone", "port"),
    ]:
        for choice in (await room.suggestions(room.ann, command, option, typed))[:12]:
            by_value, by_label = [
                await room.command(room.ann, command, **{option: choice[key]}) for key in ("value", "name")
            ]
            assert by_label.text == by_value.text


async def test_an_aviator_is_adopted_by_their_label(toy_room):
    await toy_room.launch()
    choice = (await toy_room.suggestions(toy_room.ann, "crew adopt", "aviator"))[-1]
    await toy_room.command(toy_room.ann, "crew adopt", aviator=choice["name"])
    assert (await campaign(toy_room)).crew.members[0].aviator == choice["value"]


@pytest.mark.parametrize(("command", "option"), [("plan", "question"), ("arm", "station")])
async def test_an_order_is_given_by_its_labels(room, command, option):
    await room.launch(room.bob, campaign="training")
    command = f"mission {command}"
    who = (await room.suggestions(room.ann, command, "who"))[1]
    question = (await room.suggestions(room.ann, command, option, who=who["name"]))[-1]
    labels = {"who": who["name"], option: question["name"]}
    orders = await room.suggestions(room.ann, command, "order", **labels)
    assert orders
    for order in orders[:4]:
        values = {"who": who["value"], option: question["value"], "order": order["value"]}
        by_value = await room.command(room.bob, command, **values)
        by_label = await room.command(room.ann, command, order=order["name"], **labels)
        assert "✅" in by_value.text
        assert by_label.text == by_value.text
