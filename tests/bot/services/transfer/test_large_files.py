"""Files that are gzipped, long, or made to be costly."""

import gzip
import json
import random
import tracemalloc

import pytest

from bot.campaigns.refusals import Refused
from bot.services.transfer import dry_run, reading
from bot.services.transfer.reading import read_document
from tests.bot.services.transfer.files import DEFINITIONS, export_of, exported, imported
from tests.loopback.stored_campaigns import positions


@pytest.fixture
def small_window(monkeypatch):
    monkeypatch.setattr(reading, "MAX_PIECE_CHARACTERS", 64)
    monkeypatch.setattr(reading, "CHUNK_CHARACTERS", 7)


def test_an_export_is_gzipped_only_when_it_would_not_fit_and_imports_the_same():
    position = next(positions(DEFINITIONS["hornet"], "training"))
    plain = export_of(position)
    assert export_of(position, room=len(plain)) == plain
    zipped = export_of(position, room=len(plain) - 1)
    assert gzip.decompress(zipped) == plain
    assert imported(zipped).entries == json.loads(plain)["journal"]


@pytest.mark.parametrize("spoil", [lambda data: data[:-20], lambda data: data[:40] + bytes(50) + data[90:]])
def test_a_damaged_gzip_is_named(spoil):
    with pytest.raises(Refused, match="gzipped, but damaged"):
        read_document(spoil(gzip.compress(exported())))


def test_a_file_reads_or_fails_just_as_it_would_if_parsed_whole(small_window):
    chance = random.Random(0)
    document = {"format": 1, "a": [], "journal": [{"n": [n, "é\n"]} for n in range(12)], "b": [[1], {}, 2.5], "c": {}}
    for _ in range(300):
        text = json.dumps(document, indent=chance.choice([None, 1]), ensure_ascii=False)
        at = chance.randrange(14, len(text))
        text = (
            text[:at] + chance.choice(["", "", " " * 200, "\n", "]", ":", "}"]) + text[at + chance.choice([0, 0, 1]) :]
        )
        try:
            expected = json.loads(text)
        except json.JSONDecodeError as error:
            with pytest.raises(Refused, match=f"line {error.lineno}, column {error.colno}\\.|far more"):
                read_document(text.encode())
        else:
            if " " * 200 not in text and "format" in expected:
                read = read_document(text.encode())
                assert {name: list(part) if name == "journal" else part for name, part in read.items()} == expected


@pytest.mark.parametrize(
    ("opening", "filler", "cause"),
    [
        (b'{"format":1,"x":[', b"{},", "far more than any campaign"),
        (b'{"format":1,"x":{"y":[', b"{},", "far more than any campaign"),
        (b"[", b"[],", "far more than any campaign"),
        (b'{"format":1,"journal":[', b"{},", "journal is past"),
        (b'{"format":1,"journal":[', b'"' + b"x" * 999 + b'",', "journal is past"),
        (b'{"format":1,"x":"', b"xxx", "far more than any campaign"),
        (b'{"format":1,', b"   ", "far more than any campaign"),
    ],
    ids=range(7),
)
def test_a_costly_file_is_refused_before_it_is_held(monkeypatch, opening, filler, cause):
    """With the limits at a hundredth. Parsed whole, the first would take 70 MB."""
    for limit in ("CHARACTERS", "JOURNAL_CHARACTERS", "ENTRIES", "PIECE_CHARACTERS", "VALUES"):
        monkeypatch.setattr(reading, f"MAX_{limit}", getattr(reading, f"MAX_{limit}") // 100)
    monkeypatch.setattr(reading, "CHUNK_CHARACTERS", 2000)
    data = gzip.compress(opening + filler * (3_000_000 // len(filler)), 1)
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match=cause):
            read_document(data)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_only_the_present_save_is_played_to_the_end(monkeypatch):
    played = []
    monkeypatch.setattr(dry_run, "_play_on", lambda *arguments: played.append(arguments))
    document = json.loads(exported())
    document["saves"] = document["saves"][-1:] * 3
    imported(document)
    assert len(played) == 1


def test_a_save_that_undo_could_not_play_is_refused():
    document = json.loads(exported())
    document["saves"].insert(0, json.loads(exported())["saves"][-1])
    document["saves"][0]["snapshot"]["state"]["mission"] = None
    with pytest.raises(Refused, match="cannot be played"):
        imported(document)
