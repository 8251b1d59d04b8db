"""An operation's map, for the built-in ones and for the oddest that an author could write."""

import random
from io import BytesIO

import pytest
from PIL import Image

from images.hornet.theatres.operations.board import operation_map, operation_map_alt, operation_sheet
from images.kit.palette import FAR_SEA, LAND
from rules.core.dice import SeededDice
from rules.core.ruleset import Play
from rules.hornet.model.campaign_views import log_view
from rules.hornet.ruleset import HORNET
from rules.hornet.theatres.operations.cards import RESCUE
from rules.hornet.theatres.operations.scene import Standing, operation_scene
from rules.hornet.theatres.operations.situation import Situation
from tests.images.kit.faults import cut_short, faults, words_in
from tests.rules.authored_operations import ID, operation, overloaded, with_operation

BUILT_IN = HORNET.built_in_content


def opening(content, key=ID):
    play = Play(content, HORNET.begin(content, key, "", ()), SeededDice(0))
    for _stage in ("opening", "situation"):
        HORNET.proceed(play, ())
    return content.operations[key], operation_scene(Situation.of(content, play.state)), log_view(play.state.log)


def later(scene, chance):
    """Any objective in any state, with a rescue and a route."""

    def changed(objective):
        standing = chance.choice(list(Standing))
        is_open = standing is Standing.OPEN
        last, ace = chance.randint(1, 3) if is_open else None, is_open and chance.random() < 0.5
        return objective._replace(standing=standing, last_chance=last, ace=ace, damaged=chance.random() < 0.3)

    rescue = chance.choice(scene.objectives)._replace(
        id=RESCUE, name="Rescue Moose", standing=Standing.OPEN, finale=False, last_chance=2
    )
    objectives = (*map(changed, scene.objectives), rescue)
    clocks = tuple(clock._replace(filled=chance.randrange(clock.length)) for clock in scene.clocks)
    return scene._replace(objectives=objectives, clocks=clocks, chosen=chance.choice(objectives).id)


@pytest.mark.parametrize("key", BUILT_IN.operations)
def test_a_built_in_map_names_everything_in_full_and_stays_legible_as_the_operation_goes_on(key):
    card, scene, log = opening(BUILT_IN, key)
    chance = random.Random(key)
    first = operation_sheet(card, scene, log)
    assert {place.name for place in card.places} <= set(words_in(first))
    assert first.box.height <= 1.45 * first.box.width
    for sheet in (first, *(operation_sheet(card, later(scene, chance), log) for _ in range(5))):
        assert (faults(sheet), cut_short(sheet)) == ([], [])
        words = " ".join(words_in(sheet))
        assert all(each.name in words for each in (*card.objectives.values(), *card.clocks.values()))


@pytest.mark.parametrize(
    ("letters", "spread"),
    [
        ("W", (50, 50)),
        ("Widest Words ", (0, 0)),
        ("Widest Words ", (0, 100)),
        ("龍🛩", (100, 100)),
        ("e\u0301 ", (0, 100)),
    ],
)
def test_no_authors_map_overlaps_however_long_its_names_and_wherever_its_places(letters, spread):
    chance = random.Random(letters)
    card = overloaded(lambda length: (letters * length)[:length], lambda: [chance.randint(*spread) for _ in "en"])
    card, scene, log = opening(with_operation(card))
    for shown in (scene, later(scene, chance)):
        assert faults(operation_sheet(card, shown, log)) == []
        assert len(operation_map_alt(card, shown, log)) <= 1024


def test_land_is_where_its_points_say_with_north_at_the_top():
    card = operation({"a": {}}, land=[[[0, 100], [30, 100], [30, 70], [0, 70]]])
    image = Image.open(BytesIO(operation_map(*opening(with_operation(card))))).convert("RGB")
    assert [image.getpixel(point) for point in ((100, 250), (1100, 250), (1100, 1150))] == [LAND, FAR_SEA, FAR_SEA]


def test_the_map_and_its_alt_text_show_each_objectives_state_and_the_clocks():
    objectives = {"radar": {"lasts": 1, "migs": "light"}, "port": {"lasts": 2}, "camp": {"after": ["radar"]}}
    clocks = {"mines": {"name": "Mines", "length": 2, "cost": 1}}
    ace = {"name": "Major Ruda", "call_sign": "Skua", "aircraft": "mig-23"}
    shown = opening(with_operation(operation(objectives, clocks=clocks, ace=ace, missions=5)))
    words = " / ".join(words_in(operation_sheet(*shown)))
    for plate in ("Radar / Medium, 4 hits / LAST CHANCE / ACE", "Port / Medium, 4 hits / BY MISSION 2"):
        assert plate in words
    assert all(each in words for each in ("Camp / Locked", "End / Finale", "Mines / Strikes in 2", "Skua / Flying"))
    alt = operation_map_alt(*shown)
    assert "Radar: medium, 4 hits, last chance, ace." in alt
    assert alt.endswith("Mines: strikes in 2. Locked: Camp, End.")


def test_a_finale_that_has_to_be_unlocked_is_not_drawn_as_the_one_that_will_be_flown():
    card, scene, log = opening(with_operation(operation({"a": {}, "lair": {"finale": True, "after": ["a"]}})))
    assert "Lair / Finale, locked" in " / ".join(words_in(operation_sheet(card, scene, log)))
    too_late = scene._replace(objectives=tuple(each._replace(when="") for each in scene.objectives))
    assert "Lair / Never opened" in " / ".join(words_in(operation_sheet(card, too_late, log)))
