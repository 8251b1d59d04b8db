"""Writes the rules guides under docs/ from the pages of `/rules`, so that neither can drift from the content.

Run `python -m bot.narration.hornet.manual.guides` in the repository after changing a page or a card.
"""

from pathlib import Path

from bot.narration.guide import notice, pages_in_markdown, rulings_in_markdown, values_in_markdown
from bot.narration.hornet.manual.pages import GUIDES, MANUAL, THEATRES, read
from rules.hornet.content import Content
from rules.hornet.ruleset import HORNET

COMMAND = f"python -m {__spec__.name}"


def guides(content: Content) -> dict[str, str]:
    """Each guide's text, by its file name."""
    prefaces = read("guides.toml") | {name: theatre["preface"] for name, theatre in THEATRES.items()}
    bodies = {name: pages_in_markdown(MANUAL, content, pages) for name, pages in GUIDES.items()}
    bodies |= {"hornet-rulings": rulings_in_markdown(MANUAL), "house-values": values_in_markdown(MANUAL, content)}
    return {f"{name}.md": "\n\n".join([notice(COMMAND), prefaces[name], *body]) + "\n" for name, body in bodies.items()}


if __name__ == "__main__":
    for name, text in guides(HORNET.built_in_content).items():
        Path("docs", name).write_text(text, encoding="utf-8")
