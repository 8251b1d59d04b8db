"""Cthulhu Conflict in words."""

from bot.narration.cthulhu.narrator import CthulhuNarrator

__all__ = ["CthulhuNarrator"]
