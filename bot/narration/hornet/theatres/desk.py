"""Puts each of the narrator's questions to whichever theatre can answer it."""

from bot.narration.hornet.theatres.atlantic import AtlanticCorrespondent
from bot.narration.hornet.theatres.correspondent import Correspondent, Survey
from bot.narration.hornet.theatres.storm import StormCorrespondent
from rules.core.events import Event
from rules.hornet.content import Content
from rules.hornet.state import Campaign

_CORRESPONDENTS: tuple[Correspondent, ...] = (StormCorrespondent(), AtlanticCorrespondent())

REPORT_ENDS = tuple(kind for each in _CORRESPONDENTS for kind in each.report_ends)
CHAPTERS = tuple(each.chapter for each in _CORRESPONDENTS)
ROLLS = tuple(each.roll for each in _CORRESPONDENTS)


def report(content: Content, event: Event) -> Survey | None:
    return next(filter(None, (each.report(content, event) for each in _CORRESPONDENTS)), None)


def dice(event: Event) -> list[str]:
    return [line for each in _CORRESPONDENTS for line in each.dice(event)]


def survey(content: Content, campaign: Campaign) -> Survey | None:
    return next(filter(None, (each.survey(content, campaign) for each in _CORRESPONDENTS)), None)
