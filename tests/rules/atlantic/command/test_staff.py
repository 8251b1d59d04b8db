"""The staff's plans."""

import pytest

from rules.atlantic.command.model.orders import SetDestination, SetMission, SetStrike
from rules.atlantic.command.model.vocabulary import Strike
from rules.atlantic.command.turn.intelligence import observe
from rules.atlantic.vocabulary import BaseId, Role, Task
from rules.core.decisions import Aim
from tests.rules.atlantic.command.wars import ICELAND, NATO, QR44, SOVIET, Ocean, turns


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


def test_in_a_war_of_six_days_the_cautious_plan_keeps_the_carrier_back_and_not_the_convoy():
    view = next(game for game, _ in turns(QR44, 0)).view(NATO)
    [cautious] = [each.orders for each in view.proposals() if each.aim is Aim.SAFETY]
    assert SetDestination(NATO, "Nimitz group", escorts="Convoy QR.44") not in cautious
    assert SetDestination(NATO, "Convoy QR.44", "orkneys") in cautious
