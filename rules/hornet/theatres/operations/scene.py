"""An operation's map as events carry it, for reports and pictures. It is stored as the records of `model.scene` are."""

from enum import StrEnum
from typing import NamedTuple

from rules.core.events import Who
from rules.hornet.model.cards import Emblem
from rules.hornet.model.vocabulary import MissionType, Range
from rules.hornet.theatres.operations import stakes
from rules.hornet.theatres.operations.cards import RESCUE
from rules.hornet.theatres.operations.situation import Situation


class Standing(StrEnum):
    LOCKED = "locked"
    OPEN = "open"
    DESTROYED = "destroyed"
    MISSED = "missed"


class ObjectiveView(NamedTuple):
    id: str
    name: str
    at: tuple[int, ...]
    """A rescue has the place of the objective at which its latest aviator was lost."""
    standing: Standing
    finale: bool
    type: MissionType
    emblem: Emblem
    range: Range
    hits: int
    """Still needed. 0 on an air-only mission."""
    damaged: bool
    gain: int
    cost: int
    last_chance: int | None
    """The number of the last mission on which it can be flown, while it is open."""
    ace: bool
    """The ace will be met there."""
    when: str
    """In words: what it waits for while it could still be unlocked, or any deadline while open."""
    earns: str
    leaving: str
    barred: bool = False
    """It is locked by an objective or a clock, and not only by the calendar."""


class ClockView(NamedTuple):
    name: str
    filled: int
    length: int
    needed: int
    """The roll that advances it, or 0 if it always does."""
    running: bool
    """It could strike before the finale."""
    stopped_by: str | None
    """An objective's id."""
    threat: str


class AceView(NamedTuple):
    name: str
    call_sign: str
    down: bool
    in_repair: bool
    victims: tuple[Who, ...]


class OperationScene(NamedTuple):
    """Its coasts, place names and carrier's station never change, and are on the card."""

    operation: str
    """The card's id."""
    objectives: tuple[ObjectiveView, ...]
    """In the card's order, and then any rescue."""
    clocks: tuple[ClockView, ...]
    ace: AceView | None
    chosen: str | None

    def that_are(self, standing: Standing) -> list[ObjectiveView]:
        return [objective for objective in self.objectives if objective.standing is standing]


def operation_scene(situation: Situation) -> OperationScene:
    card, board = situation.card, situation.board
    keys = [*card.objectives, *[RESCUE] * bool(board.captives)]
    victims = tuple(situation.campaign.squadron.career(victim).who for victim in board.ace.victims)
    ace = AceView(card.ace.name, card.ace.call_sign, board.ace.down, board.ace.in_repair, victims) if card.ace else None
    return OperationScene(
        operation=situation.campaign.log.campaign,
        objectives=tuple(_objective(situation, key) for key in keys),
        clocks=tuple(_clock(situation, key) for key in card.clocks),
        ace=ace,
        chosen=board.chosen,
    )


def _standing(situation: Situation, key: str) -> Standing:
    if key in situation.on_offer:
        return Standing.OPEN
    if key in situation.board.destroyed:
        return Standing.DESTROYED
    return Standing.MISSED if key in situation.board.missed else Standing.LOCKED


def _objective(situation: Situation, key: str) -> ObjectiveView:
    board, task, standing = situation.board, situation.task(key), _standing(situation, key)
    place = situation.card.objectives[board.captives[-1].near if key == RESCUE else key]
    is_open = standing is Standing.OPEN
    when = stakes.lock(situation, key) if standing is Standing.LOCKED else ""
    return ObjectiveView(
        id=key,
        name=task.name,
        at=place.at,
        standing=standing,
        finale=place.finale and key != RESCUE,
        type=task.type,
        emblem=task.emblem,
        range=task.range,
        hits=situation.target(key).hits,
        damaged=key in board.damage,
        gain=situation.gain(key),
        cost=situation.cost(key),
        last_chance=situation.last_chance(key) if is_open else None,
        ace=key in board.ace.covers,
        when=stakes.deadline(situation, key) if is_open else when,
        earns=stakes.earnings(situation, key) if is_open else "",
        leaving=stakes.price_of_leaving(situation, key) if is_open else "",
        barred=standing is Standing.LOCKED and situation.is_barred(key),
    )


def _clock(situation: Situation, key: str) -> ClockView:
    clock = situation.card.clocks[key]
    return ClockView(
        name=clock.name,
        filled=situation.board.clocks[key],
        length=clock.length,
        needed=clock.needed,
        running=situation.can_strike(key),
        stopped_by=clock.stopped_by,
        threat=stakes.threat(situation, key),
    )
