"""A file that is offered as a pack by mistake is told what it is, by the bot and by `pack check` alike."""

import gzip
import io
import zipfile
from pathlib import Path

import pytest

from rules.core.packs import MAX_BYTES
from tests.bot.services.transfer.files import exported


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, '[campaigns.iran]\nname = "Gulf"\n')
    return data.getvalue()


def checked(program, name, data):
    Path(name).write_bytes(data)
    result = program("pack", "check", name)
    assert result.exit_code == 1
    return result.output


async def told(room, program, name, data):
    return checked(program, name, data), (await room.command(room.ann, "campaign start", pack=(name, data))).text


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("mine.zip", zipped("mine.toml"), "a zip"),
        ("renamed.toml", zipped("mine.toml"), "a zip"),
        ("big.ZIP", zipped("mine.toml") + bytes(MAX_BYTES), "a zip"),
        ("mine.docx", zipped("[Content_Types].xml"), "a formatted document"),
        ("iran.json.gz", gzip.compress(b"{}"), "a compressed file"),
        ("mine.json", b'{\n  "campaigns": {}\n}', "JSON, and a pack is TOML"),
        ("map.png", b"\x89PNG\r\n\x1a\n", "a picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_each_kind_is_named(room, program, name, data, kind):
    assert all(f"This is {kind}" in answer for answer in await told(room, program, name, data))


async def test_an_export_of_any_size_is_sent_to_campaign_import(room, program):
    data = exported(votes=1)
    for padded in (data, data + b" " * MAX_BYTES):
        for answer in await told(room, program, "iran.json", padded):
            assert "a saved campaign, not a pack" in answer
            assert "/campaign import" in answer
