"""Parts that a mission's pictures share: the heading, names, statuses, and the Stress and Insanity gauges."""

from collections.abc import Sequence

from images.kit.counters import Tag, filled, gauge
from images.kit.geometry import Box
from images.kit.lettering import LABEL, SMALL, legible, width_of
from images.kit.palette import BAD, FAINT, FOE, GOLD, GOOD, MUTED, VIOLET, Colour
from images.kit.progress import mission_heading, step_track
from images.kit.sheet import Layer, Region, Sheet
from rules.cthulhu.model.scene import FlierView, PilotView, Scene
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Status
from rules.cthulhu.model.wording import phobia_and_level

STATUS_COLOURS = {Status.OKAY: GOOD, Status.SHAKEN: GOLD, Status.UNFIT: BAD}
MAX_HEIGHT = 1700
"""Discord shrinks a taller picture, so what the text also says is left out of one that would pass this."""
MAX_TURNS_SHOWN = 9
_TURN_WIDTH = 68


def moment(scene: Scene) -> str:
    if scene.home_bound:
        return "Flying home"
    if scene.turn:
        return f"Turn {scene.turn} of {scene.turns}"
    if scene.on_display:
        return "Arrival"
    return "Flying out" if scene.flight else "Briefing"


def leading(facts: Sequence[str], room: int) -> str:
    """As many of the facts as one line holds."""
    lines = (" · ".join(facts[:count]) for count in range(len(facts), 0, -1))
    return next((line for line in lines if width_of(line, SMALL) <= room), "")


def heading(sheet: Sheet, scene: Scene, title: str) -> None:
    turns = min(scene.turns, MAX_TURNS_SHOWN)
    second_line, track = mission_heading(sheet, title, max(_TURN_WIDTH * turns - 8, 236))
    facts = [f"Day {scene.day} of {scene.days}", *filter(None, map(legible, (scene.band.name, scene.campaign)))]
    sheet.text(leading(facts, second_line.width), second_line, SMALL, MUTED)
    step_track(sheet, track, moment(scene), scene.turn, turns, scene.on_display)


def call_sign(scene: Scene, flier: FlierView) -> str:
    return legible(flier.name) or f"No. {[one.pilot.id for one in scene.flight].index(flier.pilot.id) + 1}"


def marked_name(scene: Scene, marked: str | None) -> str | None:
    return next((flier.name for flier in scene.flight if flier.pilot.id == marked), None)


def troubles(flier: FlierView) -> list[Tag]:
    if not flier.present:
        return [Tag("Shot down", BAD, "Down") if flier.fell else Tag("Turned back", MUTED, "Aborted")]
    status = flier.status
    mind = Tag("Insane", VIOLET) if flier.pilot.insanity == MAX_INSANITY else Tag(status.label, STATUS_COLOURS[status])
    return [Tag("Damaged", BAD)] * flier.damaged + [mind] * (status is not Status.OKAY)


def _stress_gauge(panel: Region, pilot: PilotView, room: Box) -> None:
    """A cell for each point that he can bear. Under it, a line marks where he is Okay and where Shaken."""
    rating = pilot.rating
    panel.text(f"Stress {pilot.stress}", room.column(0, 150), LABEL, STATUS_COLOURS[pilot.status])
    bar = room.after(156).centred(room.width - 156, 34)
    most = max(rating.shaken, 1)
    cells: list[Colour | None] = filled(pilot.stress, most, STATUS_COLOURS[pilot.status])
    gauge(panel, bar.row(0, 24), cells)
    edge = bar.left + bar.width * min(rating.okay, most) // most
    panel.rule((bar.left, bar.bottom - 3), (edge, bar.bottom - 3), FAINT, 6, layer=Layer.COUNTERS)
    panel.rule((edge, bar.bottom - 3), (bar.right, bar.bottom - 3), FOE, 6, layer=Layer.COUNTERS)


def state_of_mind(panel: Region, pilot: PilotView, room: Box) -> None:
    """Two lines: his Stress, and his Insanity."""
    first, second = room.row(0, room.height // 2), room.row(room.height // 2, room.height // 2)
    if pilot.drone:
        panel.text("Drone: no Stress", first, SMALL, MUTED)
        return
    _stress_gauge(panel, pilot, first)
    gauge(panel, second.last(76).centred(76, 24), filled(pilot.insanity, MAX_INSANITY, VIOLET))
    panel.text(phobia_and_level(pilot) or "Sane", second.before(84), SMALL, VIOLET if pilot.phobia else MUTED)
