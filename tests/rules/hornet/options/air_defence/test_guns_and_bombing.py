"""AD.1 to AD.8, AD.11: crews, altitude, guns by calibre, release points and one's own bombs."""

import pytest

from rules.hornet.mission import odds
from rules.hornet.mission.ground_attack import TARGET
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import Opposition
from rules.hornet.model.events import FirePositionRolled, GroundAttacked
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.orders import Attack, Evade, FlightSize, Move, Start
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Store, Threat
from rules.hornet.options.air_defence import events
from rules.hornet.options.air_defence.bombing import LEVEL, OVERHEAD, Profile
from rules.hornet.options.air_defence.orders import FlyAt
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import Build, Calibre, Delivery
from tests.rules.hornet.options.positions import defended
from tests.rules.hornet.position_builder import BUILT_IN, hornet, mig

LOW, VERY_LOW, MEDIUM = OVERHEAD
SMALL_GUNS = {"machine guns": 5, "20-30 mm": 5, "31-40 mm": 5, "41-60 mm": 5}


def bomber(*stores, **state):
    return hornet(300, *stores, area=Area.TARGET, **state)


def drop(store, nth=0):
    return Attack(300, store, nth, TARGET)


def fired(at):
    return [shot.calibre.value for shot in at.seen(events.GunsFired)]


@pytest.mark.parametrize(
    ("ground", "quality", "ours", "theirs"),
    [(0, "normal", 0, 0), (1, "normal", 1, 0), (3, "normal", 3, 0), (-2, "normal", 0, 1), (-2, "veteran", 0, 3)],
)
def test_the_better_crew_gains_one_in_air_combat_for_every_level_between_them(ground, quality, ours, theirs):
    at = defended([hornet(300, ground=ground)], migs=[mig()], phase=Phase.JETTISON, enemy=Opposition(quality=quality))
    shots = at.play(rolls=[1, 1]).seen(FirePositionRolled)
    assert [dict(shot.roll.modifiers).get("better crew", 0) for shot in shots] == [ours, theirs]


def test_the_plan_and_each_move_are_one_vote_with_the_altitudes():
    game = defended([], phase=Phase.PLAN).game
    keys = [entry.key for entry in game.questions([FlightSize(4), Start(1, Area.EAST)]).entries]
    assert keys[-3:] == ["start.0", "start.1", "altitude.302"]
    game = defended([hornet(300), hornet(302)], phase=Phase.MOVE).game
    assert [entry.key for entry in game.questions([Move(302, Area.EAST)]).entries][:3] == [
        "move.300",
        "move.302",
        "altitude.302",
    ]


def test_a_section_flies_one_altitude_and_only_a_bomb_run_has_ways_of_bombing():
    flight = [bomber(), hornet(301, Store.MK82, area=Area.TARGET), hornet(302, Store.MK82, area=Area.EAST)]
    at = defended(flight, phase=Phase.ALTITUDE)
    assert [[order.profile for order in options] for options in at.questions().values()] == [
        [*OVERHEAD, *LEVEL],
        [*OVERHEAD],
    ]
    at.play(FlyAt(300, MEDIUM), FlyAt(302, VERY_LOW), until=Phase.VISIBILITY)
    assert [at.mission.status(flier)[0].words for flier in flight] == ["Medium", "Medium", "Very Low"]


@pytest.mark.parametrize(
    ("altitude", "calibres", "rate"),
    [("very low", list(SMALL_GUNS), 5 - 3), ("low", list(SMALL_GUNS)[1:], 5 - 2), ("medium", ["41-60 mm"], 5)],
)
def test_guns_fire_up_to_their_ceilings_and_more_slowly_at_a_low_jet(altitude, calibres, rate):
    at = defended([bomber()], altitude=altitude, guns=SMALL_GUNS).play(rolls=[1] * len(calibres))
    assert (sorted(fired(at)), set(at.totals(events.GunsFired))) == (sorted(calibres), {1 + rate})


