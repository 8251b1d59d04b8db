"""The base game under the expansion: the display, attacks, rescue, the debrief, days and the squadron."""

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import Conduct, Pace
from rules.cthulhu import events
from rules.cthulhu.areas import NEIGHBOURS, RANGE, Area
from rules.cthulhu.orders import (
    Aim,
    Arm,
    Assign,
    Duty,
    Enlist,
    Evade,
    Launch,
    Muster,
    Refuel,
    ShoreLeave,
    Spend,
    Task,
    Withdraw,
)
from rules.cthulhu.preflight import prospect
from rules.cthulhu.ruleset import CTHULHU
from rules.cthulhu.state import Phase
from rules.cthulhu.terms import TARGET, Fate, Occasion, Rank, Side, Status, Timing, Track
from tests.rules.cthulhu.builder import (
    BUILT_IN,
    FAST,
    HIGH,
    LOW,
    SLOW,
    attack,
    flier,
    on_deck,
    over_target,
    pilot,
    target,
    under_fire,
)

CENTER, NORTH = Area.CENTER, Area.N_APPROACH


def test_the_display_has_21_areas_no_more_than_3_from_the_center():
    assert sorted(RANGE[CENTER].values()) == [0] + [1] * 4 + [2] * 8 + [3] * 8
    assert all(area in NEIGHBOURS[other] for area in Area for other in NEIGHBOURS[area])


