"""A game as the bot holds it."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from pydantic import BaseModel

from bot.narration.narrator import Narrator
from rules.core.game import Game
from rules.core.ruleset import Offering, OfferingKind, Ruleset

AnyGame = Game[Any, Any]

BOXES_KEPT_OPEN = 16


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

    @cached_property
    def sealed(self) -> "SealedBox":
        return SealedBox.of(self.ruleset, self.narrator, self.content.model_dump_json())


@dataclass(frozen=True)
class SealedBox:
    """A box with its content as stored. It is cheap to send to a worker, and each process parses it only once."""

    digest: str
    ruleset: Ruleset[Any, Any] = field(compare=False)
    narrator: Narrator[Any, Any] = field(compare=False)
    format: int = field(compare=False)
    body: str = field(compare=False, repr=False)

    @classmethod
    def of(cls, ruleset: Ruleset[Any, Any], narrator: Narrator[Any, Any], body: str) -> "SealedBox":
        digest = hashlib.sha256(f"{ruleset.id} {ruleset.format} {body}".encode()).hexdigest()
        return cls(digest, ruleset, narrator, ruleset.format, body)

    def open(self) -> Box:
        if self.format != self.ruleset.format:
            raise ValueError(f"The content was saved in format {self.format}; this is format {self.ruleset.format}")
        return Box(self.ruleset, self.narrator, _content(self))


@lru_cache(BOXES_KEPT_OPEN)
def _content(box: SealedBox) -> BaseModel:
    content: BaseModel = box.ruleset.content_type.model_validate_json(box.body)
    return content
