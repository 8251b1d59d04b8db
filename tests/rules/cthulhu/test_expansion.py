"""The expansion's other rules and examples: set-up, drones, placement, Insanity, weapons, replacements, Overlords."""

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import Conduct
from rules.cthulhu import events
from rules.cthulhu.areas import D20, Area
from rules.cthulhu.arming import carriable, price
from rules.cthulhu.orders import Aim, Arm, Assign, Duty, Evade, Rebuild, Recruit, Suppress, Task
from rules.cthulhu.ruleset import CTHULHU
from rules.cthulhu.state import Phase
from rules.cthulhu.terms import TARGET, Fate, Phobia, Rank, Status, Timing
from tests.rules.cthulhu.builder import (
    BUILT_IN,
    FAST,
    LOW,
    attack,
    flier,
    meeting,
    on_deck,
    over_target,
    pilot,
    revised,
    suppress,
    target,
    under_fire,
)

CENTER, NORTH = Area.CENTER, Area.N_APPROACH


def landing(flight, **campaign):
    return over_target(flight, phase=Phase.DEBRIEF, leg=Timing.HOME_BOUND, **campaign)


@pytest.mark.parametrize(("campaign", "cultists", "ordinary"), [("rlyeh", 0, 0), ("mediterranean", 15, 5)])
def test_the_cup_and_the_event_deck_are_built_as_the_campaign_says(campaign, cultists, ordinary):
    state = Game.start(CTHULHU, BUILT_IN, f"cthulhu-{campaign}-short", SeededDice(1), Conduct())[0].state
    green = sum(counter.count for counter in BUILT_IN.counters.values() if not counter.cultist)
    assert sorted(BUILT_IN.counters[key].cultist for key in state.cup) == [False] * green + [True] * cultists
    assert sorted(BUILT_IN.events[key].cthulhu for key in state.event_cards) == [False] * ordinary + [True] * 10


def test_the_d20_gives_the_six_printed_areas_and_every_area_but_the_center_once():
    printed = {2: "Northeast Stand-Off", 6: "Southwest Stand-Off", 9: "Northwest Pre-Approach"}
    printed |= {11: "Northeast Pre-Approach", 12: "East Pre-Approach", 19: "East Approach"}
    assert {face: D20[face - 1].label for face in printed} == printed
    assert sorted([*D20, CENTER]) == sorted(Area)


class TestDrones:
    def test_they_carry_4_whatever_the_region_or_the_improvements(self):
        table = on_deck([pilot("golem")], band={"payload": -3})
        table.mission.payload = -1
        assert [not table.refusal(Assign(0, "golem"), Arm(0, "mk-82", count)) for count in (4, 5)] == [True, False]

    def test_they_evade_without_stress_and_suppress_as_normal(self):
        table = under_fire([flier("golem", load={"agm-65e2": 1})], [("citadel", CENTER)])
        assert not table.refusal(Suppress("golem"))
        table.play(Evade("golem", True), rolls=[10, BUILT_IN.enemies["citadel"].numbers[1]])
        assert (table["golem"].damaged, table["golem"].pilot.stress) == (True, 0)

    def test_no_insanity_reaches_them(self):
        table = under_fire([flier("golem")], [], card=target(insanity={"number": 10}))
        assert table.seen(events.SanityTested) == []
        dread = {"name": "Dread", "effects": [{"effect": "insanity", "who": "random"}]}
        table = meeting(dread, [flier("golem"), flier("otter")]).step(picks=["acrophobia"])
        assert [one.pilot.insanity for one in table.mission.flight] == [0, 1]

    def test_a_lost_one_needs_no_rescue_costs_no_points_and_is_replaced_for_4_so(self):
        lost = flier("golem", present=False, fell=Timing.OVER_TARGET)
        table = over_target([flier("otter"), lost], phase=Phase.RESCUE, leg=Timing.HOME_BOUND).run()
        assert (table.state.log.points, table.state.pilot("golem").fate) == (0, Fate.WRECKED)
        table.play(Task(Duty.STRIKE, "t"), Rebuild("golem", True))
        assert table.state.log.so == 20 - 4
        assert not table.refusal(Assign(0, "golem"))

    @pytest.mark.parametrize("who", ["golem", "wraith"])
    def test_they_share_the_f35s_stealth_which_fails_at_range_0(self, who):
        needed = BUILT_IN.aircraft["f-35c"].stealth
        assert under_fire([flier(who, NORTH)], [("citadel", CENTER)], rolls=[needed]).state.phase is Phase.MOVE
        assert under_fire([flier(who, NORTH)], [("citadel", CENTER)], rolls=[needed - 1]).mission.threat
        assert under_fire([flier(who)], [("citadel", CENTER)]).mission.threat


