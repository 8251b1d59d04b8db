"""§7.1, §7.4: the size of the flight, its crews and Sections, and where it starts."""

import pytest

from rules.hornet.mission.preflight import size_adjustment
from rules.hornet.model import events
from rules.hornet.model.areas import ADJACENT, APPROACHES, GROUND, PRE_APPROACHES, RANGE, Area
from rules.hornet.model.orders import Assign, FlightSize, Fly, Hang, Start
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Slot, Store
from tests.rules.hornet.position_builder import Position, briefing, target


def planning(**values):
    return Position(phase=Phase.PLAN, **values)


def sizes(at):
    """Besides 0, which scrubs the mission."""
    return sorted(order.hornets for order in at.options("size") if order.hornets)


@pytest.mark.parametrize(("suggested", "legal"), [(2, [2, 4]), (4, [2, 4, 6]), (8, [6, 8, 10]), (10, [8, 10, 12])])
def test_the_flight_is_as_suggested_or_two_more_or_fewer(suggested, legal):
    assert sizes(planning(card=target(hornets=suggested))) == legal


@pytest.mark.parametrize("short_of", ["aviators", "airframes"])
@pytest.mark.parametrize(("left", "legal"), [(9, [6, 8]), (5, [4]), (2, [2]), (1, [])])
def test_a_short_squadron_sends_the_pairs_that_it_has(short_of, left, legal):
    at = planning(card=target(hornets=8))
    del getattr(at.mission.setup, short_of)[left:]
    assert sizes(at) == legal


@pytest.mark.parametrize(
    ("card", "stake"),
    [
        (target(hornets=6, points=2), 2),
        (target(hornets=6, type="fighter sweep", points=3), 3),
        (target(hornets=6, type="fleet air defense", points=1, values={"MiG-27": 4, "Su-24": 5}), 4),
    ],
)
def test_flying_light_wins_the_stake_once_and_flying_heavy_loses_it(card, stake):
    mission = planning(card=card).mission
    assert [size_adjustment(mission, size) for size in (2, 4, 6, 8)] == [stake, stake, 0, -stake]


def test_an_aviator_flies_one_hornet_and_a_hornet_has_one_aviator():
    at = planning()
    assert at.refusal(Assign(1, "wedge"), Assign(0, "wedge")).section == "7.1"
    assert at.refusal(Fly(3, 305), Fly(0, 305)).section == "7.1"
    assert at.refusal(Assign(1, "wedge"), Assign(0, "hunter")) is None


def test_sections_are_pairs_that_start_together_with_loads_of_their_own():
    at = planning()
    at.play(
        *(Fly(seat, number) for seat, number in enumerate([311, 300, 305, 302])),
        Hang(0, Slot.CENTRE, Store.MK82),
        Start(0, Area.EAST),
        Start(1, Area.WEST_PRE),
        until=Phase.OUTBOUND,
    )
    assert [[(flier.number, flier.area) for flier in pair] for pair in at.mission.sections()] == [
        [(311, Area.EAST), (300, Area.EAST)],
        [(305, Area.WEST_PRE), (302, Area.WEST_PRE)],
    ]
    assert [flier.carries(Store.MK82) for flier in at.mission.hornets] == [True, False, False, False]


def test_a_section_starts_anywhere_but_the_target_area():
    assert {order.area for order in planning().options("start.0")} == set(Area) - {Area.TARGET}


@pytest.mark.parametrize("site", [Site.LONG, Site.LARGE_LONG])
def test_only_the_approach_that_holds_a_long_range_site_is_closed(site):
    at = planning(sams={Area.NORTH: Sams(long=site), Area.TARGET: Sams(long=site), Area.EAST: Sams(Site.VERY_LARGE)})
    assert {order.area for order in at.options("start.0")} == set(Area) - {Area.TARGET, Area.NORTH}


def test_a_long_range_site_found_on_arrival_leaves_the_start_standing():
    at = planning(card=target(approach_sams="light"), day=briefing(certainty=9))
    at.play(Start(0, Area.NORTH), rolls=[10, 1, 10, 1, 1, 1, 6], until=Phase.JETTISON)
    assert (at.mission.sams[Area.NORTH].long, at.mission.hornets[0].area) == (Site.LONG, Area.NORTH)


def test_a_scrubbed_mission_rolls_nothing():
    at = planning().play(FlightSize(0), until=Phase.DONE)
    assert at.events == [events.Scrubbed("Depot")]


@pytest.mark.parametrize(
    ("area", "neighbours"),
    [
        (Area.AIR_COMBAT, {*APPROACHES, *PRE_APPROACHES}),
        (Area.TARGET, {Area.NORTH, Area.EAST, Area.SOUTH, Area.WEST}),
        (Area.NORTH, {Area.AIR_COMBAT, Area.TARGET, Area.NORTH_PRE, Area.EAST, Area.WEST}),
        (Area.EAST, {Area.AIR_COMBAT, Area.TARGET, Area.EAST_PRE, Area.NORTH, Area.SOUTH}),
        (Area.SOUTH, {Area.AIR_COMBAT, Area.TARGET, Area.SOUTH_PRE, Area.EAST, Area.WEST}),
        (Area.WEST, {Area.AIR_COMBAT, Area.TARGET, Area.WEST_PRE, Area.NORTH, Area.SOUTH}),
        (Area.NORTH_PRE, {Area.AIR_COMBAT, Area.NORTH, Area.EAST_PRE, Area.WEST_PRE}),
        (Area.EAST_PRE, {Area.AIR_COMBAT, Area.EAST, Area.NORTH_PRE, Area.SOUTH_PRE}),
        (Area.SOUTH_PRE, {Area.AIR_COMBAT, Area.SOUTH, Area.EAST_PRE, Area.WEST_PRE}),
        (Area.WEST_PRE, {Area.AIR_COMBAT, Area.WEST, Area.NORTH_PRE, Area.SOUTH_PRE}),
    ],
)
def test_what_each_of_the_ten_areas_touches(area, neighbours):
    assert len(Area) == 10
    assert set(ADJACENT[area]) == neighbours


def test_range_is_never_measured_through_air_combat():
    assert set(RANGE) == set(RANGE[Area.NORTH]) == set(GROUND)
    assert RANGE[Area.NORTH_PRE][Area.TARGET] == RANGE[Area.NORTH][Area.SOUTH] == 2
    assert RANGE[Area.NORTH_PRE][Area.SOUTH] == 3
