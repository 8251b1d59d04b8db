"""The optional rule sets, from the command that starts them to the editor."""

import json
import random

from typer.testing import CliRunner

import bot.cli
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial, random_policy
from tests.bot.discord_ui.editor.editor_driver import set_position
from tests.bot.discord_ui.editor.test_reach import reach
from tests.rules.invariants import random_orders

MAX_VOTES = 30
THEIR_ORDERS = {"FlyAt", "SendHelicopter", "SetBurst", "PushEngine"}


async def test_a_mission_is_flown_with_both_sets_as_a_player_would_type_them(room):
    choices = await room.suggestions(room.ann, "campaign start", "rules", "friction, a")
    assert "air-defence" in str(choices)
    await room.launch(room.bob, campaign="training", rules="Air Defence, FRICTION")
    assert "Altitude" in room.panel.text
    assert "Very Low hides from radars" in (await room.press(room.bob, "Explain")).text
    settings = (await room.command(room.ann, "campaign settings")).text
    assert ["Rescue helicopter" in settings, "Bursts and engines" in settings] == [True, True]
    while room.panel:
        assert await room.decision() < MAX_VOTES
        await room.vote("A", room.ann, room.bob)
    assert {"AltitudeChosen", "PilotRated"} <= {entry["type"] for entry in (await room.export())["journal"]}


async def test_a_base_game_shows_none_of_their_standing_orders(room):
    await room.launch(room.bob, campaign="training")
    settings = (await room.command(room.ann, "campaign settings")).text
    assert ["Wingmen" in settings, "helicopter" in settings, "Bursts" in settings] == [True, False, False]


def novel_positions():
    """Each is the first to offer one of their kinds of order."""
    source, wanted = random.Random(1), set(THEIR_ORDERS)
    trial = Trial(
        HORNET,
        HORNET_STAFF,
        HORNET.built_in_content,
        "syria",
        random_policy,
        AutoplaySettings(Pace.FULL),
        list(HORNET.optional_rules),
    )
    for game, _ in (position for seed in range(20) for position in trial.positions(seed)):
        orders = random_orders(game, source) if game.decision else []
        if kinds := wanted & {type(order).__name__ for order in orders}:
            wanted -= kinds
            yield game, orders
        if not wanted:
            return
    raise AssertionError(f"Never offered: {wanted}")


async def test_each_of_their_orders_is_reached_through_the_editor(room):
    await room.launch(room.bob, campaign="syria", rules="air-defence, friction")
    for game, orders in novel_positions():
        await set_position(room, game)
        assert await reach(room, game, orders) == game.canonical(orders)


def test_simulate_plays_them(tmp_path):
    journal = tmp_path / "journal.jsonl"
    options = ["--campaign", "training", "--runs", "1", "--rules", "air-defence,friction", "--journal", str(journal)]
    assert CliRunner().invoke(bot.cli.app, ["simulate", *options]).exit_code == 0
    kinds = {json.loads(line)["type"] for line in journal.read_text(encoding="utf-8").splitlines()}
    assert {"AltitudeChosen", "PilotRated"} <= kinds
