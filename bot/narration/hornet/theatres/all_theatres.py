"""Asks every theatre's narrator, and gives the answer of the one that has any."""

from collections.abc import Sequence

from bot.narration.hornet.theatres.atlantic.narrator import AtlanticNarrator
from bot.narration.hornet.theatres.interface import TheatreNarrator, TheatreSituation
from bot.narration.hornet.theatres.operations.narrator import OperationNarrator
from bot.narration.hornet.theatres.storm.narrator import StormNarrator
from bot.narration.lines import Passage
from rules.core.events import Event
from rules.hornet.content import Content
from rules.hornet.model.state import Campaign

_NARRATORS: tuple[TheatreNarrator, ...] = (StormNarrator(), OperationNarrator(), AtlanticNarrator())

REPORT_ENDS = tuple(kind for each in _NARRATORS for kind in each.report_ends)
ROLLS = tuple(each.roll for each in _NARRATORS)


def report(content: Content, event: Event) -> TheatreSituation | None:
    return next(filter(None, (each.report(content, event) for each in _NARRATORS)), None)


def passages_of(content: Content, events: Sequence[Event]) -> list[Passage]:
    return [passage for each in _NARRATORS for passage in each.passages_of(content, events)]


def dice(event: Event) -> list[str]:
    return [line for each in _NARRATORS for line in each.dice(event)]


def situation(content: Content, campaign: Campaign) -> TheatreSituation | None:
    return next(filter(None, (each.situation(content, campaign) for each in _NARRATORS)), None)
