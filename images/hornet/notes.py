"""What the optional rules have to say of the battle, as lines under the Tactical Overview."""

from collections.abc import Sequence

from images.kit.counters import CARD
from images.kit.lettering import LABEL, SMALL, legible
from images.kit.palette import TEXT, VIOLET
from images.kit.sheet import Sheet
from rules.hornet.model.option_vocabulary import Note

_ROW = 36
_PAD = 12
_SUBJECT = 170


def notes(sheet: Sheet, lines: Sequence[Note], rows: int) -> None:
    """With room for `rows` of them, so that the frames of a replay are alike."""
    if not rows:
        return
    panel = sheet.plate(sheet.band(2 * _PAD + _ROW * rows, gap=10), CARD)
    for place, note in enumerate(lines):
        row = panel.box.inset(20, 0).row(_PAD + _ROW * place, _ROW)
        panel.text(legible(note.subject, "?"), row.column(0, _SUBJECT - 12), LABEL, VIOLET)
        panel.text(note.text, row.after(_SUBJECT), SMALL, TEXT)
