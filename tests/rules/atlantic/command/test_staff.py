"""The staff's plans."""

from itertools import product

import pytest

from rules.atlantic.command.model.orders import SetDestination, SetMission, SetPriority, SetRoute, SetStrike
from rules.atlantic.command.model.vocabulary import Strike
from rules.atlantic.command.ruleset import NAVAL_STAFF
from rules.atlantic.command.turn.intelligence import observe
from rules.atlantic.vocabulary import BaseId, Role, Task
from rules.core.decisions import Aim, of_kind
from tests.rules.atlantic.command.wars import CONTENT, ICELAND, NATO, QR44, SOVIET, Ocean, turns


@pytest.mark.parametrize("war", [QR44, ICELAND])
def test_each_stop_has_two_or_three_plans_with_their_own_aims_and_the_titles_follow_the_war(war):
    stops = [game.view(seat).proposals() for game, _ in turns(war, 4) for seat in game.seats_asked]
    for proposals in stops:
        assert 2 <= len({each.aim for each in proposals}) == len({each.title for each in proposals}) == len(proposals)
    assert len({each.title for proposals in stops for each in proposals}) >= 5


def test_the_carrier_escorts_a_laden_convoy():
    view = next(game for game, _ in turns(QR44, 0)).view(NATO)
    favourite = view.proposals()[0]
    assert (favourite.title, favourite.aim) == ("Fight Convoy QR.44 through", Aim.JOB)
    assert SetDestination(NATO, "Nimitz group", escorts="Convoy QR.44") in favourite.orders


def test_a_hopeless_island_is_held_by_one_plan_and_abandoned_by_the_other():
    ocean = Ocean(assault=1)
    ocean.war.bases["iceland"].troops[SOVIET] = 70
    ocean.run()
    assert [each.title for each in ocean.ask(NATO).proposals()] == ["Hold Iceland", "Abandon Iceland"]


def test_no_landing_force_sails_against_a_garrison_twice_its_size():
    def sails(garrison):
        ocean = Ocean()
        for key in ("iceland", "faroes"):
            ocean.war.bases[key].troops[NATO] = garrison
        ocean.load_dice(**{"look at iceland": 1, "look at faroes": 1})
        ocean.war.bases["bergen"].aircraft["mig-23"] = 1
        ocean.run()
        return SetMission(SOVIET, "Northern invasion fleet", Task.TRANSPORT) in ocean.ask(SOVIET).proposals()[0].orders

    assert (sails(20), sails(110)) == (True, False)


def test_every_plan_keeps_the_orders_that_only_a_commander_would_give():
    ocean = Ocean()
    ocean.sail("marines", "grand-banks")
    ocean.sail("nimitz", "rockall")
    own = [
        SetMission(NATO, "Marine landing group", Task.EVACUATION),
        SetDestination(NATO, "Marine landing group", "iceland"),
        SetStrike(NATO, "USS Nimitz", Role.ATTACK, Strike.AIRFIELD, "bergen"),
    ]
    ocean.order(*own)
    assert all(set(own) <= set(proposal.orders) for proposal in ocean.ask(NATO).proposals())


def test_one_quick_order_lets_all_orders_stand():
    view = next(game for game, _ in turns(QR44, 0)).view(NATO)
    [shortcut] = view.questions(view.proposals()[0].orders).shortcuts
    assert view.summary(shortcut.orders) == ["All orders stand"]


@pytest.mark.parametrize(("opens", "saved"), [(0, "Its 12 aircraft and the fleet live"), (9, "The fleet lives")])
def test_abandoning_an_island_is_said_to_save_its_aircraft_only_if_they_can_take_off(opens, saved):
    ocean = Ocean()
    base = ocean.war.bases["iceland"]
    base.troops[SOVIET], base.aircraft["f-16"], base.opens = 70, 12, opens
    observe(ocean.referee, NATO, BaseId.ICELAND)
    assert ocean.ask(NATO).proposals()[-1].why.startswith(saved)


def test_the_plan_that_hunts_the_convoy_does_not_warn_that_it_neglects_the_convoy():
    ocean = Ocean(QR44)
    convoy = ocean.sail("qr44", "mid-atlantic")
    convoy.ships[0].supplies = 1
    ocean.sail("victors", "rockall")
    ocean.find(convoy)
    stop, chase = ocean.ask(SOVIET).proposals()[:2]
    assert (stop.title, chase.title) == ("Stop Convoy QR.44", "Chase Convoy QR.44")
    assert "get through" not in chase.why


def convoy_in(area):
    ocean = Ocean(QR44)
    convoy = ocean.sail("qr44", area)
    for ship in convoy.ships[:8]:
        ship.supplies = 7
    return ocean, convoy


def cripple_nimitz(ocean):
    carrier = ocean.sail("nimitz", "mid-atlantic").ships[0]
    carrier.damage = ocean.referee.model(carrier).defense * 0.4


def plan_for(aim, view):
    return next((each for each in view.proposals() if each.aim is aim), None)


INVINCIBLE_SAILS = SetMission(NATO, "Invincible group", Task.COMBAT)


@pytest.mark.parametrize(("area", "sails"), [("grand-banks", False), ("cape-farewell", False), ("iceland", True)])
def test_light_ships_go_no_more_than_two_areas_to_meet_a_convoy(area, sails):
    ocean, _ = convoy_in(area)
    assert (INVINCIBLE_SAILS in ocean.ask(NATO).proposals()[0].orders) is sails


