"""Atlantic Command in words and pictures."""

from bot.narration.atlantic.command.narrator import NavalNarrator

__all__ = ["NavalNarrator"]
