"""CAP, search, strikes, transfers, the airlift and the level of a land attack."""

import pytest

from rules.atlantic.air_cover import cap_over, planes_in
from rules.atlantic.command.model import events
from rules.atlantic.command.model.orders import (
    SetAirlift,
    SetAttackLevel,
    SetCap,
    SetGarrison,
    SetSearch,
    SetStrike,
    TransferAircraft,
    TransferTo,
)
from rules.atlantic.command.model.vocabulary import Cap, Lift, Strike
from rules.atlantic.vocabulary import BaseId, Role
from tests.rules.atlantic.command.wars import NATO, SOVIET, Ocean


def with_aircraft(base, aircraft, **faces):
    ocean = Ocean(**faces)
    ocean.war.bases[base].aircraft |= aircraft
    return ocean


@pytest.mark.parametrize(
    ("cap", "overhead", "beside"), [(Cap.BALANCED, 20, 6), (Cap.OVERHEAD, 30, 2), (Cap.DISTANT, 12, 14)]
)
def test_the_cap_order_divides_a_fields_fighters(cap, overhead, beside):
    ocean = with_aircraft("iceland", {"f-15": 40})
    ocean.order(SetCap(NATO, "iceland", cap))
    assert [planes_in(cap_over(ocean.referee, NATO, area)) for area in ("iceland", "rockall")] == [overhead, beside]


@pytest.mark.parametrize(("focus", "found"), [("", ["Slava group"]), ("norwegian-sea", ["Kirov group"])])
def test_a_focused_search_finds_more_in_its_area_and_less_elsewhere(focus, found):
    """On a die of 60: the chances are 70 at one area and 45 at two, or 90 in the focus."""
    ocean = with_aircraft("iceland", {"f-15": 4}, **{"search for Kirov group": 60, "search for Slava group": 60})
    ocean.sail("kirov", "norwegian-sea")
    ocean.sail("slava", "greenland-sea")
    ocean.order(SetSearch(NATO, "iceland", focus))
    ocean.run()
    assert list(ocean.state.commands[NATO].contacts) == found


def test_a_lost_contact_stays_where_it_was_last_seen_for_three_days():
    ocean = Ocean()
    force = ocean.sail("kirov", "barents-sea", goal="north-sea")
    ocean.find(force)
    force.tracked = 0
    ocean.run(6)
    assert (ocean.state.commands[NATO].contacts["Kirov group"].area, force.area) == ("barents-sea", "north-sea")
    ocean.run()
    assert not ocean.state.commands[NATO].contacts


@pytest.mark.parametrize(
    ("strike", "subject", "target"),
    [
        (Strike.SHIPS, "", ["Nimitz group"]),
        (Strike.TRANSPORTS, "", ["Marine landing group"]),
        (Strike.FORCE, "Iowa group", ["Iowa group"]),
        (Strike.CAUTIOUS, "", ["Marine landing group"]),
        (Strike.NONE, "", []),
    ],
)
def test_bombers_go_for_what_they_were_told_and_then_rearm(strike, subject, target):
    """The carrier is the richest contact, and has twelve fighters on CAP against ten bombers."""
    ocean = with_aircraft("bergen", {"tu-22": 10})
    marines = ocean.sail("marines", "cape-farewell")
    marines.ships, marines.ships[0].troops = marines.ships[:5], 1
    for force in (ocean.sail("nimitz", "biscay"), ocean.sail("iowa", "greenland-sea"), marines):
        ocean.find(force)
    ocean.order(SetStrike(SOVIET, "bergen", Role.BOMBER, strike, subject))
    ocean.run(4)
    assert [attack.target for attack in ocean.seen(events.AirAttack)] == target
    ocean.run()
    assert len(ocean.seen(events.AirAttack)) == 2 * len(target)


def test_an_airbase_without_supplies_flies_no_strike():
    """SUPPLIES 5."""
    ocean = with_aircraft("bergen", {"tu-22": 10})
    ocean.war.bases["bergen"].supplies[SOVIET] = 0
    ocean.find(ocean.sail("iowa", "faroes"))
    ocean.run()
    assert not ocean.seen(events.AirAttack)


