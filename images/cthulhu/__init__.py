"""Cthulhu Conflict's pictures. Each has an `_alt` twin that gives its facts as plain text."""

from images.cthulhu.arming import loadouts, loadouts_alt
from images.cthulhu.days import targets, targets_alt
from images.cthulhu.log import closing_picture, closing_picture_alt
from images.cthulhu.squadron import squadron_board, squadron_board_alt
from images.cthulhu.tactical_display import overview, overview_alt, replay, replay_alt

__all__ = [
    "closing_picture",
    "closing_picture_alt",
    "loadouts",
    "loadouts_alt",
    "overview",
    "overview_alt",
    "replay",
    "replay_alt",
    "squadron_board",
    "squadron_board_alt",
    "targets",
    "targets_alt",
]
