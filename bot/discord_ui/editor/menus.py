"""A select menu of any length. Discord's hold 25 options, so the last may lead on to more."""

from collections.abc import Sequence
from itertools import count
from math import ceil
from typing import Any, NamedTuple

from discord import SelectOption, ui

from bot.discord_ui.views.card import MAX_CHOICE_LENGTH, MAX_CHOICES, shorten

_MORE = "more-"
_STRETCH = MAX_CHOICES - 1
_serial = count(1000)
"""A menu gets a new id each time, or a client may show the pick made in the menu that stood there before."""


class Choice(NamedTuple):
    value: str
    name: str
    """Plain text, like `note`."""
    note: str = ""
    chosen: bool = False
    warns: bool = False


def stretch_asked_for(value: str) -> int | None:
    """Which part of a long menu a picked value leads to. None for a real choice."""
    number = value.removeprefix(_MORE)
    return int(number) if value.startswith(_MORE) and number.isdecimal() else None


def menu(action: str, placeholder: str, choices: Sequence[Choice], stretch: int | None = None) -> ui.Select[Any]:
    """A long menu opens at its chosen option, unless `stretch` says where."""
    if len(choices) > MAX_CHOICES:
        lists = ceil(len(choices) / _STRETCH)
        chosen = next((place for place, choice in enumerate(choices) if choice.chosen), 0)
        stretch = (chosen // _STRETCH if stretch is None else stretch) % lists
        following = (stretch + 1) % lists
        more = Choice(f"{_MORE}{following}", "More choices…", f"Go to list {following + 1} of {lists}")
        placeholder = f"{placeholder} (list {stretch + 1} of {lists})"
        choices = [*choices[stretch * _STRETCH :][:_STRETCH], more]
    options = [_option(choice) for choice in choices]
    return ui.Select(
        custom_id=action, placeholder=shorten(placeholder, MAX_CHOICE_LENGTH), options=options, id=next(_serial)
    )


def _option(choice: Choice) -> SelectOption:
    return SelectOption(
        label=shorten(choice.name, MAX_CHOICE_LENGTH),
        value=choice.value,
        description=shorten(choice.note, MAX_CHOICE_LENGTH) or None,
        default=choice.chosen,
        emoji="⚠️" if choice.warns else None,
    )
