"""`/rules` and Explain: the pages written in manual.toml."""

from collections.abc import Iterator

from bot.narration.figures import Figures
from bot.narration.manual import Entry, Lesson, Manual, Page, read_toml
from rules.atlantic.command.model.cards import NavalContent


def figures_of(content: NavalContent, marked: bool = True) -> Figures:
    return Figures(content, {}, marked)


_WRITTEN = read_toml(__package__, "manual.toml")
LESSON = Lesson.model_validate(_WRITTEN["lesson"])
MANUAL = Manual[NavalContent](
    pages={key: Page.model_validate(page) for key, page in _WRITTEN["pages"].items()},
    rulings=(),
    lists={},
    figures_of=figures_of,
)


def entries(content: NavalContent) -> Iterator[Entry]:
    return MANUAL.entries(content)