def test_a_carrier_that_strikes_is_found():
    ocean = Ocean()
    ocean.sail("nimitz", "rockall")
    ocean.order(SetStrike(NATO, "USS Nimitz", Role.ATTACK, Strike.AIRFIELD, "bergen"))
    ocean.run()
    [raid] = ocean.seen(events.AirfieldRaided)
    assert (raid.base, raid.aircraft) == (BaseId.BERGEN, 10)  # Only the Intruders reach two areas.
    assert list(ocean.state.commands[SOVIET].contacts) == ["Nimitz group"]


def test_each_bomb_on_a_land_battle_is_two_support_points():
    """GROUND SUPPORT AND BOMBARDMENT 4."""
    ocean = with_aircraft("bergen", {"su-24": 6}, bombing=1, assault=1)
    ocean.war.bases["faroes"].troops[SOVIET] = 5
    ocean.order(SetStrike(SOVIET, "bergen", Role.ATTACK, Strike.SUPPORT, "faroes"))
    ocean.run()
    assert [support.points for support in ocean.seen(events.GroundSupported)] == [12]


def test_strikes_that_cannot_be_flown_are_refused():
    ocean = with_aircraft("bergen", {"su-24": 6, "tu-22": 6})
    far = ocean.refusal(SetStrike(SOVIET, "bergen", Role.ATTACK, Strike.SUPPORT, "iceland"))
    assert far.reason == "Its aircraft cannot reach Iceland."
    assert ocean.refusal(SetStrike(SOVIET, "bergen", Role.BOMBER, Strike.AIRFIELD, "faroes"))


def test_a_transfer_is_flown_once_and_only_as_far_as_there_is_room():
    """AIRBASE CAPACITY: the Faroes take 60."""
    ocean = with_aircraft("faroes", {"f-16": 52})
    ocean.order(TransferAircraft(NATO, "america", "f-15", 12), TransferTo(NATO, "america", "faroes"))
    ocean.run(2)
    assert [each.arrived for each in ocean.seen(events.AircraftTransferred)] == [8]
    assert ocean.war.bases["america"].aircraft["f-15"] == 52


@pytest.mark.parametrize(("opens", "refusal"), [(1, None), (2, "The airfield on Iceland is closed.")])
def test_no_transfer_is_taken_from_an_airfield_that_will_be_closed_next_turn(opens, refusal):
    ocean = with_aircraft("iceland", {"f-16": 12})
    ocean.war.bases["iceland"].opens = opens
    refused = ocean.refusal(TransferAircraft(NATO, "iceland", "f-16", 12))
    assert (refused and refused[0]) == refusal


def test_a_jump_carrier_takes_only_harriers():
    """AIRCRAFT RETURNING TO BASE 3."""
    ocean = with_aircraft("america", {"av-8": 6})
    ocean.sail("invincible", "orkneys")
    to = TransferTo(NATO, "america", "HMS Invincible")
    assert ocean.refusal(to, TransferAircraft(NATO, "america", "av-8", 6)) is None
    assert ocean.refusal(to, TransferAircraft(NATO, "america", "f-15", 6)).section == "Aircraft Returning to Base"


@pytest.mark.parametrize(("lift", "to", "gain"), [(Lift.TROOPS, BaseId.ICELAND, 3), (Lift.NONE, None, 0)])
def test_ten_transports_fly_one_load_a_day(lift, to, gain):
    ocean = with_aircraft("america", {"c-141": 30})
    before = ocean.war.bases["iceland"].troops[NATO]
    ocean.order(SetAirlift(NATO, lift, to))
    ocean.run(2)
    assert ocean.war.bases["iceland"].troops[NATO] == before + gain


def test_the_airlift_takes_troops_off_an_abandoned_island():
    ocean = with_aircraft("america", {"c-141": 30})
    before = {key: base.troops[NATO] for key, base in ocean.war.bases.items()}
    ocean.order(SetGarrison(NATO, BaseId.FAROES, True))
    ocean.run(2)
    assert [ocean.war.bases[key].troops[NATO] - before[key] for key in ("faroes", "scapa-flow")] == [-3, 3]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_land_attack_uses_a_supply_for_each_level_and_the_highest_closes_the_airfield(level):
    """SUPPLIES 2, LAND COMBAT 4."""
    ocean = Ocean(assault=1)
    iceland = ocean.war.bases["iceland"]
    iceland.troops[SOVIET], iceland.supplies[SOVIET] = 10, 10
    ocean.order(SetAttackLevel(SOVIET, BaseId.ICELAND, level))
    ocean.run()
    assert (iceland.supplies[SOVIET], iceland.opens > ocean.war.turn + 1) == (10 - level, level == 3)
