"""Whole wars, by the staff and at random."""

import pytest

from rules.atlantic.command.model.events import ResultReported, SituationReported, TruthPlotted, WarOver
from rules.atlantic.command.model.state import Outlook
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.ruleset import NAVAL, NAVAL_STAFF
from rules.atlantic.command.turn.outcome import outcome_of
from rules.atlantic.damage import sink
from rules.core.decisions import of_kind
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.playout import play_out
from rules.core.ruleset import ScenarioKind
from rules.core.standing import AutoplaySettings
from tests.rules.atlantic.command.invariants import play_checked
from tests.rules.atlantic.command.wars import (
    CONTENT,
    ICELAND,
    NATO,
    QR44,
    SOVIET,
    WAR,
    WINTER,
    Ocean,
    content_with,
    turns,
)


@pytest.mark.parametrize(("war", "staff_share", "every"), [(QR44, 0, 2), (ICELAND, 0.6, 3), (WINTER, 0.7, 12)])
def test_everything_is_accounted_for_and_survives_saving(war, staff_share, every):
    assert play_checked(war, 1, staff_share, every).state.war.sunk


def test_the_built_in_content_has_no_flaw():
    assert list(NAVAL.flaws(CONTENT)) == []


def test_a_flaw_is_placed_where_a_pack_for_this_game_would_write_it():
    war = CONTENT.wars[QR44].model_dump(mode="json")
    content = content_with(wars={QR44: war | {"in_port": ["armada"], "elsewhere": {"nimitz": ["pacific"]}}})
    assert [flaw.place for flaw in NAVAL.flaws(content)] == [("wars", QR44), ("wars", QR44, "elsewhere", "nimitz")]


def test_each_war_is_offered_at_four_levels_and_none_has_a_head_start():
    scenarios = NAVAL.scenarios(CONTENT)
    assert [each.id for each in scenarios if each.kind is ScenarioKind.CAMPAIGN] == [QR44, ICELAND, WINTER, WAR]
    assert len(scenarios) == 16
    assert [(war.turns, war.head_start) for war in CONTENT.wars.values()] == [(12, 0), (20, 0), (122, 0), (252, 0)]


@pytest.mark.parametrize("side", [NATO, SOVIET])
@pytest.mark.parametrize(("suffix", "accuracy"), [("-level-1", 140), ("", 100), ("-level-4", 80)])
def test_the_level_scales_the_fire_of_the_side_that_the_war_was_started_against(side, suffix, accuracy):
    ocean = Ocean(QR44 + suffix)
    NAVAL.take_side(ocean.state, side.value)
    assert (ocean.referee.aim(side, 100), ocean.referee.aim(side.enemy, 100)) == (100, accuracy)


@pytest.mark.parametrize("seed", range(4))
def test_qr44_stops_four_to_eight_times_for_each_side(seed):
    reports = [each for _, events in turns(QR44, seed) for each in of_kind(events, SituationReported)]
    assert all(4 <= sum(report.side is side for report in reports) <= 8 for side in (NATO, SOVIET))
    assert all(report.alerts for report in reports)


def test_a_war_falls_out_the_same_unwatched():
    [*_, (watched, _)], [*_, (unwatched, _)] = turns(QR44, 5), turns(QR44, 5, watched=False)
    assert watched.snapshot() == unwatched.snapshot()


def test_a_seat_passes_to_the_computer_and_back_in_mid_war():
    dice = SeededDice(2)
    game, _ = Game.start(
        NAVAL, NAVAL_STAFF, CONTENT, ICELAND, dice, AutoplaySettings(computer=("nato",)), side="soviet"
    )
    asked = []
    while not game.finished:
        crew = "soviet" if game.autoplay.computer == ("nato",) else "nato"
        assert crew in game.seats_asked
        asked.append(crew)
        orders = game.view(crew).proposals()[-1].orders
        game.autoplay = AutoplaySettings(computer=("soviet",) if 2 <= len(asked) < 4 else ("nato",))
        game.play_sides({crew: orders}, dice)
    assert asked[:5] == ["soviet", "soviet", "nato", "nato", "soviet"]


def test_the_end_gives_each_side_its_result_and_the_whole_truth():
    played = list(turns(QR44, 3))
    game, events = played[-1][0], [event for _, events in played for event in events]
    ours, theirs = of_kind(events, ResultReported)
    [over] = of_kind(events, WarOver)
    assert ours.scene.score == over.score == -theirs.scene.score == game.view("nato").progress.points
    assert game.view("soviet").progress.points == -over.score
    assert len(ours.scene.forces) == len(theirs.scene.forces) == len(game.state.war.forces)
    assert [frame.turn for frame in of_kind(events, TruthPlotted)] == list(range(13))
    assert [event for event in events if event.ends_mission] == [events[-1]] == [over]
    assert not NAVAL.holds_secrets(game.state)


def test_a_play_out_of_a_long_war_meets_an_enemy_and_stops_after_six_days():
    view = next(game for game, _ in turns(WAR, 1)).view("nato")
    outcomes = play_out(view, view.proposals()[0].orders, range(2))
    assert all(outcome.wear for outcome in outcomes)
    copy = view.copy()
    copy.referee(SeededDice(0), watched=False).fly_out(0)
    assert (copy.state.war.turn, view.state.war.turn) == (12, 0)


def test_wear_is_the_warships_sunk_and_the_aircraft_lost_but_not_the_merchant_ships():
    ocean = Ocean(QR44)
    convoy, referee = ocean.sail("qr44", "mid-atlantic"), ocean.referee
    merchant, frigate = convoy.ships[0], convoy.ships[-1]
    sink(referee, convoy, merchant)
    sink(referee, convoy, frigate)
    referee.lose_aircraft(ocean.war.bases["america"].aircraft, "f-15", 3)
    referee.lose_aircraft(ocean.war.bases["riga"].aircraft, "mig-23", 5)
    # A frigate is worth 10.
    assert [outcome_of(CommandTheatre(CONTENT, ocean.ask(side).state)).wear for side in (NATO, SOVIET)] == [10 + 3, 5]


@pytest.mark.parametrize(("war", "is_met"), [(ICELAND, False), (WAR, True)])
def test_an_island_already_lost_is_a_war_aim_missed_unless_the_war_is_long(war, is_met):
    ocean = Ocean(war)
    for key in ("iceland", "faroes"):
        ocean.war.bases[key].holder = SOVIET
    ocean.state.outlook = Outlook(until=12, sunk=0, islands=0, morale=ocean.war.morale)
    assert outcome_of(ocean.referee).job_done is is_met


@pytest.mark.parametrize(("turn", "is_laden", "stops"), [(7, False, True), (8, False, False), (10, True, True)])
def test_in_the_last_two_days_the_war_stops_only_while_a_cargo_is_at_sea(turn, is_laden, stops):
    ocean = Ocean(QR44)
    ocean.war.turn = turn - 1
    ocean.sail("qr44", "azores").ships[0].supplies = int(is_laden)
    ocean.run()
    assert (NATO in ocean.state.asked) is stops
