"""Air Combat: our aircraft on the left, the enemy's on the right, and each beside the one that it is fighting."""

from typing import NamedTuple

from images.hornet.silhouettes import TOMCAT, enemy
from images.hornet.status import (
    all_in_the_air,
    call_sign,
    enemy_pilots,
    hornet_tags,
    hornets_on_show,
    mig_name,
    mig_tag,
    migs_on_show,
    option_tags,
)
from images.kit.counters import CARD, FRIENDLY, FRIENDLY_GONE, HOSTILE, HOSTILE_GONE, Side, Tag, caption, pill
from images.kit.drawing import Drawing, Facing
from images.kit.geometry import Box
from images.kit.hardware import HORNET
from images.kit.lettering import LABEL, LINE_HEIGHT, SMALL, STRONG, figure, width_of
from images.kit.marking import MARKED, YOU
from images.kit.palette import FAINT, FOE, FRIEND, GOLD, MUTED, PANEL
from images.kit.sheet import Align, Layer, Look, Region, Sheet
from rules.core.prose import counted, signed
from rules.hornet.model.areas import Area
from rules.hornet.model.scene import HornetView, MigView, Scene
from rules.hornet.model.vocabulary import Positioning, Store

_TOP = 60
_GAP = 6
_ROOMY_UP_TO = 8
_MIG_COLUMNS = (50, 188, 186, 156, 70)
"""Silhouette, name, Style or status, values and Defense Value."""
_BOUNCED = Side(Look(PANEL, FRIEND, radius=18), FRIEND, MUTED)
_OPENINGS = {
    Positioning.HORNET_SURPRISE: "we have surprise",
    Positioning.HORNET_ADVANTAGE: "we fire first",
    Positioning.EQUAL: "long range",
    Positioning.MIG_ADVANTAGE: "they fire first",
    Positioning.MIG_SURPRISE: "they have surprise",
}


class Friend(NamedTuple):
    side: Side
    icon: Drawing
    name: str
    tag: Tag | None
    detail: str


def _friend(scene: Scene, hornet: HornetView, marked: str | None) -> Friend:
    side = FRIENDLY if hornet.present else FRIENDLY_GONE
    tag = next(iter([*hornet_tags(scene, hornet), *option_tags(hornet)]), None)
    if hornet.present and hornet.area is not Area.AIR_COMBAT and not all_in_the_air(scene):
        side, tag = _BOUNCED, Tag("Bounced", FOE)
    missiles = hornet.stores.count(Store.SPARROW) + hornet.stores.count(Store.SIDEWINDER)
    facts = (hornet.style.label, f"Air {signed(hornet.air)}", counted(missiles, "missile"))
    side, name = (MARKED, YOU) if hornet.aviator.id == marked else (side, call_sign(hornet))
    return Friend(side, HORNET, name, tag, " · ".join(facts))


