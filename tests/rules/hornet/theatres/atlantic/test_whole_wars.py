"""What must hold of any war, however it goes."""

import random

import pytest

from rules.atlantic.turn import play_turn
from rules.atlantic.vocabulary import Weather, may_perform
from rules.core.decisions import of_kind
from rules.core.dice import SeededDice
from rules.core.ruleset import Play, ScenarioKind
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.theatres.atlantic import events
from rules.hornet.theatres.atlantic.consistency import atlantic_flaws
from rules.hornet.theatres.atlantic.referee import SquadronReferee
from rules.hornet.theatres.atlantic.supplier import AtlanticWar
from rules.simulation import Trial, random_policy
from tests.rules.atlantic.empty_ocean import BUILT_IN, CARD, ICELAND, LONGEST, SHORTEST, WINTER, content_with
from tests.rules.invariants import play_checked, stored


def opening_stock(war):
    """What there was at the start, worked back from what there is now and the accounts."""
    ships = [*war.in_port, *war.sunk, *(ship for force in war.forces for ship in force.ships)]
    bases = war.bases.values()
    assert len({ship.name for ship in ships}) == len(ships)
    counts = {
        "troops": [*(n for base in bases for n in base.troops.values()), *(ship.troops for ship in ships)],
        "supplies": [*(n for base in bases for n in base.supplies.values()), *(ship.supplies for ship in ships)],
        "aircraft": [n for holder in (*bases, *ships) for n in holder.aircraft.values()],
    }
    assert min(n for each in counts.values() for n in each) >= 0
    stock = {kind: sum(each) + getattr(war, kind).lost - getattr(war, kind).gained for kind, each in counts.items()}
    return stock | {"ships": len(ships) - war.cargo_built}


@pytest.mark.parametrize("offering", [SHORTEST, ICELAND, f"{WINTER}-level-1", f"{LONGEST}-level-4", LONGEST])
def test_ships_troops_supplies_and_aircraft_are_accounted_for_on_every_turn(offering):
    campaign, source = HORNET.begin(BUILT_IN, offering, "", ()), random.Random(offering)
    war = campaign.theatre
    referee, stock = SquadronReferee(BUILT_IN, war, campaign.squadron, SeededDice(offering), []), opening_stock(war)
    while war.turn < referee.scenario.turns:
        morale = war.morale
        if war.turn % 8 == 0:
            war.station, war.route = source.choice(CARD.map.stations), source.choice(list(CARD.map.routes))
        play_turn(referee)
        assert opening_stock(war) == stock
        assert morale is None or 0 <= war.morale <= morale
        assert all(sum(base.aircraft.values()) <= CARD.bases[key].capacity for key, base in war.bases.items())
        for force in war.forces:
            assert all(may_perform(referee.model(ship).hull, force.task) for ship in force.ships)
            assert all(ship.damage <= referee.model(ship).defense for ship in force.ships)
    assert war.sunk


def test_a_wars_journalled_dice_add_up_to_its_reported_hits():
    journal = Trial(HORNET, HORNET_STAFF, BUILT_IN, ICELAND).run(0).events
    throws = [throw for thrown in of_kind(journal, events.DiceThrown) for throw in thrown.throws]
    hits = sum(face <= throw.highest for throw in throws if throw.purpose == "missile" for face in throw.faces)
    assert hits == sum(salvo.hits for salvo in of_kind(journal, events.SalvoFired)) > 0


@pytest.mark.parametrize(("offering", "policy"), [(ICELAND, {}), (SHORTEST, {}), (WINTER, {"policy": random_policy})])
def test_the_accounts_hold_through_the_missions_and_the_war_runs_to_its_last_turn(offering, policy):
    stock = opening_stock(HORNET.begin(BUILT_IN, offering, "", ()).theatre)
    for game, _ in Trial(HORNET, HORNET_STAFF, BUILT_IN, offering, watched=False, **policy).positions(1):
        assert opening_stock(game.state.theatre) == stock
    assert game.state.theatre.turn == CARD.wars[offering].turns
    assert game.progress.won == (game.state.log.points >= 100 and not game.state.log.relieved)


def test_a_war_is_unchanged_by_saving_at_every_vote():
    assert play_checked(HORNET, ICELAND, seed=3, staff_share=0.9).state.theatre.turn == 20


def test_no_mission_is_flown_in_a_storm_and_endless_storms_cost_none():
    content = content_with(weather={"thickens": 100, "autumn_storm": 100, "storm_ends": 0, "clears": 0})
    votes = [
        (game.state.theatre.turn, game.state.theatre.weather)
        for game, _ in Trial(HORNET, HORNET_STAFF, content, SHORTEST, watched=False).positions(0)
        if game.state.stage == "tasking"
    ]
    assert votes == [(1, Weather.LIGHT_OVERCAST), (11, Weather.HEAVY_OVERCAST), (12, Weather.HEAVY_OVERCAST)]


def test_each_war_is_offered_at_four_levels_with_the_normal_one_as_the_campaign():
    wars = [each for each in HORNET.scenarios(BUILT_IN) if each.id.startswith("north-atlantic-86")]
    assert [each.id for each in wars if each.kind is ScenarioKind.CAMPAIGN] == [SHORTEST, ICELAND, WINTER, LONGEST]
    assert len(wars) == 16
    assert HORNET.begin(BUILT_IN, f"{SHORTEST}-level-1", "", ()).theatre.level == 1


def test_the_cag_reviews_only_the_latest_missions_of_a_long_war():
    play = Play(content_with(squadron={"review": 2}), HORNET.begin(BUILT_IN, LONGEST, "", ()), SeededDice(0))
    play.state.log.entries = ["first", "second", "third"]
    assert AtlanticWar().under_review(play.content, play.state.log) == ["second", "third"]


def test_other_campaigns_journals_owe_nothing_to_the_theatres():
    without = BUILT_IN.model_copy(update={"north_atlantic": CARD.model_copy(update={"wars": {}})})
    journals = []
    for content in (BUILT_IN, without):
        positions = Trial(HORNET, HORNET_STAFF, content, "iran", random_policy).positions(4)
        journals.append([event for game, events in positions for event in stored(game, events)])
    assert journals[0] == journals[1]
    assert not {event["type"] for event in journals[0]} & {"WarReported", "StormReported"}


@pytest.mark.parametrize(
    ("tables", "problem"),
    [
        ({"map": {"stations": ["atlantis"]}}, 'There is no "atlantis" among the map areas.'),
        ({"map": {"links": [["american-coast", "grand-banks"]]}}, "No link leads to cape-farewell"),
        ({"ports": {"replacement": "raft"}}, 'There is no "raft" among the classes.'),
        ({"groups": {"qr44": CARD.groups["nimitz"].model_dump() | {"duty": "convoy"}}}, "cannot sail on a transport"),
        ({"victory": {"decisive": 400}}, "Each number must be higher"),
    ],
)
def test_a_pack_that_would_break_the_war_is_told_why(tables, problem):
    assert any(problem in flaw.problem for flaw in atlantic_flaws(content_with(**tables)))
