"""A game as JSON text, with the cards that it began with."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from bot.campaigns.definition import AnyGame, GameDefinition
from bot.games import built_in_definitions
from rules.core.codec import adapter
from rules.core.dice import Dice, SeededDice, SystemDice
from rules.core.events import Event
from rules.core.upgrades import Upgrade

MAX_DICE = 10_000_000


@dataclass(slots=True)
class Session:
    """All that a Game keeps."""

    definition: GameDefinition
    position: AnyGame
    seat: str
    seed: int | str | None
    dice: Dice
    events: list[Event]
    latest: int = 0
    """Where the events of the last call of `play` begin."""


@dataclass(slots=True)
class _Saved:
    saved_game: Literal[1]
    """The format of these fields. The snapshot has the ruleset's."""
    ruleset: str
    seat: str
    seed: int | str | None
    dice_used: Annotated[int, Field(ge=0, le=MAX_DICE)]
    latest: Annotated[int, Field(ge=0)]
    snapshot: dict[str, Any]
    content: dict[str, Any]
    journal: list[dict[str, Any]]


def dice_after(seed: int | str | None, used: int = 0) -> Dice:
    dice = SystemDice() if seed is None else SeededDice(seed)
    for _ in range(0 if seed is None else used):
        dice.roll("a die that fell before the save")
    return dice


def written(session: Session) -> str:
    ruleset = session.definition.ruleset
    saved = _Saved(
        saved_game=1,
        ruleset=ruleset.id,
        seat=session.seat,
        seed=session.seed,
        dice_used=session.dice.used,
        latest=session.latest,
        snapshot=session.position.snapshot(),
        content=json.loads(session.definition.serialized.body),
        journal=[ruleset.events.dump(event) for event in session.events],
    )
    return json.dumps(adapter(_Saved).dump_python(saved), separators=(",", ":"))


def read(data: str | bytes) -> Session:
    """Raises ValueError with the cause."""
    try:
        return _session(adapter(_Saved).validate_python(json.loads(data)))
    except ValidationError as error:
        mistake = error.errors()[0]
        cause = f"{'.'.join(map(str, mistake['loc'])) or 'the whole'}: {mistake['msg']}"
        raise ValueError(f"That is not a game from `Game.save` that this release can load ({cause}).") from error
    except (json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"That is not the JSON text from `Game.save`, or it was cut short ({error}).") from error


def _session(saved: _Saved) -> Session:
    definition = built_in_definitions().get(saved.ruleset)
    if definition is None:
        raise ValueError(f"This release has no game {saved.ruleset!r}.")
    ruleset = definition.ruleset
    _upgrade(saved, ruleset.upgrades)
    definition = replace(definition, content=ruleset.content_type.model_validate_json(json.dumps(saved.content)))
    position = definition.load(saved.snapshot)
    if saved.seat not in position.seats:
        raise ValueError(f"This game has no side {saved.seat!r}.")
    events = [ruleset.events.load(entry) for entry in saved.journal]
    dice = dice_after(saved.seed, saved.dice_used)
    return Session(definition, position, saved.seat, saved.seed, dice, events, saved.latest)


def _upgrade(saved: _Saved, upgrades: Mapping[int, Upgrade]) -> None:
    """In place. An upgrade works on unchecked JSON, so damage shows as any of these errors."""
    try:
        while step := upgrades.get(saved.snapshot.get("format", 0)):
            step.content(saved.content)
            step.state(saved.snapshot["state"])
            for entry in saved.journal:
                step.event(entry)
            saved.snapshot["format"] += 1
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"That save is damaged, and cannot be upgraded ({error!r}).") from error
