"""No pack that passes the check crashes or hangs a game. `python -m benchmarks.packs` tries many more."""

import random
from contextlib import suppress

import pytest

from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.packs import BadPack, PackFile, as_files, read_pack
from tests.bot.corner_packs import CORNERS
from tests.bot.extreme_packs import Crew, ever_wilder

DEFINITIONS = built_in_definitions()
SLIPS = ("", '"', "[", "]", "{}", "[]", "=", ".", ",", "\n", "0", "-1", "1e9", "true", '"x"', "[[1]]", "{ a = 1 }")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", DEFINITIONS)
def test_an_extreme_pack_is_played_told_and_drawn(game, seed):
    definition = next(ever_wilder(DEFINITIONS[game], seed, mutations=30))
    crew = Crew(definition, seed, looks=0.1, draws=0.03)
    # A war is one mission however long it is, so only the first and shortest is played.
    scenario = definition.scenarios[0].id if definition.ruleset.sides else None
    crew.play(staff=True, most_missions=2, scenario=scenario)
    crew.play(staff=False, most_missions=2, scenario=scenario)
    crew.read_the_manual(20)
    assert definition.content != DEFINITIONS[game].content
    assert crew.votes


@pytest.mark.parametrize("corner", CORNERS)
def test_a_pack_in_a_corner_of_the_rules_is_played_and_told(corner):
    crew = Crew(
        with_pack(DEFINITIONS, read_pack([PackFile("a.toml", CORNERS[corner].encode())])), 0, looks=0.05, draws=0
    )
    for staff in (True, False):
        crew.play(staff, most_missions=2, scenario="iran")
    assert crew.votes


def test_a_campaign_can_be_looked_up_when_a_target_that_it_leaves_out_is_gone():
    content = DEFINITIONS["hornet"].content
    gone, other = (content.targets[key].name for key in content.campaigns["iran"].removed_targets[:2])
    pack = f'remove = ["targets.{content.campaigns["iran"].removed_targets[0]}"]'
    definition = with_pack(DEFINITIONS, read_pack([PackFile("a.toml", pack.encode())]))
    text = " ".join(definition.narrator.topic(definition.content, "campaign:iran").paragraphs)
    assert (gone in text, other in text) == (False, True)


@pytest.mark.parametrize("game", DEFINITIONS)
def test_a_slip_of_the_keyboard_is_a_reported_mistake_and_never_a_crash(game):
    source, refused = random.Random(game), 0
    for _ in range(100):
        name, data = source.choice(as_files(game))
        lines = data.decode().splitlines()
        for row in source.sample(range(len(lines)), 2):
            key, equals, _ = lines[row].rpartition("=")
            lines[row] = key + equals + source.choice(SLIPS) + " }" * key.count("{")
        refused += 1
        with suppress(BadPack):
            with_pack(DEFINITIONS, read_pack([PackFile(name, "\n".join(lines).encode())]))
            refused -= 1
    assert refused > 50


@pytest.mark.parametrize(("game", "table"), [("hornet", "campaigns"), ("cthulhu", "campaigns"), ("naval", "wars")])
def test_a_pack_that_leaves_nothing_to_play_is_refused(game, table):
    pack = read_pack([PackFile("empty.toml", f'game = "{game}"\nremove = ["{table}"]'.encode())])
    with pytest.raises(BadPack, match="at least one"):
        with_pack(DEFINITIONS, pack)


def test_a_war_too_short_to_give_an_order_in_is_refused():
    pack = read_pack([PackFile("short.toml", b'game = "naval"\n[wars.atlantic-command-qr44]\nturns = 1')])
    with pytest.raises(BadPack, match="at least 2 turns"):
        with_pack(DEFINITIONS, pack)
