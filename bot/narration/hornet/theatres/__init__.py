"""Narration of the campaigns that are fought on a map."""