class TestInsanity:
    def advance(self, afflicted, *changes, picks=()):
        effects = [{"effect": "insanity", "who": "all", "value": change} for change in changes]
        table = meeting({"name": "Dread", "effects": effects}, [flier(afflicted, load={"mk-82": 1})])
        return table.step(picks=picks)["otter"]

    @pytest.mark.parametrize(("levels", "experience"), [(1, 1), (2, 3), (3, 6), (4, 6)])
    def test_each_level_earns_its_experience_under_one_phobia(self, levels, experience):
        otter = self.advance(pilot("otter"), levels, picks=["kopophobia"]).pilot
        assert (otter.phobia, otter.insanity, otter.experience) == (Phobia.KOPOPHOBIA, levels, experience)

    def test_a_regained_level_earns_its_experience_again(self):
        assert self.advance(pilot("otter", "kopophobia", 2), -1, 1).pilot.experience == 2

    def test_a_retreat_from_level_1_returns_the_counter(self):
        otter = self.advance(pilot("otter", "kopophobia", 1), -2).pilot
        assert (otter.phobia, otter.insanity) == (None, 0)

    def test_level_4_is_unfit_for_good(self):
        otter = self.advance(pilot("otter", "kopophobia", 3), 1, -1)
        assert (otter.pilot.insanity, otter.pilot.status, otter.load) == (4, Status.UNFIT, {})

    def test_no_two_pilots_share_a_counter(self):
        table = under_fire(
            [flier("otter"), flier(pilot("gull", "monophobia", 1), Area.N_STAND_OFF)], [("mi-go", CENTER)]
        )
        with pytest.raises(ValueError, match="monophobia"):
            table.play(rolls=[10], picks=["monophobia"])

    @pytest.mark.parametrize(
        ("number", "exposure", "reached"),
        [
            (4, "if low", ["gull", "keel"]),
            (5, "in center or approach", ["otter", "gull"]),
            (3, "anywhere", ["otter", "gull", "keel"]),
        ],
    )
    @pytest.mark.parametrize(("over", "cool", "level"), [(0, 0, 2), (1, 0, 1), (0, 1, 1)])
    def test_the_three_printed_target_attacks(self, number, exposure, reached, over, cool, level):
        places = {"otter": (CENTER,), "gull": (NORTH, LOW), "keel": (Area.N_PRE, LOW)}
        flight = [flier(pilot(key, "plutophobia", 1, cool=cool), *place) for key, place in places.items()]
        card = target(insanity={"number": number, "exposure": exposure})
        table = under_fire(flight, [], rolls=[number + over] * len(reached), card=card)
        assert [test.pilot.id for test in table.seen(events.SanityTested)] == reached
        assert [table[key].pilot.insanity for key in reached] == [level] * len(reached)

    def test_a_destroyed_target_makes_no_attack(self):
        table = over_target([flier("otter")], phase=Phase.ENEMY, card=target(insanity={"number": 10}))
        table.mission.hits = 10
        assert table.run().seen(events.SanityTested) == []

    @pytest.mark.parametrize(
        ("roll", "who"), [(1, "banzai"), (2, "boston"), (3, None), (4, "wedge"), (5, None), (10, None)]
    )
    def test_the_printed_post_mission_example(self, roll, who):
        minds = [pilot(key, "plutophobia", 1, cool=5) for key in ("banzai", "boston", "wedge")]
        downed = flier(minds[1], present=False, fell=Timing.OVER_TARGET)
        downed.pilot.fate = Fate.MISSING
        table = landing([flier(minds[0]), downed, flier("golem"), flier(minds[2])], band={"insanity_rolls": 2})
        table.step(rolls=[roll, roll])
        assert [(event.pilot.id, event.level) for event in table.seen(events.InsanityChanged)] == (
            [(who, 2), (who, 3)] if who else []
        )

    def test_a_pilot_whom_the_post_mission_roll_takes_to_level_4_is_lost_at_that_debrief(self):
        table = landing([flier(pilot("otter", "kopophobia", 3))], band={"insanity_rolls": 1}).step(rolls=[1])
        assert (table.state.pilot("otter").fate, table.state.vacancies) == (Fate.INSANE, ["otter"])
        assert table.state.log.points == -1


