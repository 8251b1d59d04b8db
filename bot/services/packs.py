"""A game definition with a pack laid over its content."""

from collections.abc import Mapping
from dataclasses import replace

from bot.campaigns.definition import GameDefinition
from rules.core.packs import BadPack, Mistake, Pack, lay_over


def with_pack(definitions: Mapping[str, GameDefinition], pack: Pack) -> GameDefinition:
    """The definition of the game that the pack is for, with the pack laid over its content. Raises BadPack."""
    definition = definitions[pack.game(definitions)]
    if not pack.games and not pack.has_only_headings_of(definition.ruleset.content_type):
        for game, other in definitions.items():
            if pack.has_only_headings_of(other.ruleset.content_type):
                problem = f'This looks like a pack for {other.ruleset.title}. Put game = "{game}" at the very top.'
                raise BadPack([Mistake(pack.name, "", "", problem)])
    return replace(definition, content=lay_over(pack, definition.ruleset, definition.content))
