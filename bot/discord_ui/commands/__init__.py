"""Slash commands and buttons. A handler reads its arguments, makes one call and replies."""
