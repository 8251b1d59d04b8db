"""LAND COMBAT, GROUND SUPPORT, SUPPLIES, ports, reinforcements, WEATHER, NATO MORALE and SCORING."""

from collections import Counter
from datetime import date

import pytest

from rules.atlantic import events, land, ports, reinforcements, sailing, search, strikes, supplies, victory
from rules.atlantic.admirals import give_orders
from rules.atlantic.damage import sink
from rules.atlantic.opening import open_war
from rules.atlantic.plot import plot_of
from rules.atlantic.theatre import Theatre
from rules.atlantic.turn import check_morale
from rules.atlantic.vocabulary import BaseId, Side, Task, Weather
from rules.atlantic.war import Ship
from rules.atlantic.weather import change_weather
from tests.rules.atlantic.empty_ocean import CARD, ICELAND, LONGEST, Loaded, at_sea, content_with, ocean, seen

NATO, SOVIET = Side
UNSUPPORTED = {NATO: 0, SOVIET: 0}


def invaded(nato=10, soviet=30, stocks=(9, 9), **dice):
    referee = ocean(dice=Loaded(**{"assault": 1} | dice), land={"fire": 10, "most_level": 3})
    base = referee.war.bases[BaseId.ICELAND]
    base.troops, base.supplies = {NATO: nato, SOVIET: soviet}, dict(zip(Side, stocks, strict=True))
    return referee, base


def on(referee, month, day):
    referee.war.turn = 1 + 2 * (date(1986, month, day) - referee.scenario.begins.date).days


@pytest.mark.parametrize(("stocks", "attackers_left"), [((9, 9), 20), ((9, 1), 10), ((0, 9), 25)])
def test_the_defender_fires_first_and_supplies_decide_the_toll(stocks, attackers_left):
    referee, base = invaded(stocks=stocks, land_fire=[1] * (5 if stocks[0] == 0 else 10))
    land.assault(referee, BaseId.ICELAND, 2, UNSUPPORTED)
    assert base.troops[SOVIET] == attackers_left
    assert referee.dice.rolled["land fire"] == (5 if stocks[0] == 0 else 10) + attackers_left


@pytest.mark.parametrize(("level", "losses", "closed"), [(2, 0, False), (3, 1, True)])
def test_a_harder_attack_costs_more_and_the_hardest_closes_the_airfield_for_a_turn(level, losses, closed):
    referee, base = invaded(land_fire=[25, *[100] * 9, 25])
    land.assault(referee, BaseId.ICELAND, level, UNSUPPORTED)
    assert seen(referee, events.LandBattle)[0].losses == {NATO: losses, SOVIET: losses}
    assert base.supplies == {NATO: 8, SOVIET: 9 - level}
    referee.war.turn += 1
    assert (BaseId.ICELAND not in [field.base for field in referee.fields(NATO)]) == closed
    assert base.opens <= referee.war.turn + 1


def test_a_support_point_suppresses_a_company_and_adds_half_a_point_of_fire():
    assert land.firepower(ocean(), companies=20, support=6, enemy_support=5) == 20 - 5 + 3


@pytest.mark.parametrize(("die", "holder"), [(50, NATO), (51, SOVIET)])
def test_an_island_falls_when_the_attack_times_a_random_number_beats_the_defence(die, holder):
    referee, base = invaded(assault=die)
    land.assault(referee, BaseId.ICELAND, 1, {NATO: 10, SOVIET: 10})
    assert (base.holder, base.contested) == (holder, holder is NATO)


@pytest.mark.parametrize("days", [1, 3])
def test_a_captured_airfield_takes_one_to_three_days_to_repair(days):
    referee, base = invaded(assault=100, airfield_repair=days)
    land.assault(referee, BaseId.ICELAND, 1, UNSUPPORTED)
    assert (base.opens - referee.war.turn - 1, referee.dice.sides["airfield repair"]) == (2 * days, 3)


