"""Narration of Desert Storm."""
