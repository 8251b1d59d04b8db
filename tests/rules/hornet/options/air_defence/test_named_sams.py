"""AD.9, AD.10, AD.12 to AD.14: the systems, whom they can engage, and their missiles."""

from collections import Counter
from itertools import product

import pytest

from rules.core.content import Source
from rules.core.game import clone
from rules.hornet.mission import odds
from rules.hornet.mission.ground_attack import SAMS
from rules.hornet.model.areas import Area
from rules.hornet.model.effects import MobileSams
from rules.hornet.model.mission import InForce, Lock, Sortie
from rules.hornet.model.orders import Attack, Evade, Hang
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Result, Slot, Store, Threat
from rules.hornet.options.air_defence import events
from rules.hornet.options.air_defence.phases import fire_sams
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.ruleset import HORNET
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.options.positions import SYSTEMS, defended, with_arsenal
from tests.rules.hornet.position_builder import BUILT_IN, Position, briefing, hornet, revised, target

TABLE = """
Redeye IRH 1 3 0 N SF | Stinger IRH+ 2 4 +1 N SF | Avenger IRH+ 2 4 +1 N VEH | Chaparral IRH+ 2 6 +4 N VEH
| IHAWK RAD 3 24 KILL Y LCH | Patriot RAD 3 28 KILL Y VEH | Blowpipe CMD 1 3 +1 N SF | Javelin CMD 2 4 +1 N SF
| Starstreak CMD 3 4 +1 Y VEH | RBS-70 CMD 2 4 +2 N PED | Mistral IRH+ 2 4 +1 N PED | Rapier CMD 2 5 KILL Y LCH
| Crotale RAD 2 6 KILL Y VEH | Roland RAD 2 6 KILL Y VEH | ADATS CMD 2 8 KILL Y VEH | SPADA RAD 2 15 KILL Y LCH
| SA-7 IRH 1 3 0 N SF | SA-14 IRH+ 2 4 +1 N SF | SA-4 RAD 2 40 KILL Y VEH | SA-6 RAD 2 18 KILL Y VEH
| SA-8 RAD 2 8 +2 Y VEH | SA-11 RAD 3 15 KILL Y VEH | SA-9 IRH 2 5 +2 N VEH | SA-13 IRH+ 3 8 +4 Y VEH
"""
GUIDANCE = {"IRH": "infra-red", "IRH+": "all-aspect infra-red", "RAD": "radar", "CMD": "command"}
PLATFORMS = {"SF": "shoulder", "PED": "pedestal", "VEH": "vehicle", "LCH": "launcher"}
LOCKED, WORKS, FAILS = 10, 1, 10


def striker(*stores, area=Area.NORTH, **state):
    return hornet(300, *stores, area=area, **state)


def engages(system, flier, altitude="low", **values):
    at = defended([flier], {Area.NORTH: system}, altitude, **values)
    dice = ScriptedDice([1])
    at.game.referee(dice).proceed_unasked(None)
    return bool(dice.used)


def hit_number(system, altitude, *countermeasures, stores=(), orders=(), **values):
    at = defended([striker(*stores)], {Area.NORTH: system}, altitude, **values)
    return at.play(*orders, rolls=[LOCKED, *countermeasures, 1]).totals(events.MissileFired)[0] - 1


def test_the_24_systems_are_as_printed():
    rows = [row.split() for row in TABLE.split("|")]
    printed = [
        (
            name,
            GUIDANCE[kind],
            int(hit),
            int(miles),
            None if effect == "KILL" else int(effect),
            radar == "Y",
            PLATFORMS[on],
        )
        for name, kind, hit, miles, effect, radar, on in rows
    ]
    missiles = BUILT_IN.air_defence.missiles
    assert [tuple(dict(system).values()) for system in missiles.systems.values()] == printed
    assert (len(printed), missiles.source) == (24, Source.PRINTED)


def test_every_campaign_has_an_arsenal_of_its_own_and_western_systems_go_to_those_who_had_them():
    arsenals = BUILT_IN.air_defence.arsenals

    def fielded(campaign):
        return {
            system
            for each in arsenals[
                AirDefence.begin(BUILT_IN, campaign, Position().mission.setup).arsenal
            ].systems.values()
            for system in each
        }

    armed_otherwise = {*BUILT_IN.tours, *BUILT_IN.training, *BUILT_IN.operations}
    offered = {offering.id for offering in HORNET.scenarios(BUILT_IN)} - armed_otherwise
    assert {sum(arsenal.serves(campaign) for arsenal in arsenals.values()) for campaign in offered} == {1}
    assert {"ihawk", "rapier"} <= fielded("iran")
    assert "roland" in fielded("desert-storm")
    assert all(system.startswith("sa-") for system in fielded("atlantic") | fielded("a pack's campaign"))


