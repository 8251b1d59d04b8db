"""Narration of the operations."""
