"""The Enemy Attack step, with each of the Cthulhu Forces and the rulebook's three examples."""

import pytest

from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Evade, NextAttacker
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import TARGET, Harm, Status
from tests.rules.cthulhu.positions import (
    BUILT_IN,
    CENTER,
    LOW,
    NORTH,
    attack,
    flier,
    over_target,
    pilot,
    suppress,
    under_fire,
)

EAST_APPROACH, SOUTH_APPROACH, FAR_AWAY = 19, 20, 1


def attackers(table):
    return [event.enemy.name for event in table.seen(events.Threatened)]


@pytest.mark.parametrize("kind", ["shantak", "citadel", "tower", "hunting-horror"])
def test_a_normal_attack_gives_stress_then_damage_then_destruction(kind):
    stress, damage, destruction = BUILT_IN.enemies[kind].numbers
    outcomes = []
    for roll in (stress - 1, stress, damage, destruction):
        flight = [flier("otter", load={"mk-82": 2}), flier("gull", Area.N_STAND_OFF)]
        otter = under_fire(flight, [(kind, CENTER)]).play(rolls=[roll])["otter"]
        outcomes.append((otter.pilot.stress, otter.damaged, bool(otter.load), otter.present))
    assert outcomes == [
        (0, False, True, True),
        (1, False, True, True),
        (2, True, False, True),
        (0, False, False, False),
    ]


def test_a_byakhee_cannot_destroy_with_one_attack_but_two_can():
    table = under_fire([flier("otter"), flier("gull", Area.N_STAND_OFF)], [("byakhee", CENTER)] * 2).play(rolls=[10])
    assert (table.seen(events.EnemyRolled)[0].harm, table["otter"].present) == (Harm.DAMAGED, True)
    assert not table.play(rolls=[10])["otter"].present


def test_blupes_explode_on_each_aircraft_in_their_area_and_are_gone():
    stress = BUILT_IN.enemies["blupes"].numbers[0]
    table = under_fire([flier("otter"), flier("gull"), flier("keel", NORTH)], [("blupes", CENTER)])
    table.play(Evade("gull", True), rolls=[stress, 10, 1])
    assert [one.pilot.stress for one in table.mission.flight] == [1, 2, 0]
    assert table.mission.enemies == []


def test_suppressed_blupes_attack_nobody_and_are_still_destroyed():
    table = under_fire([flier("otter"), flier("gull", load={"aim-9": 1})], [("blupes", CENTER)])
    table.play(*suppress("gull", {"aim-9": 1}), rolls=[10])
    assert (table.seen(events.EnemyRolled), table.mission.enemies) == ([], [])


def test_blupes_with_nobody_in_their_area_wait():
    assert len(under_fire([flier("otter", NORTH)], [("blupes", CENTER)]).mission.enemies) == 1


@pytest.mark.parametrize(("kind", "ends"), [("hunting-horror", Area.N_PRE), ("byakhee", NORTH)])
def test_a_hunting_horror_moves_two_areas_where_others_move_one(kind, ends):
    table = over_target([flier("otter", Area.NE_STAND_OFF)], [(kind, CENTER)], Phase.MOVE)
    assert table.step(picks=[NORTH, Area.N_PRE][: 1 + (ends is Area.N_PRE)]).mission.enemies[0].area is ends


def test_a_hunting_horror_stops_at_its_prey():
    table = over_target([flier("otter", NORTH)], [("hunting-horror", CENTER)], Phase.MOVE).step()
    assert table.mission.enemies[0].area is NORTH


@pytest.mark.parametrize(("rolls", "level"), [([3], 1), ([4], 2), ([10], 2), ([10, 3], 1)])
def test_a_mi_go_advances_insanity_on_4_and_does_no_damage(rolls, level):
    table = under_fire([flier(pilot("otter", "plutophobia", 1, cool=3))], [("mi-go", CENTER)])
    otter = table.play(Evade("otter", len(rolls) == 2), rolls=rolls)["otter"]
    assert (otter.pilot.insanity, otter.damaged) == (level, False)


def test_a_suppressed_mi_go_advances_nothing():
    table = under_fire([flier("otter", load={"aim-9": 1})], [("mi-go", CENTER)])
    assert table.play(*suppress("otter", {"aim-9": 1}), rolls=[10])["otter"].pilot.insanity == 0


def test_a_mi_go_passes_over_a_drone_for_a_pilot_further_off():
    table = under_fire([flier("golem"), flier("otter", NORTH)], [("mi-go", CENTER)])
    assert table.mission.threat.victims == ["otter"]


@pytest.mark.parametrize(("kind", "number"), [("shan", 5), ("monolith", 3)])
def test_shan_and_monoliths_displace_by_the_d20_unless_evaded_or_suppressed(kind, number):
    def table():
        return under_fire([flier("otter", altitude=LOW)], [(kind, CENTER)])

    assert table().play(rolls=[number - 1])["otter"].area is CENTER
    assert table().play(rolls=[number, EAST_APPROACH])["otter"].area is Area.E_APPROACH
    assert table().play(Evade("otter", True), rolls=[10, number - 1])["otter"].area is CENTER
    assert table().play(*suppress("otter", {"cannon": 1}), rolls=[10])["otter"].area is CENTER