def test_bombardment_points_and_their_cost_in_endurance():
    referee, _ = invaded()
    guns = at_sea(referee, "iowa", "battleship", "cruiser", area="iceland")
    at_sea(referee, "nimitz", "battleship", area="iceland"), at_sea(referee, "iowa", "battleship", area="faroes")
    assert (land.bombard(referee, BaseId.ICELAND, NATO), guns.endurance) == (9 * 3 + 12 * 0.5 + 6, 54)


@pytest.mark.parametrize(
    ("turn", "weather", "points"), [(1, Weather.CLEAR, 8), (2, Weather.CLEAR, 0), (1, Weather.STORM, 0)]
)
def test_each_bomb_hit_is_two_support_points_and_radar_counts_only_at_night(turn, weather, points):
    referee, base = invaded(bombing=10 * ocean().card.aircraft["a-7"].bombing)
    referee.war.turn, referee.war.weather, base.aircraft["a-7"] = turn, weather, 4
    assert strikes.fly_strikes(referee)[BaseId.ICELAND, NATO] == points
    assert base.supplies[NATO] == (9 if weather is Weather.STORM else 8)


def test_an_airbase_with_no_supplies_flies_no_strike():
    referee, base = invaded(stocks=(0, 9), bombing=1)
    base.aircraft["a-7"] = 4
    assert strikes.fly_strikes(referee) == Counter()


@pytest.mark.parametrize(("companies", "eaten"), [(0, 0), (100, 1), (101, 2)])
def test_troops_eat_a_supply_a_day_for_each_hundred_companies_or_part(companies, eaten):
    referee, base = invaded(nato=companies, soviet=0)
    supplies.feed(referee)
    assert base.supplies[NATO] == 9 - eaten


def test_the_airlift_loses_one_load_in_a_hundred():
    referee = ocean(dice=Loaded(wastage=[1, 2]), air={"transports_per_load": 1})
    faroes = referee.war.bases[BaseId.FAROES]
    faroes.troops[NATO], faroes.supplies[NATO], referee.war.bases[BaseId.AMERICA].aircraft["c-141"] = 1, 0, 5
    supplies.airlift(referee, NATO)
    assert faroes.supplies[NATO] == 4


@pytest.mark.parametrize(
    ("group", "port", "stock", "left"),
    [("nimitz", "america", 100, 20), ("nimitz", "america", 79, None), ("invincible", "scapa-flow", 0, 0)],
)
def test_a_major_port_pays_a_fifth_of_the_defense_factors_that_sail(group, port, stock, left):
    referee = ocean()
    referee.war.in_port = [Ship(f"{nth}", "flattop", group) for nth in range(4)]
    referee.war.bases[port].supplies[NATO] = stock
    ports.sail(referee)
    assert (referee.war.bases[port].supplies[NATO] if referee.war.forces else None) == left


@pytest.mark.parametrize(
    ("endurance", "damage", "repair_die", "turns", "refund"),
    [
        (51, 0, 100, 0, 17),
        (50, 0, 100, 6, 16),
        (31, 0, 100, 6, 10),
        (30, 0, 100, 6, 0),
        (60, 4, 100, 42, 20),
        (60, 4, 1, 78, 20),
    ],
)
def test_repair_refit_and_unused_fuel(endurance, damage, repair_die, turns, refund):
    referee = ocean(dice=Loaded(repair=repair_die))
    force = at_sea(referee, "nimitz", "picket", endurance=endurance, fuel=20)
    [ship], stock = force.ships, referee.war.bases[BaseId.AMERICA].supplies
    ship.damage, stock[NATO] = damage, 0
    ports.dock(referee, force)
    assert (ship.ready - referee.war.turn, stock[NATO], ship.damage) == (turns, refund, 0)


def test_smaller_ships_are_likelier_to_have_their_repairs_doubled():
    referee = ocean(dice=Loaded(repair=10), ports={"doubled_repair": 5})
    force = at_sea(referee, "marines", "picket", "lst")
    for ship in force.ships:
        ship.damage = 1
    ports.dock(referee, force)
    assert [ship.ready - referee.war.turn for ship in referee.war.in_port] == [9 + 6, 18 + 6]


