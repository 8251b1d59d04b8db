"""A `.env` that would be misread stops the program, and one that is only untidy does not."""

import pytest

from bot.settings import Settings
from bot.storage.database import wal_reset_warning


@pytest.fixture
def doctor(program, tmp_path):
    def with_lines(lines, **settings):
        (tmp_path / ".env").write_text(f"DISCORD_TOKEN=hush\n\n{lines}\n", encoding="utf-8")
        return program("doctor", **settings)

    return with_lines


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('HORNET_GUILDS="111", "222"', "Line 3 of .env cannot be read"),
        ("HORNET_GUILDS 12", "Line 3 of .env cannot be read"),
        ("HORNET_GUILDS: 12", "Line 3 of .env cannot be read"),
        ('HORNET_GUILDS="12', "Line 3 of .env cannot be read"),
        ("set HORNET_GUILDS=12", "Line 3 of .env cannot be read"),
        ("HORNET_GUILDS=\n111,222", "Line 4 of .env cannot be read"),
        ("HORNET_GUILDS=111,\n  222", "Line 4 of .env cannot be read"),
        ('DISCORD_TOKEN="hush" "hush"', "Line 3 of .env cannot be read"),
        ('OTHER="a\nHORNET_GUILDS=12\nLAST=b"', "Line 3 of .env opens a quote"),
        ("HORNET_GUILD=12", 'Did you mean "HORNET_GUILDS"?'),
        ("HORNET-GUILDS=12", 'Did you mean "HORNET_GUILDS"?'),
        ("$env:HORNET_GUILDS=12", "is not a setting"),
        ("\u200bHORNET_GUILDS=12", r"'\u200bHORNET_GUILDS' is not a setting. Did you mean"),
        ("HORNET_GUILDS=12\nHORNET_GUILDS=", "Line 4 of .env overrides line 3"),
        ("HORNET_GUILDS=${MY_SERVERS}", "the variable MY_SERVERS, which is not set"),
        ("HORNET_GUILDS=[]", "it names no server"),
        ("HORNET_DATABASE=Server #2/h.db", "cut short at the #"),
        ("HORNET_DATABASE=Server # 2.db", "cut short at the #"),
        ("HORNET_DATABASE=St.Louis #2/h.db", "cut short at the #"),
        ("HORNET_PACKS=Packs #2", "cut short at the #"),
        (r"HORNET_DATABASE='\\nas\games\h.db'", "would lose a backslash"),
        ("HORNET_DATABASE=$NOWHERE/h.db", "$NOWHERE has no value"),
        ("HORNET_DATABASE=%NOWHERE%/h.db", "%NOWHERE% has no value"),
        ("HORNET_DATABASE=~nobody-at-all/h.db", "nobody's home folder"),
        ("HORNET_DATABASE=games/", "it names a folder"),
    ],
)
def test_a_line_of_ours_that_would_be_misread_stops_the_start(program, tmp_path, monkeypatch, lines, cause):
    monkeypatch.setattr("bot.hosting.host", lambda *arguments: pytest.fail("It started"))
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=hush\n\n{lines}\n", encoding="utf-8")
    for command in ("run", "doctor"):
        result = program(command)
        assert result.exit_code == 1
        assert cause in result.output
        assert "hush" not in result.output


@pytest.mark.parametrize(
    ("lines", "path"),
    [
        ("", "hornet-leader.db"),
        ("HORNET_DATABASE='Server #2/h.db'  # ours", "Server #2/h.db"),
        ("HORNET_DATABASE=Server#2/h.db", "Server#2/h.db"),
        ("HORNET_DATABASE=h.db #was old/h.db", "h.db"),
        ("HORNET_DATABASE=games # the main one", "games"),
        ("HORNET_DATABASE=$HOME/h.db", "home/h.db"),
        ("HORNET_DATABASE=${HOME}/h.db", "home/h.db"),
        ("HORNET_DATABASE=~/h.db", "home/h.db"),
        ("PLACE=games\nHORNET_DATABASE=${PLACE}/h.db", "games/h.db"),
        ("# hornet's settings\nOTHER=hornet\nHORNET_DATABASE=\nHORNET_DATABASE=h.db", "h.db"),
    ],
)
def test_the_doctor_gives_the_full_path_of_a_new_database(doctor, tmp_path, lines, path):
    result = doctor(lines, HOME=str(tmp_path / "home"))
    assert result.exit_code == 0
    assert f"no database at {tmp_path / path} yet" in result.output


def test_a_database_that_was_made_under_a_variables_own_name_is_still_the_one(doctor, tmp_path):
    (tmp_path / "$HOME").mkdir()
    (tmp_path / "$HOME/h.db").touch()
    assert f"The database {tmp_path}/$HOME/h.db is sound" in doctor("HORNET_DATABASE=$HOME/h.db").output


def test_a_bare_network_path_keeps_its_backslashes(doctor):
    assert doctor(r"HORNET_DATABASE=\\nas\games$\new.db").exit_code == 0
    assert str(Settings().database) == r"\\nas\games$\new.db"


@pytest.mark.parametrize(
    ("lines", "finding"),
    [
        ("hush.hush", "Line 3 of .env is ignored"),
        ("GUILDS=12", 'Did you mean "HORNET_GUILDS"?'),
        ("HORNET_GUILDS=11\nHORNET_GUILDS=22", "Line 4 of .env overrides line 3"),
    ],
)
def test_a_doubtful_line_is_named_and_stops_nothing(doctor, lines, finding):
    output = doctor(lines).output
    assert finding in output
    assert "DISCORD_TOKEN is set" in output
    assert "hush" not in output


def test_another_programs_variable_stops_nothing(doctor):
    assert "DISCORD_TOKEN is set" in doctor("", HORNET_LEADER_SERVICE_PORT="80").output


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_file_that_notepad_misnamed_is_noticed(program, tmp_path, command):
    (tmp_path / ".env.txt").write_text("DISCORD_TOKEN=hush")
    assert f"{tmp_path / '.env.txt'} is not read" in program(command).output


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_named(program, tmp_path, encoding):
    (tmp_path / ".env").write_text("HORNET_GUILDS=12" + " # é" * (encoding == "cp1252"), encoding=encoding)
    assert ".env is not UTF-8" in program("doctor").output


def test_only_an_sqlite_without_the_wal_reset_fix_is_warned_of(monkeypatch):
    def warning(version):
        monkeypatch.setattr("sqlite3.sqlite_version_info", version)
        return wal_reset_warning()

    assert all(map(warning, [(3, 40, 1), (3, 44, 5), (3, 45, 9), (3, 50, 6), (3, 51, 2)]))
    assert not any(map(warning, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]))


def test_the_wal_reset_bug_matters_only_to_processes_that_share_a_database(doctor, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 40, 1))
    assert "3.40.1 has the WAL-reset bug" in doctor("HORNET_SHARD_COUNT=2\nHORNET_SHARD_IDS=1").output
    assert doctor("HORNET_SHARD_COUNT=2").exit_code == 0


@pytest.mark.parametrize(("version", "is_warned"), [((3, 40, 1), True), ((3, 51, 3), False)])
def test_erase_is_a_second_writer_and_warns_before_it_asks(program, tmp_path, monkeypatch, version, is_warned):
    monkeypatch.setattr("sqlite3.sqlite_version_info", version)
    (tmp_path / "hornet-leader.db").touch()
    output = program("erase", "--user", "12").output
    assert "cannot be undone" in output
    assert ("WAL-reset bug" in output) == is_warned
