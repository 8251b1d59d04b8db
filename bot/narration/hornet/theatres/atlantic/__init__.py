"""Narration of the North Atlantic."""
