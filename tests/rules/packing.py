"""Packs for the 1991 game, written in place."""

import pytest

from rules.core.packs import BadPack, PackFile, lay_over, read_pack
from rules.hornet.ruleset import HORNET

BOX = HORNET.built_in_content
NEW_TARGET = 'name = "Dam"\nhornets = 4\nhits = 5\nsuccess = [1, 2, 3, 4]\n'


def packed(*texts, over=BOX):
    """The files are a.toml, b.toml and so on."""
    files = [PackFile(f"{name}.toml", text.encode()) for name, text in zip("abcdef", texts, strict=False)]
    return lay_over(read_pack(files), HORNET, over)


def mistakes(*texts):
    with pytest.raises(BadPack) as refusal:
        packed(*texts)
    return refusal.value.mistakes


def places(*texts):
    return {f"{mistake.entry} {mistake.field}".strip() for mistake in mistakes(*texts)}