class TestAttacks:
    @pytest.mark.parametrize(
        ("traits", "hits"), [([], 3 + 1), (["dispersed"], 1 + 1), (["hardened"], 2), (["small"], 2)]
    )
    def test_each_number_reached_is_a_hit_as_the_traits_allow(self, traits, hits):
        table = over_target([flier("otter", altitude=LOW, load={"mk-83": 2})], card=target(traits=traits))
        assert table.step(*attack("otter", TARGET, {"mk-83": 2}), rolls=[10, 5]).mission.hits == hits

    @pytest.mark.parametrize(
        ("weapon", "area", "altitude", "foe", "allowed"),
        [
            ("mk-82", CENTER, LOW, TARGET, True),
            ("mk-82", NORTH, LOW, TARGET, False),
            ("mk-82", CENTER, HIGH, TARGET, False),
            ("agm-88", Area.N_PRE, HIGH, 1, True),
            ("agm-88", Area.N_PRE, HIGH, 2, False),
            ("aim-9", NORTH, LOW, 3, True),
            ("aim-9", NORTH, LOW, 1, False),
            ("agm-65e2", NORTH, LOW, 3, False),
        ],
    )
    def test_a_weapon_needs_its_range_altitude_and_kind_of_foe(self, weapon, area, altitude, foe, allowed):
        flight = [flier("otter", area, altitude, {weapon: 1}), flier("gull", load={"aim-9": 1})]
        table = over_target(flight, [("sa-6", CENTER), ("citadel", CENTER), ("mig-21", CENTER)])
        assert (not table.refusal(*attack("otter", foe, {weapon: 1}))) == allowed

    def test_the_cannon_is_never_used_up_nor_mixed_with_counters(self):
        table = over_target([flier("otter", load={"aim-9": 1, "aim-120": 1})], [("byakhee", CENTER)])
        assert "instead of" in table.refusal(*attack("otter", 1, {"aim-9": 1, "cannon": 1}))
        guns = attack("otter", 1, {"aim-9": 0, "cannon": 1})
        assert "instead of" in table.refusal(*guns, Launch("otter", FAST, "aim-120", 0, 1))
        assert table.play(*guns, rolls=[10]).mission.kills == 1

    @pytest.mark.parametrize(
        ("bombs", "area", "total"), [(2, CENTER, 5), (3, CENTER, 4), (6, CENTER, 2), (6, NORTH, 5)]
    )
    def test_ground_weapons_hurt_in_a_dogfight(self, bombs, area, total):
        table = over_target([flier("otter", load={"aim-9": 1, "mk-82": bombs})], [("byakhee", area)])
        assert table.step(*attack("otter", 1, {"aim-9": 1}), rolls=[5]).seen(events.Fired)[0].roll.total == total

    def test_jettison_is_asked_when_a_bandit_has_closed(self):
        table = over_target([flier("otter", load={"mk-82": 5})], [("byakhee", CENTER)], Phase.JETTISON).run()
        assert table.step(Spend("otter", Occasion.JETTISON, "mk-82", 3))["otter"].load == {"mk-82": 2}

    def test_the_odds_shown_are_the_share_of_faces_that_kill(self):
        def table():
            flight = [
                flier(pilot("otter", stress=5, air=2), load={"aim-9": 2, "mk-82": 3}),
                flier("oracle", Area.N_PRE),
            ]
            return over_target(flight, [("mig-21", CENTER)])

        shot = attack("otter", 1, {"aim-9": 2})
        kills = sum(table().step(*shot, rolls=[a, b]).mission.kills for a in range(1, 11) for b in range(1, 11))
        assert table().label(shot[1], shot[0]).odds == f"{kills}% to kill"

    def test_the_odds_of_evading_are_those_of_the_lower_die(self):
        def table():
            return under_fire([flier("otter"), flier("static", Area.N_STAND_OFF)], [("citadel", CENTER)])

        evade = Evade("otter", True)
        ends = [table().step(evade, rolls=[a, b])["otter"] for a in range(1, 11) for b in range(1, 11)]
        damaged, destroyed = sum(one.damaged for one in ends), sum(not one.present for one in ends)
        assert table().label(evade).odds == f"{damaged}% Damaged, {destroyed}% Destroyed"

    def test_awareness_buys_an_attack_in_the_other_step_from_the_leader_or_an_e2c(self):
        slow = [flier(pilot(key, fast=False), load={"agm-65": 1}) for key in ("otter", "gull", "keel")]
        givers = [flier(pilot("anvil", rank=Rank.ACE, awareness=1)), flier(pilot("oracle", awareness=1))]
        table = over_target([*slow, *givers, flier(pilot("moth", awareness=3))])
        shots = [order for one in slow for order in attack(one.pilot.id, TARGET, {"agm-65": 1})]
        assert "no Situational Awareness is left" in table.refusal(*shots)
        table.play(*shots[:4], rolls=[1]).play(*shots[2:4], rolls=[1])
        assert [event.giver.id for event in table.seen(events.AwarenessSpent)] == ["oracle", "anvil"]

    def test_a_fast_pilot_without_awareness_has_no_slow_attack(self):
        flight = [flier("otter", load={"agm-65": 1}), flier(pilot("gull", fast=False), load={"agm-65": 1})]
        assert over_target(flight, phase=Phase.SLOW).refusal(Aim("otter", SLOW, TARGET))

    def test_at_brisk_pace_one_vote_fires_everyone_and_nobody_shoots_at_a_wreck(self):
        flight = [flier(key, load={"aim-9": 1, "agm-65": 1}) for key in ("otter", "gull", "keel")]
        table = over_target(flight, [("mig-21", NORTH)])
        table.game.conduct = Conduct(Pace.BRISK)
        orders = [
            *attack("otter", TARGET, {"agm-65": 1}),
            *attack("gull", 1, {"aim-9": 1}),
            *attack("keel", 1, {"aim-9": 1}),
        ]
        table.play(*orders, rolls=[10, 10])
        assert [shot.pilot.id for shot in table.seen(events.Fired)] == ["gull", "otter"]

    def test_objectives_are_counted_by_kills_and_spires_hinder_them(self):
        card = target(objective="bandit", hits=1)
        table = over_target(
            [flier("otter", load={"aim-9": 1, "agm-65": 1})], [("spire", NORTH), ("byakhee", NORTH)], card=card
        )
        assert table.refusal(Aim("otter", FAST, TARGET))
        table.step(*attack("otter", 2, {"aim-9": 1}), rolls=[7])
        assert (table.seen(events.Fired)[0].roll.total, table.mission.destroyed) == (6, True)


