"""docs/packs.md, followed as it is written."""

import re
import shlex
from pathlib import Path

import pytest

import bot
from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.atlantic import cards as atlantic_cards
from rules.atlantic import hardware
from rules.atlantic import vocabulary as atlantic_terms
from rules.core.content import Sourced
from rules.core.packs import open_pack
from rules.core.packs.shapes import shapes_of
from rules.cthulhu.model import cards as cthulhu_cards
from rules.cthulhu.model import effects as cthulhu_effects
from rules.cthulhu.model import vocabulary as cthulhu_terms
from rules.hornet.model import cards, effects, tables
from rules.hornet.theatres.operations import cards as operation_cards
from rules.hornet.theatres.storm import cards as storm_cards

PAGE = (Path(bot.__file__).parents[1] / "docs" / "packs.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def between(heading, next_heading=None):
    return PAGE.partition(f"\n## {heading}\n")[2].partition(f"\n## {next_heading}\n")[0]


def records_in(*modules):
    return [model for module in modules for model in vars(module).values() if hasattr(model, "model_fields")]


def new_campaign(console):
    return console.partition("New to play: ")[2].split()[0]


each_example = pytest.mark.parametrize(
    ("pack", "console"),
    [
        pytest.param(pack, console, id=new_campaign(console))
        for pack, console in zip(blocks("toml"), blocks("console"), strict=True)
    ],
)


@each_example
def test_each_example_is_checked_as_the_page_says_and_plays_to_its_end(program, pack, console):
    command, *output = console.splitlines()
    arguments = shlex.split(command.removeprefix("$ hornet-leader"))
    file = arguments[2]
    Path(file).write_text(pack)
    assert program(*arguments).output.splitlines() == output
    campaign = new_campaign(console)
    played = program("simulate", "--pack", file, "--campaign", campaign, "--runs", "2")
    assert played.output.startswith(f"{campaign}, staff play: won")
    assert campaign in program("campaigns", HORNET_PACKS=file).output


@each_example
async def test_each_example_can_be_attached_and_launched(room, pack, console):
    name = re.search('name = "(.*?)"', pack)[1]
    await room.launch(campaign=new_campaign(console), pack=("mine.toml", pack.encode()))
    assert name in (await room.command(room.ann, "campaign status")).text


def test_mistakes_in_the_first_example_are_reported_as_the_page_says(program):
    misspelt = blocks("toml")[0].replace('target_sams = "light"', 'target_sams = "lihgt"')
    Path("reef.toml").write_text(misspelt.replace('"lock-on", value = -1', '"lock-on", value = -30'))
    result = program("pack", "check", "reef.toml")
    assert result.exit_code == 1
    assert result.output.splitlines()[:-1] == blocks("text")[0].splitlines()


def test_the_die_table_and_each_removal_on_the_page_are_good(program):
    removals = re.findall(r'`(?:remove = \[)?("(?:\w+\.[\w.-]+|conditions)")\]?`', PAGE)
    Path("a.toml").write_text(f"remove = [{', '.join(removals)}]\n[aaa]\n{blocks('text')[1]}")
    assert len(removals) >= 4
    assert program("pack", "check", "a.toml").exit_code == 0


def test_a_deck_typed_in_as_the_page_says_keeps_nothing_of_ours(program):
    program("pack", "export", "my-box")
    for file in Path("my-box").iterdir():
        if file.name != "targets.toml":
            file.unlink()
    file = Path("my-box/targets.toml")
    first_two = file.read_text(encoding="utf-8").partition("[targets.3]")[0]
    typed = first_two.replace('game = "hornet"', 'game = "hornet"\nremove = ["targets"]').replace("naval = true", "")
    file.write_text(typed, encoding="utf-8")
    targets = with_pack(built_in_definitions(), open_pack(Path("my-box"))).content.targets
    assert {key: card.naval for key, card in targets.items()} == {"1": False, "2": False}


@pytest.mark.parametrize(
    ("text", "records", "vocabularies"),
    [
        (
            PAGE.partition("\n## North Atlantic\n")[0],
            records_in(cards, effects, tables, storm_cards, operation_cards),
            [effects.RollKind, cards.Emblem, cards.Occasion],
        ),
        (
            between("North Atlantic", "Optional rules"),
            [*records_in(hardware), atlantic_cards.WarCard, atlantic_cards.Group, atlantic_cards.BaseCard],
            [atlantic_terms.Duty, atlantic_terms.Hull, atlantic_terms.Role],
        ),
        (
            between("Cthulhu Conflict"),
            records_in(cthulhu_cards, cthulhu_effects),
            [cthulhu_effects.RollKind, cthulhu_terms.Trait, cthulhu_terms.Exposure, cthulhu_terms.Power],
        ),
    ],
    ids=["1991", "north atlantic", "cthulhu"],
)
def test_the_page_names_every_field_and_effect(text, records, vocabularies):
    written = {word for code in re.findall("`([^`\n]+)`", text) for word in (code, *re.findall(r"\w+", code))}
    shapes = [item for model in records for item in shapes_of(model).items()]
    kinds = [word for _, shape in shapes if shape.is_tag for word in shape.words.all]
    words = [word for vocabulary in vocabularies for word in vocabulary]
    assert {*dict(shapes), *kinds, *words} - {"effect", "operations", *Sourced.model_fields} - written == set()
