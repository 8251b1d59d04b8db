"""What every worker would otherwise import and work out for itself."""

from collections.abc import Iterable

import bot.campaigns.moves
import bot.services.odds.batch
import bot.services.reports
import bot.services.transfer.service  # noqa: F401
from bot.campaigns.definition import GameDefinition
from bot.campaigns.saved_game import Save
from rules.core.codec import adapter


def warm_up(definitions: Iterable[GameDefinition]) -> None:
    adapter(list[Save])
    for definition in definitions:
        ruleset = definition.serialized.parse().ruleset
        for kind in (ruleset.state_type, *ruleset.events.kinds.values(), *ruleset.orders.kinds.values()):
            adapter(kind)