def test_a_gun_with_no_rate_of_fire_left_does_not_roll_and_none_fires_outside_the_target_area():
    flight = [bomber(), hornet(302, area=Area.NORTH)]
    assert fired(defended(flight, guns={"20-30 mm": 3, "41-60 mm": 2}).play(rolls=[1])) == ["20-30 mm"]


def test_the_usual_exposure_and_evasion_count():
    at = defended([bomber(high_visibility=True)], guns={"41-60 mm": 4}).play(Evade(300, Threat.AAA, True), rolls=[5])
    assert at.totals(events.GunsFired) == [5 + 4 - 2 + 1 - 3]


@pytest.mark.parametrize(("calibre", "damage"), list(zip(Calibre, [-1, 0, 1, 2, 3, 4, 6], strict=True)))
def test_a_hit_adds_its_calibres_damage_and_takes_off_the_punishment_number(calibre, damage):
    at = defended([bomber()], altitude="very low", guns={calibre: 4}).play(rolls=[10, 1])
    assert at.totals(events.DamageRolled) == [1 + damage - 5]


def test_punishment_numbers_go_by_engines_and_strength():
    tables = BUILT_IN.air_defence
    builds = [Build(engines=engines, strength=0) for engines in (1, 2, 3, 4)] + [Build(engines=1, strength=1)]
    assert [tables.damage.punishment_of(build) for build in builds] == [4, 5, 6, 7, 5]
    assert tables.guns.propeller == {"very low": -2, "low": -1}


def test_the_odds_of_the_guns():
    at = defended([bomber()], guns={"20-30 mm": 5, "41-60 mm": 3})
    # 3 in 10 to hit and 4 in 10 to damage; then 1 in 10, and 6 in 10 to damage or destroy.
    unhit = (1 - 0.3 * 0.4) * (1 - 0.1 * 0.6)
    assert odds.incoming(at.content, at.mission, at.mission.hornet(300), Threat.AAA).hit == pytest.approx(1 - unhit)


@pytest.mark.parametrize(
    ("store", "bombing", "inches"),
    [
        (None, Delivery.DIVE, [10, 10, 10]),
        (Store.MK83, Delivery.LEVEL, [10, 20, 30]),
        (Store.MAVERICK, Delivery.DIVE, [15, 30, 45]),
        (Store.MK83, Delivery.DIVE, [0, 0, 0]),
        (Store.MK82, Delivery.RETARDED, [0, 0, 0]),
    ],
)
def test_the_release_points_from_very_low_to_medium(store, bombing, inches):
    tables = BUILT_IN.air_defence.bombing
    assert [Profile(altitude, bombing).release_point(tables, store) for altitude in Altitude] == inches


def test_fire_after_release_cannot_spoil_the_attack_but_still_does_harm():
    at = defended([bomber(Store.MK82)], bombing=Delivery.LEVEL, guns={"20-30 mm": 5, "31-40 mm": 5})
    at.play(drop(Store.MK82), rolls=[1, 10, 10, 10])
    assert [type(event).__name__ for event in at.events[:4]] == [
        "GunsFired",
        "GroundAttacked",
        "TargetHit",
        "GunsFired",
    ]
    assert (fired(at), at.mission.hits, at.mission.hornet(300).damaged) == (["31-40 mm", "20-30 mm"], 2, True)
    assert at.mission.option(AirDefence).after_release == []


def test_a_dive_bomber_takes_all_the_fire_first():
    at = defended([bomber(Store.MK82)], guns={"20-30 mm": 5}).play(rolls=[10, 1], until=Phase.ATTACK)
    assert "Near Miss" in at.refusal(drop(Store.MK82)).reason


def test_an_evasive_hornet_has_no_release_point():
    at = defended([bomber(Store.MK82)], bombing=Delivery.LEVEL, guns={"20-30 mm": 5})
    assert fired(at.play(Evade(300, Threat.AAA, True), rolls=[1], until=Phase.ATTACK)) == ["20-30 mm"]