@pytest.mark.parametrize(("roll", "summoned"), [(4, []), (5, ["Shantak #2"])])
def test_a_column_summons_on_5_a_bandit_that_attacks_at_once(roll, summoned):
    table = under_fire([flier("otter", NORTH)], [("column", CENTER)], rolls=[roll], cup=["tower-shantak"])
    assert attackers(table) == ["Column #1", *summoned]
    assert [enemy.area for enemy in table.mission.enemies[1:]] == [CENTER] * len(summoned)


def test_a_summons_can_be_suppressed_but_not_evaded():
    table = under_fire([flier("otter", load={"agm-65e2": 1})], [("column", CENTER)], cup=["tower-shantak"])
    assert table.refusal(Evade("otter", True)) == "not asked"
    assert len(table.play(*suppress("otter", {"agm-65e2": 1}), rolls=[4]).mission.enemies) == 1


def test_no_bandit_goes_back_in_the_cup():
    table = under_fire([flier("otter")], [("column", NORTH)], rolls=[10], cup=["tower-none"])
    assert (len(table.mission.enemies), table.mission.cup) == (1, ["tower-none"])


def test_each_spire_takes_1_from_attacks_on_the_target_only_and_never_attacks():
    def total(foe):
        table = over_target([flier("otter", load={"agm-65": 2})], [("spire", NORTH), ("spire", CENTER)])
        table.play(*attack("otter", foe, {"agm-65": 1}), rolls=[6])
        assert attackers(table) == []
        return table.seen(events.Fired)[0].roll.total

    assert (total(TARGET), total(1)) == (4, 6)


def test_displacement_brings_an_aircraft_under_a_site_that_has_not_attacked():
    table = under_fire([flier("otter", Area.N_PRE)], [("monolith", NORTH), ("citadel", Area.S_APPROACH)])
    assert attackers(table.play(rolls=[10, SOUTH_APPROACH])) == ["Monolith #1", "Citadel #2"]


def test_a_site_that_has_attacked_does_not_attack_the_displaced_aircraft():
    flight = [flier("otter", Area.N_PRE), flier("gull", Area.S_PRE)]
    table = under_fire(flight, [("monolith", NORTH), ("citadel", Area.S_APPROACH)])
    table.play(NextAttacker(2), rolls=[1]).play(rolls=[10, SOUTH_APPROACH])
    assert (attackers(table), table.state.phase) == (["Citadel #2", "Monolith #1"], Phase.MOVE)


def test_a_chain_of_monoliths_can_end_among_blupes():
    enemies = [("monolith", NORTH), ("monolith", Area.S_APPROACH), ("blupes", Area.E_APPROACH)]
    table = under_fire([flier("otter", Area.N_PRE)], enemies)
    table.play(rolls=[10, SOUTH_APPROACH]).play(rolls=[10, EAST_APPROACH]).play(rolls=[1])
    assert attackers(table) == ["Monolith #1", "Monolith #2", "Blupes #3"]


def test_displacement_can_save_an_aircraft_from_a_later_attack():
    table = under_fire([flier("otter")], [("monolith", CENTER), ("citadel", CENTER)])
    assert attackers(table.play(NextAttacker(1), rolls=[10, FAR_AWAY])) == ["Monolith #1"]


def test_a_pilot_may_suppress_twice_in_a_turn_and_a_hit_does_not_kill():
    table = under_fire([flier("otter", load={"aim-9": 2})], [("byakhee", CENTER)] * 2)
    for _ in range(2):
        table.play(*suppress("otter", {"aim-9": 1}), rolls=[6])
    assert (len(table.seen(events.Suppressed)), len(table.mission.enemies)) == (2, 2)


def test_a_site_takes_the_nearest_aircraft_at_an_altitude_that_it_reaches():
    flight = [flier("otter", altitude=LOW), flier("gull", NORTH), flier("keel", Area.N_PRE)]
    assert under_fire(flight, [("sa-10", CENTER)]).mission.threat.victims == ["gull"]


def test_stress_beyond_the_shaken_band_loses_his_weapons():
    table = under_fire([flier(pilot("otter", stress=7), load={"mk-82": 2})], [("byakhee", CENTER)])
    otter = table.play(Evade("otter", True), rolls=[1, 1])["otter"]
    assert (otter.pilot.status, otter.load) == (Status.UNFIT, {})


@pytest.mark.parametrize(("kind", "total"), [("citadel", 3), ("shantak", 4)])
def test_an_ea_18g_takes_1_from_a_sites_roll_and_nothing_from_a_bandits(kind, total):
    flight = [flier("otter"), flier("static", Area.N_STAND_OFF)]
    (rolled,) = under_fire(flight, [(kind, CENTER)]).play(rolls=[4]).seen(events.EnemyRolled)
    assert rolled.roll.total == total


@pytest.mark.parametrize(("roll", "harm", "awareness"), [(4, Harm.STRESS, 2), (7, Harm.DAMAGED, 0)])
def test_situational_awareness_is_lost_with_damage_but_not_with_stress(roll, harm, awareness):
    table = under_fire([flier(pilot("otter", awareness=2))], [("shantak", CENTER)]).play(rolls=[roll])
    assert (table.seen(events.EnemyRolled)[0].harm, table["otter"].awareness) == (harm, awareness)
