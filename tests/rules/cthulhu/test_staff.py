import pytest

from rules.cthulhu import events
from rules.cthulhu.preflight import seats_of
from rules.cthulhu.state import Phase
from rules.cthulhu.terms import Fate, Role
from tests.rules.cthulhu.builder import BUILT_IN, LOW, flier, on_deck, over_target, pilot, target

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
    assert min(map(len, flights(on_deck(squadron, target(hits=12))))) >= 3


def scramble(so, stress=0, wreck=False):
    drone = pilot("puppet")
    drone.fate = Fate.WRECKED if wreck else Fate.SERVING
    table = on_deck([pilot("otter", stress=stress), drone], target(traits=["scramble"]), phase=Phase.TASKING, so=so)
    table.state.scramble = "t"
    return table.run()


@pytest.mark.parametrize("position", [{"so": 20}, {"so": 8, "stress": 4}, {"so": 3, "wreck": True}])
def test_a_scramble_with_nothing_worth_buying_goes_straight_to_the_plan(position):
    table = scramble(**position)
    assert table.game.decision.kind == "plan" and not table.seen(events.SoChanged)


@pytest.mark.parametrize(
    ("position", "purchase"),
    [({"so": 9, "stress": 1}, "Shore leave first"), ({"so": 4, "wreck": True}, "Replace the drone")],
)
def test_a_scramble_with_something_to_buy_is_a_vote_on_buying_it(position, purchase):
    assert {proposal.title for proposal in scramble(**position).game.proposals()} == {"Keep the SO", purchase}


def with_awareness(**position):
    bomber = flier(pilot("otter", awareness=1), altitude=LOW, load={"mk-82": 2})
    return over_target([bomber], **position).run().game


def test_a_vote_on_two_steps_in_which_nobody_fires_says_so_once():
    game = with_awareness()
    assert len(game.answers(())) == 3  # The Fast attack, the Slow attack and the move.
    assert game.summary(()).count("Nobody fires") == 1


@pytest.mark.parametrize(("turn", "asks_where"), [(4, True), (5, False)])
def test_the_slow_attacks_vote_says_when_it_may_run_on_into_movement(turn, asks_where):
    assert (
        "where does each aircraft go" in with_awareness(phase=Phase.SLOW, turn=turn).decision.question
    ) is asks_where
