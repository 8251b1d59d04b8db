"""A full export from any release, which its owner may have typed over, means today what it meant then."""

import gzip

import pytest

from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.packs import PackFile, differences, read_pack
from tests.release.store_release_data import SAVED

DEFINITIONS = built_in_definitions()
ONLY_ADDED_TO = {"naval-pack.toml.gz": ("groups",)}
"""Atlantic Command's export adds to a table that it shares with the North Atlantic theatre."""


@pytest.mark.parametrize(
    "file", sorted(SAVED.glob("*/*-pack.toml.gz")), ids=lambda file: f"{file.parent.name}/{file.name}"
)
def test_nothing_added_since_reaches_into_an_exported_pack(file):
    """A later card, or a later field of a card, shows in the pack laid over ours and not in the pack on its own.

    docs/architecture.md says how to add one. A later field with no default keeps the pack on its own from loading.
    """
    exported = PackFile("export.toml", gzip.decompress(file.read_bytes()))
    pack = read_pack([exported])
    whole_tables = [table for table in pack.tables[exported.name] if table not in ONLY_ADDED_TO.get(file.name, ())]
    remove_ours = PackFile("remove.toml", f"remove = {whole_tables}".encode())
    on_its_own = with_pack(DEFINITIONS, read_pack([remove_ours, exported])).content
    assert list(differences(on_its_own, with_pack(DEFINITIONS, pack).content)) == []
