"""`hornet-leader pack`."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

import bot.cli
from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.packs import as_one_file, open_pack, read_pack

DEFINITIONS = built_in_definitions()


def pack(*arguments):
    return CliRunner().invoke(bot.cli.app, ["pack", *map(str, arguments)])


@pytest.mark.parametrize("game", DEFINITIONS)
def test_the_built_in_content_has_no_flaw(game):
    assert list(DEFINITIONS[game].ruleset.flaws(DEFINITIONS[game].content)) == []


@pytest.mark.parametrize("game", DEFINITIONS)
def test_an_export_read_back_is_the_built_in_content(game, tmp_path):
    assert pack("export", tmp_path / "new" / "pack", "--game", game.upper()).exit_code == 0
    result = pack("check", tmp_path / "new" / "pack")
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "It changes nothing.")
    for exported in (open_pack(tmp_path / "new" / "pack"), read_pack([as_one_file(game)])):
        assert with_pack(DEFINITIONS, exported).content.model_dump_json() == DEFINITIONS[game].content.model_dump_json()


def test_an_export_never_overwrites_edited_cards(tmp_path):
    (tmp_path / "targets.toml").write_text("mine")
    result = pack("export", tmp_path)
    assert (result.exit_code, "already has targets.toml" in result.output) == (1, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("targets.toml", "mine")]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "absent"], "absent: This cannot be read"),
        (["export", "a-file/pack"], "Cannot write to"),
        (["export", "new", "--game", "chess"], "There is no game 'chess'"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a-file").touch()
    result = pack(*arguments)
    assert (result.exit_code, cause in result.output) == (1, True)


def test_a_pack_for_another_game_that_does_not_say_so_is_told_to(tmp_path):
    (tmp_path / "a.toml").write_text("[targets.61]\nhits = 3\n[pilots.bear]\nair = 1")
    assert 'Put game = "cthulhu" at the very top' in pack("check", tmp_path).output
    (tmp_path / "b.toml").write_text("[briefings.1]\nweight = 1")
    assert "[pilots]: There is no such name" in pack("check", tmp_path).output
