"""The staff's plans."""

from rules.core.decisions import Aim
from rules.cthulhu.mission.preflight import seats_of
from rules.cthulhu.model.orders import Assign
from rules.cthulhu.model.vocabulary import Role
from rules.cthulhu.ruleset import CTHULHU_STAFF
from rules.cthulhu.staff.planning import Plan
from tests.rules.cthulhu.positions import BUILT_IN, on_deck, pilot, revised, target

SWEEP = target(objective="bandit", hits=4, aircraft=2, sites={"center": 1}, bandits={"center": 4})


def flights(table):
    return [list(seats_of(table.state, proposal.orders).values()) for proposal in table.game.proposals()]


def test_a_sweep_is_flown_by_fighters_however_good_the_jammer_and_the_drone_are():
    squadron = [pilot("static", air=3, ground=3), pilot("puppet", air=3), pilot("otter", stress=1), pilot("gull")]
    planned = flights(on_deck(squadron, SWEEP))
    assert {seat.pilot.id for seat in planned[0]} == {"otter", "gull"}
    for seat in (seat for flight in planned for seat in flight):
        assert any(BUILT_IN.weapons[key].role is Role.AIR for key in seat.load)


def test_with_no_fighter_fit_for_a_sweep_only_one_aircraft_is_risked():
    assert {len(flight) for flight in flights(on_deck([pilot("static"), pilot("puppet")], SWEEP, so=0))} == {1}


def test_a_sweeps_proposals_do_not_speak_of_bombs():
    table = on_deck([pilot("otter"), pilot("gull")], SWEEP, so=8)
    assert not any("bomb" in proposal.why for proposal in table.game.proposals())


def test_fighters_carry_missiles_when_a_jammer_has_the_most_room():
    card = target(hits=2, aircraft=2, bandits={"center": 3})
    flight = flights(on_deck([pilot("static", air=3), pilot("otter", ground=3)], card, so=0))[0]
    assert any(BUILT_IN.weapons[key].role is Role.AIR for seat in flight for key in seat.load)


def test_no_plan_rests_so_many_tired_pilots_that_the_target_is_out_of_reach():
    squadron = [pilot("otter"), *(pilot(key, stress=2) for key in ("gull", "hex", "moth"))]
    table = on_deck(squadron, target(hits=12))
    assert min(Plan(table.game.content, table.state, flight).hits for flight in flights(table)) >= 12


def worn_squadron():
    return [pilot("otter", stress=4, air=1, ground=3), pilot("gull"), pilot("hex")]


def test_a_star_who_would_come_home_shaken_is_flown_by_one_plan_and_rested_by_another():
    table = on_deck(worn_squadron(), target(aircraft=2, hits=10, stress=1))
    flies = {one.aim: Assign(0, "otter") in one.orders for one in table.game.proposals()}
    assert flies == {Aim.JOB: True, Aim.REST: False}


def test_on_the_last_day_nobody_is_rested_for_tomorrow():
    table = on_deck(worn_squadron(), target(aircraft=2, hits=10, stress=1))
    table.mission.day = table.mission.days
    assert Aim.REST not in {proposal.aim for proposal in table.game.proposals()}


def test_every_plan_flies_the_pilots_who_are_named_unless_they_are_unfit():
    squadron = [pilot("otter", ground=3), pilot("gull", ground=3), pilot("hex", stress=7), pilot("moth", stress=9)]
    table = on_deck(squadron, target(aircraft=2))
    ideas = CTHULHU_STAFF.advise_flying(table.game.content, table.state, ["moth", "hex"])
    crews = [{seat.pilot.id for seat in seats_of(table.state, idea.orders).values()} for idea in ideas]
    assert crews and all("hex" in crew and "moth" not in crew for crew in crews)


def test_no_aircraft_is_left_behind_by_a_flight_that_is_short_of_missiles():
    squadron = [pilot("otter", stress=4), pilot("gull"), pilot("hex"), pilot("moth")]
    undefended, defended = (
        {len(flight) for flight in flights(on_deck(squadron, revised(SWEEP, aircraft=4, bandits=bandits, stress=1)))}
        for bandits in ({"center": 4}, {"center": 4, "approach": 2})
    )
    assert min(undefended) < 4 and defended == {4}


def plans_against(**card):
    table = on_deck([pilot(key) for key in ("otter", "gull", "hex", "moth")], target(**card), so=0)
    return [Plan(table.game.content, table.state, flight) for flight in flights(table)]


def test_a_strong_defence_is_worth_a_plan_with_more_missiles_and_fewer_bombs():
    usual, escorted = plans_against(hits=8, bandits={"center": 2, "approach": 1})
    assert usual.missiles < escorted.missiles
    assert usual.hits > escorted.hits > 7


def test_with_no_bandit_to_fear_no_bombs_are_traded_for_missiles():
    assert len({plan.hits for plan in plans_against(hits=8) if len(plan.seats) == 4}) == 1


def test_room_that_the_defenders_do_not_call_for_is_filled_with_spare_bombs():
    calm, beset = (plans_against(hits=6, points=1, bandits={"approach": draws})[0] for draws in (0, 3))
    assert calm.hits > 2 * 6 > beset.hits
