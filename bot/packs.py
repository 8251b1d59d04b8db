"""A game's box with a pack in it."""

from collections.abc import Mapping
from dataclasses import replace

from bot.table.box import Box
from rules.core.packs import Pack, lay_over


def with_pack(boxes: Mapping[str, Box], pack: Pack) -> Box:
    """The box of the game that the pack is for, with the pack laid over its content. Raises BadPack."""
    box = boxes[pack.game(boxes)]
    return replace(box, content=lay_over(pack, box.ruleset, box.content))
