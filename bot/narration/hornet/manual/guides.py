"""Writes the rules guides under docs/ from the pages of `/rules`, so that neither can drift from the content.

Run `python -m bot.narration.hornet.manual.guides` in the repository after changing a page or a card.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from bot.narration.figures import Figures
from bot.narration.hornet.manual.forms import figures_of
from bot.narration.hornet.manual.pages import GUIDES, PAGES, RULINGS, THEATRES, Page, cite, major_rulings, read
from bot.narration.hornet.manual.provenance import sourced_values
from rules.core.content import Source
from rules.hornet.content import Content
from rules.hornet.ruleset import HORNET

COMMAND = f"python -m {__spec__.name}"
_NOTICE = f"<!-- Written by `{COMMAND}` from the TOML beside that module. Edit those, not this. -->"


def guides(content: Content) -> dict[str, str]:
    """Each guide's text, by its file name."""
    prefaces = read("guides.toml") | {name: theatre["preface"] for name, theatre in THEATRES.items()}
    bodies = {name: _rules(content, pages) for name, pages in GUIDES.items()}
    bodies |= {"hornet-rulings": _rulings(), "house-values": _values(content)}
    return {f"{name}.md": "\n\n".join([_NOTICE, prefaces[name], *body]) + "\n" for name, body in bodies.items()}


def _rules(content: Content, pages: dict[str, Page]) -> Iterator[str]:
    figures = figures_of(content)
    yield " · ".join(f"[{page.name}](#{_anchor(page.name)})" for page in pages.values())
    for key, page in pages.items():
        yield f"## {page.name}"
        yield f"*{cite(page.section)}{', a house rule' * page.house}*"
        yield from map(_with_hard_breaks, page.paragraphs(content, figures))
        yield from (f"> **Ruling: {ruling.title}.** {ruling.text}" for ruling in major_rulings(key))


def _rulings() -> Iterator[str]:
    for key, page in PAGES.items():
        if rulings := [ruling for ruling in RULINGS if ruling.page == key]:
            yield f"## {page.name}"
            rows = [f"| {'★ ' * each.major}{each.title} | {cite(each.section)} | {each.text} |" for each in rulings]
            yield "\n".join(["| Question | Section | Ruling |", "|---|---|---|", *rows])


def _values(content: Content) -> Iterator[str]:
    figures: Figures = figures_of(content, marked=False)
    for source in (Source.PRINTED, Source.INFERRED):
        yield f"## {source.label} values"
        rows = [f"| `{card}` | {values} |" for card, values in sourced_values(content, figures, source)]
        yield "\n".join(["| Card or table | Values |", "|---|---|", *rows])


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def _with_hard_breaks(paragraph: str) -> str:
    """Discord keeps a line break before a die table, but a Markdown file needs a blank line."""
    return re.sub(r"\n(?=\*\*\d)", "\n\n", paragraph)


if __name__ == "__main__":
    for name, text in guides(HORNET.built_in_content).items():
        Path("docs", name).write_text(text, encoding="utf-8")
