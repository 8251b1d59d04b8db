"""Narration of the 1991 game."""

from bot.narration.hornet.narrator import HornetNarrator

__all__ = ["HornetNarrator"]
