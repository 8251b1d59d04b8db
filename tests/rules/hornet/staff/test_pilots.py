"""What one aviator is offered, and how the staff's jets fit in with what people choose."""

import random
from collections import Counter

import pytest

from rules.core.decisions import Aim, of_kind
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.pilots import options_for, pilot_advice
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.mission.ground_attack import SAMS, TARGET
from rules.hornet.mission.preflight import flight_of, orders_for
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import CounterPool
from rules.hornet.model.orders import Attack, Cover, Engage, Expose, Hang, Move, Start
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Density, Slot, Store, Style
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from tests.rules.hornet.position_builder import BUILT_IN, CONTENT, Position, content_with, hornet, mig, target

WINDERS = (Store.SIDEWINDER,) * 2
WING_SLOTS = (Slot.LEFT_1, Slot.LEFT_2, Slot.RIGHT_1, Slot.RIGHT_2)


def offered(at, aviator, draft=None):
    """His options by title."""
    base = at.game.proposals()[0].orders if draft is None else at.game.canonical(draft)
    ideas = pilot_advice(at.game, aviator, base)
    return {option.title: option for option in options_for(at.game, aviator, [aviator], base, ideas)}


def merged(at, draft, aviator, *orders):
    [seat] = at.game.seats
    result = at.game.merge({aviator: orders, seat: at.game.canonical(draft)})
    assert not [each for each in result.yielded if each.owner == aviator]
    return result.orders


def plan(at, store, area=Area.NORTH_PRE):
    """Two Hornets with two of a store each. Returns the lead's id and the orders."""
    crew = at.mission.setup.aviators[:2]
    flight = [
        Hornet(jet.number, aviator, 0, area, dict.fromkeys(WING_SLOTS[:2], store))
        for aviator, jet in zip(crew, at.mission.setup.airframes, strict=False)
    ]
    return crew[0].id, orders_for(at.mission, flight)


def stores_in(option):
    return Counter(order.store for order in of_kind(option.orders, Hang))


@pytest.mark.parametrize("sams", [Sams(), Sams(Site.LARGE)], ids=["no SAMs", "SAMs"])
def test_a_striker_is_offered_harms_only_when_he_will_meet_sams(sams):
    at = Position(phase=Phase.PLAN, sams={Area.TARGET: sams})
    options = offered(at, *plan(at, Store.MAVERICK))
    assert next(iter(options)) == "Take Mavericks"
    assert options["Take bombs"].aim is Aim.JOB
    assert any(stores_in(option)[Store.HARM] for option in options.values()) is bool(sams.sites)
    assert not any(stores_in(option)[Store.HARPOON] for option in options.values())


def test_an_escort_chooses_between_a_long_shot_and_another_in_the_dogfight():
    at = Position(phase=Phase.PLAN)
    options = offered(at, *plan(at, Store.SPARROW, Area.AIR_COMBAT))
    assert [stores_in(option)[Store.SPARROW] for option in options.values()] == [2, 0]
    assert stores_in(options["Sidewinders for the dogfight"])[Store.SIDEWINDER] == 6


def test_a_staff_jet_takes_bombs_when_a_player_has_taken_the_last_mavericks():
    pools = CONTENT.pools | {"maverick": CounterPool(stores=[Store.MAVERICK], count=4)}
    at = Position(phase=Phase.PLAN, content=content_with(pools=pools))
    lead, draft = plan(at, Store.MAVERICK)
    orders = merged(at, draft, lead, *(Hang(0, slot, Store.MAVERICK) for slot in WING_SLOTS))
    player, staff = flight_of(at.mission, orders)
    assert (player.count(Store.MAVERICK), staff.count(Store.MAVERICK), staff.count(Store.MK83)) == (4, 0, 2)


def test_a_staff_wingman_arms_as_an_escort_when_his_lead_starts_them_in_air_combat():
    at = Position(phase=Phase.PLAN)
    lead, draft = plan(at, Store.MK83)
    _, staff = flight_of(at.mission, merged(at, draft, lead, Start(0, Area.AIR_COMBAT)))
    assert set(staff.stores.values()) == {Store.SPARROW, Store.SIDEWINDER}


def dogfight(*migs, phase=Phase.ENGAGE):
    at = Position([hornet(300, *WINDERS), hornet(301, *WINDERS)], migs, phase=phase)
    at.mission.fight.picking = Style.NORMAL
    return at


def test_a_pilot_is_offered_the_cripple_but_not_a_twin_of_his_own_mig():
    at = dogfight(mig(style=Style.DEFENSIVE), mig(style=Style.DEFENSIVE), mig(style=Style.DEFENSIVE))
    at.mission.fight.mig(3).condition = Condition.DAMAGED
    assert list(offered(at, "300", [Engage(300, 1), Engage(301, 2)])) == ["Take MiG-23 #1", "Finish off MiG-23 #3"]


def test_a_staff_jet_whose_mig_is_taken_goes_for_the_best_that_is_left():
    at = dogfight(*(mig(style=Style.DEFENSIVE, defense=defense) for defense in (-2, 0, 2)))
    orders = merged(at, [Engage(300, 2), Engage(301, 1)], "301", Engage(301, 2))
    assert of_kind(orders, Engage) == [Engage(300, 3), Engage(301, 2)]


