"""The 1991 game's pictures. Each has an `_alt` twin that gives its facts as plain text."""

from images.hornet.loadout_chart import loadouts, loadouts_alt
from images.hornet.squadron_chart import squadron_board, squadron_board_alt
from images.hornet.tactical_overview import overview, overview_alt, replay, replay_alt

__all__ = [
    "loadouts",
    "loadouts_alt",
    "overview",
    "overview_alt",
    "replay",
    "replay_alt",
    "squadron_board",
    "squadron_board_alt",
]
