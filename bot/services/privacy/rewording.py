"""Replacing someone's words wherever a record shows them, and nowhere that it would change the game."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from pydantic import BaseModel

T = TypeVar("T")

SHOWN_FIELDS = frozenset(
    {
        *("name", "call_sign", "former_call_sign", "squadron", "flight", "pilots"),
        *("title", "why", "summary", "question", "heading", "so_far", "lesson", "note", "reason", "values"),
        *("author_name", "backers", "by", "closed_by", "players", "warning"),
    }
)
"""Fields that are only ever shown. Any other may hold an id, and a call sign can be spelled like one."""
_LIKE_AN_ID = re.compile(r"[ -@\[-~]+(?<!>)")
"""Plain keyboard characters with no capital, and not a mention."""


class Rewording:
    def __init__(self, stand_ins: Mapping[str, str], cards: str) -> None:
        """Ids are in lower case or else come from the `cards`, so other words are safe to replace in every field.

        An id with a space in it comes from the cards too, so their words are all that a sentence must keep.
        """
        self._stand_ins = stand_ins
        self._in_shown_fields = whole_words(list(stand_ins))
        not_the_games = [words for words in stand_ins if not whole_words([words]).search(cards)]
        self._in_sentences = whole_words(not_the_games)
        self._in_any_field = whole_words([words for words in not_the_games if not _LIKE_AN_ID.fullmatch(words)])

    def of(self, record: T, field: str = "") -> T:
        """A copy, of dataclasses, cards, tuples, lists and dicts to any depth."""
        value: Any = record
        if type(value) is str:
            unshown = self._in_sentences if " " in value else self._in_any_field
            pattern = self._in_shown_fields if field in SHOWN_FIELDS else unshown
            value = pattern.sub(lambda found: self._stand_ins[found[0]], value)
        elif is_dataclass(value) and not isinstance(value, type):
            names = [each.name for each in fields(value) if each.init]
            value = replace(value, **{name: self.of(getattr(value, name), name) for name in names})
        elif isinstance(value, BaseModel):
            # A mission can write a card of its own, as for a rescue or an ace's grudge.
            changed = {name: new for name, old in value if (new := self.of(old, name)) != old}
            value = value.model_copy(update=changed) if changed else value
        elif hasattr(value, "_fields"):
            value = value._make(self.of(item, name) for name, item in zip(value._fields, value, strict=True))
        elif type(value) in (list, tuple):
            value = type(value)(self.of(item, field) for item in value)
        elif type(value) is dict:
            value = {key: self.of(item, field if field in SHOWN_FIELDS else key) for key, item in value.items()}
        reworded: T = value
        return reworded


def whole_words(phrases: list[str]) -> re.Pattern[str]:
    """The longest first, so that "Red Baron" is not taken for "Red". With none, it matches nothing."""
    choices = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)")
