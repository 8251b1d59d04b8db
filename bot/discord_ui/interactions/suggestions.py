"""Autocomplete: offering suggestions, and knowing one again by its label."""

from collections.abc import Iterable

from discord import app_commands

from bot.discord_ui.views.card import MAX_CHOICE_LENGTH, MAX_CHOICES, shorten
from bot.narration.budget import length
from rules.core.content import squash

Suggestion = tuple[str, str]
"""A value and its label."""
Choices = list[app_commands.Choice[str]]


def suggest(typed: str, suggestions: Iterable[Suggestion]) -> Choices:
    """Those that match what is typed, with the ones that begin with it first."""
    wanted = squash(typed)
    matches = [(value, label) for value, label in suggestions if wanted in squash(label) or wanted in squash(value)]
    matches.sort(key=lambda match: not squash(match[1]).startswith(wanted))
    return as_choices(matches)


def as_choices(suggestions: Iterable[Suggestion]) -> Choices:
    """As many as Discord takes. A value that is too long goes by its label, which `value_of` reads back."""
    choices = []
    for value, label in list(suggestions)[:MAX_CHOICES]:
        shown = shorten(label, MAX_CHOICE_LENGTH)
        choices.append(app_commands.Choice(name=shown, value=value if length(value) <= MAX_CHOICE_LENGTH else shown))
    return choices


def value_of(typed: str, suggestions: Iterable[Suggestion]) -> str:
    """The value whose label this is, or else the text itself. Discord sends labels when a command is pasted."""
    known = list(suggestions)
    if any(value == typed for value, _ in known):
        return typed
    wanted = typed.split()
    return next((value for value, label in known if shorten(label, MAX_CHOICE_LENGTH).split() == wanted), typed)
