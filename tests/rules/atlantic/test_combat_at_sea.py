"""MISSILE RESOLUTION, SURFACE COMBAT, SUBMARINE COMBAT, SHIP DAMAGE, AIRCRAFT RETURNING TO BASE."""

import pytest

from rules.atlantic import basing, damage, events, missiles, strikes, submarines, surface
from rules.atlantic.admirals import give_orders
from rules.atlantic.passage import speed
from rules.atlantic.theatre import Flight
from rules.atlantic.victory import sinkings
from rules.atlantic.vocabulary import BaseId, Side, Task, Weather
from tests.rules.atlantic.empty_ocean import CARD, ICELAND, LONGEST, Loaded, at_sea, ocean, seen


def salvo(weapon, count, ship="picket", war=LONGEST, active=False, **dice):
    referee = ocean(war, Loaded(**dice))
    force = at_sea(referee, "nimitz", ship, active_ew=active)
    missiles.fire_salvo(referee, CARD.missiles[weapon], count, force)
    return referee.events[0], force, referee


@pytest.mark.parametrize(
    ("missile", "situation", "shot_down"),
    [
        ("ss-n-19", {"active": True}, 3),
        ("as-6", {"active": True}, 0),
        ("ss-n-19", {}, 0),
        ("ss-n-19", {"warning": 1}, 3),
        ("ss-n-19", {"switch": 1}, 3),
    ],
)
def test_sams_fire_unless_the_missile_skims_or_a_passive_force_is_surprised(missile, situation, shot_down):
    fired, force, _ = salvo(missile, 5, sam=1, **situation)
    assert fired.sams == shot_down
    assert force.active_ew == ("active" in situation or "switch" in situation)


def test_a_salvo_meets_fighters_then_sams_then_guns_then_jamming():
    dice = Loaded(cap=1, sam=1, light_guns=[1, 1], jamming=[1], missile=[1, 1])
    referee = ocean(dice=dice, air={"on_cap": 50}, missile_combat={"jamming_edge": 10})
    force = at_sea(referee, "nimitz", "picket", "gunboat", area="iceland", active_ew=True)
    referee.war.bases[BaseId.ICELAND].aircraft["f-15"] = 8
    missiles.fire_salvo(referee, CARD.missiles["ss-n-19"], 14, force)
    assert referee.events == [events.SalvoFired(Side.SOVIET, "SS-N-19", "Nimitz group", 14, 4, 3, 2, 1, 2, 2)]
    assert [ship.damage for ship in force.ships] == [0, 16]


def test_the_dice_of_a_salvo_are_journalled_with_their_chances():
    _, _, referee = salvo("ss-n-19", 4, active=True, sam=[40, 41, 100], missile=[70, 71, 1], critical=[11, 10])
    referee.record_rolls()
    [thrown] = seen(referee, events.DiceThrown)
    assert [(throw.purpose, throw.highest, throw.faces) for throw in thrown.throws] == [
        ("sam", 40, [40, 41, 100]),
        ("jamming", 6, [100, 100, 100]),
        ("missile", 70, [70, 71, 1]),
        ("critical", 10, [11]),
        ("critical", 10, [10]),
    ]


def test_missiles_split_into_groups_of_one_to_seven_that_each_pick_a_ship():
    _, _, referee = salvo("as-6", 10, missile_group=[2, 7, 5])
    assert (referee.dice.sides["missile group"], referee.dice.rolled["ship"]) == (7, 3)


def test_a_better_ew_rating_or_a_worse_missile_means_more_jamming():
    referee = ocean(missile_combat={"jamming": 5, "jamming_edge": 6})
    force = at_sea(referee, "nimitz", "barge", "boat")
    chances = [
        missiles.jamming_chance(referee, CARD.missiles[kind], force, ship)
        for kind in ("as-6", "harpoon")
        for ship in force.ships
    ]
    assert chances == [5, 15, 0, 0]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_missile_hits_on_its_accuracy_in_ten_as_the_level_scales_it(level):
    edge = 50 * CARD.levels[level - 1].accuracy // 100
    war = LONGEST if level == 3 else f"{LONGEST}-level-{level}"
    fired, _, referee = salvo("as-6", 2, war=war, missile=[edge, edge + 1])
    assert (fired.hits, referee.aim(Side.NATO, 50)) == (1, 50)