class TestWeapons:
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
    def test_the_agm_65e2_gains_3_once_against_sites_and_vehicles(self, weapon, foe, traits, bonus):
        sites = [("spire" if foe == 1 else "monolith", Area.S_APPROACH), ("zsu-23", NORTH)]
        table = over_target([flier("otter", load={weapon: 1})], sites, card=target(traits=traits))
        assert table.step(*attack("otter", foe, {weapon: 1}), rolls=[2]).seen(events.Fired)[0].roll.total == 2 + bonus

    @pytest.mark.parametrize(("weapon", "since"), [("agm-65e2", 2013), ("b83", 1983)])
    def test_the_new_weapons_have_their_years(self, weapon, since):
        assert [weapon in carriable(BUILT_IN, "av-8b", year) for year in (since - 1, since)] == [False, True]

    def test_they_go_wherever_their_kin_do(self):
        for key, aircraft in BUILT_IN.aircraft.items():
            weapons = carriable(BUILT_IN, key, 2015)
            assert ("agm-65e2" in weapons) == ("agm-65" in aircraft.weapons)
            assert ("b83" in weapons) == ("mk-83" in aircraft.weapons or "gbu-16" in aircraft.weapons)
            assert "b83" not in weapons or BUILT_IN.weapons["b83"].weight <= aircraft.payload
        scarce = revised(BUILT_IN, campaigns={"c": revised(BUILT_IN.campaigns["rlyeh"], special_weapons=["agm-65"])})
        assert price(scarce, "c", "agm-65e2") == 1

    @pytest.mark.parametrize(("bomb", "fits"), [("mk-83", True), ("gbu-16", True), ("mk-84", False)])
    def test_either_a_mk_83_or_a_gbu_16_station_takes_a_b83(self, bomb, fits):
        content = revised(BUILT_IN, aircraft={"jet": revised(BUILT_IN.aircraft["fa-18c"], weapons=[bomb])})
        assert ("b83" in carriable(content, "jet", 2015)) == fits

    @pytest.mark.parametrize(
        ("area", "foe", "left", "points"), [(CENTER, TARGET, [3, 4], True), (NORTH, 3, [1, 2], False)]
    )
    def test_a_b83_clears_its_area_and_in_the_center_meets_overkill(self, area, foe, left, points):
        enemies = [("citadel", CENTER), ("f-22", CENTER), ("spire", NORTH), ("shan", NORTH)]
        table = over_target(
            [flier("otter", area, load={"b83": 1})], enemies, card=target(overkill=5, traits=["hardened"])
        )
        mission = table.step(*attack("otter", foe, {"b83": 1})).mission
        assert [enemy.number for enemy in mission.enemies] == left
        assert (mission.destroyed, mission.hits_wanted == 0, table["otter"].load) == (points, points, {})

    def test_a_b83_in_the_center_destroys_a_target_of_objectives_wherever_they_are(self):
        card = target(objective="site", hits=3)
        table = over_target([flier("otter", load={"b83": 1})], [("citadel", NORTH)] * 3, card=card)
        assert table.step(*attack("otter", TARGET, {"b83": 1})).mission.destroyed

    def test_an_ecm_pod_does_nothing_against_the_targets_insanity_attack(self):
        podded = flier(pilot("otter", "plutophobia", 1), load={"ecm-pod": 1})
        assert under_fire([podded], [], rolls=[6], card=target(insanity={"number": 6}))["otter"].pilot.insanity == 2

    @pytest.mark.parametrize(
        ("kind", "works"), [("sa-6", True), ("mig-29", True), ("citadel", False), ("mi-go", False)]
    )
    def test_an_ecm_pod_works_only_on_cultists(self, kind, works):
        table = under_fire([flier("otter", load={"ecm-pod": 1})], [(kind, CENTER)], rolls=[6] * works)
        assert (table.mission.threat is None) == works

    @pytest.mark.parametrize(
        ("year", "traits", "allowed"), [(2008, [], False), (2008, ["fixed"], True), (2009, [], True)]
    )
    def test_jdams_need_a_fixed_target_only_until_2008(self, year, traits, allowed):
        flight = [flier("otter", load={"gbu-38": 1}), flier("gull", load={"agm-65": 1})]
        table = over_target(flight, card=target(traits=traits), year=year)
        assert (not table.refusal(Aim("otter", FAST, TARGET))) == allowed


