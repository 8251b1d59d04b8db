"""New Weapons: the AGM-65E2, the B83, ECM pods and JDAMs."""

import pytest

from rules.cthulhu.mission.arming import carriable, price
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Aim
from rules.cthulhu.model.vocabulary import TARGET
from tests.rules.cthulhu.positions import (
    BUILT_IN,
    CENTER,
    FAST,
    NORTH,
    attack,
    flier,
    over_target,
    pilot,
    revised,
    target,
    under_fire,
)


@pytest.mark.parametrize(
    ("weapon", "foe", "traits", "bonus"),
    [
        ("agm-65e2", 1, [], 3),
        ("agm-65e2", TARGET, ["vehicle"], 3),
        ("agm-65e2", TARGET, [], 0),
        ("agm-65e2", 2, [], 3),
        ("agm-65", 1, [], 0),
    ],
)
def test_the_agm_65e2_gains_3_once_against_sites_and_vehicles(weapon, foe, traits, bonus):
    sites = [("spire" if foe == 1 else "monolith", Area.S_APPROACH), ("zsu-23", NORTH)]
    table = over_target([flier("otter", load={weapon: 1})], sites, card=target(traits=traits))
    assert table.step(*attack("otter", foe, {weapon: 1}), rolls=[2]).seen(events.Fired)[0].roll.total == 2 + bonus


@pytest.mark.parametrize(("weapon", "since"), [("agm-65e2", 2013), ("b83", 1983)])
def test_the_new_weapons_have_their_years(weapon, since):
    assert [weapon in carriable(BUILT_IN, "av-8b", year) for year in (since - 1, since)] == [False, True]


def test_they_go_wherever_their_kin_do():
    for key, aircraft in BUILT_IN.aircraft.items():
        weapons = carriable(BUILT_IN, key, 2015)
        assert ("agm-65e2" in weapons) == ("agm-65" in aircraft.weapons)
        assert ("b83" in weapons) == ("mk-83" in aircraft.weapons or "gbu-16" in aircraft.weapons)
        assert "b83" not in weapons or BUILT_IN.weapons["b83"].weight <= aircraft.payload
    scarce = revised(BUILT_IN, campaigns={"c": revised(BUILT_IN.campaigns["rlyeh"], special_weapons=["agm-65"])})
    assert price(scarce, "c", "agm-65e2") == 1


@pytest.mark.parametrize(("bomb", "fits"), [("mk-83", True), ("gbu-16", True), ("mk-84", False)])
def test_either_a_mk_83_or_a_gbu_16_station_takes_a_b83(bomb, fits):
    content = revised(BUILT_IN, aircraft={"jet": revised(BUILT_IN.aircraft["fa-18c"], weapons=[bomb])})
    assert ("b83" in carriable(content, "jet", 2015)) == fits


@pytest.mark.parametrize(("area", "foe", "left", "points"), [(CENTER, TARGET, [3, 4], True), (NORTH, 3, [1, 2], False)])
def test_a_b83_clears_its_area_and_in_the_center_meets_overkill(area, foe, left, points):
    enemies = [("citadel", CENTER), ("f-22", CENTER), ("spire", NORTH), ("shan", NORTH)]
    table = over_target([flier("otter", area, load={"b83": 1})], enemies, card=target(overkill=5, traits=["hardened"]))
    mission = table.step(*attack("otter", foe, {"b83": 1})).mission
    assert [enemy.number for enemy in mission.enemies] == left
    assert (mission.destroyed, mission.hits_wanted == 0, table["otter"].load) == (points, points, {})


def test_a_b83_in_the_center_destroys_a_target_of_objectives_wherever_they_are():
    card = target(objective="site", hits=3)
    table = over_target([flier("otter", load={"b83": 1})], [("citadel", NORTH)] * 3, card=card)
    assert table.step(*attack("otter", TARGET, {"b83": 1})).mission.destroyed


def test_an_ecm_pod_does_nothing_against_the_targets_insanity_attack():
    podded = flier(pilot("otter", "plutophobia", 1), load={"ecm-pod": 1})
    assert under_fire([podded], [], rolls=[6], card=target(insanity={"number": 6}))["otter"].pilot.insanity == 2


@pytest.mark.parametrize(("kind", "works"), [("sa-6", True), ("mig-29", True), ("citadel", False), ("mi-go", False)])
def test_an_ecm_pod_works_only_on_cultists(kind, works):
    table = under_fire([flier("otter", load={"ecm-pod": 1})], [(kind, CENTER)], rolls=[6] * works)
    assert (table.mission.threat is None) == works


@pytest.mark.parametrize(("year", "traits", "allowed"), [(2008, [], False), (2008, ["fixed"], True), (2009, [], True)])
def test_jdams_need_a_fixed_target_only_until_2008(year, traits, allowed):
    flight = [flier("otter", load={"gbu-38": 1}), flier("gull", load={"agm-65": 1})]
    table = over_target(flight, card=target(traits=traits), year=year)
    assert (not table.refusal(Aim("otter", FAST, TARGET))) == allowed
