"""The ways that the manual writes a value, by the name that a template gives after a colon."""

from collections.abc import Iterable

from bot.narration.figures import Figures, Form, plainly
from bot.narration.hornet import vocabulary
from bot.narration.markup import escape
from rules.core.prose import listed, signed
from rules.hornet.content import Content
from rules.hornet.model.tables import Grade

_EXPOSURE = {"high_visibility": "High Visibility", "did_not_move": "Did Not Move", "e_pod": "E-Pod"}


def figures_of(content: Content, marked: bool = True) -> Figures:
    def aircraft(kinds: Iterable[str], each: int = 1) -> str:
        return vocabulary.force(content.aircraft[kind].name for kind in kinds for _ in range(each)) or "none"

    def system(key: str) -> str:
        known = content.air_defence.missiles.systems
        return escape(known[key].name if key in known else key)

    def levels(grades: Iterable[Grade]) -> str:
        return ", ".join(f"{escape(grade.name)} {signed(grade.points)}" for grade in grades)

    def outcomes(grades: Iterable[Grade]) -> str:
        return ", ".join(escape(grade.name) + " (a win)" * grade.win for grade in grades)

    forms: dict[str, Form] = {
        "field": lambda field: _EXPOSURE.get(field) or str(field),
        "missions": vocabulary.missions,
        "range": vocabulary.one_to,
        "positioning": vocabulary.POSITIONING.__getitem__,
        "aircraft": aircraft,
        "pairs": lambda kinds: aircraft(kinds, each=2),
        "systems": lambda keys: listed(map(system, keys)) or "none",
        "key": lambda key: system(key) if key in content.air_defence.missiles.systems else plainly(key),
        "levels": levels,
        "outcomes": outcomes,
    }
    return Figures(content, forms, marked)
