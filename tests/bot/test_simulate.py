import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def hornet_leader(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def totals(*arguments):
    result = hornet_leader("simulate", "--json", *arguments)
    assert result.exit_code == 0, result.output
    return {name: value for name, value in json.loads(result.stdout).items() if name != "seconds"}


def test_campaigns_lists_each_with_its_game_tier_and_length():
    listed = {campaign["id"]: campaign for campaign in json.loads(hornet_leader("campaigns", "--json").stdout)}
    assert (listed["iran"]["ruleset"], listed["iran"]["missions"]) == ("hornet", 6)
    assert {listed[key]["tier"] for key in ("north-korea", "atlantic", "mediterranean")} == {"expert"}
    assert "north-korea" in hornet_leader("campaigns").stdout


def test_the_same_seed_gives_the_same_totals_and_another_does_not():
    first, again, other = (totals("--campaign", "iran", "--runs", 3, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first["runs"] == 3
    assert first["wins"] <= 3 <= first["missions"] <= 18 <= first["decisions"]


def test_worker_processes_play_the_same_games_as_one_process(tmp_path):
    # Sixteen runs or more go to workers.
    for runs in (4, 16):
        totals("--campaign", "training", "--runs", runs, "--journal", f"{runs}.jsonl")
    assert (tmp_path / "16.jsonl").read_text().startswith((tmp_path / "4.jsonl").read_text())


def test_full_pace_asks_more_of_the_same_games():
    brisk, full = (totals("--campaign", "iran", "--runs", 2, "--pace", pace) for pace in ("brisk", "full"))
    assert full["decisions"] > brisk["decisions"]
    assert full["points"] == brisk["points"]


def test_the_journal_has_an_event_a_line(tmp_path):
    played = totals("--campaign", "iran", "--policy", "random", "--runs", 2, "--journal", "events.jsonl")
    events = [json.loads(line) for line in (tmp_path / "events.jsonl").read_text().splitlines()]
    assert sum(event["type"] == "Debriefed" for event in events) == played["missions"]
    assert sum(event["type"] == "HornetDestroyed" for event in events) == played["aircraft_lost"]


def test_a_pack_changes_what_is_simulated(tmp_path):
    (tmp_path / "short.toml").write_text("[campaigns.iran]\nmissions = 2\n")
    assert totals("--campaign", "iran", "--runs", 1, "--pack", "short.toml")["missions"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--campaign", "atlantis"], 'Did you mean "atlantic"?'),
        (["--campaign", "cthulhu"], "`hornet-leader campaigns` lists"),
        (["--campaign", "iran", "--rules", "magic"], '"magic". The optional rules of Hornet Leader are: air-defence'),
        (["--campaign", "iran", "--pack", "missing.toml"], "missing.toml"),
        (["--campaign", "iran", "--runs", 1, "--journal", "nowhere/events.jsonl"], "Cannot write the journal"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    result = hornet_leader("simulate", *arguments)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_war_is_simulated_from_either_side_against_the_computer():
    war = ("--campaign", "atlantic-command-qr44", "--runs", 2)
    nato, soviet = totals(*war), totals(*war, "--side", "Soviet")
    assert (nato["side"], soviet["side"], nato["points"]) == ("nato", "soviet", -soviet["points"])
    assert 2 * 4 <= soviet["decisions"] <= 2 * 8
    told = hornet_leader("simulate", *war, "--side", "soviet", "--policy", "random").stdout
    assert "random play as soviet: won 0 of 2" in told


def test_a_side_that_the_game_does_not_have_is_refused():
    result = hornet_leader("simulate", "--campaign", "atlantic-command-qr44", "--side", "warsaw")
    assert result.exit_code and "are: nato, soviet" in result.output
