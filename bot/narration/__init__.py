"""Turns a game's events and state into Discord text and pictures. There is a package for each game."""
