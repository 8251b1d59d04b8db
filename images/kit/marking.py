"""The mark on the viewer's own aircraft: the one light plate in a dark picture, with the word YOU on it."""

from images.kit.counters import Side
from images.kit.geometry import Box
from images.kit.lettering import STRONG
from images.kit.palette import FRIEND_FILL, GOLD, PAGE, TEXT
from images.kit.sheet import Align, Look, Region

YOU = "YOU"
MARKED = Side(Look(TEXT, GOLD, radius=18, thickness=5), PAGE, PAGE)
"""For a counter, on which all lettering must be dark."""
MARKED_CARD = Look(FRIEND_FILL, TEXT, radius=20, thickness=5)
"""For a row of the loadouts, which also gets a `badge`."""
BADGE_WIDTH = 128


def badge(panel: Region, box: Box) -> None:
    panel.plate(box, Look(TEXT, radius=12)).text(YOU, box, STRONG, PAGE, Align.CENTRE)


def mark_alt(name: str | None) -> str:
    """The alt text's words for the mark, if there is one."""
    return "" if name is None else f"Your aircraft, {name}, is marked {YOU} on a white plate"
