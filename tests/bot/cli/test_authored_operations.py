"""The worked operation of docs/packs.md, from `pack check` to its ending in a channel."""

import json
from pathlib import Path

import pytest
from PIL import Image

from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.packs import Pack
from tests.bot.cli.test_pack_guide import blocks
from tests.rules.authored_operations import ID, TAINT, overloaded

[KELP] = [pack for pack in blocks("toml") if "[operations." in pack]
MAX_VOTES = 80


def check(program, *arguments, pack=KELP):
    Path("kelp.toml").write_text(pack, encoding="utf-8")
    return program("pack", "check", "kelp.toml", *arguments)


def test_the_check_reports_the_win_rate_that_simulate_finds_and_draws_the_map(program):
    checked = check(program, "--runs", "3", "--map", "Kelp.PNG")
    simulated = program("simulate", "--pack", "kelp.toml", "--campaign", "operation-kelp", "--runs", "3", "--json")
    assert f"operation-kelp: the staff won {json.loads(simulated.output)['wins']} of 3" in checked.output
    with Image.open("Kelp.PNG") as image:
        assert (image.format, image.width) == ("PNG", 1200)


@pytest.mark.parametrize(
    ("arguments", "pack", "cause"),
    [
        (["--map", "kelp.toml"], KELP, "must end in .png"),
        (["--map", "absent/kelp.png"], KELP, "Cannot write to"),
        (["--map", "a.png", "--campaign", "iran"], KELP, "not played on a map"),
        (["--runs", "1", "--campaign", "operation-kelps"], KELP, 'Did you mean "operation-kelp"?'),
        (["--map", "a.png"], KELP + KELP.replace("kelp", "wrack").replace("format = 2", ""), "with --campaign"),
        (["--runs", "1"], "[targets.5]\nhits = 3", "adds no campaign"),
    ],
    ids=range(6),
)
def test_a_preview_that_cannot_be_made_names_the_cause(program, arguments, pack, cause):
    result = check(program, *arguments, pack=pack)
    assert (result.exit_code, cause in result.output) == (1, True)


def test_the_check_warns_of_a_name_that_pictures_cannot_draw(program):
    result = check(program, pack=KELP.replace("Hilltop Radar", "Radar 🛰"))
    assert result.exit_code == 0
    assert "stand-in for operations.operation-kelp.objectives.radar.name" in result.output


def test_the_check_notes_a_clock_that_never_strikes(program):
    result = check(program, pack=KELP.replace("length = 2", "length = 3"))
    assert (result.exit_code, "clocks.supply.length: It never strikes" in result.output) == (0, True)


async def test_it_is_played_to_an_ending_and_its_aviators_biography_is_shown(room):
    await room.command(room.ann, "campaign start", pack=("kelp.toml", KELP.encode()), decider="pilots")
    assert "Operation Kelp" in room.panel.text
    assert "keeps the lighthouse" in (await room.press(room.ann, "My aviator")).text
    await room.command(room.ann, "campaign settings", decider="vote")
    await room.press(room.ann, "Launch")
    for command, options in (("squadron status", {}), ("squadron aviator", {"aviator": "Shepherd"})):
        assert "keeps the lighthouse" in (await room.command(room.ann, command, **options)).text
    while room.panel:
        assert await room.decision() < MAX_VOTES
        await room.vote("A", room.ann)
    ending = (await room.snapshot()).game.state.theatre.ending
    assert ending in ("The Light Is Lit", "A Long Winter")
    assert any(ending in post.text and "theatre.png" in post.files for post in room.posts)
    assert ending in (await room.command(room.ann, "campaign history")).text


async def test_an_operation_at_every_limit_is_played_within_discords_limits_with_its_text_escaped(open_room):
    pack = Pack("a.toml", {"a.toml": {"operations": {ID: overloaded() | {"missions": 3}}}})
    room = await open_room({"hornet": with_pack(built_in_definitions(), pack)})
    await room.command(room.ann, "campaign start", campaign=ID)
    screens = [room.panel]
    await room.press(room.ann, "Launch")
    while room.panel:
        screens += [room.panel, *[await room.press(room.ann, label) for label in ("Details", "Propose")]]
        await room.vote("A", room.ann)
    shown = "\n".join(screen.text for screen in (*screens, *room.posts))
    assert (f"{TAINT}\\*" in shown, f"{TAINT}*" in shown) == (True, False)
