"""Forming forces, their missions, their cargo, and why they turn for home."""

import pytest

from rules.atlantic.command.model import events
from rules.atlantic.command.model.orders import (
    AssignShip,
    LoadShips,
    SetCargoWork,
    SetDestination,
    SetEwMode,
    SetGarrison,
    SetMission,
    SetPosture,
    SetReports,
    SetRoute,
)
from rules.atlantic.command.model.scene import scene_of
from rules.atlantic.command.model.vocabulary import RESERVE, Cargo, Cause, Homeward
from rules.atlantic.vocabulary import BaseId, Task
from tests.rules.atlantic.command.wars import CONTENT, NATO, QR44, SOVIET, Ocean

CONVOY, NIMITZ, MARINES, IOWA = "Convoy QR.44", "Nimitz group", "Marine landing group", "Iowa group"


def reasons(ocean):
    return [(event.force, event.why) for event in ocean.seen(events.ForceTurnedHome)]


def test_ships_of_several_groups_form_a_new_force_and_the_port_pays_a_fifth_of_their_defense():
    ocean = Ocean()
    ocean.order(
        AssignShip(NATO, "Ticonderoga", "Task Force 1"),
        AssignShip(NATO, "USS Iowa", "Task Force 1"),
        SetMission(NATO, "Task Force 1", Task.COMBAT),
    )
    [force] = ocean.war.forces
    assert ([ship.name for ship in force.ships], force.endurance) == (["Ticonderoga", "USS Iowa"], 60)
    assert ocean.war.bases["america"].supplies[NATO] == 1000 - 27  # (22 + 110) / 5, rounded up


def test_the_first_new_force_is_number_one_in_whichever_port_it_forms():
    ocean = Ocean(QR44)
    ocean.war.in_port = [ship for ship in ocean.war.in_port if ship.group == "invincible"]
    assert ocean.refusal(AssignShip(NATO, "Bristol", "Task Force 1")) is None


def test_a_ship_in_reserve_is_left_behind():
    ocean = Ocean()
    ocean.order(AssignShip(NATO, "Deyo", RESERVE), SetMission(NATO, IOWA, Task.BOMBARDMENT))
    assert [ship.name for ship in ocean.war.forces[0].ships] == ["USS Iowa", "Arkansas"]


def test_a_port_cannot_spend_its_supplies_twice():
    ocean = Ocean()
    ocean.war.bases["america"].supplies[NATO] = 50
    iowa = SetMission(NATO, IOWA, Task.COMBAT)
    assert ocean.refusal(iowa) is None
    refusal = ocean.refusal(iowa, SetMission(NATO, NIMITZ, Task.COMBAT))
    assert refusal == ("It needs 31 supplies, and America has 11.", "Supplies")


@pytest.mark.parametrize(
    ("force", "allowed"),
    [
        (NIMITZ, [Task.COMBAT]),
        (CONVOY, [Task.TRANSPORT]),
        (IOWA, [Task.COMBAT, Task.BOMBARDMENT]),
        (MARINES, [Task.TRANSPORT, Task.EVACUATION]),
        ("American submarines", [Task.SUBMARINE]),
    ],
)
def test_each_kind_of_ship_sails_only_on_its_own_missions(force, allowed):
    """TF MISSIONS 1 to 4."""
    ocean = Ocean()
    ocean.war.turn = 40
    [entry] = [each for each in ocean.ask(NATO).questions().entries if each.key == SetMission(NATO, force, None).key]
    assert [option.order.task for option in entry.options] == [None, *allowed]
    assert {option.refusal.section for option in entry.refused} == {"TF Missions"}


def test_a_convoy_loads_follows_its_route_unloads_and_says_why_it_goes_home():
    ocean = Ocean(QR44)
    ocean.order(
        SetMission(NATO, CONVOY, Task.TRANSPORT),
        LoadShips(NATO, CONVOY, Cargo.SUPPLIES),
        SetDestination(NATO, CONVOY, "orkneys"),
        SetRoute(NATO, CONVOY, "biscay"),
    )
    [force], track = ocean.war.forces, []
    for _ in range(9):  # Five areas of 400 miles, at 240 miles a turn.
        ocean.run()
        track.append(force.area)
    assert list(dict.fromkeys(track)) == ["american-coast", "grand-banks", "azores", "biscay", "rockall", "orkneys"]
    [unloaded] = ocean.seen(events.CargoUnloaded)
    assert (unloaded.supplies, unloaded.points) == (8 * 7, 8 * 7 * 5)
    assert reasons(ocean) == [(CONVOY, Homeward.UNLOADED)]
    assert scene_of(CONTENT, ocean.state, NATO).forces[0].why is Homeward.UNLOADED


