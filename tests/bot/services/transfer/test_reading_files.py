"""Which files are taken in, and why the others are not."""

import json
import random
import re
from collections import defaultdict
from itertools import count

import pytest

from bot.campaigns.refusals import Refused
from bot.services.transfer import validation
from rules.atlantic.vocabulary import BaseId
from tests.bot.services.transfer.files import DEFINITIONS, HOSTILE, IMPORTER, exported, imported, places, spoil
from tests.bot.services.transfer.play_after_import import cards_of, faults_in

FREE_TEXT = ("heading", "so_far", "lesson", "question", "title", "why", "parked", "pack", "blurb", "section", "unit")


def changed(path, value):
    document = within = json.loads(exported())
    *way, last = [
        int(step) if re.fullmatch(r"-?\d+", step) and "proposals" not in path else step for step in path.split(".")
    ]
    for step in way:
        within = within[step]
    within[last] = value(within[last]) if callable(value) else value
    return document


def faults_after(transaction, votes):
    return [fault for card in cards_of(transaction, 0, votes) for fault in faults_in(card)]


@pytest.mark.parametrize("game", DEFINITIONS)
def test_each_game_arrives_whole_and_plays_on(game):
    document, transaction = json.loads(exported(game)), imported(exported(game))
    assert transaction.entries == document["journal"]
    assert json.loads(transaction.saved_game.stored()) == document["saves"]
    assert transaction.saved_game.definition.content == DEFINITIONS[game].content
    assert (transaction.campaign.decision, transaction.campaign.crew.commander) == (document["decision"], IMPORTER)
    assert faults_after(transaction, votes=3) == []


@pytest.mark.parametrize("name", ["group", "model", "area"])
def test_a_war_is_refused_for_an_unknown_id_anywhere_even_where_its_side_cannot_see(name):
    def holders(document):
        return [holder for holder, key in places(document["saves"][-1]["snapshot"]) if key == name and holder[key]]

    known = holders(json.loads(exported("naval", 3)))
    for place in random.Random(0).sample([n for n, each in enumerate(known) if "cause" not in each], 4):
        document = json.loads(exported("naval", 3))
        holders(document)[place][name] = "atlantis"
        with pytest.raises(Refused, match="atlantis”, which its cards lack"):
            imported(document)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    document = json.loads(exported())
    resaved = json.dumps(document, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert list(validation.validate(resaved, DEFINITIONS).journal) == document["journal"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b'{"format": 1, "status": "act', "cut short"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a text file"),
        (b"[1, 2]", "no format number"),
        (b'{"format": true}', "no format number"),
        (b'{"format": 1}', "'ruleset' is missing"),
        (b"[" * 100_000, "damaged"),
        (b'{"format": ' + b"9" * 5000 + b"}", "damaged"),
    ],
    ids=range(8),
)
def test_what_is_no_export_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        imported(data)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 999, "newer"),
        ("format", -(10**18), "does not know"),
        ("ruleset_format", 999, "newer"),
        ("ruleset", "chess", "a game that this bot does not have"),
        ("saves", "cut sh", "`saves` cannot be read"),
        ("saves", [], "no saved game"),
        ("decision", 3, "contradict"),
        ("ballots", {"101": 1}, "contradict"),
        ("journal", lambda entries: entries[:-1], "journal"),
        ("journal.0.type", "Invented", "Unknown record type"),
        ("content.targets", {}, "targets"),
        ("campaign.offering.id", "atlantis", "lack its campaign"),
        ("campaign.rules", ["magic"], "optional rule"),
        ("campaign.terms.standing", {"egress": "never"}, "standing order"),
        ("campaign.terms.deadline", "PT1S", "from a minute to a week"),
        ("campaign.crew.members", lambda crew: crew * 2, "member twice"),
        ("campaign.crew.members.0.user", 2**70, "no Discord user"),
        ("campaign.squadron", "W" * 41, "too long"),
        ("saves.-1.snapshot.state.stage", "lunch", "stage"),
        ("saves.-1.snapshot.state.squadron.name", "\ud800", "damaged"),
        ("saves.-1.snapshot.state.mission", None, "cannot be played"),
        ("saves.-1.snapshot.state.mission.step", "1000000000", "step is far larger"),
        ("saves.-1.snapshot.state.to_come", ["atlantis"], "cannot be played"),
    ],
)
def test_a_damaged_or_inconsistent_export_is_refused_with_the_cause(path, value, cause):
    with pytest.raises(Refused, match=cause):
        imported(changed(path, value))


def test_a_game_that_would_hold_up_the_event_loop_is_refused(monkeypatch):
    monkeypatch.setattr("bot.services.transfer.dry_run.MAX_LOOK_SECONDS", -1)
    with pytest.raises(Refused, match="slower"):
        imported(exported())


def test_a_wars_names_stay_text():
    """A war refers to its forces and ships by name, so a name must change wherever it stands."""
    text = exported("naval").decode()
    names = {container[key] for container, key in places(json.loads(text)) if key == "name"}
    ids = {base.label for base in BaseId} | {name for name in names if name.islower()}
    for number, name in enumerate(sorted(names - ids)):
        text = text.replace(f'"{name}"', f'"_ <@1>`{number}"')
    assert '"Nimitz group"' not in text
    assert faults_after(imported(text.encode()), votes=6) == []


@pytest.mark.parametrize("game", [game for game, each in DEFINITIONS.items() if not each.ruleset.sides])
def test_a_files_text_stays_text_and_its_crew_is_not_pinged(game):
    document, numbers = json.loads(exported(game)), defaultdict(count().__next__)
    for container, key in places(document):
        if key in ("name", "call_sign", "squadron") and isinstance(container[key], str):
            container[key] = f"_ <@1>`{numbers[container[key]]}"
        elif key in FREE_TEXT:
            container[key] = HOSTILE if isinstance(container[key], str) else container[key]
    assert faults_after(imported(document), votes=6) == []


@pytest.mark.parametrize("seed", range(6))
def test_a_file_spoiled_at_random_is_refused_or_else_plays_on(seed):
    document = json.loads(exported())
    change = spoil(document, random.Random(seed))
    try:
        transaction = imported(document)
    except Refused:
        return
    assert faults_after(transaction, votes=4) == [], change