class TestUnderFire:
    def test_a_site_takes_the_nearest_aircraft_at_an_altitude_that_it_reaches(self):
        flight = [flier("otter", altitude=LOW), flier("gull", NORTH), flier("keel", Area.N_PRE)]
        assert under_fire(flight, [("sa-10", CENTER)]).mission.threat.victims == ["gull"]

    def test_stress_beyond_the_shaken_band_loses_his_weapons(self):
        table = under_fire([flier(pilot("otter", stress=7), load={"mk-82": 2})], [("byakhee", CENTER)])
        otter = table.play(Evade("otter", True), rolls=[1, 1])["otter"]
        assert (otter.pilot.status, otter.load) == (Status.UNFIT, {})

    @pytest.mark.parametrize(
        ("area", "hits", "may"), [(NORTH, 9, False), (NORTH, 10, True), (Area.N_STAND_OFF, 0, True)]
    )
    def test_the_flight_may_leave_once_the_target_is_destroyed_or_all_stand_off(self, area, hits, may):
        table = over_target([flier("otter", area)], phase=Phase.MOVE)
        table.mission.hits = hits
        assert (not table.refusal(Withdraw(True))) == may

    def test_the_fifth_turn_is_the_last(self):
        assert over_target([flier("otter")], phase=Phase.WITHDRAW, turn=4).step().mission.turn == 5
        assert over_target([flier("otter")], phase=Phase.WITHDRAW, turn=5).step().mission.leg is Timing.HOME_BOUND


class TestComingHome:
    @pytest.mark.parametrize(
        ("roll", "stress", "fate", "points"), [(8, 3, "serving", -1), (5, 5, "serving", -1), (4, 0, "missing", -3)]
    )
    def test_rescue_adds_the_weight_spent_and_takes_off_the_distance(self, roll, stress, fate, points):
        flight = [flier("otter", load={"mk-83": 2}), flier("gull", present=False, fell=Timing.OVER_TARGET)]
        table = over_target(flight, phase=Phase.RESCUE, leg=Timing.HOME_BOUND, band={"payload": -1})
        table.step(Spend("otter", Occasion.RESCUE, "mk-83", 1), rolls=[roll]).step().step()
        gull = table.state.pilot("gull")
        assert (gull.stress, gull.fate, table.state.log.points) == (stress, Fate(fate), points)

    @pytest.mark.parametrize(("hits", "experience", "points", "recon"), [(9, 1, 0, 0), (10, 2, 2, 2), (13, 2, 3, 2)])
    def test_the_debrief_scores_the_target_its_overkill_and_its_tracks(self, hits, experience, points, recon):
        card = target(overkill=3, stress=1, tracks={"recon": 2})
        flight = [flier(pilot("otter", stress=1, cool=1))]
        table = over_target(flight, phase=Phase.DEBRIEF, leg=Timing.HOME_BOUND, card=card, band={"stress": 2})
        table.mission.hits = hits
        log, otter = table.step().state.log, table.state.pilot("otter")
        assert (otter.experience, log.points, log.tracks[Track.RECON]) == (experience, points, recon)
        assert otter.stress == 1 + 2 + 1 - 1

    @pytest.mark.parametrize("rank", list(Rank))
    def test_promotion_climbs_the_six_ranks_and_stops_at_ace(self, rank):
        table = over_target([flier(pilot("otter", rank=rank, promotion=1))], phase=Phase.DEBRIEF, leg=Timing.HOME_BOUND)
        assert table.step().state.pilot("otter").rank.level == min(rank.level + 1, 5)


