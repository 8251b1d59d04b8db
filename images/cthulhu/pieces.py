"""The Tactical Display's counters: a name, then a silhouette with an altitude or a number, then any troubles."""

from collections.abc import Sequence
from typing import NamedTuple

from images.cthulhu import silhouettes
from images.cthulhu.status import call_sign, troubles
from images.kit.counters import FRIENDLY, FRIENDLY_GONE, HOSTILE, HOSTILE_GONE, Side, Tag
from images.kit.drawing import Drawing, Facing
from images.kit.geometry import Box
from images.kit.lettering import LABEL, legible, width_of
from images.kit.marking import MARKED, YOU
from images.kit.palette import FRIEND, GOOD, MUTED, PAGE, SAND, TEXT
from images.kit.sheet import Align, Look, Region
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import EnemyView, FlierView, Scene
from rules.cthulhu.model.vocabulary import Altitude

_LINE = 43
_PAD = 8
_ICON = 42
_MAX_WIDTH = 230


class Piece(NamedTuple):
    id: str | int
    """A pilot's id or an enemy's number."""
    side: Side
    name: Tag
    icon: Drawing
    facing: Facing
    mark: Tag
    """Beside the icon."""
    troubles: Sequence[Tag] = ()

    @property
    def height(self) -> int:
        return 2 * _PAD + _LINE * (2 + len(self.troubles))

    @property
    def width(self) -> int:
        """The preferred width. The counter can be drawn narrower."""
        lines = [width_of(tag.brief or tag.words, LABEL) for tag in (self.name, *self.troubles)]
        return min(max(*lines, _ICON + width_of(self.mark.words, LABEL)) + 2 * _PAD + 8, _MAX_WIDTH)

    def place(self, panel: Region, box: Box) -> None:
        counter = panel.plate(box, self.side.look)
        room = box.centred(box.width - 2 * _PAD, self.height - 2 * _PAD)
        counter.text(_whole(self.name, room), room.row(0, _LINE), LABEL, self.name.colour, Align.CENTRE)
        for line, tag in enumerate(self.troubles, 2):
            strip = room.row(_LINE * line + 1, _LINE - 1)
            counter.wash(strip.inset(-2, 0), Look(tag.colour, radius=9))
            counter.text(_whole(tag, room), strip, LABEL, PAGE, Align.CENTRE)
        second = room.row(_LINE, _LINE).centred(min(room.width, _ICON + width_of(self.mark.words, LABEL)), _LINE)
        counter.icon(self.icon, second.column(0, _ICON - 5).inset(0, 1), self.side.icon, self.facing)
        counter.text(self.mark.words, second.after(_ICON), LABEL, self.mark.colour)


def _whole(tag: Tag, room: Box) -> str:
    """A tag's words if they fit without narrowing, or else its brief form."""
    return tag.words if width_of(tag.words, LABEL) <= room.width else tag.brief or tag.words


def friend(content: Content, scene: Scene, flier: FlierView) -> Piece:
    side = FRIENDLY if flier.present else FRIENDLY_GONE
    icon = silhouettes.AIRFRAMES[content.aircraft[flier.pilot.aircraft].shape]
    altitude = Tag(flier.altitude.label * flier.present, FRIEND if flier.altitude is Altitude.HIGH else SAND)
    name = Tag(call_sign(scene, flier), side.name)
    return Piece(flier.pilot.id, side, name, icon, Facing.UP, altitude, troubles(flier))


def as_marked(piece: Piece) -> Piece:
    return piece._replace(side=MARKED, name=Tag(YOU, MARKED.name), mark=piece.mark._replace(colour=MARKED.name))


def foe(enemy: EnemyView, alive: bool) -> Piece:
    name = legible(enemy.card.name, enemy.card.side.label)
    tag = Tag(name, TEXT, name.split()[-1]) if alive else Tag("Destroyed", GOOD, "Killed")
    number = Tag(f"#{enemy.number}", TEXT if alive else MUTED)
    return Piece(enemy.number, HOSTILE if alive else HOSTILE_GONE, tag, *silhouettes.enemy(enemy.card), number)
