"""Hornet Leader (1991), a module per rulebook chapter."""
