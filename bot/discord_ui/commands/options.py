"""Command options that take one word of a fixed few."""

from enum import StrEnum
from typing import Any

import discord
from discord import app_commands

from bot.campaigns.settings import Advising, DeciderKind, Mode, Tally
from rules.core.standing import Pace


class OneOf(app_commands.Transformer[Any]):
    """Offers an enum's values, where discord.py would offer its names in capitals."""

    def __init__(self, words: type[StrEnum]) -> None:
        self._words = words

    @property
    def choices(self) -> list[app_commands.Choice[str | int | float]]:
        return [app_commands.Choice(name=word.value, value=word.value) for word in self._words]

    async def transform(self, interaction: discord.Interaction[Any], value: str, /) -> StrEnum:
        return self._words(value)


ModeOption = app_commands.Transform[Mode, OneOf(Mode)]
PaceOption = app_commands.Transform[Pace, OneOf(Pace)]
AdviceOption = app_commands.Transform[Advising, OneOf(Advising)]
DeciderOption = app_commands.Transform[DeciderKind, OneOf(DeciderKind)]
TallyOption = app_commands.Transform[Tally, OneOf(Tally)]
