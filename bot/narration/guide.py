"""A manual as a Markdown file under docs/."""

import re
from collections.abc import Iterator, Mapping

from bot.narration.manual import Manual, Page
from bot.narration.provenance import sourced_values
from rules.core.content import Source
from rules.core.prose import cite
from rules.core.ruleset import ContentT


def notice(command: str) -> str:
    return f"<!-- Written by `{command}` from the TOML beside that module. Edit those, not this. -->"


def pages_in_markdown(manual: Manual[ContentT], content: ContentT, pages: Mapping[str, Page]) -> Iterator[str]:
    figures = manual.figures_of(content, True)
    yield " · ".join(f"[{page.name}](#{_anchor(page.name)})" for page in pages.values())
    for key, page in pages.items():
        yield f"## {page.name}"
        yield f"*{cite(page.section)}{', a house rule' * page.house}*"
        yield from map(_with_hard_breaks, manual.paragraphs(page, content, figures))
        yield from (f"> **Ruling: {ruling.title}.** {ruling.text}" for ruling in manual.major_rulings(key))


def rulings_in_markdown(manual: Manual[ContentT], heading: str = "##") -> Iterator[str]:
    for key, page in manual.pages.items():
        if rulings := [ruling for ruling in manual.rulings if ruling.page == key]:
            yield f"{heading} {page.name}"
            rows = [f"| {'★ ' * each.major}{each.title} | {cite(each.section)} | {each.text} |" for each in rulings]
            yield "\n".join(["| Question | Section | Ruling |", "|---|---|---|", *rows])


def values_in_markdown(manual: Manual[ContentT], content: ContentT) -> Iterator[str]:
    figures = manual.figures_of(content, False)
    for source in (Source.PRINTED, Source.INFERRED):
        yield f"## {source.label} values"
        rows = [f"| `{card}` | {values} |" for card, values in sourced_values(content, figures, source)]
        yield "\n".join(["| Card or table | Values |", "|---|---|", *rows])


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def _with_hard_breaks(paragraph: str) -> str:
    """Discord keeps a line break before a die table, but a Markdown file needs a blank line."""
    return re.sub(r"\n(?=\*\*\d)", "\n\n", paragraph)