def test_a_wingman_who_takes_his_own_shot_is_given_a_mig():
    at = dogfight(mig(style=Style.DEFENSIVE), mig(style=Style.DEFENSIVE), phase=Phase.WINGMEN)
    options = offered(at, "301", [Cover(301, 300)])
    assert list(options) == ["Cover 300", "Take your own shot"]
    assert of_kind(options["Take your own shot"].orders, Engage)


def test_a_staff_jet_covers_the_helpless_leader_whom_a_player_has_left():
    flight = [hornet(300, near_miss=True), hornet(301, *WINDERS), hornet(302, *WINDERS)]
    at = Position(flight, [mig()], phase=Phase.WINGMEN)
    assert Cover(302, 300) in merged(at, [Cover(301, 300)], "301", Cover(301, None))


def test_a_lead_outside_heavy_defences_may_roll_in_go_high_or_stay_out():
    flight = [hornet(number, *(Store.MK83,) * 4, area=Area.NORTH) for number in (300, 301)]
    at = Position(flight, phase=Phase.MOVE, sams={Area.TARGET: Sams(Site.VERY_LARGE)}, aaa=Density.HEAVY)
    options = offered(at, "300", [Move(300, Area.TARGET)])
    assert set(options) == {"Roll in on the Target", "Go in High Visibility", "Wait in the North Approach"}
    assert Expose(300, True) in options["Go in High Visibility"].orders
    assert options["Wait in the North Approach"].aim is Aim.SAFETY


def test_high_visibility_is_the_pilots_choice_under_guns_that_could_not_hit_a_normal_run():
    flight = [hornet(number, *(Store.MK83,) * 4, area=Area.NORTH) for number in (300, 301)]
    at = Position(flight, phase=Phase.MOVE, aaa=Density.LIGHT, content=BUILT_IN)
    options = offered(at, "301", [Move(300, Area.TARGET), Expose(301, True)])
    assert "Make a normal run" in options
    assert not any("nothing on the ground" in option.why for option in options.values())


def test_a_section_that_rolls_in_against_the_draft_still_drops_its_bombs():
    flight = [hornet(number, Store.MK83, area=Area.NORTH) for number in (300, 301)]
    at = Position(flight, phase=Phase.MOVE)
    orders = merged(at, [Move(300, Area.NORTH)], "300", Move(300, Area.TARGET))
    assert {Attack(300, Store.MK83, 0, TARGET), Attack(301, Store.MK83, 0, TARGET)} <= set(orders)


def test_the_staff_covers_the_migs_when_the_players_escorts_leave_them():
    flight = [hornet(number, *WINDERS) for number in (300, 301)]
    flight += [hornet(number, *WINDERS, area=Area.NORTH) for number in (302, 303)]
    at = Position(flight, [mig(), mig(), mig()], phase=Phase.MOVE)
    draft = [Move(300, Area.AIR_COMBAT), Move(302, Area.NORTH)]
    assert Move(302, Area.AIR_COMBAT) in merged(at, draft, "300", Move(300, Area.SOUTH_PRE))


def test_the_staff_leaves_a_site_to_the_player_who_should_silence_it():
    flight = [hornet(300, *(Store.HARM,) * 4, area=Area.NORTH), hornet(301, Store.HARM, area=Area.NORTH)]
    at = Position(flight, phase=Phase.HARMS, sams={Area.NORTH: Sams(Site.SMALL)})
    volley = [Attack(300, Store.HARM, nth, SAMS[Area.NORTH]) for nth in range(4)]
    orders = merged(at, [Attack(301, Store.HARM, 0, SAMS[Area.NORTH])], "300", *volley)
    assert Attack(301, Store.HARM, 0, None) in orders


@pytest.mark.parametrize(
    ("hits", "titles"), [(20, []), (1, [f"Bomb the {SAMS[Area.TARGET].label}"])], ids=["needed", "spare"]
)
def test_bombs_are_offered_for_the_defences_only_when_the_others_should_finish_the_target(hits, titles):
    flight = [hornet(number, *(Store.MK83,) * 4, area=Area.TARGET) for number in (300, 301)]
    at = Position(flight, phase=Phase.ATTACK, card=target(hits=hits), sams={Area.TARGET: Sams(Site.LARGE)})
    first, *others = offered(at, "300")
    assert first == "Bomb the Target"
    assert others == titles


@pytest.mark.parametrize(
    ("campaign", "rules"), [("iran", ()), ("iran", ("air-defence", "friction")), ("desert-storm", ())]
)
def test_any_mix_of_the_options_on_offer_makes_legal_orders(campaign, rules):
    dice, chance = SeededDice(campaign), random.Random(1)
    game, _ = Game.start(HORNET, HORNET_STAFF, BUILT_IN, campaign, dice, AutoplaySettings(Pace.FULL), rules=rules)
    [seat], changed = game.seats, 0
    while game.decision and game.progress.missions_flown < 2:
        base = game.proposals()[0].orders
        flown = list(dict.fromkeys(owner for entry in game.questions(base).entries for owner in entry.owners))[:3]
        parts = {}
        for aviator in flown:
            ideas = pilot_advice(game, aviator, base)
            options = list(options_for(game, aviator, flown, base, ideas))
            assert len(options) == 1 or all(option.title and option.why and option.aim for option in options)
            parts[aviator] = chance.choice(options).orders
        orders = game.merge({**parts, seat: base}).orders
        assert not game.check(orders)
        changed += orders != base
        game.play(orders, dice)
    assert changed
