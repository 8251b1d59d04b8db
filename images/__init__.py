"""Draws a game's pictures as PNG and GIF bytes, and writes their alt text."""
