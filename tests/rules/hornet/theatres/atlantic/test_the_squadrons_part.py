"""The war's needs as missions, and the missions' results in the war."""

import pytest

from rules.atlantic.admirals import give_orders
from rules.atlantic.convoys import has_a_convoy_to_route
from rules.atlantic.plot import plot_of
from rules.atlantic.victory import sinkings
from rules.atlantic.vocabulary import BaseId, Call, Side, Weather
from rules.atlantic.war import Need, Raid, Ship
from rules.core.decisions import of_kind
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Condition, Density, MissionType, Range, Style
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.theatres.atlantic import events
from rules.hornet.theatres.atlantic.needs import briefing_for, needs, setup_of, target_for
from rules.hornet.theatres.atlantic.orders import RouteConvoys, SetEw, TakeStation
from rules.hornet.theatres.atlantic.results import count_sortie
from tests.rules.atlantic.empty_ocean import BUILT_IN, ICELAND, LONGEST, SHORTEST, at_sea, ocean, seen

SQUADRON = {
    "bombs_per_hit": 1,
    "aircraft_per_hit": 2,
    "fighters_per_kill": 3,
    "tempo": 50,
    "tempo_per_point": 10,
    "sams_per_density": 3,
}


@pytest.fixture
def referee():
    """The squadron is aboard a carrier off the Faroes."""
    referee = ocean(squadron=SQUADRON, air={"largest_strike": 20})
    referee.war.deck = at_sea(referee, "nimitz", "flattop", area="faroes").ships[0].name
    return referee


def fly(referee, call, hits=0, enemies=(), points=2, fleet_hits=0):
    need = next(need for need in needs(referee) if need.call is call)
    mission = Mission(
        setup_of(referee, HORNET.begin(BUILT_IN, LONGEST, "", ()), need), hits=hits, fleet_hits=fleet_hits
    )
    mission.hornets = [Hornet(300, mission.setup.aviators[0], 0, Area.AIR_COMBAT, {})]
    mission.battle.migs = [Mig(1, kind, BUILT_IN.aircraft[kind], Style.NORMAL, 0, state) for kind, state in enemies]
    count_sortie(referee, need, mission, points)
    return mission


def test_an_empty_sea_still_offers_a_sweep(referee):
    assert [need.call for need in needs(referee)] == [Call.SWEEP]


def test_only_contacts_in_reach_can_be_struck_and_only_contacts_are_plotted(referee):
    near = at_sea(referee, "kirov", "picket", area="barents-sea", tracked=1)
    at_sea(referee, "slava", "picket", area="baltic", tracked=1), at_sea(referee, "kiev", "jump", area="faroes")
    assert [need.subject for need in needs(referee) if need.call is Call.SHIPS] == [str(near.number)]
    assert [marker.name for marker in plot_of(referee).markers] == ["Nimitz group", "Kirov group", "Slava group"]


def test_the_survivors_of_a_raid_fire_at_the_real_ships(referee):
    convoy = at_sea(referee, "qr44", "barge", area="rockall")
    bergen = referee.war.bases[BaseId.BERGEN]
    bergen.aircraft["tu-16"], referee.war.raid = 20, Raid(BaseId.BERGEN, convoy.number, 9)
    fates = [Condition.DESTROYED, Condition.DESTROYED, Condition.DAMAGED, Condition.INTACT]
    mission = fly(referee, Call.RAID, enemies=[("tu-16", fate) for fate in fates], fleet_hits=1)
    [salvo] = seen(referee, events.SalvoFired)
    assert mission.target.type is MissionType.FLEET_DEFENSE
    assert (bergen.aircraft["tu-16"], salvo.fired, salvo.target) == (10, 5, "Convoy QR.44")
    assert (convoy.ships[0].damage, referee.war.raid) == (15, None)


def test_hits_on_a_surface_group_are_bombs_on_its_ships_troopships_first(referee):
    fleet = at_sea(referee, "northern-landing", "picket", "lst", area="iceland", tracked=1)
    fleet.ships[1].troops = 10
    assert fly(referee, Call.SHIPS, hits=4).target.naval
    assert [(ship.model, ship.damage) for ship in fleet.ships] == [("picket", 8)]
    assert (referee.war.troops.lost, sinkings(referee, Side.NATO)) == (10, 30)


def test_a_fleets_own_sams_and_size_make_its_target_card(referee):
    def card(*ships):
        return target_for(referee, Need(Call.SHIPS, str(at_sea(referee, "kirov", *ships).number), "mid-atlantic"))

    assert (card("lst").hits, card("lst").target_sams) == (3, Density.MINIMAL)
    assert card("picket", "picket", "picket").target_sams is Density.MODERATE