@pytest.mark.parametrize(("war", "goal"), [(QR44, "orkneys"), ("atlantic-command-winter", "american-coast")])
def test_an_empty_convoy_crosses_the_ocean_again_only_in_a_war_of_many_crossings(war, goal):
    ocean = Ocean(war)
    convoy = ocean.sail("qr44", "orkneys")
    convoy.ships[0].supplies = 1
    ocean.run()
    assert (convoy.task, convoy.goal) == (Task.RETURN, goal)


def test_cargo_taken_from_scapa_flow_and_landed_again_scores_nothing():
    ocean = Ocean(QR44)
    ocean.sail("qr44", "orkneys")
    ocean.order(SetCargoWork(NATO, CONVOY, Cargo.SUPPLIES))
    ocean.run()
    ocean.order(SetCargoWork(NATO, CONVOY, Cargo.UNLOAD))
    ocean.run()
    assert (ocean.seen(events.CargoUnloaded)[0].supplies, ocean.war.delivered) == (56, 0)


def test_supplies_alone_cannot_invade_an_island():
    ocean = Ocean(QR44)
    force = ocean.sail("qr44", "faroes")
    force.ships[0].supplies = 7
    ocean.run()
    assert force.ships[0].supplies == 7


@pytest.mark.parametrize(("abandon", "taken"), [(False, 50 - 40), (True, 50)])
def test_an_evacuation_takes_the_whole_garrison_only_from_an_abandoned_island(abandon, taken):
    """TF MISSIONS 7."""
    ocean = Ocean()
    force, iceland = ocean.sail("marines", "iceland"), ocean.war.bases["iceland"]
    iceland.troops[NATO], iceland.aircraft["f-16"] = 50, 12
    ocean.order(SetMission(NATO, MARINES, Task.EVACUATION), SetGarrison(NATO, BaseId.ICELAND, abandon))
    ocean.run()
    assert (sum(ship.troops for ship in force.ships), iceland.troops[NATO]) == (taken, 50 - taken)
    assert (force.task, force.goal) == (Task.TRANSPORT, "american-coast")
    assert reasons(ocean) == [(MARINES, Homeward.EVACUATED)]
    assert ocean.war.bases["scapa-flow"].aircraft.get("f-16", 0) == 12 * abandon


def test_an_empty_island_falls_to_the_first_troops_ashore():
    ocean = Ocean()
    ocean.war.bases["iceland"].troops[NATO] = 0
    ocean.sail("northern-landing", "iceland").ships[0].troops = 1
    ocean.run()
    assert ocean.war.bases["iceland"].holder is SOVIET
    assert ocean.state.asked == [NATO, SOVIET]
    assert ocean.game.view(NATO).decision.question.startswith("We have lost Iceland.")


def test_a_force_docks_at_either_of_its_ports_and_sails_again_from_there():
    ocean = Ocean()
    ocean.sail("iowa", "orkneys")
    home = SetMission(NATO, IOWA, Task.RETURN)
    assert (
        ocean.refusal(SetDestination(NATO, IOWA, "iceland"), home).reason
        == "It can dock only at America or Scapa Flow."
    )
    ocean.order(home, SetDestination(NATO, IOWA, "orkneys"))
    ocean.run()
    assert (reasons(ocean), ocean.war.forces) == ([(IOWA, Homeward.ORDERED)], [])
    ocean.order(SetMission(NATO, IOWA, Task.COMBAT))
    assert ocean.war.forces[0].area == "orkneys"


def test_an_escort_keeps_company_with_a_slower_convoy():
    ocean = Ocean()
    convoy, carrier = ocean.sail("qr44", "grand-banks", goal="orkneys"), ocean.sail("nimitz", "grand-banks")
    ocean.order(SetDestination(NATO, NIMITZ, escorts=CONVOY))
    for _ in range(5):
        ocean.run()
        assert carrier.area == convoy.area
    assert (carrier.area, carrier.endurance) == ("orkneys", 55)
    ocean.order(SetDestination(NATO, NIMITZ, "faroes"))
    ocean.run(2)
    assert carrier.area == "faroes"


