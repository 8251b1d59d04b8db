"""Narration of the naval war, for Atlantic Command and for the 1991 game's Atlantic theatre."""
