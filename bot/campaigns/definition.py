"""A ruleset with its advisor, narrator and content."""

import copyreg
import hashlib
import pickle
import weakref
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from pydantic import BaseModel

from bot.narration.narrator import Narrator
from rules.core.advisor import Advisor
from rules.core.game import Game
from rules.core.ruleset import Ruleset, Scenario, ScenarioKind

AnyGame = Game[Any, Any]

DEFINITIONS_CACHED = 16
BODIES_CACHED = 4


@dataclass(frozen=True)
class GameDefinition:
    ruleset: Ruleset[Any, Any]
    advisor: Advisor[Any, Any]
    narrator: Narrator[Any, Any]
    content: BaseModel
    """The cards and tables in play: the host's for a new campaign, and ever after those that it began with."""

    @property
    def scenarios(self) -> list[Scenario]:
        return self.ruleset.scenarios(self.content)

    @property
    def training(self) -> Scenario | None:
        return next((scenario for scenario in self.scenarios if scenario.kind is ScenarioKind.TRAINING), None)

    @property
    def recommended(self) -> Scenario | None:
        return next((scenario for scenario in self.scenarios if scenario.recommended), None)

    def load(self, snapshot: Mapping[str, Any]) -> AnyGame:
        return Game.load(self.ruleset, self.advisor, self.content, snapshot)

    @cached_property
    def serialized(self) -> "SerializedDefinition":
        return SerializedDefinition.of(self, self.content.model_dump_json())


@dataclass(frozen=True)
class SerializedDefinition:
    """A definition with its content as JSON. It is cheap to send to a worker, and each process parses it once."""

    digest: str
    ruleset: Ruleset[Any, Any] = field(compare=False)
    advisor: Advisor[Any, Any] = field(compare=False)
    narrator: Narrator[Any, Any] = field(compare=False)
    format: int = field(compare=False)
    body: str = field(compare=False, repr=False)

    @classmethod
    def of(cls, definition: GameDefinition, body: str) -> "SerializedDefinition":
        ruleset = definition.ruleset
        digest = hashlib.sha256(f"{ruleset.id} {ruleset.format} {body}".encode()).hexdigest()
        return cls(digest, ruleset, definition.advisor, definition.narrator, ruleset.format, body)

    def parse(self) -> GameDefinition:
        if self.format != self.ruleset.format:
            raise ValueError(f"The content was saved in format {self.format}; this is format {self.ruleset.format}")
        return GameDefinition(self.ruleset, self.advisor, self.narrator, _content(self))

    @cached_property
    def _packed(self) -> bytes:
        return zlib.compress(self.body.encode())

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (self.digest, self.ruleset, self.advisor, self.narrator, self.format, self._packed)


def _unpacked(
    digest: str,
    ruleset: Ruleset[Any, Any],
    advisor: Advisor[Any, Any],
    narrator: Narrator[Any, Any],
    format: int,
    packed: bytes,
) -> SerializedDefinition:
    definition = SerializedDefinition(digest, ruleset, advisor, narrator, format, _body(packed))
    vars(definition)["_packed"] = packed
    return definition


@lru_cache(BODIES_CACHED)
def _body(packed: bytes) -> str:
    """Every move and picture carries one, and nearly all of them the same few."""
    return zlib.decompress(packed).decode()


_ORIGINS: dict[int, SerializedDefinition] = {}
"""By the `id` of the content that was parsed from each."""


@lru_cache(DEFINITIONS_CACHED)
def _content(definition: SerializedDefinition) -> BaseModel:
    content: BaseModel = definition.ruleset.content_type.model_validate_json(definition.body)
    _ORIGINS[id(content)] = definition
    weakref.finalize(content, _ORIGINS.pop, id(content))
    copyreg.pickle(type(content), _reduce_content)
    return content


def _reduce_content(content: BaseModel) -> Any:
    """A picture or a position that goes to a worker finds the worker's own copy, and does not rebuild every card."""
    origin = _ORIGINS.get(id(content))
    return (_content, (origin,)) if origin else content.__reduce_ex__(pickle.DEFAULT_PROTOCOL)