def test_level_three_is_normal_and_lower_is_harder():
    one, two, three, four = (level.accuracy for level in CARD.levels)
    assert one > two > three == 100 > four


@pytest.mark.parametrize(
    ("changes", "weather", "left"),
    [({}, Weather.CLEAR, 4), ({}, Weather.STORM, 8), ({"task": Task.BOMBARDMENT}, Weather.CLEAR, 8)],
)
def test_only_a_combat_force_fires_missiles_and_not_in_a_storm(changes, weather, left):
    referee = ocean()
    referee.war.weather = weather
    [ship] = at_sea(referee, "nimitz", "shooter", **changes).ships
    ship.missiles = 8
    at_sea(referee, "kirov", "barge", tracked=1)
    missiles.exchange_missiles(referee)
    assert ship.missiles == left


@pytest.mark.parametrize(
    ("soviet", "nato", "fights"),
    [
        ({}, {"endurance": 9}, True),
        ({}, {"endurance": 8}, False),
        ({"endurance": 8}, {}, False),
        ({"task": Task.EVACUATION}, {}, False),
        ({"area": "azores"}, {}, False),
    ],
)
def test_surface_combat_needs_a_combat_force_and_nine_endurance_on_both_sides(soviet, nato, fights):
    referee = ocean()
    forces = (
        at_sea(referee, "kirov", "gunboat", tracked=1, **soviet),
        at_sea(referee, "qr44", "barge", tracked=1, **nato),
    )
    assert surface.can_fight(referee, *forces) == fights


@pytest.mark.parametrize(
    ("soviet", "nato", "rounds"), [(Task.COMBAT, Task.TRANSPORT, (2, 1)), (Task.TRANSPORT, Task.COMBAT, (1, 2))]
)
def test_a_combat_force_fires_twice_and_only_soviet_533mm_torpedoes_are_used(soviet, nato, rounds):
    referee = ocean(dice=Loaded(gunnery=1, torpedo=1))
    theirs, ours = (
        at_sea(referee, "kirov", "gunboat", "cruiser", task=soviet),
        at_sea(referee, "iowa", "gunboat", task=nato),
    )
    surface.battle(referee, theirs, ours)
    # Theirs: a torpedo, two light guns and six cruiser guns. Ours: two light guns.
    assert ours.ships[0].damage == rounds[0] * (8 + 1 + 6)
    assert sum(ship.damage for ship in theirs.ships) == rounds[1] * 1


def test_a_battleship_gun_does_seven_and_a_sam_two():
    referee = ocean(dice=Loaded(gunnery=1))
    theirs, ours = at_sea(referee, "kirov", "picket", task=Task.TRANSPORT), at_sea(referee, "iowa", "battleship")
    surface.battle(referee, theirs, ours)
    assert (theirs.ships[0].damage, ours.ships[0].damage) == (9 * 7 + 12 * 0.5, 2)


@pytest.mark.parametrize(("die", "before", "endurance"), [(25, 60, (60, 60)), (26, 60, (7, 8)), (26, 9, (7, 8))])
def test_a_battle_with_a_strong_enemy_uses_up_endurance(die, before, endurance):
    referee = ocean(dice=Loaded(ammunition=die))
    theirs = at_sea(referee, "kirov", "gunboat", endurance=before)
    ours = at_sea(referee, "qr44", "barge", tracked=1, endurance=before)
    surface.fight_on_the_surface(referee)
    assert (theirs.endurance, ours.endurance) == endurance


def test_a_battle_may_abort_a_bombardment():
    referee = ocean(dice=Loaded(abort=1))
    theirs, ours = at_sea(referee, "kirov", "gunboat"), at_sea(referee, "iowa", "battleship")
    surface.battle(referee, theirs, ours)
    assert (theirs.task, ours.task) == (Task.COMBAT, Task.RETURN)


