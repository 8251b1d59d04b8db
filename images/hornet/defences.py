"""The enemy on the ground: counters for SAMs and AAA, and the Target's card."""

from typing import NamedTuple

from images.hornet.emblems import EMBLEMS
from images.kit.counters import HOSTILE, HOSTILE_GONE, HOSTILE_REPORTED, Side, filled, gauge
from images.kit.drawing import Drawing
from images.kit.geometry import Box
from images.kit.hardware import AAA, SAM
from images.kit.lettering import HEADING, LABEL, SMALL, STRONG, legible
from images.kit.palette import EARTH, FAINT, FOE, GOLD, GOOD, MUTED, SAND, TEXT
from images.kit.sheet import Align, Layer, Look, Panel
from images.kit.symbols import FLAME
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import GROUND, RANGE, Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.sams import ORDINARY, Sams, Site
from rules.hornet.model.vocabulary import Installation

DEFENCE_HEIGHT = 72
LEAST_TARGET_CARD = 148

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

    def place(self, panel: Panel, box: Box) -> None:
        counter = panel.plate(box, self.side.look)
        room = box.inset(8, 6)
        counter.icon(self.icon, room.column(0, 38), self.side.icon)
        words = room.after(44)
        kind = counter.text(self.kind, words.row(0, 30), LABEL, self.side.name)
        if self.hits_left:
            pips = Box.at(kind.right + 6, kind.top + 5, 14 * self.hits_left, 18)
            gauge(counter, pips, filled(self.hits_left, self.hits_left, FOE))
        counter.text(self.strength, words.row(30, 30), SMALL, self.side.name if self.hits_left else GOOD)


def defences_in(mission: Mission, area: Area) -> list[Defence]:
    """With a grey counter for any that this Step's attacks wiped out."""
    struck = {shot.aim for shot in mission.tracers.ground}
    sams, flak = Aim(Installation.SAMS, area), Aim(Installation.AAA)
    side, kind = (HOSTILE, "SAM") if mission.confirmed else (HOSTILE_REPORTED, "SAM?")
    defences = [
        Defence(sams, side, SAM, kind, _site_words(mission, area, site), site.size)
        for site in mission.sams.get(area, Sams()).sites
    ]
    if not defences and sams in struck:
        defences.append(Defence(sams, HOSTILE_GONE, SAM, "SAM", "Destroyed", 0))
    if area is Area.TARGET and mission.aaa.level:
        defences.append(Defence(flak, HOSTILE, AAA, "AAA", mission.aaa.label, mission.aaa.level))
    elif area is Area.TARGET and flak in struck:
        defences.append(Defence(flak, HOSTILE_GONE, AAA, "AAA", "Destroyed", 0))
    return defences


def _site_words(mission: Mission, area: Area, site: Site) -> str:
    """Its system, if it has a name. The pips still give its size."""
    battery = mission.battery(area, site)
    return _SITE_WORDS.get(site, site.value.capitalize()) if battery is ORDINARY[site] else legible(battery.name, "?")


def in_long_reach(mission: Mission) -> list[Area]:
    """§12.0: all that is covered by the sites that reach beyond their own areas."""
    reaches = [(at, mission.battery(at, site).reach) for at, sams in mission.sams.items() for site in sams.sites]
    return [area for area in GROUND if any(reach and RANGE[at][area] <= reach for at, reach in reaches)]


def target_card(panel: Panel, mission: Mission, box: Box) -> None:
    """The Target, burning as it takes hits. This Step's hits are the bright ones."""
    card = panel.plate(box, Look(EARTH, radius=8), Layer.GROUND)
    room = box.inset(12, 10)
    needed = mission.hits_needed
    hits = min(mission.hits, needed)
    if room.height >= 190:
        picture = Box(room.left, room.top + 4, room.right, room.bottom - 74)
        name, score = room.row(room.height - 68, 42).split((130, room.width - 130))
        aligns = Align.LEFT, Align.RIGHT
    else:
        picture = Box.at(room.left, room.top, 192, room.height - 28)
        words = picture.after(198)._replace(right=room.right).centred(room.width - 198, 76)
        name, score = words.row(0, 34), words.row(34, 42)
        aligns = Align.CENTRE, Align.CENTRE
    # A few fixed sizes, so that the drawing comes from the cache.
    height = min(picture.height, picture.width // 2) // 16 * 16
    _burning(card, mission, picture.centred(2 * height, height))
    card.text("TARGET", name, STRONG, SAND, aligns[0])
    if mission.target_destroyed:
        card.text("DESTROYED", score, HEADING, GOOD, aligns[1])
    else:
        card.text(f"{hits} of {needed} hits", score, HEADING, TEXT, aligns[1])
    fresh = sum(shot.hits for shot in mission.tracers.ground if shot.aim.at is Installation.TARGET)
    earlier = max(hits - fresh, 0)
    gauge(card, room.row(room.height - 20, 20), [MUTED] * earlier + filled(hits - earlier, needed - earlier, GOLD))


def _burning(card: Panel, mission: Mission, room: Box) -> None:
    box = card.icon(EMBLEMS[mission.target.emblem], room, FAINT if mission.target_destroyed else SAND)
    fires = len(_FIRES) if mission.target_destroyed else -(-2 * mission.hits // mission.hits_needed)
    for across, down in _FIRES[:fires]:
        height = round(box.height * (0.95 - down))
        flame = Box.at(
            box.left + round(box.width * across) - height // 2, box.top + round(box.height * down), height, height
        )
        card.decorate(FLAME, flame, FOE)
        card.decorate(FLAME, flame.row(height - height // 2, height // 2), GOLD)