def test_an_evacuation_force_loads_infantry_into_its_amphibious_ships_and_becomes_a_transport():
    referee = ocean()
    referee.war.bases[BaseId.SCAPA_FLOW].troops[NATO] = 240
    force = at_sea(referee, "marines", "lst", "picket", area="orkneys")
    give_orders(referee)
    assert force.task is Task.EVACUATION
    sailing.work_cargo(referee)
    assert (force.task, [ship.troops for ship in force.ships]) == (Task.TRANSPORT, [10, 0])


def test_at_no_endurance_only_nuclear_ships_keep_their_speed():
    referee = ocean()
    forces = [at_sea(referee, "nimitz", model, endurance=1) for model in ("flattop", "picket")]
    assert [sailing.speed(referee, force) for force in forces] == [30, 30]
    sailing.steam(referee)
    assert [sailing.speed(referee, force) for force in forces] == [30, 5]


@pytest.mark.parametrize(("weather", "miles"), [(Weather.HEAVY_OVERCAST, 360), (Weather.STORM, 60)])
def test_a_storm_slows_every_force_to_five_knots(weather, miles):
    referee = ocean(movement={"miles_per_area": 400})
    force, referee.war.weather = at_sea(referee, "nimitz", "flattop", goal="azores"), weather
    sailing.steam(referee)
    assert force.miles == miles


@pytest.mark.parametrize(
    ("group", "month", "area"), [("kirov", 9, "iceland"), ("kirov", 12, "greenland-sea"), ("victors", 12, "iceland")]
)
def test_ice_spreads_and_stops_surface_forces_for_a_turn(group, month, area):
    referee = ocean(movement={"miles_per_area": 240})
    on(referee, month, 1)
    force = at_sea(referee, group, "boat", area="barents-sea", goal="iceland")
    sailing.steam(referee), sailing.steam(referee)
    assert force.area == area


@pytest.mark.parametrize(
    ("weather", "far"), [(Weather.CLEAR, 60), (Weather.LIGHT_OVERCAST, 40), (Weather.HEAVY_OVERCAST, 20)]
)
def test_overcast_hides_only_distant_forces(weather, far):
    referee = ocean(search={"chances": [90, 60]})
    force, referee.war.weather = at_sea(referee, "qr44", "barge"), weather
    assert [search.spotting_chance(referee, force, areas) for areas in (0, 1)] == pytest.approx([90, far])


def test_the_weather_moves_one_step_at_a_time():
    referee = ocean(dice=Loaded(weather=[1, 1, 1, 1, 100, 100, 100, 100]))
    steps = [(change_weather(referee), list(Weather).index(referee.war.weather))[1] for _ in range(8)]
    assert steps == [1, 2, 3, 3, 2, 1, 0, 0]


@pytest.mark.parametrize(("month", "day", "stormy"), [(10, 31, False), (11, 1, True)])
def test_storms_are_more_frequent_from_november(month, day, stormy):
    referee = ocean(dice=Loaded(weather=ocean().card.weather.autumn_storm + 1))
    referee.war.weather = Weather.HEAVY_OVERCAST
    on(referee, month, day)
    change_weather(referee)
    assert referee.war.stormy == stormy


def reinforced(war=LONGEST, floggers=100, falcons=50, when=(9, 28), **dice):
    referee = ocean(war, Loaded(**dice))
    on(referee, *when)
    referee.war.bases[BaseId.RIGA].aircraft |= {"mig-23": floggers - 40, "su-24": 40}
    referee.war.bases[BaseId.ICELAND].aircraft |= {"f-16": falcons - 20, "f-15": 10, "tornado": 10}
    reinforcements.reinforce(referee)
    return referee, [event.base for event in referee.events]