def test_what_changes_a_submarines_chance_to_engage():
    referee = ocean(submarines={"per_sonar": 8, "knots_per_point": 1, "active": 10, "distant": 50, "per_escort": 50})
    pack = at_sea(referee, "victors", "boat")

    def chance(group, *ships, **changes):
        return submarines.engagement_chance(referee, pack, pack.ships[0], at_sea(referee, group, *ships, **changes))

    assert chance("qr44", "barge") == 5 * 8 + 20
    assert chance("qr44", "barge", active_ew=True) == 70
    assert chance("qr44", "barge", "hunter", "hunter") == 15
    assert chance("hunters", "boat") == 60 / 4
    assert (chance("qr44", "barge", area="azores"), chance("qr44", "barge", area="biscay")) == (30, 0)
    pack.tracked = 1
    assert chance("qr44", "barge") == pytest.approx(60 / 3)


@pytest.mark.parametrize(("die", "task"), [(10, Task.RETURN), (11, Task.SUBMARINE)])
def test_a_submarine_fires_two_torpedoes_and_one_time_in_ten_goes_home_for_more(die, task):
    referee = ocean(dice=Loaded(contact=1, torpedo=30, torpedoes_spent=die))
    pack, convoy = at_sea(referee, "victors", "boat"), at_sea(referee, "qr44", "barge")
    submarines.hunt(referee)
    give_orders(referee)
    assert (convoy.ships[0].damage, speed(referee, convoy), pack.task) == (16, 10, task)


def test_a_submarine_with_no_endurance_does_not_fire():
    referee = ocean(dice=Loaded(contact=1))
    at_sea(referee, "victors", "boat", endurance=0), at_sea(referee, "qr44", "barge")
    submarines.hunt(referee)
    assert referee.events == []


@pytest.mark.parametrize(("miles", "die", "afloat"), [(10, 30, 0), (10, 31, 1), (11, 1, 1)])
def test_an_asw_ship_in_range_fires_back_and_any_hit_sinks(miles, die, afloat):
    """The Mk 46 reaches 10 miles. Its 40% is less 6 for this boat's EW rating and 4 for her speed."""
    dice = Loaded(contact=1, firing_range=miles, counterattack=1, asw=die)
    referee = ocean(dice=dice, submarines={"per_ew": 3, "knots_to_evade": 5})
    pack, _ = at_sea(referee, "victors", "boat"), at_sea(referee, "qr44", "hunter")
    submarines.hunt(referee)
    assert len(pack.ships) == afloat


@pytest.mark.parametrize(
    ("escort", "weather", "afloat"),
    [("us-destroyer", Weather.CLEAR, 0), ("us-destroyer", Weather.STORM, 1), ("hunter", Weather.STORM, 0)],
)
def test_a_storm_stops_anti_submarine_missiles_but_not_torpedoes(escort, weather, afloat):
    referee = ocean(dice=Loaded(contact=1, firing_range=1, counterattack=1, asw=1))
    referee.war.weather = weather
    pack, _ = at_sea(referee, "victors", "boat"), at_sea(referee, "qr44", escort)
    submarines.hunt(referee)
    assert len(pack.ships) == afloat


@pytest.mark.parametrize(("endurance", "torpedoes", "afloat"), [(1, True, 0), (0, True, 1), (1, False, 1)])
def test_a_submarine_fires_back_only_with_torpedoes_and_endurance_left(endurance, torpedoes, afloat):
    referee = ocean(dice=Loaded(firing_range=1, counterattack=1, asw=1))
    pack, prey = at_sea(referee, "victors", "boat"), at_sea(referee, "trafalgars", "trafalgar", endurance=endurance)
    prey.ships[0].torpedoes = torpedoes
    submarines.attack(referee, pack, pack.ships[0], CARD.underwater["533mm"], prey)
    assert len(pack.ships) == afloat


def test_no_sam_is_fired_at_a_ship_in_a_storm():
    referee = ocean(dice=Loaded(gunnery=1))
    referee.war.weather = Weather.STORM
    theirs, ours = at_sea(referee, "kirov", "picket"), at_sea(referee, "qr44", "barge")
    surface.battle(referee, theirs, ours)
    assert ours.ships[0].damage == 0


