"""The one registry of games. Adding a game adds a line here."""

from bot.narration.hornet import HornetNarrator
from bot.table.box import Box
from rules.hornet.ruleset import HORNET

GAMES = [(HORNET, HornetNarrator())]


def open_boxes() -> dict[str, Box]:
    """Each game by its ruleset's id, with the content that new campaigns begin with."""
    return {ruleset.id: Box(ruleset, narrator, ruleset.built_in_content) for ruleset, narrator in GAMES}
