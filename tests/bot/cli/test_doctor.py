import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.games import built_in_definitions
from tests.loopback.stored_campaigns import positions, store_positions


@pytest.fixture
def database(tmp_path):
    """With three campaigns, in channels 10000 to 10002."""
    path = tmp_path / "hornet-leader.db"
    asyncio.run(store_positions(path, [next(positions(built_in_definitions()["hornet"], "training"))], idle=2))
    return path


def damage(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_a_sound_setup_passes_and_is_left_as_it_was(program, database):
    before = database.read_bytes()
    result = program("doctor", DISCORD_TOKEN="hush")
    assert (result.exit_code, database.read_bytes()) == (0, before)
    assert "that load: 3 of 3" in result.output
    assert "hush" not in result.output


def test_before_the_first_run_it_makes_no_database(program, tmp_path):
    assert program("doctor", DISCORD_TOKEN="hush").exit_code == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("statement", "finding"),
    [
        ("UPDATE matches SET saves = '[{}]' WHERE campaign = 2", "channel 10001 will not load"),
        ("UPDATE campaigns SET record = '{' WHERE id = 3", "channel 10002 will not load"),
        ("UPDATE campaigns SET record = replace(record, 'user1', CAST(x'ff' AS TEXT)) WHERE id = 3", "utf-8"),
        ("UPDATE journal SET entry = '{' WHERE campaign = 2 AND position = 1", "Entry 1 of its journal"),
        ("UPDATE journal SET entry = '[]' WHERE campaign = 2 AND position = 1", "Entry 1 of its journal"),
        ("UPDATE journal SET entry = json_set(entry, '$.type', 'x') WHERE campaign = 2", "Entry 0 of its journal"),
        ("DELETE FROM journal WHERE campaign = 2 AND position = 0", "Its journal has"),
        ("DELETE FROM matches WHERE campaign = 2", "saved game is missing"),
        ("UPDATE matches SET saves = '[]' WHERE campaign = 2", "saved game is missing"),
        ("INSERT INTO drafts VALUES (2, 101, '{')", "channel 10001 will not load"),
        ("UPDATE contents SET format = 0", "0 of 3"),
        ("PRAGMA user_version = 999", "newer"),
    ],
)
def test_what_is_wrong_in_the_database_is_named(program, database, statement, finding):
    damage(database, statement)
    result = program("doctor", DISCORD_TOKEN="hush")
    assert result.exit_code == 1
    assert finding in result.output


def test_a_torn_file_is_named(program, database):
    database.write_bytes(database.read_bytes()[:20_000])
    assert "malformed" in program("doctor", DISCORD_TOKEN="hush").output


@pytest.mark.parametrize(
    ("settings", "finding"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "hush hush"}, "DISCORD_TOKEN is wrong"),
        ({"HORNET_DATBASE": "a.db"}, 'Did you mean "HORNET_DATABASE"?'),
        ({"HORNET_PACKS": "lost.toml"}, "lost.toml"),
        ({"HORNET_PACKS": "~nobody-at-all/lost.toml"}, "~nobody-at-all"),
        ({"HORNET_ODDS_WORKERS": "0"}, "the least allowed is 1"),
        ({"HORNET_GUILDS": "12, My Server"}, "'my' is neither"),
        ({"HORNET_SHARD_IDS": "0"}, "needs a HORNET_SHARD_COUNT"),
        ({"HORNET_SHARD_COUNT": "2", "HORNET_SHARD_IDS": "1,2"}, "shards count from 0"),
        ({"HORNET_DATABASE": "C:\new\\hornet.db"}, "double quotes"),
    ],
)
def test_a_wrong_setting_is_named(program, settings, finding):
    result = program("doctor", **{"DISCORD_TOKEN": "hush", **settings})
    assert result.exit_code == 1
    assert finding in result.output
    assert "hush" not in result.output
