"""A later release of the toy game, which has renamed some fields, meets what an earlier one stored."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.campaigns.campaign import FORMAT
from bot.games import built_in_definitions
from bot.services.transfer import document
from bot.services.transfer.upgrading import upgrade_campaigns
from bot.storage.backups import backup_folder
from rules.core.upgrades import Upgrade
from tests.bot import toy
from tests.bot.services.transfer.files import imported
from tests.bot.toy import TOY_GAME, Toy


def renaming(old, new):
    def rename(record):
        if old in record:
            record[new] = record.pop(old)

    return rename


class LaterToy(Toy):
    format = 2
    upgrades = {  # noqa: RUF012
        1: Upgrade(
            content=renaming("lengths", "missions"),
            state=renaming("velocities", "speeds"),
            event=renaming("velocity", "knots"),
            order=renaming("velocity", "knots"),
        )
    }


LATER = {"toy": replace(TOY_GAME, ruleset=LaterToy())}
OLD_NAMES = [
    ("contents", "body", "missions", "lengths"),
    ("matches", "saves", "speeds", "velocities"),
    *(
        (table, column, "knots", "velocity")
        for table, column in [("matches", "saves"), ("journal", "entry"), ("campaigns", "record")]
    ),
]


@pytest.fixture
async def old_room(toy_room):
    """Four legs flown and a ballot cast, stored under names that the toy game no longer reads."""
    room = toy_room
    await room.launch(room.bob)
    for letter in "ABCB":
        await room.vote(letter, room.ann, room.bob)
    await room.vote("C", room.ann)
    room.as_played = await room.export()
    for table, column, new, old in OLD_NAMES:
        await room.database.write(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", f'"{new}":', f'"{old}":')
    return room


async def test_stored_campaigns_are_upgraded_after_a_backup_and_play_on(old_room, tmp_path):
    room, path = old_room, tmp_path / "test.db"
    await upgrade_campaigns(room.bot.campaigns.stores.archive, LATER, path)
    room._parts["definitions"] = LATER
    await room.restart()
    upgraded = await room.export()
    assert upgraded["ruleset_format"] == 2
    assert (upgraded["journal"], upgraded["content"]) == (room.as_played["journal"], room.as_played["content"])
    await room.vote("C", room.bob)
    assert room.posts[-2].text == "### Report\nleg 4 at 2, leg 5 at 3"
    assert await room.bot.campaigns.stores.archive.outdated({"toy": 2}) == []
    [backup] = backup_folder(path).iterdir()
    with closing(sqlite3.connect(backup)) as before:
        assert before.execute("SELECT format FROM contents").fetchall() == [(1,)]


async def test_a_draft_is_kept_with_its_orders_upgraded(old_room, tmp_path):
    room, stores = old_room, old_room.bot.campaigns.stores
    [(campaign, _)] = await stores.archive.every_campaign()
    draft = {"decision": 5, "orders": [{"type": "Speed", "velocity": 2}]}
    await room.database.write("INSERT INTO drafts VALUES (?, ?, ?)", campaign, room.bob.id, json.dumps(draft))
    await upgrade_campaigns(stores.archive, LATER, tmp_path / "test.db")
    kept = await stores.campaigns.draft(campaign, room.bob.id)
    assert (kept.decision, list(kept.orders)) == (5, [{"type": "Speed", "knots": 2}])


async def test_an_upgrade_that_fails_leaves_the_campaign_as_it_was(old_room, tmp_path, monkeypatch, logged_errors):
    monkeypatch.setattr(LaterToy, "upgrades", {1: Upgrade()})
    before = await old_room.export()
    await upgrade_campaigns(old_room.bot.campaigns.stores.archive, LATER, tmp_path / "test.db")
    assert "could not be upgraded" in logged_errors.take()[0]
    assert await old_room.export() == before


async def test_an_old_export_goes_through_the_tables_upgrades_and_the_games(old_room, monkeypatch):
    old = await old_room.export()
    old["format"], old["log"] = FORMAT - 1, old.pop("journal")
    monkeypatch.setitem(document.UPGRADES, FORMAT - 1, renaming("log", "journal"))
    transaction = imported(old, LATER)
    assert json.loads(json.dumps(transaction.entries)) == old_room.as_played["journal"]
    assert transaction.saved_game.game.state.speeds == [1, 2, 3, 2]


@pytest.fixture
async def overtaken(toy_room, monkeypatch):
    """Ann has backed C, 3 knots, when a release lowers the top speed to 2."""
    await toy_room.launch(toy_room.bob)
    await toy_room.vote("C", toy_room.ann)
    monkeypatch.setattr(toy, "TOP_SPEED", 2)
    return toy_room


async def test_a_vote_whose_winner_a_mended_rule_forbids_is_put_again(overtaken):
    room = overtaken
    await room.vote("C", room.bob)
    assert "vote again" in room.panel.text
    assert (await room.snapshot()).saved_game.game.state.speeds == []
    await room.vote("B", room.ann, room.bob)
    assert (await room.snapshot()).saved_game.game.state.speeds == [2]


async def test_a_game_saved_at_a_decision_that_is_no_longer_asked_runs_on_to_the_next(toy_room, monkeypatch):
    room = toy_room
    await room.launch()
    asks, proceed = Toy.decision, Toy.proceed
    monkeypatch.setattr(
        Toy, "decision", lambda own, content, state: asks(own, content, state) if state.speeds else None
    )
    monkeypatch.setattr(Toy, "proceed", lambda own, play, orders: proceed(own, play, orders or [toy.Speed(7)]))
    await room.vote("A", room.ann)
    assert "Leg 2" in room.panel.text
    assert (await room.snapshot()).saved_game.game.state.speeds == [7]


async def test_an_export_with_a_proposal_that_is_not_legal_gets_a_fresh_ballot_paper(overtaken):
    vote = imported(await overtaken.export(), {"toy": TOY_GAME}).campaign.vote
    assert [proposal.orders[0]["knots"] for proposal in vote.proposals.values()] == [1, 2]
    assert vote.ballots == {}


async def test_an_owed_post_that_a_later_release_cannot_read_holds_up_no_other(toy_room, logged_errors):
    room = toy_room
    await room.launch()
    await room.database.write(
        "INSERT INTO outbox (campaign, channel, guild, post) SELECT id, channel, guild, ? FROM campaigns",
        '{"type": "Telegram"}',
    )
    await room.vote("A", room.ann)
    assert "Leg 2" in room.panel.text
    assert "Telegram" in logged_errors.take()[0]
    assert await room.bot.campaigns.stores.outbox.channels() == []


def test_every_format_has_a_way_to_the_next():
    assert sorted(document.UPGRADES) == list(range(1, FORMAT))
    for definition in built_in_definitions().values():
        assert sorted(definition.ruleset.upgrades) == list(range(1, definition.ruleset.format))
