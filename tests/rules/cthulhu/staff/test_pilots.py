"""What the staff offers a player's jet, and how its own jets fit in."""

import random

import pytest

from rules.core.decisions import Aim as Purpose
from rules.core.decisions import of_kind
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.pilots import options_for, pilot_advice
from rules.core.referee import completed
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.mission.attacks import salvos
from rules.cthulhu.mission.preflight import FlightSeat, orders_for, seat_cost
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Aim, Arm, Move
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import TARGET, Role
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from tests.rules.cthulhu.positions import (
    BUILT_IN,
    CENTER,
    FAST,
    HIGH,
    LOW,
    NORTH,
    attack,
    flier,
    on_deck,
    over_target,
    pilot,
    target,
)


def offered(table, who, draft):
    game = table.game
    ideas = CTHULHU_STAFF.advise_pilot(game.content, game.state, who, completed(game.decision, draft))
    return {idea.title: idea for idea in ideas}


def merged(table, draft, **parts):
    [seat] = table.game.seats
    return table.game.merge({**parts, seat: table.game.canonical(draft)}).orders


def plan(table, **loads):
    seats = [FlightSeat(table.state.pilot(who), False, load) for who, load in loads.items()]
    return orders_for(table.game.content, table.mission, seats)


def load_of(orders, seat):
    return {order.weapon: order.count for order in of_kind(orders, Arm) if order.seat == seat and order.count}


def arms(orders, seat):
    return [order for order in of_kind(orders, Arm) if order.seat == seat]


def missiles(load):
    return sum(count for key, count in load.items() if BUILT_IN.weapons[key].role is Role.AIR)


def strike(**card):
    return on_deck([pilot("otter"), pilot("gull")], target(aircraft=2, **card))


def test_a_striker_may_trade_bombs_for_missiles_or_missiles_for_bombs():
    table = strike(bandits={"center": 3})
    ideas = offered(table, "otter", plan(table, otter={"mk-83": 2, "aim-9": 4}, gull={"mk-83": 4}))
    assert next(iter(ideas)) == "Briefed as striker"
    # Mk.83 hits on 5, 7 and 10: 0.6 + 0.4 + 0.1 for each of the two.
    assert ideas["Briefed as striker"].why.startswith("About 2.2 hits, with 10 needed")
    assert missiles(load_of(ideas["More for the Target"].orders, 0)) < 4
    escort = load_of(ideas["More for the Bandits"].orders, 0)
    assert 4 < missiles(escort) < sum(escort.values())


def test_no_missiles_are_offered_where_no_bandit_is_expected():
    table = strike()
    assert "More for the Bandits" not in offered(table, "otter", plan(table, otter={"mk-83": 4}))


def test_no_load_costs_more_than_the_squadron_has_or_leaves_the_nuclear_bomb_behind():
    table = on_deck([pilot("mule")], target(bandits={"center": 3}), so=14)
    ideas = offered(table, "mule", plan(table, mule={"b83": 1, "mk-82": 2}))
    assert len(ideas) > 1
    for idea in ideas.values():
        seat = FlightSeat(table.state.pilot("mule"), False, load_of(idea.orders, 0))
        assert seat.load["b83"] == 1
        assert seat_cost(table.game.content, table.state, seat) == 14


def test_the_staffs_jet_takes_the_bombs_when_a_player_will_not():
    table = strike(hits=4, bandits={"center": 3})
    draft = plan(table, otter={"mk-83": 4}, gull={"aim-9": 8})
    orders = merged(table, draft, otter=arms(plan(table, otter={"aim-9": 8}), 0))
    assert load_of(orders, 0) == {"aim-9": 8}
    assert missiles(load_of(orders, 1)) <= 3 < sum(load_of(orders, 1).values())


def test_the_staffs_jet_takes_the_next_best_when_a_player_has_the_last_of_a_store():
    table = strike()
    draft = plan(table, otter={"mk-83": 4}, gull={"gbu-38": 8})
    orders = merged(table, draft, otter=arms(plan(table, otter={"gbu-38": 8}), 0))
    load = load_of(orders, 1)
    assert "gbu-38" not in load
    assert sum(BUILT_IN.weapons[key].weight * count for key, count in load.items()) == 8


def test_a_bomber_chooses_between_the_target_and_the_site_that_guards_it():
    table = over_target([flier("otter", NORTH, load={"agm-65e2": 3})], [("sa-10", CENTER)])
    ideas = offered(table, "otter", attack("otter", TARGET, {"agm-65e2": 3}))
    assert list(ideas) == ["Strike Shrine", "Fire on SA-10 #1", "Strike, but keep some back"]
    # Each hits on 7 or more.
    assert (
        ideas["Strike Shrine"].why
        == "About 1.2 hits, with 10 to go. SA-10 #1 can still reach you. You have no counters left"
    )
    assert [idea.aim for idea in ideas.values()] == [Purpose.JOB, Purpose.SAFETY, Purpose.JOB]


