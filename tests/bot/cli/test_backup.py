import sqlite3
from contextlib import closing

import pytest

from bot.storage.schema import migrate


@pytest.fixture
def live(tmp_path):
    """A connection with one row committed to the write-ahead log only, and another not yet committed."""
    migrate(tmp_path / "hornet-leader.db")
    with closing(sqlite3.connect(tmp_path / "hornet-leader.db")) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; INSERT INTO watches VALUES ('committed', 0);")
        connection.execute("INSERT INTO watches VALUES ('not yet', 0)")
        yield connection


def test_a_backup_holds_all_that_is_committed_and_replaces_the_last_one(program, live, tmp_path):
    for expected in (["committed"], ["committed", "not yet"]):
        assert program("backup", "safe/copy.db").exit_code == 0
        with closing(sqlite3.connect(tmp_path / "safe" / "copy.db")) as copy:
            assert [name for (name,) in copy.execute("SELECT shards FROM watches")] == expected
        live.commit()
    assert [file.name for file in (tmp_path / "safe").iterdir()] == ["copy.db"]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("./hornet-leader.db", "itself"),
        (".", "folder"),
        ("new/", "folder"),
        ("notes.txt", "not a backup"),
        ("notes.txt/a.db", "Cannot"),
    ],
)
def test_a_backup_never_writes_over_anything_else(program, live, tmp_path, target, cause):
    (tmp_path / "notes.txt").write_text("mine")
    result = program("backup", target)
    assert (result.exit_code, (tmp_path / "notes.txt").read_text()) == (1, "mine")
    assert cause in result.output


def test_with_no_database_there_is_no_backup(program, tmp_path):
    assert "There is no database" in program("backup", "copy.db").output
    assert list(tmp_path.iterdir()) == []
