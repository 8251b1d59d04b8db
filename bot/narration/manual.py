"""Any game's manual: the pages of `/rules`, its rulings, and the lessons behind the Explain button."""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from typing import Any, Generic, NamedTuple

from bot.narration.budget import clip
from bot.narration.figures import Figures
from bot.narration.lines import Line, Passage, Weight, post
from bot.narration.markup import escape, small
from bot.narration.narrator import Post, RuleTopic
from rules.core.content import Record, Source
from rules.core.prose import cite
from rules.core.ruleset import ContentT

MAX_TOPIC_NAME = 100
MAX_LESSON_TEXT = 900
ALL_HOUSE = "The numbers here are house values: our own, where the rulebook gives none."
HOUSE_CHAPTER = "A house rule, where the surviving rulebook has little or nothing."
NOTHING_TO_DECIDE = Post("Nothing to decide", ("The campaign is over.",))

Writer = Callable[[Figures], Iterable[str]]


class Page(Record):
    name: str
    section: str
    text: str
    aliases: tuple[str, ...] = ()
    house: bool = False
    lists: str | None = None
    """The counters to list under the text."""

    @property
    def title(self) -> str:
        return f"{self.name} ({cite(self.section)})"


class Ruling(Record):
    page: str
    section: str
    title: str
    text: str
    major: bool = False


class Lesson(Record):
    title: str
    page: str
    text: str


class Entry(NamedTuple):
    topic: RuleTopic
    make: Callable[[], Post]


def read_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(name).read_text(encoding="utf-8"))


def find(entries: Iterable[Entry], topic: str) -> Post:
    for entry in entries:
        if entry.topic.id == topic:
            return entry.make()
    return Post("No such topic", ("Start typing after `/rules`, and pick one from the list.",))


@dataclass(frozen=True)
class Manual(Generic[ContentT]):
    pages: Mapping[str, Page]
    rulings: Sequence[Ruling]
    lists: Mapping[str, Callable[[ContentT, Figures], Iterable[str]]]
    figures_of: Callable[[ContentT, bool], Figures]
    """With or without the marks of where each value comes from."""

    def major_rulings(self, page: str) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.major and ruling.page == page]

    def paragraphs(self, page: Page, content: ContentT, figures: Figures) -> list[str]:
        listing = ["\n".join(f"- {line}" for line in self.lists[page.lists](content, figures))] if page.lists else []
        return [*figures.fill(page.text).split("\n\n"), *listing]

    def entries(self, content: ContentT) -> Iterator[Entry]:
        """The pages, and then the rulings."""
        for key, page in self.pages.items():
            topic = RuleTopic(key, page.name, (*page.aliases, *page.section.split(", ")))
            yield Entry(topic, partial(self._page, content, key))
        if self.rulings:
            yield Entry(RuleTopic("rulings", "Rulings that change play", ("errata", "faq")), self._rulings)

    def card(
        self, content: ContentT, deck: str, key: str, name: str, write: Writer, aliases: tuple[str, ...] = ()
    ) -> Entry:
        def make() -> Post:
            lines, legend = self._marked(content, write, uniform=ALL_HOUSE)
            return post(f"{deck}: {escape(name)}", [[Line(line) for line in lines], _footer(legend)])

        topic = RuleTopic(f"{deck.lower()}:{key}", clip(f"{deck}: {name}", MAX_TOPIC_NAME), (name, *aliases))
        return Entry(topic, make)

    def teach(self, lesson: Lesson, content: ContentT) -> Post:
        figures = self.figures_of(content, True)
        paragraphs = [[Line(paragraph)] for paragraph in figures.fill(lesson.text).split("\n\n")]
        notes = [f"More in `/rules`: {self.pages[lesson.page].name}", figures.legend()]
        return post(lesson.title, [*paragraphs, _footer(" · ".join(filter(None, notes)))], most=MAX_LESSON_TEXT)

    def _page(self, content: ContentT, key: str) -> Post:
        page = self.pages[key]
        paragraphs, legend = self._marked(content, partial(self.paragraphs, page, content), ALL_HOUSE * page.house)
        text = [[Line(paragraph, Weight.NOTABLE)] for paragraph in paragraphs]
        rulings = [Line(f"⚖️ **Ruling: {ruling.title}.** {ruling.text}") for ruling in self.major_rulings(key)]
        return post(page.title, [*text, rulings, _footer(HOUSE_CHAPTER * page.house, legend)])

    def _rulings(self) -> Post:
        major = [ruling for ruling in self.rulings if ruling.major]
        lines = [Line(f"- **{ruling.title}** ({cite(ruling.section)}). {ruling.text}") for ruling in major]
        preface = Line("Where the rulebook can be read two ways, this is how the bot plays it.")
        return post("Rulings that change play", [[preface], lines])

    def _marked(self, content: ContentT, write: Writer, uniform: str) -> tuple[list[str], str]:
        """Text and its legend. If all its values are house values, `uniform` may say so in place of a mark on each."""
        figures = self.figures_of(content, True)
        lines = list(write(figures))
        if uniform and figures.sources == {Source.HOUSE}:
            return list(write(self.figures_of(content, False))), uniform
        return lines, figures.legend()


def _footer(*notes: str) -> Passage:
    return [Line(small(note), Weight.VITAL) for note in notes if note]
