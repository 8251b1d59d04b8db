"""`/rules`: the pages written in manual.toml, and every card of a campaign's own content."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bot.narration.cthulhu.manual import cards
from bot.narration.figures import Figures
from bot.narration.manual import Entry, Lesson, Manual, Page, Ruling, read_toml
from bot.narration.markup import bold
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.vocabulary import Timing

Line = Callable[[Content, Figures, Any], str]


def _names(content: Content, deck: str) -> dict[str, str]:
    if deck == "phobias":
        return {phobia: phobia.label for phobia in content.phobias}
    return {key: card.call_sign if deck == "pilots" else card.name for key, card in getattr(content, deck).items()}


def _listing(deck: str, line: Line, content: Content, figures: Figures) -> Iterator[str]:
    return (f"{bold(name)}: {line(content, figures, key)}" for key, name in _names(content, deck).items())


def _alone(line: Line, content: Content, figures: Figures, key: str) -> list[str]:
    return [line(content, figures, key)]


_LINES: dict[str, Line] = {
    "weapons": cards.weapon,
    "enemies": cards.enemy,
    "aircraft": cards.aircraft,
    "phobias": cards.phobia,
    "campaigns": cards.campaign,
}
_DECKS: tuple[tuple[str, str, Callable[..., Any]], ...] = (
    ("Phobia", "phobias", partial(_alone, cards.phobia)),
    ("Enemy", "enemies", partial(_alone, cards.enemy)),
    ("Weapon", "weapons", cards.weapon_entry),
    ("Aircraft", "aircraft", cards.aircraft_entry),
    ("Campaign", "campaigns", cards.campaign_entry),
    ("Target", "targets", cards.target_entry),
    ("Pilot", "pilots", cards.pilot_entry),
)

WRITTEN = read_toml(__package__, "manual.toml")
LESSONS = {key: Lesson.model_validate(lesson) for key, lesson in read_toml(__package__, "lessons.toml").items()}
MANUAL = Manual[Content](
    pages={key: Page.model_validate(page) for key, page in WRITTEN["pages"].items()},
    rulings=[Ruling.model_validate(ruling) for ruling in read_toml(__package__, "rulings.toml")["rulings"]],
    lists={deck: partial(_listing, deck, line) for deck, line in _LINES.items()},
    figures_of=cards.figures_of,
)


def entries(content: Content) -> Iterator[Entry]:
    yield from MANUAL.entries(content)
    for title, deck, write in _DECKS:
        for key, name in _names(content, deck).items():
            yield MANUAL.card(content, title, key, name, partial(write, content, key=key))
    for key, event in content.events.items():
        parts = tuple(event.at(timing).name for timing in Timing)
        yield MANUAL.card(content, "Event", key, " / ".join(parts), partial(cards.event_entry, content, key=key), parts)
