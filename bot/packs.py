"""A game's box with a pack in it."""

from collections.abc import Mapping
from dataclasses import replace

from bot.table.box import Box
from rules.core.packs import BadPack, Mistake, Pack, lay_over


def with_pack(boxes: Mapping[str, Box], pack: Pack) -> Box:
    """The box of the game that the pack is for, with the pack laid over its content. Raises BadPack."""
    box = boxes[pack.game(boxes)]
    if not pack.games and not pack.has_only_headings_of(box.ruleset.content_type):
        for game, other in boxes.items():
            if pack.has_only_headings_of(other.ruleset.content_type):
                problem = f'This looks like a pack for {other.ruleset.title}. Put game = "{game}" at the very top.'
                raise BadPack([Mistake(pack.name, "", "", problem)])
    return replace(box, content=lay_over(pack, box.ruleset, box.content))