def test_each_reinforcement_has_one_chance_in_sixteen_in_a_campaign_game_only():
    referee, arrivals = reinforced(reinforcement=[2, 1, 2, 1])
    assert (arrivals, referee.dice.sides["reinforcement"]) == (["riga", "scapa-flow"], 16)
    assert referee.war.bases[BaseId.HAMBURG].aircraft == {"mig-23": 6, "tu-22": 6, "tu-16": 6}
    assert reinforced(ICELAND, reinforcement=1)[1] == []


def test_the_first_is_likelier_in_early_october():
    assert reinforced(when=(10, 3), reinforcement=2)[1] == ["murmansk"]


@pytest.mark.parametrize(
    ("strength", "arrivals", "points"),
    [({}, [], (0, 0)), ({"floggers": 99}, ["murmansk"], (50, 0)), ({"falcons": 49}, ["america"], (0, 25))],
)
def test_a_worn_air_force_is_reinforced_at_a_price(strength, arrivals, points):
    referee, arrived = reinforced(**strength)
    assert (arrived, (referee.war.penalties[SOVIET], referee.war.penalties[NATO])) == (arrivals, points)


@pytest.mark.parametrize(
    ("when", "second_due", "hurried"),
    [((10, 1), 11, True), ((11, 10), 11, True), ((10, 1), 10, False), ((9, 30), 11, False), ((11, 11), 11, False)],
)
def test_kitty_hawk_comes_in_five_days_when_nato_is_down_to_one_carrier(when, second_due, hurried):
    referee = ocean()
    on(referee, *when)
    war = referee.war
    at_sea(referee, "nimitz", "flattop", "jump")
    kitty_hawk = Ship("Kitty Hawk", "flattop", "kitty-hawk", ready=250)
    war.in_port = [Ship("Second", "flattop", "eisenhower", ready=war.turn + second_due), kitty_hawk]
    reinforcements.hurry_carrier(referee), reinforcements.hurry_carrier(referee)
    assert (kitty_hawk.ready, war.penalties[NATO]) == ((war.turn + 10, 50) if hurried else (250, 0))


@pytest.mark.parametrize(("stock", "companies", "morale"), [(10, 200, 100), (9, 200, 99), (10, 199, 99), (0, 0, 99)])
def test_morale_falls_by_one_while_scapa_flow_is_short(stock, companies, morale):
    referee = ocean()
    scapa_flow = referee.war.bases[BaseId.SCAPA_FLOW]
    scapa_flow.supplies[NATO], scapa_flow.troops[NATO] = stock, companies
    check_morale(referee)
    assert referee.war.morale == morale


@pytest.mark.parametrize(
    ("morale", "faroes", "score"), [(7, NATO, 30 + 1000 + 70), (0, SOVIET, 30 - 1000), (None, SOVIET, 30)]
)
def test_the_final_score(morale, faroes, score):
    referee = ocean()
    war = referee.war
    war.morale, war.bases[BaseId.FAROES].holder = morale, faroes
    # 106 for their barge, less 100 for our picket, 49 for cargo, 25 for their penalty and less 50 for ours, make 30.
    war.sunk = [Ship("Theirs", "barge", "kirov"), Ship("Ours", "picket", "nimitz")]
    war.delivered, war.penalties = 49, {NATO: 50, SOVIET: 25}
    assert victory.score(referee) == score - referee.scenario.head_start


def test_a_head_start_is_shown_apart_from_the_points_that_the_soviets_have_won():
    card = content_with(wars={ICELAND: CARD.wars[ICELAND].model_dump() | {"head_start": 70}}).north_atlantic
    account = dict(victory.account(Theatre(card, open_war(card, ICELAND, 3, carrier="", tempo=100))))
    assert (account["Ships lost"], account["Soviet head start"]) == (0, -70)


@pytest.mark.parametrize(("war", "listed"), [(LONGEST, 1), (ICELAND, 2)])
def test_a_campaign_game_leaves_transports_off_the_list_of_ships_sunk(war, listed):
    referee = ocean(war)
    force = at_sea(referee, "qr44", "barge", "picket")
    for ship in list(force.ships):
        sink(referee, force, ship)
    assert len(plot_of(referee).sunk[NATO]) == listed
