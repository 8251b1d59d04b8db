"""Every value that the rulebook pins down is in the built-in content, tagged so, and nothing else claims to be."""

from dataclasses import is_dataclass

import pytest
from pydantic import BaseModel

from rules.core.content import Source, Sourced
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Store
from tests.rules.hornet.position_builder import BUILT_IN

PRINTED = {
    # §6.2, §8.2
    "sam_density": {
        "light.1": Sams(),
        "light.3": Sams(Site.SMALL),
        "light.6": Sams(Site.SMALL, Site.LONG),
        "light.10": Sams(Site.LARGE),
        "moderate.9": Sams(Site.LARGE, Site.LONG),
    },
    "fighter_presence": {"moderate.9": ("mig-21", "mig-23", "mig-23")},
    # §10.0
    "air_combat": {
        "positioning.6": "equal",
        "fire_position": 11,
        "results.6": "near miss",
        "results.7": "damaged",
        "results.9": "destroyed",
        "cannon": 1,
        "evasive": -2,
        "sidewinder_result": 3,
        "versus_style.aggressive": 1,
        "tomcat": (9, 7, 5, 3),
    },
    "stores.sparrow": {"salvo": (3, 6)},
    "stores.sidewinder": {"salvo": (2, 5)},
    "qualities.normal": {"name": "Normal", "positioning": 1},
    "aircraft.mig-21": {
        **{"name": "MiG-21", "long_range": None, "dogfight": (2, 2, 1), "result": 0},
        **{"counters.1.style": "aggressive", "counters.1.defense": 2},
        **{"counters.2.style": "defensive", "counters.2.defense": 0},
    },
    "aircraft.mig-23": {
        **{"name": "MiG-23", "long_range": 2, "dogfight": (4, 3, 2), "result": 1},
        **{"counters.1.style": "aggressive", "counters.1.defense": 1},
        **{"counters.2.style": "normal", "counters.2.defense": 0},
        **{"counters.3.style": "normal", "counters.4.style": "defensive"},
    },
    "aircraft.mig-25": {"name": "MiG-25", "result": 0},
    "aircraft.mig-29": {"name": "MiG-29", "long_range": 5, "dogfight": (6, 5, 2), "result": 2},
    "aircraft.mig-27": {"name": "MiG-27", "long_range": None, "dogfight": None, "result": 0, "counters.1.defense": 0},
    "aircraft.su-24": {"name": "Su-24", "long_range": None, "dogfight": None, "result": 0, "counters.1.defense": 0},
    "aviators.wedge": {"call_sign": "Wedge", "steady.air": 2, "steady.style": "aggressive"},
    "aviators.hunter": {"call_sign": "Hunter", "steady.air": 1, "steady.style": "normal"},
    # §7.3
    "aviators.banzai": {"call_sign": "Banzai", "steady.ground": 2},
    "aviators.leader": {"call_sign": "Leader", "steady.ground": 1},
    "aviators.mustang": {"call_sign": "Mustang", "steady.ground": 1},
    "aviators.griffin": {"call_sign": "Griffin", "steady.ground": 1},
    "targets.5": {"name": "Air Defense Battery", "hornets": 4, "migs": "none"},
    "briefings.2": {"range": "short", "night": True, "weight": 8, "stations": 3},
    # §11.2, §13.0, §14.0
    "ground_attack": {"strafe": 10, "aaa_penalty.heavy": 0, "aaa_penalty.moderate": -1},
    "post_flight": {"crash": 10},
    # §2.5, §2.6, §6.1, §6.2, §19.0
    "squadron": {"hornets": tuple(range(300, 312))},
    **{f"targets.{number}": {"naval": True} for number in (2, 8, 9, 10, 19)},
    **{f"targets.{number}": {"approach_sams": "none"} for number in (16, 18)},
    "targets.22": {"name": "Capital Strike"},
    "conditions.low-clouds": {"name": "Low Clouds Over Target"},
    "campaigns.north-korea": {"name": "North Korea", "tier": "expert"},
    "campaigns.atlantic": {"name": "Atlantic (WW III)", "tier": "expert"},
    "campaigns.mediterranean": {"name": "Mediterranean (WW III)", "tier": "expert"},
    "desert_storm": {"name": "Desert Storm"},
}
INFERRED = {
    "air_combat": {"results.10": "destroyed", "versus_style.normal": 0},
    "qualities.normal": {"fire": 0, "defense": 0},
    "stores.harm": {"weight": 1},
    "stores.mk83": {"weight": 2},
    "stores.e-pod": {"weight": 1},
    "briefings.3": {"certainty": 7},
    "briefings.4": {"special": 8},
    "briefings.6": {"range": "long"},
    "campaigns.iran": {"name": "Iran", "missions": 6},
}
OTHER_SOURCES = ("air_defence", "friction", "set_pieces", "north_atlantic")
"""These have rulebooks, and tests, of their own."""
TAGS = set(Sourced.model_fields)


