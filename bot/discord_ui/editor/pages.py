"""Which questions and shortcuts go on which page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.discord_ui.editor.tags import tag
from bot.discord_ui.editor.worksheet import concerns, has_choice
from rules.core.decisions import Orders, Subject, Topic
from rules.core.forms import Entry, Questionnaire, subjects_of
from rules.core.prose import grouped

FRONT = "front"
MAX_QUESTIONS = 7
"""On a page. Each takes three of a message's 40 components."""
MAX_UNSORTED = 5
MAX_STRAYS = 2
"""A subject with more than MAX_UNSORTED questions has a page for each topic, unless no topic has more than this."""


class QuickPick(NamedTuple):
    """One shortcut, for one subject or for all who have it."""

    id: str
    name: str
    label: str
    subjects: tuple[str, ...]
    orders: Orders = ()
    """Known beforehand only for one subject."""


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    entries: Sequence[Entry]
    subject: Subject | None = None
    """None on the front page."""


class PageIndex:
    """The front page holds the first questions that matter. If those are not all, each subject has pages too."""

    def __init__(self, sheet: Questionnaire) -> None:
        self._sheet = sheet
        asked = [entry for entry in sheet.entries if has_choice(entry)]
        self.front = Page(FRONT, _leading([entry for entry in asked if entry.matters] or asked))
        self.pages = list(_subject_pages(sheet)) if len(self.front.entries) < len(asked) else []

    def page(self, page_id: str) -> Page:
        """The front page, if a change has removed the one asked for."""
        return next((page for page in self.pages if page.id == page_id), self.front)

    def page_of(self, question: Entry) -> Page:
        pages = (self.front, *self.pages_about(question.subject.id))
        return next((page for page in pages if any(entry.key == question.key for entry in page.entries)), self.front)

    def pages_about(self, subject: str) -> list[Page]:
        return [page for page in self.pages if page.subject and page.subject.id == subject]

    @property
    def subjects(self) -> list[Subject]:
        """Those that have pages."""
        return list(dict.fromkeys(page.subject for page in self.pages if page.subject))

    def quick_picks(self, page: Page) -> list[QuickPick]:
        if page.subject:
            return self._own_picks(page.subject.id)
        subjects = subjects_of(self._sheet.entries)
        unpaged = [subject for subject in subjects if subject not in self.subjects]
        named = [pick._replace(name=f"{one.name}: {pick.label}") for one in unpaged for pick in self._own_picks(one.id)]
        return [*self._own_picks(""), *self._shared_picks(), *named]

    def _own_picks(self, subject: str) -> list[QuickPick]:
        own = {shortcut.id: shortcut for shortcut in self._sheet.shortcuts if shortcut.subject == subject}
        # One answer is as quickly given in its own menu.
        several = [shortcut for shortcut in own.values() if len({order.key for order in shortcut.orders}) > 1]
        return [QuickPick(one.id, one.label, one.label, (subject,), one.orders) for one in several]

    def _shared_picks(self) -> list[QuickPick]:
        labels = {shortcut.id: shortcut.label for shortcut in self._sheet.shortcuts}
        takers = grouped((shortcut.subject, shortcut.id) for shortcut in self._sheet.shortcuts)
        return [
            QuickPick(key, f"Everyone: {labels[key]}", labels[key], tuple(who)) for key, who in takers if len(who) > 1
        ]


def _leading(asked: Sequence[Entry]) -> Sequence[Entry]:
    """As many of the first questions as fit a page, without parting those of one kind."""
    kinds = [type(entry.answer.order) for entry in asked]
    cuts = range(min(len(asked), MAX_QUESTIONS), -1, -1)
    return asked[: next(cut for cut in cuts if set(kinds[:cut]).isdisjoint(kinds[cut:]))]


def _subject_pages(sheet: Questionnaire) -> Iterator[Page]:
    for subject in subjects_of(sheet.entries):
        own = [entry for entry in sheet.entries if concerns(entry, subject)]
        # Pages are cut before settled questions are hidden, so that no question moves when another gains a choice.
        is_sorted = len(own) > MAX_UNSORTED and max(Counter(entry.topic for entry in own).values()) > MAX_STRAYS
        sections: dict[Topic | None, list[Entry]] = {}
        for entry in own:
            sections.setdefault(entry.topic if is_sorted else None, []).append(entry)
        for entries in sections.values():
            for first in range(0, len(entries), MAX_QUESTIONS):
                if asked := [entry for entry in entries[first : first + MAX_QUESTIONS] if has_choice(entry)]:
                    yield Page(tag(subject.id, entries[first].key), asked, subject)