def test_ground_support_lasts_until_the_next_mission(referee):
    referee.war.bases[BaseId.ICELAND].troops[Side.SOVIET] = 20
    fly(referee, Call.SUPPORT, hits=7)
    assert referee.war.close_support == {BaseId.ICELAND: 14}
    fly(referee, Call.SWEEP)
    assert referee.war.close_support == {}


def test_an_airfield_strike_burns_bombers_first_and_can_close_the_field(referee):
    bergen = referee.war.bases[BaseId.BERGEN]
    bergen.aircraft |= {"mig-23": 50, "tu-22": 4}
    fly(referee, Call.AIRFIELD, hits=3)
    assert (bergen.aircraft, bergen.opens) == ({"mig-23": 48, "tu-22": 0}, 0)
    fly(referee, Call.AIRFIELD, hits=30)
    assert bergen.opens == referee.war.turn + 7


@pytest.mark.parametrize(
    ("ashore", "call", "used"), [(True, Call.AIRFIELD, 1), (True, Call.SWEEP, 0), (False, Call.AIRFIELD, 0)]
)
def test_only_a_strike_from_ashore_uses_per_supply(referee, ashore, call, used):
    referee.war.bases[BaseId.BERGEN].aircraft["mig-23"] = 50
    if ashore:
        referee.war.deck = "faroes"
    fly(referee, call)
    assert referee.war.supplies.lost == used


def test_kills_thin_the_nearest_fighters_and_campaign_points_set_the_tempo(referee):
    referee.war.bases[BaseId.HAMBURG].aircraft["mig-23"] = 10
    fly(referee, Call.SWEEP, enemies=[("mig-23", Condition.DESTROYED), ("mig-21", Condition.DAMAGED)], points=3)
    assert (referee.war.bases[BaseId.HAMBURG].aircraft["mig-23"], referee.war.tempo) == (7, 80)


def test_distance_time_and_weather_set_the_briefing(referee):
    here, far = Need(Call.SWEEP, "bergen", "faroes"), Need(Call.SWEEP, "murmansk", "barents-sea")
    clear = briefing_for(referee, here)
    referee.war.turn, referee.war.weather = 2, Weather.HEAVY_OVERCAST
    murky = briefing_for(referee, far)
    assert [(card.range, card.night) for card in (clear, murky)] == [(Range.SHORT, False), (Range.LONG, True)]
    assert murky.certainty < clear.certainty
    assert murky.weight < clear.weight


def test_the_vote_sets_the_station_the_ew_mode_and_the_route():
    game, _ = Game.start(HORNET, HORNET_STAFF, BUILT_IN, SHORTEST, SeededDice(0), AutoplaySettings())
    game.play(game.canonical([TakeStation("biscay"), SetEw(True), RouteConvoys("northern")]), SeededDice(0))
    referee = ocean(SHORTEST)
    referee.war = game.state.theatre
    give_orders(referee)
    convoy = next(force for force in referee.war.forces if force.group == "qr44")
    assert (referee.host().goal, referee.host().active_ew, convoy.goal) == ("biscay", True, "iceland")


@pytest.mark.parametrize(("war", "routes"), [(SHORTEST, 1), (ICELAND, 0)])
def test_the_convoys_route_is_asked_only_in_a_war_that_has_convoys(war, routes):
    game, _ = Game.start(HORNET, HORNET_STAFF, BUILT_IN, war, SeededDice(0), AutoplaySettings())
    assert len(of_kind(game.proposals()[0].orders, RouteConvoys)) == routes


@pytest.mark.parametrize(("unloaded", "routed"), [(True, False), (False, True)])
def test_no_route_is_asked_for_a_convoy_that_has_unloaded_or_passed_its_turning_point(unloaded, routed):
    game, _ = Game.start(HORNET, HORNET_STAFF, BUILT_IN, SHORTEST, SeededDice(0), AutoplaySettings())
    convoy = next(force for force in game.state.theatre.forces if force.group == "qr44")
    convoy.routed = routed
    for ship in convoy.ships if unloaded else ():
        ship.troops = ship.supplies = 0
    assert not of_kind(game.questions().orders, RouteConvoys)
    assert "convoy" not in game.decision.question


@pytest.mark.parametrize(("ready", "asked"), [(3, True), (100, False)])
def test_a_convoy_in_port_needs_a_route_if_it_may_sail_before_the_next_mission(ready, asked):
    referee = ocean(LONGEST)
    referee.war.in_port = [Ship("Trader", "flattop", "qr44", ready=ready)]
    assert has_a_convoy_to_route(referee) is asked