class TestDays:
    def test_the_region_takes_weight_unless_a_tanker_is_bought_and_special_weapons_cost_so(self):
        table = on_deck([pilot("otter")], band={"payload": -2}, so=6)
        seat, tanker = Assign(0, "otter"), Refuel(0, True)
        assert table.refusal(seat, Arm(0, "mk-82", 7)) and not table.refusal(seat, tanker, Arm(0, "mk-82", 8))
        assert "costs 6 SO points, with 5 left" in table.refusal(seat, tanker, Arm(0, "gbu-16", 3))
        assert table.step(seat, tanker, Arm(0, "gbu-16", 2), Arm(0, "mk-82", 4)).state.log.so == 6 - 1 - 4

    def test_an_e2c_flies_outside_the_limit_and_the_unfit_do_not_fly(self):
        table = on_deck(
            [pilot("otter"), pilot("gull"), pilot("oracle"), pilot("keel", stress=9)], card=target(aircraft=1)
        )
        assert not table.refusal(Assign(0, "otter"), Assign(1, "oracle"))
        assert table.refusal(Assign(0, "otter"), Assign(1, "gull"))
        assert table.refusal(Assign(0, "keel")) == "Keel is Unfit."

    def test_tracks_and_improvements_change_the_mission(self):
        table = on_deck([pilot("otter")], card=target(sites={"center": 2}, bandits={"center": 2}), phase=Phase.TASKING)
        table.state.log.tracks = dict.fromkeys(Track, 99)
        table.state.in_play = ["84"]
        mission, tracks = prospect(table.game.content, table.state, "t"), BUILT_IN.tracks
        (eyrie,) = BUILT_IN.targets["84"].improvement
        assert mission.hits_needed == 10 + tracks.infra[-1]
        assert mission.center_draws == {
            Side.SITE: 2 + tracks.intel[-1].sites,
            Side.BANDIT: 2 + tracks.intel[-1].bandits + eyrie.value,
        }

    def test_a_scramble_stops_the_draw_and_must_be_flown(self):
        table = on_deck([pilot("otter")], card=target(traits=["scramble"]), phase=Phase.DAWN)
        table.state.target_deck, table.state.offered, table.state.flown_today = ["62", "t"], [], []
        assert table.step(picks=["t"]).state.target_deck == ["62"]
        assert "must be flown" in table.refusal(Task(Duty.STAND_DOWN))

    def test_a_secondary_is_offered_after_the_first_mission_to_those_who_stayed(self):
        flew = pilot("gull")
        flew.flew_today = True
        table = on_deck([pilot("otter"), flew], card=target(traits=["secondary"]), phase=Phase.DUSK)
        table.state.flown_today = ["62"]
        table.run().play(Task(Duty.STRIKE, "t"))
        assert "already flown" in table.refusal(Assign(0, "gull"))

    def test_a_day_off_rests_everyone_and_sets_each_track_back(self):
        table = on_deck([pilot("otter", stress=9, cool=1)], phase=Phase.TASKING)
        table.state.log.tracks[Track.INTEL] = 2
        table.play(Task(Duty.STAND_DOWN), ShoreLeave(True))
        log = table.state.log
        assert (table.state.pilots[0].stress, log.so, log.day, list(log.tracks.values())) == (3, 11, 2, [0, 1, 0])

    def test_two_more_targets_cost_2_so_once_a_day(self):
        table = on_deck([pilot("otter")], phase=Phase.TASKING)
        table.state.target_deck = ["62", "64", "65"]
        table.step(Task(Duty.RECONNOITRE), picks=["62", "65"])
        assert (table.state.offered, table.state.log.so) == (["t", "62", "65"], 18)

    @pytest.mark.parametrize(("short", "grade", "won"), [(0, "Good", True), (1, "Adequate", False)])
    def test_the_last_day_ends_in_a_grade(self, short, grade, won):
        table = on_deck([pilot("otter")], phase=Phase.DUSK)
        log = table.state.log
        log.day, log.ladder = log.days, [rung._replace(points=at + short - 2) for at, rung in enumerate(log.ladder)]
        assert (table.step().game.progress.outcome, table.game.progress.won) == (grade, won)


class TestTheSquadron:
    def start(self, length):
        return Game.start(CTHULHU, BUILT_IN, f"cthulhu-rlyeh-{length}", SeededDice(1), Conduct())[0]

    @pytest.mark.parametrize(
        ("length", "ranks", "so"),
        [
            ("short", [1, 2, 4, 1, 0], 21 - 3 + 4),
            ("medium", [1, 2, 5, 1, 1], 42 - 6 + 8),
            ("long", [1, 2, 6, 2, 1], 63 - 9 + 12),
        ],
    )
    def test_its_ranks_and_its_aircrafts_cost_follow_the_length(self, length, ranks, so):
        game = self.start(length)
        game.play(game.canonical([Enlist(0, "wraith"), Enlist(1, "mule")]), SeededDice(1))
        assert [sum(one.rank is rank for one in game.state.pilots) for rank in list(Rank)[:5]] == ranks
        assert game.state.log.so == so

    def test_a_drone_takes_only_an_average_place(self):
        game = self.start("short")
        assert [Enlist(place, "golem") in game.questions([Enlist(place, "golem")]).orders for place in (0, 1)] == [
            False,
            True,
        ]

    def test_a_random_squadron_earns_so(self):
        assert events.SoChanged(12, "a random squadron") in self.start("medium").play([Muster(True)], SeededDice(1))
