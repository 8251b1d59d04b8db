"""The 1991 game's pictures. Each has an `_alt` twin that gives its facts as plain text."""

from images.hornet.arming import loadouts, loadouts_alt
from images.hornet.briefing import briefing_card, briefing_card_alt
from images.hornet.outcome import closing_picture, closing_picture_alt
from images.hornet.scoring import debrief_card, debrief_card_alt
from images.hornet.squadron import squadron_board, squadron_board_alt
from images.hornet.tactical_overview import overview, overview_alt, replay, replay_alt

__all__ = [
    "briefing_card",
    "briefing_card_alt",
    "closing_picture",
    "closing_picture_alt",
    "debrief_card",
    "debrief_card_alt",
    "loadouts",
    "loadouts_alt",
    "overview",
    "overview_alt",
    "replay",
    "replay_alt",
    "squadron_board",
    "squadron_board_alt",
]
