"""The events that a release stored are upgraded to today's records, and are still told and drawn."""

import dataclasses
import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from bot.campaigns.journal import events_of
from bot.games import built_in_definitions
from bot.narration.paragraphs import stretches
from bot.services.transfer.document import upgrade
from bot.services.transfer.upgrading import upgrade_campaigns
from bot.storage.database import open_database
from bot.storage.shards import Shards
from bot.storage.stores import Stores
from rules.hornet.model.upgrades import UPGRADES
from tests.release.test_stored_data import RELEASES, kept, unpacked

DEFINITIONS = built_in_definitions()
PAIRS = json.loads(gzip.decompress(Path(__file__).with_name("events_in_formats_1_and_2.json.gz").read_bytes()))
"""By game: events of seeded campaigns as format 1 stored them, each with what the same seed gave in format 2."""


@pytest.mark.parametrize("game", PAIRS)
def test_an_event_of_format_1_becomes_what_the_same_game_stores_in_format_2(game):
    for old, fresh in PAIRS[game]:
        DEFINITIONS[game].ruleset.upgrades[1].event(old)
        assert old == fresh


def test_an_aviator_with_a_tomcats_old_id_is_not_taken_for_one():
    kill = {"type": "MigDestroyed", "mig": ["#1", "MiG-21 #1"], "by": ["tomcat-1", "Wedge"]}
    UPGRADES[1].event(kill)
    assert kill["by"] == ["tomcat-1", "Wedge"]


@kept()
def test_every_stored_report_and_debrief_is_told_and_the_last_of_each_kind_is_drawn(release, name):
    document = json.loads(unpacked(release, f"{name}.json"))
    definition = upgrade(document, DEFINITIONS)
    ruleset, narrator = definition.ruleset, definition.narrator
    content = ruleset.content_type.model_validate(document["content"])
    events = events_of(document["journal"], 0, ruleset.events)
    reports = [told for told in stretches(events, narrator.ends_report) if narrator.ends_report(told[-1])]
    missions = [told for told in stretches(events, lambda event: event.ends_mission) if told[-1].ends_mission]
    posts = [narrator.report(content, told) for told in reports]
    posts += [narrator.debrief(content, told) for told in missions]
    assert all(post.paragraphs for post in posts)
    for picture in {picture.name: picture for post in posts for picture in post.pictures}.values():
        assert picture.draw()[:3] in (b"\x89PN", b"GIF")


@pytest.mark.parametrize("release", RELEASES)
async def test_the_upgrade_at_start_up_keeps_every_vote_panel_draft_and_owed_post(release, tmp_path):
    path = tmp_path / "kept.db"
    path.write_bytes(unpacked(release, "database.db"))
    before = all_but_the_games(path)
    async with open_database(path) as database:
        archive = Stores(database, Shards()).archive
        await upgrade_campaigns(archive, DEFINITIONS, path)
        assert await archive.outdated({game: each.ruleset.format for game, each in DEFINITIONS.items()}) == []
    assert all(before.values())
    assert all_but_the_games(path) == before


def all_but_the_games(path):
    queries = {
        "records": "SELECT id, status, wake_at, json_remove(record, '$.content') FROM campaigns",
        "drafts": "SELECT campaign, user, json(draft) FROM drafts",
        "outbox": "SELECT campaign, channel, post FROM outbox",
        "journal": "SELECT campaign, position, json_extract(entry, '$.type') FROM journal",
        "panels": "SELECT campaign, decision, channel, message FROM panels",
    }
    with closing(sqlite3.connect(path)) as database:
        found = {name: sorted(database.execute(query), key=str) for name, query in queries.items()}
    found["records"] = [(*row, json.loads(record)) for *row, record in found["records"]]
    return found


@pytest.mark.parametrize("game", DEFINITIONS)
def test_no_event_holds_a_class_of_the_state_that_can_change(game):
    ruleset = DEFINITIONS[game].ruleset
    in_state = classes_in(ruleset.state_type, set())
    in_events = set().union(*(classes_in(kind, set()) for kind in ruleset.events.kinds.values()))
    shared = [kind for kind in in_state & in_events if dataclasses.is_dataclass(kind)]
    assert [kind for kind in shared if not kind.__dataclass_params__.frozen] == []


def classes_in(kind, found):
    inner = get_args(kind)
    if isinstance(kind, type) and kind not in found:
        found.add(kind)
        if dataclasses.is_dataclass(kind) or issubclass(kind, tuple):
            inner = get_type_hints(kind).values()
    for each in inner:
        classes_in(each, found)
    return found
