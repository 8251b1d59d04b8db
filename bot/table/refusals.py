"""The ways in which the table says no. Nothing is changed, and only the player who asked is told."""


class Refused(Exception):
    """Its message is Discord markdown, with users' text already escaped."""


class Stale(Refused):
    """The player acted on a vote or lobby that is no longer open, and should be shown the one that is."""
