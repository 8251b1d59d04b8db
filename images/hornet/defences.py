"""The enemy on the ground: counters for SAMs and AAA, and the Target's card."""

from typing import NamedTuple

from images.hornet.emblems import EMBLEMS
from images.kit.counters import HOSTILE, HOSTILE_GONE, HOSTILE_REPORTED, Side, Tag, filled, gauge
from images.kit.drawing import Drawing
from images.kit.geometry import Box
from images.kit.hardware import AAA, SAM
from images.kit.lettering import LABEL, LINE_HEIGHT, SMALL, STRONG, legible, width_of
from images.kit.palette import EARTH, FAINT, FOE, GOLD, GOOD, MUTED, SAND, TEXT
from images.kit.sheet import Align, Look, Region
from images.kit.symbols import FLAME
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import GROUND, RANGE, Area
from rules.hornet.model.sams import Site
from rules.hornet.model.scene import Scene, SiteView
from rules.hornet.model.vocabulary import Installation

DEFENCE_HEIGHT = 96
MIN_TARGET_CARD = 156

_SITE_WORDS = {Site.LONG: "Long range", Site.LARGE_LONG: "Large long"}
_FIRES = ((0.52, 0.36), (0.24, 0.5), (0.8, 0.46))
"""Where each fire breaks out, as shares of the drawing's width and height."""


class Defence(NamedTuple):
    aim: Aim
    side: Side
    icon: Drawing
    kind: str
    strength: str
    hits_left: int

    def place(self, panel: Region, box: Box) -> None:
        counter = panel.plate(box, self.side.look)
        room = box.inset(8, 6)
        pips = 14 * self.hits_left
        named = width_of(self.kind, LABEL) + 7
        # The size of the site matters more than the icon.
        icon = 38 if 38 + named + pips <= room.width else 0
        first = room.row(0, LINE_HEIGHT).centred(icon + named + pips, LINE_HEIGHT)
        if icon:
            counter.icon(self.icon, first.column(0, icon - 4).inset(0, 2), self.side.icon)
        counter.text(self.kind, first.after(icon), LABEL, self.side.name)
        if pips:
            gauge(counter, first.last(pips).inset(0, 8), filled(self.hits_left, self.hits_left, FOE))
        colour = self.side.name if self.hits_left else GOOD
        counter.text(self.strength, room.row(LINE_HEIGHT, LINE_HEIGHT), SMALL, colour, Align.CENTRE)


def defences_in(scene: Scene, area: Area) -> list[Defence]:
    """An area's SAM and AAA counters, with a grey one for any that this Step's attacks wiped out."""
    struck = {shot.aim for shot in scene.ground_shots}
    sams, flak = Aim(Installation.SAMS, area), Aim(Installation.AAA)
    side, kind = (HOSTILE, "SAM") if scene.confirmed else (HOSTILE_REPORTED, "SAM?")
    defences = [Defence(sams, side, SAM, kind, _site_words(each), each.site.size) for each in scene.sams.get(area, ())]
    if not defences and sams in struck:
        defences.append(Defence(sams, HOSTILE_GONE, SAM, "SAM", "Destroyed", 0))
    if area is Area.TARGET and scene.aaa.level:
        defences.append(Defence(flak, HOSTILE, AAA, "AAA", scene.aaa.label, scene.aaa.level))
    elif area is Area.TARGET and flak in struck:
        defences.append(Defence(flak, HOSTILE_GONE, AAA, "AAA", "Destroyed", 0))
    return defences


def _site_words(shown: SiteView) -> str:
    """A site's system if it has one, or else its size."""
    if shown.system is not None:
        return legible(shown.system, "?")
    return _SITE_WORDS.get(shown.site, shown.site.value.capitalize())


def in_long_reach(scene: Scene) -> list[Area]:
    """§12.0: all that is covered by the sites that reach beyond their own areas."""
    reaches = [(site.area, site.reach) for site in scene.sites]
    return [area for area in GROUND if any(reach and RANGE[at][area] <= reach for at, reach in reaches)]


def target_card(panel: Region, scene: Scene, box: Box) -> None:
    """The Target, burning as it takes hits. This Step's hits are the bright ones."""
    card = panel.plate(box, Look(EARTH, radius=8))
    room = box.inset(12, 10)
    needed = scene.hits_needed
    hits = min(scene.hits, needed)
    if room.height >= 240:
        picture = room.row(0, room.height - 126)
        words = room.row(room.height - 120, 92)
    else:
        picture = room.row(0, room.height - 28).before(196)
        words = room.row(0, room.height - 28).last(190).centred(190, 92)
    # A few fixed sizes, so that the drawing comes from the cache.
    height = min(picture.height, picture.width // 2) // 16 * 16
    _burning(card, scene, picture.centred(2 * height, height))
    card.text("TARGET", words.row(0, LINE_HEIGHT), LABEL, SAND, Align.CENTRE)
    score = words.row(LINE_HEIGHT, 50)
    if scene.target_destroyed:
        card.text("Destroyed", score, STRONG, GOOD, Align.CENTRE)
    else:
        tally = Tag(f"{hits} of {needed} hits", TEXT, f"{hits} of {needed}")
        card.text(tally.within(score.width), score, STRONG, tally.colour, Align.CENTRE)
    fresh = sum(shot.hits for shot in scene.ground_shots if shot.aim.at is Installation.TARGET)
    earlier = max(hits - fresh, 0)
    gauge(card, room.row(room.height - 20, 20), [MUTED] * earlier + filled(hits - earlier, needed - earlier, GOLD))


def _burning(card: Region, scene: Scene, room: Box) -> None:
    box = card.icon(EMBLEMS[scene.target.emblem], room, FAINT if scene.target_destroyed else SAND)
    fires = len(_FIRES) if scene.target_destroyed else -(-2 * scene.hits // scene.hits_needed)
    for across, down in _FIRES[:fires]:
        height = round(box.height * (0.95 - down))
        flame = Box.at(
            box.left + round(box.width * across) - height // 2, box.top + round(box.height * down), height, height
        )
        card.decorate(FLAME, flame, FOE)
        card.decorate(FLAME, flame.row(height - height // 2, height // 2), GOLD)
