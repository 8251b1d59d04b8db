"""Packs: TOML that changes a game's cards and tables, or adds to them. The format is in docs/packs.md."""

from rules.core.packs.files import MAX_BYTES, Pack, PackFile, as_files, as_one_file, open_pack, read_pack
from rules.core.packs.mistakes import BadPack, Mistake
from rules.core.packs.other_files import told_by_name
from rules.core.packs.overlay import lay_over
from rules.core.packs.summary import differences

__all__ = [
    "MAX_BYTES",
    "BadPack",
    "Mistake",
    "Pack",
    "PackFile",
    "as_files",
    "as_one_file",
    "differences",
    "lay_over",
    "open_pack",
    "read_pack",
    "told_by_name",
]
