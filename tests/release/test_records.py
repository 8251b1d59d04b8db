"""The campaigns of earlier releases take their place in the records, and their people can be erased."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.bot.records.playing import all_stored, holds_id
from tests.release.store_release_data import GUILD, PLAYERS
from tests.release.test_stored_data import NOTES, RELEASES, kept, restored, unpacked

__all__ = ["restored"]


@kept("finished")
async def test_a_campaign_that_a_release_buried_is_in_the_history_and_the_records(restored, release, name):
    room, noted = restored, NOTES[release][name]["facts"]
    await room.command(room.ann, "campaign start")
    page = await room.command(room.ann, "campaign history")
    assert noted["outcome"] in page.text
    [option] = [each for each in page.controls["historyopen:0"]["options"] if "Training" in each["label"]]
    await room.pick(room.ann, "historyopen:0", [option["value"]], page)
    await room.press(room.ann, "Story", room.see(page))
    assert ("Every plan was the staff" in room.see(page).text) == (release != "1.0.0"), "it did not note whose won"
    await room.pick(room.ann, f"pastdebrief:{option['value']}", ["1"], room.see(page))
    assert "replay.gif" in room.see(page).files
    [file] = (await room.press(room.ann, "Export", room.see(page))).message.attachments
    assert len(json.loads(await file.read())["journal"]) == noted["journal"]
    record = (await room.command(room.ann, "crew record")).text
    assert f"Training Flight: {noted['outcome']}" in record
    # A ribbon shows its latest citation, and after 1.0.0 that is for Central America's four missions.
    assert f"Served on {noted['missions_flown'] if release == '1.0.0' else 4} of" in record
    assert await room.database.rows("SELECT * FROM unsummarised") == []


@pytest.mark.parametrize("release", RELEASES)
def test_the_host_erases_a_user_and_then_their_server(program, tmp_path, release):
    path = tmp_path / "hornet-leader.db"
    path.write_bytes(unpacked(release, "database.db"))
    with closing(sqlite3.connect(path)) as database:
        [(stored,)] = database.execute("SELECT count(*) FROM campaigns").fetchall()
    assert program("erase", "--user", str(PLAYERS["bob"])).exit_code == 1
    assert holds_id(path.read_bytes(), PLAYERS["bob"])

    result = program("erase", "--user", str(PLAYERS["bob"]), "--yes")
    assert result.exit_code == 0, result.output
    assert not holds_id(all_stored(path), PLAYERS["bob"])
    assert holds_id(all_stored(path), PLAYERS["ann"])
    assert program("doctor", DISCORD_TOKEN="a.b.c").exit_code == 0

    assert f"{stored} campaigns deleted" in program("erase", "--server", str(GUILD), "--yes").output
    assert not any(holds_id(all_stored(path), number) for number in (GUILD, *PLAYERS.values()))
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT count(*) FROM contents").fetchone() == (0,)
    assert "Nothing is stored" in program("erase", "--server", str(GUILD), "--yes").output
    assert "either --server or --user" in program("erase").output
