"""What stands under the map: the three bases that decide the war, and the score."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from images.atlantic.tokens import COLOURS
from images.kit.counters import CARD
from images.kit.lettering import LABEL, SMALL, STRONG
from images.kit.palette import BAD, MUTED, TEXT
from images.kit.sheet import Align, Sheet
from rules.atlantic.tables import VictoryTables
from rules.atlantic.vocabulary import BaseId, Side, companies, supplies

FRONT = (BaseId.SCAPA_FLOW, BaseId.ICELAND, BaseId.FAROES)
_LINE = 46


class Garrison(NamedTuple):
    base: BaseId
    holder: Side
    troops: int
    invaders: int
    supplies: int | None
    """The holder's, if they are known."""

    @property
    def in_words(self) -> str:
        facts = [self.holder.label, companies(self.troops)]
        facts += [] if self.supplies is None else [supplies(self.supplies)]
        facts += [f"invaded by {self.invaders}"] * bool(self.invaders)
        return f"{self.base.label}: {', '.join(facts)}"


def front(sheet: Sheet, tables: VictoryTables, garrisons: Iterable[Garrison]) -> None:
    by_base = {garrison.base: garrison for garrison in garrisons}
    for key, box in zip(FRONT, sheet.band(20 + 3 * _LINE).columns(len(FRONT), gap=12), strict=True):
        base, holder, troops, invaders, stock = by_base[key]
        tile, room = sheet.plate(box, CARD), box.inset(16, 10)
        tile.text(f"{base.label}: {holder.label}", room.row(0, _LINE), LABEL, COLOURS[holder].icon)
        strength = f"{troops} v {invaders} invaders" if invaders else companies(troops)
        tile.text(strength, room.row(_LINE, _LINE), SMALL, BAD if invaders else TEXT)
        if stock is None:
            tile.text("supplies unknown", room.row(2 * _LINE, _LINE), SMALL, MUTED)
        else:
            is_short = holder is Side.NATO and stock < tables.least_supplies
            stocks = f"{supplies(stock)}{', short' * is_short}"
            tile.text(stocks, room.row(2 * _LINE, _LINE), SMALL, BAD if is_short else TEXT)


def standing(sheet: Sheet, facts: Sequence[str]) -> None:
    strip = sheet.plate(sheet.band(70), CARD)
    strip.text(" · ".join(facts), strip.box.inset(16, 0), STRONG, TEXT, Align.CENTRE)
