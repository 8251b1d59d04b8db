"""The games as this host has them."""

from pathlib import Path

from bot.campaigns.definition import GameDefinition
from bot.cli.host import fail
from bot.games import built_in_definitions
from bot.services.packs import with_pack
from bot.settings import Settings
from rules.core.packs import BadPack, open_pack


def host_boxes(settings: Settings, *more_packs: Path) -> dict[str, GameDefinition]:
    """The games, with the host's packs, and then any others, laid over their content."""
    definitions = built_in_definitions()
    for path in (*settings.pack_paths, *more_packs):
        try:
            definition = with_pack(definitions, open_pack(path))
        except BadPack as error:
            origin = "" if path in more_packs else " in HORNET_PACKS"
            fail(f"The pack {path}{origin} cannot be used:\n{error}")
        definitions[definition.ruleset.id] = definition
    return definitions