class AirCombat:
    def __init__(self, scene: Scene, marked: str | None = None) -> None:
        self._scene = scene
        self._migs = {mig.number: mig for mig in migs_on_show(scene)}
        self._pairs: list[tuple[int | None, int]] = [(pair.hornet, pair.mig) for pair in scene.engagements]
        self._pairs += [(shot.hornet, shot.mig) for shot in scene.air_shots if shot.mig in self._migs]
        fighting = [hornet for hornet, _ in self._pairs]
        self._friends: dict[int | None, Friend] = {
            hornet.number: _friend(scene, hornet, marked)
            for hornet in hornets_on_show(scene)
            if all_in_the_air(scene) or hornet.area is Area.AIR_COMBAT or hornet.number in fighting
        }
        if count := scene.tomcats:
            self._friends[None] = Friend(FRIENDLY, TOMCAT, counted(count, "Tomcat"), None, "One shot each Step")
        self._friend_rows, self._mig_rows = self._rows()
        self._row_count = 1 + max([*self._friend_rows.values(), *self._mig_rows.values()], default=-1)

    def _rows(self) -> tuple[dict[int | None, int], dict[int, int]]:
        """The row of each friend and each MiG: engaged aircraft side by side, and then the others."""
        friends: dict[int | None, int] = {}
        migs: dict[int, int] = {}
        wingmen = self._scene.wingmen
        next_row = 0
        for first in self._friends:
            foes = list(dict.fromkeys(mig for hornet, mig in self._pairs if hornet == first and mig not in migs))
            if first in friends or first is None or not foes:
                continue
            allies = [first, wingmen.get(first), *(hornet for hornet, mig in self._pairs if mig in foes)]
            team = [ally for ally in dict.fromkeys(allies) if ally and ally in self._friends and ally not in friends]
            friends |= {ally: next_row + place for place, ally in enumerate(team)}
            migs |= {mig: next_row + place for place, mig in enumerate(foes)}
            next_row += max(len(team), len(foes))
        spare_friends = [friend for friend in self._friends if friend not in friends]
        spare_migs = [mig for mig in self._migs if mig not in migs]
        friends |= dict(zip(spare_friends, _free_rows(list(friends.values()), len(spare_friends)), strict=True))
        migs |= dict(zip(spare_migs, _free_rows(list(migs.values()), len(spare_migs)), strict=True))
        return friends, migs

    @property
    def _roomy(self) -> bool:
        return all_in_the_air(self._scene) and self._row_count <= _ROOMY_UP_TO

    @property
    def _row_height(self) -> int:
        return 112 if self._roomy else 60

    @property
    def height(self) -> int:
        return _TOP + self._row_count * (self._row_height + _GAP) + _GAP

    def lay(self, sheet: Sheet, height: int) -> None:
        panel = sheet.plate(sheet.band(height, gap=12), CARD, Layer.GROUND)
        room = panel.box.inset(14, 0)
        ours, _, theirs = room.split((484, 80, 576) if self._roomy else (404, 72, 664))
        self._captions(panel, ours.row(10, 46), theirs.row(10, 46))

        def box(column: Box, row: int) -> Box:
            return column.row(_TOP + row * (self._row_height + _GAP), self._row_height)

        friends = {number: box(ours, row) for number, row in self._friend_rows.items()}
        migs = {number: box(theirs, row) for number, row in self._mig_rows.items()}
        for number, place in friends.items():
            (_large_friend if self._roomy else _small_friend)(panel, self._friends[number], place)
        for mig, place in migs.items():
            (self._large_mig if self._roomy else self._small_mig)(panel, self._migs[mig], place)
        if migs and not friends:
            panel.text("No escorts", box(ours, 0).after(6), SMALL, MUTED)
        self._draw_shots(panel, friends, migs)

    def _captions(self, panel: Region, ours: Box, theirs: Box) -> None:
        scene = self._scene
        title = caption(panel, "Air combat", ours.after(6))
        if not self._migs:
            panel.text(self.outlook(), theirs.before(6), SMALL, MUTED, Align.RIGHT)
            return
        if self._roomy:
            panel.text(enemy_pilots(self._scene), theirs.before(6), SMALL, MUTED, Align.RIGHT)
        elif scene.migs_flying:
            _, _, _, values, defense = _mig_columns(theirs)
            panel.text("Attack", values, SMALL, MUTED, Align.CENTRE)
            panel.text("Def.", defense, SMALL, MUTED, Align.CENTRE)
        opening = scene.positioning
        stage = "dogfight" if scene.air_step > 1 else _OPENINGS[opening] if opening else ""
        panel.text(
            stage, Box(title.right + 16, ours.top, theirs.left + (0 if self._roomy else 230), ours.bottom), SMALL, GOLD
        )

    def outlook(self) -> str:
        """What to say when no enemy is in sight."""
        scene = self._scene
        if scene.migs:
            return "The sky is clear"
        if scene.confirmed or scene.step:
            return "No MiGs"
        if scene.air_only:
            return "No contact yet"
        return f"MiGs expected: {scene.target.migs.value}"

    def _small_mig(self, panel: Region, mig: MigView, box: Box) -> None:
        side = HOSTILE if mig.present else HOSTILE_GONE
        counter = panel.plate(box, side.look)
        icon, name, style, values, defense = _mig_columns(box.inset(0, 5))
        counter.icon(enemy(mig), icon, side.icon, Facing.LEFT)
        name = name.inset(6, 0)
        counter.text(mig_name(mig, name.width), name, LABEL, side.name)
        if tag := mig_tag(self._scene, mig):
            pill(counter, tag, style if mig.present else style._replace(right=values.right), Align.LEFT)
        else:
            counter.text(mig.style.label, style, SMALL, side.name)
        if not mig.present:
            return
        if mig.type.strike:
            counter.text("Raider", values, SMALL, MUTED, Align.CENTRE)
        else:
            self._values(counter, mig, values)
        counter.text(signed(mig.defense), defense, LABEL, side.name, Align.CENTRE)

    def _large_mig(self, panel: Region, mig: MigView, box: Box) -> None:
        side = HOSTILE if mig.present else HOSTILE_GONE
        counter = panel.plate(box, side.look)
        room = box.inset(12, 8)
        first = room.row(0, 52)
        counter.icon(enemy(mig), first.column(0, 84), side.icon, Facing.LEFT)
        name = first.after(94)
        if tag := mig_tag(self._scene, mig):
            name = name._replace(right=pill(counter, tag, name).left - 6)
        counter.text(mig_name(mig, name.width), name, STRONG, side.name)
        style, attack, values, defense = room.row(54, LINE_HEIGHT).split((176, 102, 146, 128))
        counter.text(mig.style.label, style, SMALL, side.name)
        if mig.type.strike:
            counter.text("Raider", attack, SMALL, GOLD if mig.present else MUTED)
        else:
            counter.text("Attack", attack, SMALL, MUTED)
            self._values(counter, mig, values)
        counter.text(f"Def. {signed(mig.defense)}", defense, SMALL, side.name, Align.RIGHT)

    def _values(self, counter: Region, mig: MigView, room: Box) -> None:
        """§10.0: draws a MiG's value for each Step, with the present one highlighted."""
        now = max(self._scene.air_step, 1)
        values = dict(enumerate(mig.type.values, 1))
        figures = {step: "–" if value is None else figure(value) for step, value in values.items()}
        if any(abs(value or 0) > 9 for value in values.values()):
            # Four values of two digits would run together.
            figures = {now: figures[now]}
        for (step, words), cell in zip(figures.items(), room.columns(len(figures)), strict=True):
            type, colour = (LABEL, GOLD) if step == now and mig.present else (SMALL, MUTED)
            counter.text(words, cell, type, colour, Align.CENTRE)

    def _draw_shots(self, panel: Region, friends: dict[int | None, Box], migs: dict[int, Box]) -> None:
        shots = dict.fromkeys((shot.hornet, shot.mig, shot.by_mig) for shot in self._scene.air_shots)
        lane = self._row_height // 4
        for hornet, mig in dict.fromkeys(self._pairs):
            (left, our_y), (right, their_y) = _sides(friends[hornet], migs[mig])
            if (hornet, mig, False) in shots:
                panel.arrow((left, our_y - lane), (right, their_y - lane), GOLD, dashed=True)
            if (hornet, mig, True) in shots:
                panel.arrow((right, their_y + lane), (left, our_y + lane), FOE, dashed=True)
            if (hornet, mig, False) not in shots and (hornet, mig, True) not in shots:
                panel.rule((left, our_y), (right, their_y), FAINT, 4)


