"""The war's needs as missions, and the missions' results in the war."""

import pytest

from rules.core.decisions import of_kind
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import Conduct
from rules.hornet.aircraft import Hornet, Mig
from rules.hornet.areas import Area
from rules.hornet.atlantic import events
from rules.hornet.atlantic.admirals import give_orders
from rules.hornet.atlantic.needs import briefing_for, needs, setup_of, target_for
from rules.hornet.atlantic.orders import RouteConvoys, SetEw, TakeStation
from rules.hornet.atlantic.plot import plot_of
from rules.hornet.atlantic.results import count_sortie
from rules.hornet.atlantic.terms import BaseId, Call, Side, Weather
from rules.hornet.atlantic.victory import sinkings
from rules.hornet.atlantic.war import Need, Raid
from rules.hornet.mission import Mission
from rules.hornet.ruleset import HORNET
from rules.hornet.terms import Condition, Density, MissionType, Range, Style
from tests.rules.hornet.atlantic.sandbox import BUILT_IN, ICELAND, LONGEST, SHORTEST, at_sea, ocean, seen

SQUADRON = {
    "bombs_per_hit": 1,
    "aircraft_per_hit": 2,
    "fighters_per_kill": 3,
    "tempo": 50,
    "tempo_per_point": 10,
    "sams_per_density": 3,
}


@pytest.fixture
def watch():
    """The squadron is aboard a carrier off the Faroes."""
    watch = ocean(squadron=SQUADRON, air={"largest_strike": 20})
    watch.war.deck = at_sea(watch, "nimitz", "flattop", area="faroes").ships[0].name
    return watch


def fly(watch, call, hits=0, enemies=(), points=2, fleet_hits=0):
    need = next(need for need in needs(watch) if need.call is call)
    mission = Mission(setup_of(watch, HORNET.begin(BUILT_IN, LONGEST, "", ()), need), hits=hits, fleet_hits=fleet_hits)
    mission.hornets = [Hornet(300, mission.setup.aviators[0], 0, Area.AIR_COMBAT, {})]
    mission.battle.migs = [Mig(1, kind, BUILT_IN.aircraft[kind], Style.NORMAL, 0, state) for kind, state in enemies]
    count_sortie(watch, need, mission, points)
    return mission


def test_an_empty_sea_still_offers_a_sweep(watch):
    assert [need.call for need in needs(watch)] == [Call.SWEEP]


def test_only_contacts_in_reach_can_be_struck_and_only_contacts_are_plotted(watch):
    near = at_sea(watch, "kirov", "picket", area="barents-sea", tracked=1)
    at_sea(watch, "slava", "picket", area="baltic", tracked=1), at_sea(watch, "kiev", "jump", area="faroes")
    assert [need.subject for need in needs(watch) if need.call is Call.SHIPS] == [str(near.number)]
    assert [marker.name for marker in plot_of(watch).markers] == ["Nimitz group", "Kirov group", "Slava group"]


def test_the_survivors_of_a_raid_fire_at_the_real_ships(watch):
    convoy = at_sea(watch, "qr44", "barge", area="rockall")
    bergen = watch.war.bases[BaseId.BERGEN]
    bergen.aircraft["tu-16"], watch.war.raid = 20, Raid(BaseId.BERGEN, convoy.number, 9)
    fates = [Condition.DESTROYED, Condition.DESTROYED, Condition.DAMAGED, Condition.INTACT]
    mission = fly(watch, Call.RAID, enemies=[("tu-16", fate) for fate in fates], fleet_hits=1)
    [salvo] = seen(watch, events.SalvoFired)
    assert mission.target.type is MissionType.FLEET_DEFENSE
    assert (bergen.aircraft["tu-16"], salvo.fired, salvo.target) == (10, 5, "Convoy QR.44")
    assert (convoy.ships[0].damage, watch.war.raid) == (15, None)