def parts(value):
    """What a value holds, by the steps of a tag's path. Rows count from 1."""
    if isinstance(value, BaseModel):
        return {name: part for name, part in value if name not in TAGS}
    if isinstance(value, dict):
        return {str(key): part for key, part in value.items()}
    if isinstance(value, tuple) and not is_dataclass(value):
        return {str(row): part for row, part in enumerate(value, start=1)}
    return {}


def at(value, path):
    for step in path.split("."):
        value = parts(value)[step]
    return value


def walk(value, path=""):
    for step, part in parts(value).items():
        yield path + step, part
        yield from walk(part, f"{path}{step}.")


RECORDS = {path: value for path, value in walk(BUILT_IN) if isinstance(value, Sourced)}


@pytest.mark.parametrize(
    ("source", "record", "values"),
    [
        pytest.param(source, record, values, id=f"{source} {record}")
        for source, records in ((Source.PRINTED, PRINTED), (Source.INFERRED, INFERRED))
        for record, values in records.items()
    ],
)
def test_the_value_is_held_and_tagged(source, record, values):
    held = {path: (at(RECORDS[record], path), RECORDS[record].source_of(path)) for path in values}
    assert held == {path: (value, source) for path, value in values.items()}


def test_every_tag_names_a_value_that_exists():
    for name, record in RECORDS.items():
        paths = dict(walk(record))
        assert [tag for tag in record.printed + record.inferred if tag not in paths] == [], name


def test_no_house_value_is_passed_off_as_printed():
    claimed = [
        (name, path)
        for name, record in RECORDS.items()
        if not name.startswith(OTHER_SOURCES)
        for path, value in walk(record)
        if not parts(value) and record.source_of(path) is Source.PRINTED
    ]
    assert len(claimed) > 100
    for name, path in claimed:
        assert any(f"{path}.".startswith(f"{known}.") for known in PRINTED.get(name, ())), f"{name}.{path}"


def test_how_far_each_weapon_reaches_and_how_many_hits_it_can_score():
    shapes = {store: [len(thresholds) for thresholds in counter.hits] for store, counter in BUILT_IN.stores.items()}
    assert {store: shape for store, shape in shapes.items() if shape} == {
        Store.MK82: [2],
        Store.MK83: [3],
        Store.MAVERICK: [2, 2],
        Store.HARM: [2, 2],
        Store.HARPOON: [2, 2, 2],
    }


def test_the_sam_density_table_has_its_largest_sites_somewhere():
    table = BUILT_IN.sam_density
    sites = {site for sams in (*table.minimal, *table.light, *table.moderate, *table.heavy) for site in sams.sites}
    assert sites == set(Site)


def test_the_positioning_table_gives_either_side_the_advantage_or_surprise():
    assert len(set(BUILT_IN.air_combat.positioning)) == 5


def test_the_house_values_lean_the_way_that_the_rulebook_says():
    air, ground = BUILT_IN.air_combat, BUILT_IN.ground_attack
    assert min(air.bounce, air.versus_damaged, -air.ground_weapon, ground.high_visibility) > 0
    assert min(BUILT_IN.sams.exposure.high_visibility, BUILT_IN.aaa.exposure.high_visibility) > 0
    assert max(ground.aaa_penalty["light"], ground.aaa_penalty["minimal"]) < 0


def test_the_examples_bombers_are_the_best_and_its_styles_exist():
    fronts = {card.call_sign: card.steady for card in BUILT_IN.aviators.values()}
    assert [name for name, front in fronts.items() if front.ground > 1] == ["Banzai"]
    styles = [front.style for front in fronts.values()]
    assert min(styles.count("aggressive"), styles.count("defensive")) >= 2


def test_the_defences_and_adjustments_of_the_examples_are_on_some_card():
    strikes, enemies = BUILT_IN.targets.values(), [card.enemy for card in BUILT_IN.campaigns.values()]
    assert ("moderate", "light") in [(card.target_sams, card.approach_sams) for card in strikes]
    assert "heavy" in [card.target_sams for card in strikes]
    assert "moderate" in [card.migs for card in strikes]
    assert "moderate" in [enemy.sams.get("heavy") for enemy in enemies]
    assert "mig-23" in [enemy.migs.get("mig-25") for enemy in enemies]


def test_a_mission_that_does_not_fail_is_worth_from_one_to_four_points():
    points = [level.points for level in BUILT_IN.scoring.success[1:]]
    assert (min(points), max(points), BUILT_IN.scoring.source_of("success")) == (1, 4, Source.HOUSE)
