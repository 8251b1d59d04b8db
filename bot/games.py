"""The one registry of games. Adding a game adds a line here."""

from typing import Any

from bot.campaigns.definition import GameDefinition
from bot.narration.atlantic.command import NavalNarrator
from bot.narration.cthulhu import CthulhuNarrator
from bot.narration.hornet import HornetNarrator
from bot.narration.narrator import Narrator
from rules.atlantic.command.ruleset import NAVAL, NAVAL_STAFF
from rules.core.advisor import Advisor
from rules.core.ruleset import Ruleset
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.hornet.ruleset import HORNET, HORNET_STAFF

GAMES: list[tuple[Ruleset[Any, Any], Advisor[Any, Any], Narrator[Any, Any]]] = [
    (HORNET, HORNET_STAFF, HornetNarrator()),
    (CTHULHU, CTHULHU_STAFF, CthulhuNarrator()),
    (NAVAL, NAVAL_STAFF, NavalNarrator()),
]


def built_in_definitions() -> dict[str, GameDefinition]:
    """Each game by its ruleset's id, with the content that new campaigns begin with."""
    return {
        ruleset.id: GameDefinition(ruleset, advisor, narrator, ruleset.built_in_content)
        for ruleset, advisor, narrator in GAMES
    }