def _sides(friend: Box, mig: Box) -> tuple[tuple[int, int], tuple[int, int]]:
    return (friend.right + 2, friend.centre[1]), (mig.left - 2, mig.centre[1])


def _free_rows(taken: list[int], count: int) -> list[int]:
    return [row for row in range(len(taken) + count) if row not in taken][:count]


def _mig_columns(box: Box) -> list[Box]:
    return box.after(8).split(_MIG_COLUMNS)


def _name_line(counter: Region, friend: Friend, room: Box, icon_width: int) -> None:
    """Draws a name and a status, and the icon if there is room left."""
    if friend.tag:
        spare = room.width - width_of(friend.name, STRONG) - icon_width - 16
        room = room._replace(right=pill(counter, friend.tag, room.last(max(spare, 190))).left - 6)
    if width_of(friend.name, LABEL) + icon_width + 8 <= room.width:
        counter.icon(friend.icon, room.column(0, icon_width), friend.side.icon)
        room = room.after(icon_width + 8)
    counter.text(friend.name, room, STRONG, friend.side.name)


def _small_friend(panel: Region, friend: Friend, box: Box) -> None:
    _name_line(panel.plate(box, friend.side.look), friend, box.inset(10, 6), 48)


def _large_friend(panel: Region, friend: Friend, box: Box) -> None:
    counter = panel.plate(box, friend.side.look)
    room = box.inset(12, 8)
    _name_line(counter, friend, room.row(0, 52), 76)
    counter.text(friend.detail, room.row(54, LINE_HEIGHT), SMALL, friend.side.name)
