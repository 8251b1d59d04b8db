"""Narration of the optional rule sets."""