def test_on_the_last_turn_nothing_is_offered_in_place_of_the_target():
    table = over_target([flier("otter", NORTH, load={"agm-65e2": 3})], [("sa-10", CENTER)], turn=5)
    assert list(offered(table, "otter", attack("otter", TARGET, {"agm-65e2": 3}))) == ["Strike Shrine"]


def test_the_staffs_jet_shifts_its_aim_to_the_bandit_that_a_player_has_left():
    flight = [flier(who, NORTH, load={"aim-9": 2}) for who in ("otter", "gull")]
    table = over_target(flight, [("mig-29", CENTER), ("mig-29", CENTER)])
    draft = [*attack("otter", 1, {"aim-9": 2}), *attack("gull", 2, {"aim-9": 2})]
    orders = merged(table, draft, otter=attack("otter", 2, {"aim-9": 2}))
    assert {who: shots[0].foe for who, shots in salvos(orders).items()} == {"otter": 2, "gull": 1}


def test_the_staffs_jet_holds_its_fire_when_a_player_has_made_sure_of_the_only_bandit():
    table = over_target([flier(who, NORTH, load={"aim-9": 6}) for who in ("otter", "gull")], [("mig-21", CENTER)])
    orders = merged(table, attack("gull", 1, {"aim-9": 2}), otter=attack("otter", 1, {"aim-9": 6}))
    assert Aim("gull", FAST, None) in orders


def test_the_only_bomber_is_not_offered_a_safer_place_that_loses_the_mission():
    table = over_target(
        [flier("otter", NORTH, load={"mk-83": 4})], [("zsu-23", CENTER)], Phase.MOVE, turn=4, card=target(hits=3)
    )
    ideas = offered(table, "otter", [Move("otter", CENTER, LOW)])
    assert list(ideas) == ["Over the Target, Low"]
    assert ideas["Over the Target, Low"].why == "You can strike the Target with 4 Mk.83. ZSU-23 #1 can reach you"


def test_a_pilot_with_only_his_cannon_may_go_in_to_strafe():
    table = over_target([flier("otter", NORTH), flier("gull", NORTH, load={"mk-83": 4})], phase=Phase.MOVE)
    ideas = offered(table, "otter", [Move("otter", Area.N_PRE, HIGH), Move("gull", CENTER, LOW)])
    assert [(idea.orders, idea.aim) for idea in ideas.values()] == [
        ([Move("otter", Area.N_PRE, HIGH)], Purpose.SAFETY),
        ([Move("otter", CENTER, LOW)], Purpose.JOB),
    ]


def test_a_staff_pilot_who_fears_to_be_alone_follows_the_player():
    flight = [flier("otter", Area.N_PRE), flier(pilot("gull", "monophobia", 2), Area.N_PRE)]
    table = over_target(flight, phase=Phase.MOVE)
    draft = [Move(who, Area.N_STAND_OFF, HIGH) for who in ("otter", "gull")]
    orders = merged(table, draft, otter=[Move("otter", Area.NE_STAND_OFF, HIGH)])
    assert {order.area for order in of_kind(orders, Move)} == {Area.NE_STAND_OFF}


@pytest.mark.parametrize("scenario", ["cthulhu-hawaii-short", "cthulhu-rlyeh-short"])
def test_every_idea_of_a_campaign_is_legal_and_any_mix_of_them_merges(scenario):
    dice, chance = SeededDice(scenario), random.Random(scenario)
    game, _ = Game.start(CTHULHU, CTHULHU_STAFF, BUILT_IN, scenario, dice, AutoplaySettings(Pace.FULL))
    choices = 0
    while game.decision and game.progress.missions_flown < 2:
        base, parts = game.proposals()[0].orders, {}
        flown = [who.id for who in CTHULHU.roster(game.state)[:3]]
        for who in flown:
            ideas = pilot_advice(game, who, base)
            for idea in ideas:
                assert set(idea.orders) <= set(game.questions([*base, *idea.orders]).orders) or _competes(idea), idea
            if len(options := list(options_for(game, who, flown, base, ideas))) > 1:
                parts[who], choices = chance.choice(options).orders, choices + 1
        game.play(game.merge({**parts, game.seats[0]: base}).orders, dice)
    assert choices > 5


def _competes(idea):
    """An attack out of turn may lose its Situational Awareness to a jet that is asked first."""
    return "Situational Awareness" in idea.why


def test_with_no_site_to_answer_a_bomber_is_not_offered_half_a_strike():
    table = over_target([flier("otter", CENTER, LOW, load={"mk-20": 4})])
    assert list(offered(table, "otter", attack("otter", TARGET, {"mk-20": 4}))) == ["Strike Shrine"]


def test_no_strike_is_offered_while_spires_would_waste_it():
    table = over_target([flier("otter", NORTH, load={"agm-65e2": 3})], [("spire", CENTER)] * 3)
    assert "Strike Shrine" not in offered(table, "otter", attack("otter", 1, {"agm-65e2": 1}))
