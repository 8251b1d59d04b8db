"""The rules and rulings, which are written in TOML beside this file."""

import tomllib
from importlib.resources import files
from typing import Any

from bot.narration.figures import Figures
from bot.narration.hornet.manual.counters import LISTS
from bot.narration.hornet.theatres import atlantic_lists
from bot.narration.hornet.theatres.storm import site_list
from rules.core.content import Record
from rules.hornet.content import Content

_LISTS = {**LISTS, **atlantic_lists.LISTS, "storm sites": site_list}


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

    def paragraphs(self, content: Content, figures: Figures) -> list[str]:
        listing = ["\n".join(f"- {line}" for line in _LISTS[self.lists](content, figures))] if self.lists else []
        return [*figures.fill(self.text).split("\n\n"), *listing]


class Ruling(Record):
    page: str
    section: str
    title: str
    text: str
    major: bool = False


def cite(sections: str) -> str:
    """The rulebook's sections have numbers. Those of the North Atlantic's manual have only names."""
    return ", ".join("§" * section[0].isdigit() + section for section in sections.split(", "))


def read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))


def _pages(tables: dict[str, Any]) -> dict[str, Page]:
    return {key: Page.model_validate(page) for key, page in tables.items()}


THEATRES = {name: read(f"{name}.toml") for name in ("desert-storm", "north-atlantic")}
"""Each campaign with a guide of its own: its preface, pages and lessons."""
GUIDES = {"hornet-rules": _pages(read("rules.toml"))} | {name: _pages(each["pages"]) for name, each in THEATRES.items()}
PAGES = {key: page for pages in GUIDES.values() for key, page in pages.items()}
RULINGS = [Ruling.model_validate(ruling) for ruling in read("rulings.toml")["rulings"]]


def major_rulings(page: str) -> list[Ruling]:
    return [ruling for ruling in RULINGS if ruling.major and ruling.page == page]