def test_a_pack_cannot_leave_a_size_of_site_unarmed_or_arm_it_with_the_unknown():
    def problems(**systems):
        content = revised(BUILT_IN, {"air_defence": {"arsenals": {"soviet": {"systems": systems}}}})
        return [flaw.problem for flaw in HORNET.flaws(content)]

    assert "at least one system" in problems(small=[])[0]
    assert 'no "sa-99"' in problems(small=["sa-99"])[0]
    assert "needs a radar" in problems(long=["sa-7"])[0]


def test_each_site_is_named_at_the_briefing_and_keeps_its_system_unless_its_size_was_misreported():
    card, content = target(target_sams="heavy"), with_arsenal()
    at = Position(phase=Phase.BRIEFING, card=card, day=briefing(certainty=9), content=content, rules=["air-defence"])
    at.play(rolls=[10, 8], picks=map(SYSTEMS.index, ["sa-8", "sa-6"]), until=Phase.PLAN)
    assert [note.subject for note in at.events[-1].scene.notes] == ["SA-8", "SA-6", "Guns"]
    at.play(rolls=[10, 10, 1, 1, 1, 1, 8], until=Phase.JETTISON)
    assert at.mission.battery(Area.TARGET, Site.LARGE).name == "SA-8"
    at.mission.phase, at.mission.effects = Phase.ARRIVAL, [InForce("Card", MobileSams(levels=1))]
    at.play(rolls=[10, 1, 1, 1, 1, 1], picks=[SYSTEMS.index("roland"), 0, SYSTEMS.index("sa-7")], until=Phase.JETTISON)
    assert [note.subject for note in at.mission.notes()] == ["Roland", "SA-7", "Guns"]


@pytest.mark.parametrize(
    ("system", "area", "altitudes"),
    [
        ("sa-14", Area.NORTH, ["very low", "low"]),
        ("rapier", Area.NORTH, ["very low", "low", "medium"]),
        ("sa-8", Area.TARGET, []),
        # 18 miles make a minimum of 54 inches, which is 1.5 miles; 24 make 2.06, and 40 make 3.4.
        ("sa-6", Area.NORTH, ["low", "medium"]),
        ("ihawk", Area.NORTH, ["medium"]),
        ("sa-6", Area.TARGET, ["very low", "low", "medium"]),
        ("sa-6", Area.SOUTH, []),
        ("ihawk", Area.SOUTH, ["very low", "low", "medium"]),
        ("ihawk", Area.SOUTH_PRE, []),
        ("sa-4", Area.SOUTH_PRE, ["very low", "low", "medium"]),
        ("sa-4", Area.AIR_COMBAT, []),
    ],
)
def test_a_system_engages_between_its_minimum_and_its_maximum_range(system, area, altitudes):
    assert [
        height for height in ("very low", "low", "medium") if engages(system, striker(area=area), height)
    ] == altitudes


@pytest.mark.parametrize(
    ("step", "came_from", "head_on"),
    [
        (1, None, True),
        (2, Area.NORTH_PRE, True),
        (2, Area.AIR_COMBAT, True),
        (2, None, False),
        (2, Area.EAST, False),
        (3, Area.TARGET, False),
    ],
)
def test_only_improved_infra_red_seekers_take_a_head_on_shot(step, came_from, head_on):
    assert engages("sa-9", striker(came_from=came_from), step=step) is not head_on
    assert all(engages(system, striker(came_from=came_from), step=step) for system in ("sa-14", "rapier", "roland"))


def test_each_launcher_takes_one_hornet_of_those_that_it_can_engage():
    flight = [
        hornet(300, area=Area.NORTH, came_from=Area.NORTH_PRE),
        *(hornet(n, area=Area.NORTH) for n in (302, 304, 306)),
    ]
    at = defended(flight, {Area.NORTH: "sa-9"}, sams={Area.NORTH: Sams(Site.MEDIUM)}).play(rolls=[1, 1], picks=[0, 1])
    assert [tracked.hornet.id for tracked in at.seen(events.SystemTracked)] == ["302", "306"]


@pytest.mark.parametrize(("system", "missiles"), [("roland", 1), ("sa-8", 2)])
def test_the_rate_of_fire_is_one_unless_the_system_guides_more(system, missiles):
    at = defended([striker()], {Area.NORTH: system}).play(rolls=[LOCKED, FAILS, *[1] * missiles])
    assert len(at.seen(events.MissileFired)) == missiles


@pytest.mark.parametrize(
    ("system", "year", "very_low", "low", "medium"),
    [
        ("roland", 1975, 2 - 1, 2 + 1, 2 + 1),
        ("roland", 1974, 2 - 1, 2, 2 + 1),
        ("sa-13", 1991, 3, 3 + 1, 3 + 1),
        ("sa-9", 1991, 2, 2, 2),
    ],
)
def test_radar_guidance_suffers_at_very_low_and_modern_radars_help_from_low_up(system, year, very_low, low, medium):
    numbers = [hit_number(system, altitude, FAILS, year=year) for altitude in ("very low", "low", "medium")]
    assert numbers == [very_low, low, medium]