def test_hits_on_a_surface_group_are_bombs_on_its_ships_troopships_first(watch):
    fleet = at_sea(watch, "northern-landing", "picket", "lst", area="iceland", tracked=1)
    fleet.ships[1].troops = 10
    assert fly(watch, Call.SHIPS, hits=4).target.naval
    assert [(ship.model, ship.damage) for ship in fleet.ships] == [("picket", 8)]
    assert (watch.war.troops.lost, sinkings(watch, Side.NATO)) == (10, 30)


def test_a_fleets_own_sams_and_size_make_its_target_card(watch):
    def card(*ships):
        return target_for(watch, Need(Call.SHIPS, str(at_sea(watch, "kirov", *ships).number), "mid-atlantic"))

    assert (card("lst").hits, card("lst").target_sams) == (3, Density.MINIMAL)
    assert card("picket", "picket", "picket").target_sams is Density.MODERATE


def test_ground_support_lasts_until_the_next_mission(watch):
    watch.war.bases[BaseId.ICELAND].troops[Side.SOVIET] = 20
    fly(watch, Call.SUPPORT, hits=7)
    assert watch.war.close_support == {BaseId.ICELAND: 14}
    fly(watch, Call.SWEEP)
    assert watch.war.close_support == {}


def test_an_airfield_strike_burns_bombers_first_and_can_close_the_field(watch):
    bergen = watch.war.bases[BaseId.BERGEN]
    bergen.aircraft |= {"mig-23": 50, "tu-22": 4}
    fly(watch, Call.AIRFIELD, hits=3)
    assert (bergen.aircraft, bergen.opens) == ({"mig-23": 48, "tu-22": 0}, 0)
    fly(watch, Call.AIRFIELD, hits=30)
    assert bergen.opens == watch.war.turn + 7


@pytest.mark.parametrize(
    ("ashore", "call", "used"), [(True, Call.AIRFIELD, 1), (True, Call.SWEEP, 0), (False, Call.AIRFIELD, 0)]
)
def test_only_a_strike_from_ashore_uses_per_supply(watch, ashore, call, used):
    watch.war.bases[BaseId.BERGEN].aircraft["mig-23"] = 50
    if ashore:
        watch.war.deck = "faroes"
    fly(watch, call)
    assert watch.war.supplies.lost == used


def test_kills_thin_the_nearest_fighters_and_campaign_points_set_the_tempo(watch):
    watch.war.bases[BaseId.HAMBURG].aircraft["mig-23"] = 10
    fly(watch, Call.SWEEP, enemies=[("mig-23", Condition.DESTROYED), ("mig-21", Condition.DAMAGED)], points=3)
    assert (watch.war.bases[BaseId.HAMBURG].aircraft["mig-23"], watch.war.tempo) == (7, 80)


def test_distance_time_and_weather_set_the_briefing(watch):
    here, far = Need(Call.SWEEP, "bergen", "faroes"), Need(Call.SWEEP, "murmansk", "barents-sea")
    clear = briefing_for(watch, here)
    watch.war.turn, watch.war.weather = 2, Weather.HEAVY_OVERCAST
    murky = briefing_for(watch, far)
    assert [(card.range, card.night) for card in (clear, murky)] == [(Range.SHORT, False), (Range.LONG, True)]
    assert murky.certainty < clear.certainty
    assert murky.weight < clear.weight


def test_the_vote_sets_the_station_the_ew_mode_and_the_route():
    game, _ = Game.start(HORNET, BUILT_IN, SHORTEST, SeededDice(0), Conduct())
    game.play(game.canonical([TakeStation("biscay"), SetEw(True), RouteConvoys("northern")]), SeededDice(0))
    watch = ocean(SHORTEST)
    watch.war = game.state.theatre
    give_orders(watch)
    convoy = next(force for force in watch.war.forces if force.group == "qr44")
    assert (watch.host().goal, watch.host().active_ew, convoy.goal) == ("biscay", True, "iceland")


@pytest.mark.parametrize(("war", "routes"), [(SHORTEST, 1), (ICELAND, 0)])
def test_the_convoys_route_is_asked_only_in_a_war_that_has_convoys(war, routes):
    game, _ = Game.start(HORNET, BUILT_IN, war, SeededDice(0), Conduct())
    assert len(of_kind(game.proposals()[0].orders, RouteConvoys)) == routes