class TestReplacements:
    def vacancy(self, lost, others=()):
        table = on_deck([pilot(lost), *map(pilot, others)], phase=Phase.REPLACEMENT)
        table.state.pilots[0].fate, table.state.vacancies = Fate.MISSING, [lost]
        return table

    @pytest.mark.parametrize(
        ("rolls", "rank", "level"),
        [((1,), Rank.NEWBIE, 0), ((2, 3), Rank.GREEN, 1), ((4, 8), Rank.AVERAGE, 2), ((9, 10), Rank.SKILLED, 3)],
    )
    def test_the_printed_table_with_no_experience_for_his_insanity(self, rolls, rank, level):
        for roll in rolls:
            table = self.vacancy("wraith").step(rolls=[roll], picks=["shade", *["monophobia"] * bool(level)])
            shade = table.state.pilot("shade")
            assert (shade.rank, shade.insanity, shade.experience, bool(shade.phobia)) == (rank, level, 0, bool(level))

    def test_with_none_left_for_that_aircraft_the_crew_picks_any_pilot(self):
        table = self.vacancy("oracle", ["lighthouse", "almanac"]).run()
        assert table.refusal(Recruit("oracle", "golem")) == "not asked"
        assert table.step(Recruit("oracle", "rook"), rolls=[1]).state.serving[-1].id == "rook"


@pytest.mark.parametrize(
    ("overlords", "grade"),
    [(["66", "70"], None), (["66", "70", "75"], "Dismal"), (["66", "70", "75", "80"], "Dismal")],
)
def test_three_or_more_overlords_at_the_end_of_a_day_lose_the_campaign(overlords, grade):
    table = on_deck([pilot("otter")], phase=Phase.DUSK)
    table.state.in_play, table.state.flown_today = [*overlords, "84"], []
    table.state.log.ladder = [rung._replace(points=0) for rung in table.state.log.ladder]
    assert (table.step().state.log.grade, table.state.log.won) == (grade, False)


def test_an_overlord_stays_in_play_while_other_targets_are_discarded():
    table = on_deck([pilot("otter")], phase=Phase.DAWN)
    table.state.target_deck, table.state.offered, table.state.flown_today = ["62", "70"], [], []
    table.step(picks=["70"]).state.phase = Phase.DUSK
    assert (table.step().state.in_play, table.state.target_discards) == (["70"], ["62"])


def test_a_pilot_may_suppress_twice_in_a_turn_and_a_hit_does_not_kill():
    table = under_fire([flier("otter", load={"aim-9": 2})], [("byakhee", CENTER)] * 2)
    for _ in range(2):
        table.play(*suppress("otter", {"aim-9": 1}), rolls=[6])
    assert (len(table.seen(events.Suppressed)), len(table.mission.enemies)) == (2, 2)