def test_a_hornet_that_stayed_outside_a_guns_reach_cannot_then_strafe_and_nobody_strafes_from_medium():
    at = defended([bomber(Store.MK82, Store.MAVERICK)], bombing=Delivery.LEVEL, guns={"20-30 mm": 5}).play(
        until=Phase.ATTACK
    )
    assert (at.refusal(drop(None)).section, at.refusal(drop(Store.MAVERICK))) == ("AD.3", None)
    assert defended([bomber()], altitude="medium", phase=Phase.ATTACK).refusal(drop(None)).section == "AD.3"
    assert defended([bomber()], phase=Phase.ATTACK).refusal(drop(None)) is None


@pytest.mark.parametrize(
    ("store", "altitude", "bombing", "change"),
    [
        (Store.MK83, "low", Delivery.DIVE, 1),
        (Store.MK83, "medium", Delivery.DIVE, -2),
        (Store.MK83, "medium", Delivery.LEVEL, -3),
        (Store.MAVERICK, "very low", Delivery.LEVEL, -2),
    ],
)
def test_the_way_of_attacking_and_the_altitude_bear_on_the_aim(store, altitude, bombing, change):
    at = defended([bomber(store)], altitude=altitude, bombing=bombing).play(drop(store), rolls=[5])
    assert at.totals(GroundAttacked) == [5 + change]


def test_each_standard_bomb_from_very_low_hits_its_hornet_on_1_to_3_as_light_aa():
    at = defended([bomber(Store.MK83, Store.MK83, Store.MK83)], altitude="very low", bombing=Delivery.LEVEL)
    at.play(drop(Store.MK83), drop(Store.MK83, 1), rolls=[1, 1, 4, 3, 6])
    assert [bomb.hit for bomb in at.seen(events.OwnBombRolled)] == [False, True]
    assert (at.totals(events.DamageRolled), at.mission.hornet(300).condition) == ([6 + 1 - 5], Condition.DAMAGED)


@pytest.mark.parametrize(
    ("store", "altitude", "bombing", "risky"),
    [
        (Store.MK82, "very low", Delivery.RETARDED, False),
        (Store.MK83, "very low", Delivery.RETARDED, True),
        (Store.MK82, "very low", Delivery.LEVEL, True),
        (Store.MK83, "low", Delivery.LEVEL, False),
        (Store.MAVERICK, "very low", Delivery.LEVEL, False),
    ],
)
def test_retarded_bombs_and_anything_from_higher_up_are_safe(store, altitude, bombing, risky):
    at = defended([bomber(store)], altitude=altitude, bombing=bombing).play(drop(store), rolls=[1, *[10] * risky])
    assert len(at.seen(events.OwnBombRolled)) == risky


def test_the_choice_warns_of_ones_own_bombs_and_shows_the_danger():
    at = defended([bomber(Store.MK83)], phase=Phase.ALTITUDE)
    label = at.game.questions([FlyAt(300, VERY_LOW)]).entries[0].answer.label
    # 3 in 10 to be hit, and 5 in 10 of those to be damaged or worse.
    assert (label.warning, label.odds) == ("Each Mk.83 may hit the Hornet that drops it", "about 15% each to be hit")


@pytest.mark.parametrize(
    ("flier", "system", "profile"),
    [
        (hornet(300, area=Area.NORTH), "sa-6", VERY_LOW),
        (hornet(300, area=Area.NORTH), "sa-14", MEDIUM),
        (bomber(Store.MK83, Store.MK83), "sa-7", LOW),
    ],
)
def test_the_staff_flies_under_a_big_radar_over_a_small_missile_and_low_to_bomb(flier, system, profile):
    at = defended([flier], {Area.NORTH: system}, sams={Area.NORTH: Sams(Site.LARGE)}, phase=Phase.ALTITUDE)
    assert at.game.proposals()[0].orders[0] == FlyAt(300, profile)
