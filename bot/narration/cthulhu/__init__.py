"""Narration of Cthulhu Conflict."""

from bot.narration.cthulhu.narrator import CthulhuNarrator

__all__ = ["CthulhuNarrator"]
