"""The rules and rulings, which are written in TOML beside this file."""

from typing import Any

from bot.narration.hornet.manual.counters import LISTS
from bot.narration.hornet.manual.forms import figures_of
from bot.narration.hornet.options import air_defence, friction
from bot.narration.hornet.theatres.atlantic import tables
from bot.narration.hornet.theatres.operations.cards import operation_list
from bot.narration.hornet.theatres.storm.cards import site_list
from bot.narration.manual import Manual, Page, Ruling, read_toml

_LISTS = {
    **LISTS,
    **tables.LISTS,
    **air_defence.LISTS,
    **friction.LISTS,
    "storm sites": site_list,
    "operations": operation_list,
}


def read(name: str) -> dict[str, Any]:
    return read_toml(__package__, name)


def _pages(tables: dict[str, Any]) -> dict[str, Page]:
    return {key: Page.model_validate(page) for key, page in tables.items()}


THEATRES = {name: read(f"{name}.toml") for name in ("desert-storm", "operations", "north-atlantic", "optional-rules")}
"""Each campaign or optional rule with a guide of its own: its preface, pages and lessons."""
GUIDES = {"hornet-rules": _pages(read("rules.toml"))} | {name: _pages(each["pages"]) for name, each in THEATRES.items()}
GUIDES["north-atlantic"] |= tables.WAR_PAGES
PAGES = {key: page for pages in GUIDES.values() for key, page in pages.items()}
RULINGS = [Ruling.model_validate(ruling) for ruling in read("rulings.toml")["rulings"]]
MANUAL = Manual(PAGES, RULINGS, _LISTS, figures_of)
