"""The tables of the North Atlantic '86 manual, against the content."""

import pytest

from rules.atlantic.victory import result
from rules.atlantic.vocabulary import Hull, Task, may_perform
from tests.rules.atlantic.empty_ocean import CARD


def test_missile_accuracy_damage_and_skimming():
    assert {each.name: (each.accuracy, each.damage, each.skims) for each in CARD.missiles.values()} == {
        "Harpoon": (9, 4, True),
        "Tomahawk": (9, 7, True),
        "Exocet": (9, 7, True),
        "Walleye": (7, 12, False),
        "SS-N-2C": (5, 5, False),
        "SS-N-3": (4, 12, False),
        "SS-N-7": (7, 9, True),
        "SS-N-12": (6, 9, False),
        "SS-N-19": (7, 8, False),
        "SS-N-22": (7, 6, False),
        "AS-6": (5, 15, True),
        "AS-7": (7, 7, False),
    }


def test_range_and_accuracy_of_torpedoes_and_asw_weapons():
    assert {each.name: (each.range, each.accuracy) for each in CARD.underwater.values()} == {
        "ASROC": (20, 4),
        "SUBROC": (55, 4),
        "Ikara": (20, 3),
        "FRAS-1": (50, 3),
        "SS-N-14": (50, 3),
        "SS-N-16": (75, 4),
        "Mk 48": (50, 5),
        "Tigerfish": (40, 4),
        "533mm": (20, 3),
        "400mm": (7, 4),
        "Mk 46": (10, 4),
    }


def test_the_six_anti_submarine_missiles():
    assert set(CARD.submarines.asw_missiles) == {"asroc", "fras-1", "subroc", "ss-n-16", "ikara", "ss-n-14"}


def test_every_listed_weapon_is_carried_by_something():
    ships = CARD.classes.values()
    assert {each.missile for each in (*ships, *CARD.aircraft.values())} - {None} == set(CARD.missiles)
    assert {weapon for ship in ships for weapon in (ship.torpedo, ship.asw)} - {None} == set(CARD.underwater)


def test_damage_of_guns_torpedoes_bombs_and_sams():
    kinds = ("light_gun", "cruiser_gun", "battleship_gun", "torpedo", "bomb", "sam")
    assert [getattr(CARD.damage, kind) for kind in kinds] == [0.5, 1, 7, 8, 8, 2]


def test_the_four_reinforcements():
    def table(key):
        return {each.base: (each.troops, each.supplies, each.aircraft) for each in CARD.reinforcements[key].shipments}

    assert table("1") == {
        "murmansk": (25, 30, {"yak-36": 3, "an-12": 15}),
        "bergen": (0, 0, {"mig-23": 18, "su-24": 18, "tu-22": 3, "tu-16": 3}),
    }
    assert table("2") == {"riga": (0, 30, {}), "hamburg": (0, 0, {"mig-23": 6, "tu-22": 6, "tu-16": 6})}
    assert table("3") == {
        "america": (30, 50, {"f-16": 6, "f-15": 3, "f-14": 3, "a-7": 3, "a-6": 1, "av-8": 3, "c-141": 6})
    }
    assert table("4") == {"scapa-flow": (5, 5, {"tornado": 3, "av-8": 3})}


def test_airbase_capacity():
    assert {key.label: base.capacity for key, base in CARD.bases.items()} == {
        **{"Iceland": 80, "Faroes": 60, "Hamburg": 600, "Bergen": 500},
        **dict.fromkeys(("Riga", "Scapa Flow", "America", "Murmansk"), 900),
    }


def test_endurance_by_mission():
    surface = (Task.COMBAT, Task.BOMBARDMENT, Task.TRANSPORT, Task.EVACUATION)
    assert CARD.movement.endurance == dict.fromkeys(surface, 60) | {Task.SUBMARINE: 90}


def test_the_four_lengths_and_their_morale():
    assert [(war.turns, war.morale) for war in CARD.wars.values()] == [(12, None), (20, None), (122, 40), (252, 100)]


@pytest.mark.parametrize(
    ("hull", "tasks"),
    [
        (Hull.CARRIER, {Task.COMBAT}),
        (Hull.JUMP_CARRIER, {Task.COMBAT}),
        (Hull.CARGO, {Task.TRANSPORT}),
        (Hull.AMPHIBIOUS, {Task.TRANSPORT, Task.EVACUATION}),
        (Hull.SUBMARINE, {Task.SUBMARINE}),
    ],
)
def test_the_missions_that_a_kind_of_ship_is_held_to(hull, tasks):
    assert {task for task in Task if may_perform(hull, task)} == tasks | {Task.RETURN}


@pytest.mark.parametrize(
    ("lead", "name"),
    [(100, "Marginal"), (499, "Marginal"), (500, "Substantive"), (999, "Substantive"), (1000, "Decisive")],
)
def test_the_victory_table_reads_the_same_for_both_sides(lead, name):
    assert (result(CARD.victory, lead), result(CARD.victory, -lead)) == (f"{name} Victory", f"{name} Defeat")


def test_a_lead_of_99_is_a_draw():
    assert {result(CARD.victory, lead) for lead in (-99, 0, 99)} == {"Draw"}