@pytest.mark.parametrize(("found", "area"), [(True, "iceland"), (False, "faroes")])
def test_a_hunter_closes_only_on_a_force_that_has_been_found(found, area):
    ocean = Ocean()
    pack, prey = ocean.sail("victors", "faroes"), ocean.sail("qr44", "iceland")
    if found:
        ocean.find(prey)
    ocean.order(SetPosture(SOVIET, pack.name, hunts=True))
    ocean.run(2)
    assert pack.area == area


def test_the_ordered_ew_mode_returns_after_a_switch_under_attack():
    ocean = Ocean()
    switched, ordered = ocean.sail("iowa", "azores", active_ew=True), ocean.sail("nimitz", "azores")
    ocean.order(SetEwMode(NATO, NIMITZ, True))
    ocean.run()
    assert (switched.active_ew, ordered.active_ew) == (False, True)


def test_a_force_short_of_fuel_turns_for_home_once_and_can_be_sent_back():
    ocean = Ocean()
    force = ocean.sail("iowa", "iceland", endurance=9)  # Four turns from home, with four in hand.
    ocean.run()
    assert (force.task, reasons(ocean)) == (Task.RETURN, [(IOWA, Homeward.FUEL)])
    assert "short of fuel" in ocean.game.view(NATO).decision.question
    ocean.order(SetMission(NATO, IOWA, Task.BOMBARDMENT), SetDestination(NATO, IOWA, "iceland"))
    ocean.run(3)
    assert (force.task, len(reasons(ocean))) == (Task.BOMBARDMENT, 1)


def test_a_force_whose_fuel_will_last_the_war_stays():
    ocean = Ocean(QR44)
    ocean.war.turn = 6
    force = ocean.sail("nimitz", "iceland", endurance=8)
    ocean.run(5)
    assert force.task is Task.COMBAT


def test_a_cripple_goes_home_alone_and_cannot_be_sent_back():
    ocean = Ocean()
    force = ocean.sail("nimitz", "rockall")
    force.ships[-1].damage = 6
    ocean.run()
    [turned] = ocean.seen(events.ForceTurnedHome)
    assert (turned.force, turned.why, turned.parent, force.task) == ("Stark", Homeward.DAMAGE, NIMITZ, Task.COMBAT)
    assert (
        ocean.refusal(SetMission(NATO, "Stark", Task.COMBAT)).reason
        == "It must go home: it is too badly hurt to go on."
    )


def test_submarines_without_torpedoes_go_home():
    """SUBMARINE COMBAT 4."""
    ocean = Ocean()
    for boat in ocean.sail("victors", "rockall").ships:
        boat.torpedoes = False
    ocean.run()
    assert reasons(ocean) == [("Attack submarines", Homeward.TORPEDOES)]


def test_a_bombardment_force_that_is_driven_off_cannot_resume():
    """TF MISSIONS 6."""
    ocean = Ocean(abort=1, ammunition=1)
    ocean.find(ocean.sail("iowa", "azores"))
    ocean.sail("kirov", "azores")
    ocean.run()
    assert (IOWA, Homeward.DRIVEN_OFF) in reasons(ocean)
    assert ocean.refusal(SetMission(NATO, IOWA, Task.BOMBARDMENT))


def stops(ocean, side, turns):
    found = []
    for _ in range(turns):
        ocean.run()
        if side in ocean.state.asked:
            found.append((ocean.war.turn, ocean.state.commands[side].alerts[0].cause))
    return found


def test_a_quiet_war_runs_on_until_the_routine_report():
    assert stops(Ocean(), NATO, 12) == [(10, Cause.ROUTINE)]


def test_an_arrival_waits_its_turn_and_a_contact_stops_the_war_at_once_for_the_finder_alone():
    ocean = Ocean()
    ocean.sail("iowa", "grand-banks", goal="azores")
    assert stops(ocean, NATO, 4) == [(4, Cause.ARRIVAL)]
    ocean.sail("northern-landing", "azores")
    ocean.load_dice(**{"search for Northern invasion fleet": 1})
    assert stops(ocean, NATO, 1) == [(5, Cause.CONTACT)]
    assert ocean.state.asked == [NATO]


def test_a_commander_can_ask_for_a_report_every_turn():
    ocean = Ocean()
    ocean.order(SetReports(NATO, 1))
    assert [turn for turn, _ in stops(ocean, NATO, 3)] == [1, 2, 3]