@pytest.mark.parametrize(("active", "left"), [(True, 1), (False, 4)])
def test_a_surprised_passive_force_fires_no_sams_at_bombers_either(active, left):
    referee = ocean(dice=Loaded(sam=1))
    field, force = referee.airbase(BaseId.BERGEN), at_sea(referee, "qr44", "picket", active_ew=active)
    field.aircraft["yak-36"] = 4
    strikes.attack_ships(referee, [Flight(field, "yak-36", 4)], force)
    assert field.aircraft["yak-36"] == left


def test_one_torpedo_sinks_any_submarine():
    referee = ocean()
    pack = at_sea(referee, "victors", "boat")
    damage.torpedo_hit(referee, pack, pack.ships[0])
    assert (pack.ships, sinkings(referee, Side.NATO)) == ([], 50)


@pytest.mark.parametrize(
    ("points", "happens"), [(50, []), (50.5, ["ShipCrippled"]), (100, ["ShipCrippled"]), (100.5, ["ShipSunk"])]
)
def test_a_ship_is_crippled_past_half_her_defense_and_sinks_past_all_of_it(points, happens):
    referee = ocean()
    force = at_sea(referee, "qr44", "barge")
    damage.hit(referee, force, force.ships[0], points)
    assert [type(event).__name__ for event in referee.events] == happens


def test_an_explosion_adds_damage():
    referee = ocean(dice=Loaded(critical=1))
    force = at_sea(referee, "qr44", "barge")
    damage.hit(referee, force, force.ships[0], 8)
    assert (force.ships[0].damage, len(seen(referee, events.Explosion))) == (16, 1)


@pytest.mark.parametrize(
    ("model", "before", "dice", "after"),
    [
        ("barge", 60, {"flooding": 1}, 90),
        ("barge", 60, {"mending": 1}, 50),
        ("barge", 50, {"flooding": 1, "mending": 1}, 50),
        ("flattop", 35, {"mending": 1}, 25),
        ("flattop", 26, {"mending": 1}, 21),
        ("flattop", 36, {"mending": 1}, 36),
        ("jump", 30, {"mending": 1}, 30),
    ],
)
def test_six_turns_of_damage_control(model, before, dice, after):
    referee = ocean(dice=Loaded(**dice), damage={"flood_or_mend": 5})
    [ship] = at_sea(referee, "nimitz", model).ships
    ship.damage = before
    for _ in range(6):
        damage.control_damage(referee)
    assert ship.damage == after


def test_a_cripple_goes_home_alone():
    referee = ocean()
    force = at_sea(referee, "nimitz", "flattop", "picket")
    force.ships[1].damage = 51
    give_orders(referee)
    assert [(each.task, len(each.ships)) for each in referee.war.forces] == [(Task.COMBAT, 1), (Task.RETURN, 1)]


@pytest.mark.parametrize(("war", "built"), [(LONGEST, [("Cargo 1", 4, 20)]), (ICELAND, [])])
def test_a_sunk_transport_scores_defense_and_capacity_and_is_replaced_in_a_campaign_game(war, built):
    referee = ocean(war)
    force = at_sea(referee, "marines", "lst")
    damage.sink(referee, force, force.ships[0])
    assert sinkings(referee, Side.SOVIET) == 20 + 10
    assert [
        (ship.name, referee.model(ship).capacity, referee.model(ship).speed) for ship in referee.war.in_port
    ] == built


def test_one_aircraft_in_a_hundred_is_lost_to_accidents():
    referee = ocean(dice=Loaded(wastage=[1, 2, 2]))
    field = referee.airbase(BaseId.ICELAND)
    field.aircraft["f-15"] = 3
    assert (basing.lose_to_accidents(referee, Flight(field, "f-15", 3)), field.aircraft) == (1, {"f-15": 2})


def test_a_transfer_stops_at_the_airbases_capacity():
    referee = ocean(air={"forward_fighters": 70})
    referee.war.bases[BaseId.AMERICA].aircraft["f-16"] = 400
    basing.transfer_aircraft(referee)
    assert [referee.war.bases[key].aircraft["f-16"] for key in (BaseId.ICELAND, BaseId.FAROES)] == [70, 60]
