"""Writes docs/cthulhu-rules.md from the pages of `/rules`, so that neither can drift from the content.

Run `python -m bot.narration.cthulhu.manual.guide` in the repository after changing a page or a card.
"""

from pathlib import Path

from bot.narration.cthulhu.manual.lookup import MANUAL, WRITTEN
from bot.narration.guide import notice, pages_in_markdown, rulings_in_markdown
from rules.cthulhu.model.content import Content
from rules.cthulhu.ruleset import CTHULHU

COMMAND = f"python -m {__spec__.name}"
PATH = Path("docs", "cthulhu-rules.md")


def guide(content: Content) -> str:
    pages = pages_in_markdown(MANUAL, content, MANUAL.pages)
    rulings = ["## All rulings", "★ marks those that change play most.", *rulings_in_markdown(MANUAL, "###")]
    return "\n\n".join([notice(COMMAND), WRITTEN["preface"], *pages, *rulings, WRITTEN["afterword"]]) + "\n"


if __name__ == "__main__":
    PATH.write_text(guide(CTHULHU.built_in_content), encoding="utf-8")
