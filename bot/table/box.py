"""A game as the bot holds it."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from bot.narration.narrator import Narrator
from rules.core.game import Game
from rules.core.ruleset import Offering, OfferingKind, Ruleset

AnyGame = Game[Any, Any]


@dataclass(frozen=True)
class Box:
    ruleset: Ruleset[Any, Any]
    narrator: Narrator[Any, Any]
    content: BaseModel
    """The cards and tables in play: the host's for a new campaign, and ever after those that it began with."""

    @property
    def offerings(self) -> list[Offering]:
        return self.ruleset.offerings(self.content)

    @property
    def training(self) -> Offering | None:
        return next((offering for offering in self.offerings if offering.kind is OfferingKind.TRAINING), None)