def test_light_ships_are_spared_only_when_no_carrier_would_cover_them():
    covered, _ = convoy_in("iceland")
    covered.sail("nimitz", "iceland")
    assert all(INVINCIBLE_SAILS in each.orders for each in covered.ask(NATO).proposals())

    alone, _ = convoy_in("iceland")
    cripple_nimitz(alone)
    safe = plan_for(Aim.SAFETY, alone.ask(NATO))
    assert safe.title == "Leave Invincible group in port"
    assert INVINCIBLE_SAILS not in safe.orders
    assert SetDestination(NATO, "Convoy QR.44", "orkneys") in safe.orders


def test_a_chosen_aim_is_the_favourite_at_the_next_stop_until_the_usual_plan_is_taken():
    ocean, _ = convoy_in("iceland")
    cripple_nimitz(ocean)
    view = ocean.ask(NATO)
    safe = plan_for(Aim.SAFETY, view)
    assert "Priority: sparing ships" in view.summary(safe.orders)
    ocean.order(*safe.orders)

    view = ocean.ask(NATO)
    assert [each.aim for each in view.proposals()] == [Aim.SAFETY, Aim.JOB]
    stated = [view.summary(each.orders)[-1] for each in view.proposals()]
    assert stated == ["Priority: sparing ships", "Priority: war aims"]
    assert INVINCIBLE_SAILS not in NAVAL_STAFF.decide(CONTENT, view.state)
    ocean.order(*plan_for(Aim.JOB, view).orders)
    assert ocean.state.commands[NATO].priority is Aim.JOB


def test_points_are_not_favoured_while_the_job_presses():
    ocean, _ = convoy_in("azores")
    ocean.sail("nimitz", "azores")
    ocean.sail("hunters", "iceland")
    ocean.find(ocean.sail("kirov", "faroes"))
    ocean.order(SetPriority(NATO, Aim.POINTS))
    assert [each.aim for each in ocean.ask(NATO).proposals()] == [Aim.JOB, Aim.POINTS]


def test_a_plan_that_keeps_a_convoy_in_port_says_so():
    ocean = Ocean()
    ocean.war.bases["bergen"].aircraft["tu-22"] = 18
    observe(ocean.referee, NATO, BaseId.BERGEN)
    safe = plan_for(Aim.SAFETY, ocean.ask(NATO))
    assert safe.title == "Hold Convoy QR.44 back"
    assert SetMission(NATO, "Convoy QR.44", Task.TRANSPORT) not in safe.orders


def test_a_landing_ends_the_priority():
    ocean = Ocean()
    ocean.order(SetPriority(NATO, Aim.SAFETY))
    ocean.run()
    assert ocean.state.commands[NATO].priority is Aim.SAFETY
    ocean.sail("northern-landing", "iceland").ships[0].troops = 5
    ocean.run()
    assert ocean.state.commands[NATO].priority is Aim.JOB


def strikes_on_a_convoy(area, escorted, fighters_on_iceland=0):
    ocean, convoy = convoy_in(area)
    ocean.war.bases["bergen"].aircraft |= {"tu-22": 18, "su-24": 40}
    ocean.war.bases["iceland"].aircraft["f-15"] = fighters_on_iceland
    observe(ocean.referee, SOVIET, BaseId.ICELAND)
    ocean.find(convoy)
    if escorted:
        ocean.find(ocean.sail("nimitz", area))
    orders = of_kind(ocean.ask(SOVIET).proposals()[0].orders, SetStrike)
    return {order.role: order.strike is Strike.TRANSPORTS for order in orders if order.field == "bergen"}


def test_the_more_fighters_guard_a_convoy_the_fewer_aircraft_are_sent_through_them():
    # Half of Nimitz's 24 fighters and of Iceland's 30 make 27, which is over 1.25 for each of 16 bombers.
    assert strikes_on_a_convoy("iceland", escorted=False) == {Role.ATTACK: True, Role.BOMBER: True}
    assert strikes_on_a_convoy("iceland", escorted=True) == {Role.ATTACK: False, Role.BOMBER: True}
    assert strikes_on_a_convoy("iceland", True, fighters_on_iceland=30) == {Role.ATTACK: False, Role.BOMBER: False}


def test_no_plan_sends_surface_ships_to_the_enemys_coast():
    coasts = {NATO: {"norwegian-sea", "north-sea", "baltic", "barents-sea"}, SOVIET: {"orkneys", "american-coast"}}
    for war, seed in product((QR44, ICELAND), range(4)):
        for game, _ in turns(war, seed):
            for seat in game.seats_asked:
                for advice in NAVAL_STAFF.advise(CONTENT, game.view(seat).state):
                    ships = {order.force for order in of_kind(advice.orders, SetMission) if order.task is Task.COMBAT}
                    goals = {order.area for order in of_kind(advice.orders, SetDestination) if order.force in ships}
                    assert not goals & coasts[seat]


def test_a_route_that_has_been_ordered_stands_while_it_is_about_as_safe():
    for via in ("iceland", "biscay"):
        ocean, _ = convoy_in("grand-banks")
        ocean.order(SetDestination(NATO, "Convoy QR.44", "orkneys"), SetRoute(NATO, "Convoy QR.44", via))
        assert SetRoute(NATO, "Convoy QR.44", via) in ocean.ask(NATO).proposals()[0].orders
