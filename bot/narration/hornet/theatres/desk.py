"""Puts each of the narrator's questions to whichever theatre can answer it."""

from collections.abc import Sequence

from bot.narration.beats import Passage
from bot.narration.hornet.theatres.atlantic import AtlanticCorrespondent
from bot.narration.hornet.theatres.correspondent import Correspondent, Survey
from bot.narration.hornet.theatres.storm import StormCorrespondent
from rules.core.events import Event
from rules.hornet.content import Content
from rules.hornet.model.state import Campaign

_CORRESPONDENTS: tuple[Correspondent, ...] = (StormCorrespondent(), AtlanticCorrespondent())

REPORT_ENDS = tuple(kind for each in _CORRESPONDENTS for kind in each.report_ends)
ROLLS = tuple(each.roll for each in _CORRESPONDENTS)


def report(content: Content, event: Event) -> Survey | None:
    return next(filter(None, (each.report(content, event) for each in _CORRESPONDENTS)), None)


def dispatches(content: Content, events: Sequence[Event]) -> list[Passage]:
    return [passage for each in _CORRESPONDENTS for passage in each.dispatches(content, events)]


def dice(event: Event) -> list[str]:
    return [line for each in _CORRESPONDENTS for line in each.dice(event)]


def survey(content: Content, campaign: Campaign) -> Survey | None:
    return next(filter(None, (each.survey(content, campaign) for each in _CORRESPONDENTS)), None)