@pytest.mark.parametrize(
    ("system", "stores", "working", "failing"),
    [
        ("sa-14", [], 2 - 1, 2),
        ("sa-13", [], 3 - 1, 3 + 1),
        ("roland", [], 2 - 1, 2 + 1),
        ("rapier", [], 2, 2 + 1),
        ("sa-7", [], 1 - 2, 1 - 1),
        ("sa-6", [], 2 - 1, 2 + 1),
        ("sa-6", [Store.E_POD], 2 - 2, 2 + 1 - 1),
        ("roland", [Store.E_POD], 2 - 1, 2 + 1),
    ],
)
def test_what_flares_ecm_and_especially_effective_equipment_take_off(system, stores, working, failing):
    assert [hit_number(system, "low", die, stores=stores) for die in (WORKS, FAILS)] == [working, failing]


def test_nothing_is_rolled_against_a_command_guided_missile_with_no_radar():
    assert hit_number("rbs-70", "low") == 2
    assert hit_number("rbs-70", "low", orders=[Evade(300, Threat.SAMS, True)]) == 2 - 1


@pytest.mark.parametrize(("ratings", "highest"), [(-4, 4), (-2, 5), (0, 6), (1, 7), (2, 8), (3, 9)])
def test_the_counter_measures_roll_goes_by_crew_quality_from_green_to_elite(ratings, highest):
    def works(die):
        at = defended([striker(ground=ratings)], {Area.NORTH: "sa-14"}).play(rolls=[LOCKED, die, 1])
        return at.seen(events.CountermeasuresRolled)[0].worked

    assert [die for die in range(1, 11) if works(die)] == list(range(1, highest + 1))


def test_a_kill_needs_no_damage_roll_and_ends_the_firing():
    at = defended([striker()], {Area.NORTH: ["roland", "sa-6"]}).play(rolls=[LOCKED, LOCKED, FAILS, 8, 10])
    assert (at.mission.hornet(300).condition, len(at.seen(events.MissileFired))) == (Condition.DESTROYED, 1)


def test_any_other_hit_rolls_its_effect_less_the_punishment_number():
    at = defended([striker()], {Area.NORTH: "sa-13"}).play(rolls=[LOCKED, FAILS, 7, 4])
    assert [(hit.roll.total, hit.result) for hit in at.seen(events.DamageRolled)] == [(4 + 4 - 5, Result.DAMAGED)]
    assert at.mission.hornet(300).damaged


@pytest.mark.parametrize("system", ["sa-13", "rapier"])
def test_the_odds_shown_are_those_of_every_way_that_the_dice_can_fall(system):
    at = defended([striker()], {Area.NORTH: system}, phase=Phase.EVADE_SAMS)
    at.mission.locks = [Lock(Area.NORTH, Site.SMALL, 300)]
    fates = Counter()
    for faces in product(range(1, 11), repeat=3):
        mission = clone(at.mission)
        fire_sams(Sortie(at.content, mission, ScriptedDice([*faces, 10]), []), ())
        fates["near miss" if mission.hornet(300).near_miss else mission.hornet(300).condition] += 1
    counted = [fates[fate] / 1000 for fate in ("near miss", Condition.DAMAGED, Condition.DESTROYED)]
    assert odds.incoming(at.content, at.mission, at.mission.hornet(300), Threat.SAMS) == pytest.approx(counted)


def test_a_harm_needs_a_radar_and_never_harms_a_site_without_one():
    systems = {Area.EAST: "sa-14", Area.WEST: "sa-13", Area.TARGET: ["sa-9", "sa-6"]}
    at = defended([striker(Store.HARM)], systems, phase=Phase.HARMS)
    assert {order.aim for order in at.options("attack.300.harm.0")} == {None, SAMS[Area.WEST], SAMS[Area.TARGET]}
    at.play(Attack(300, Store.HARM, 0, SAMS[Area.TARGET]), rolls=[10])
    assert at.mission.sams[Area.TARGET] == Sams(Site.SMALL)


@pytest.mark.parametrize(("system", "warning"), [("sa-14", "No reported SAM has a radar"), ("sa-13", "")])
def test_the_plan_warns_of_a_harm_with_nothing_to_home_on(system, warning):
    sheet = defended([], {Area.EAST: system}, phase=Phase.PLAN).game.questions([Hang(0, Slot.LEFT_1, Store.HARM)])
    assert next(entry for entry in sheet.entries if entry.key == "hang.0.left_1").answer.label.warning == warning


@pytest.mark.parametrize(("system", "change"), [("sa-7", -2), ("rbs-70", -1), ("sa-8", 0), ("rapier", 1)])
def test_a_sites_platform_makes_it_harder_or_easier_to_hit(system, change):
    at = defended([striker(Store.MAVERICK)], {Area.EAST: system}, phase=Phase.ATTACK)
    assert at.play(Attack(300, Store.MAVERICK, 0, SAMS[Area.EAST]), rolls=[3]).events[0].roll.total == 3 + change
