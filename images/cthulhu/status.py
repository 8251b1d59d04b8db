"""What the mission's pictures have in common: the heading, names, statuses, and the gauges of a mind."""

from images.kit.counters import Tag, filled, gauge
from images.kit.geometry import Box
from images.kit.lettering import BODY, LABEL, SMALL, legible
from images.kit.palette import BAD, FAINT, FOE, GOLD, GOOD, MUTED, VIOLET, Colour
from images.kit.progress import mission_heading, step_track
from images.kit.sheet import Layer, Panel, Sheet
from rules.cthulhu.mission import phobias
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Status, Timing
from rules.cthulhu.model.wording import phobia_and_level

STATUS_COLOURS = {Status.OKAY: GOOD, Status.SHAKEN: GOLD, Status.UNFIT: BAD}
MOST_TURNS_SHOWN = 9
_TURN_WIDTH = 61


def moment(mission: Mission) -> str:
    if mission.leg is Timing.HOME_BOUND:
        return "Flying home"
    if mission.turn:
        return f"Turn {mission.turn} of {mission.turns}"
    if mission.on_display:
        return "Arrival"
    return "Flying out" if mission.flight else "Briefing"


def heading(sheet: Sheet, mission: Mission, title: str) -> None:
    turns = min(mission.turns, MOST_TURNS_SHOWN)
    second_line, track = mission_heading(sheet, title, max(_TURN_WIDTH * turns - 8, 236))
    facts = (legible(mission.campaign), f"Day {mission.day} of {mission.days}", legible(mission.band.name))
    sheet.text(" · ".join(filter(None, facts)), second_line, BODY, MUTED)
    step_track(sheet, track, moment(mission), mission.turn, turns, mission.on_display)


def call_sign(mission: Mission, flier: Flier) -> str:
    return legible(flier.name) or f"No. {[one.pilot.id for one in mission.flight].index(flier.pilot.id) + 1}"


def troubles(mission: Mission, flier: Flier) -> list[Tag]:
    if not flier.present:
        return [Tag("Shot down", BAD, "Down") if flier.fell else Tag("Turned back", MUTED, "Aborted")]
    status = phobias.status(mission, flier)
    mind = Tag("Insane", VIOLET) if flier.pilot.insanity == MAX_INSANITY else Tag(status.label, STATUS_COLOURS[status])
    return [Tag("Damaged", BAD)] * flier.damaged + [mind] * (status is not Status.OKAY)


def stress_gauge(panel: Panel, pilot: Pilot, room: Box) -> None:
    """A cell for each point that he can bear. Under it, a line marks where he is Okay and where Shaken."""
    rating = pilot.rating
    panel.text(f"Stress {pilot.stress}", room.column(0, 124), LABEL, STATUS_COLOURS[pilot.status])
    bar = room.after(130).centred(room.width - 130, 28)
    most = max(rating.shaken, 1)
    cells: list[Colour | None] = filled(pilot.stress, most, STATUS_COLOURS[pilot.status])
    gauge(panel, bar.row(0, 20), cells)
    edge = bar.left + bar.width * min(rating.okay, most) // most
    panel.rule((bar.left, bar.bottom - 2), (edge, bar.bottom - 2), FAINT, 4, layer=Layer.COUNTERS)
    panel.rule((edge, bar.bottom - 2), (bar.right, bar.bottom - 2), FOE, 4, layer=Layer.COUNTERS)


def insanity_gauge(panel: Panel, pilot: Pilot, room: Box) -> None:
    gauge(panel, room.column(0, 92).centred(92, 20), filled(pilot.insanity, MAX_INSANITY, VIOLET))
    if pilot.phobia:
        panel.text(phobia_and_level(pilot), room.after(104), LABEL if pilot.insanity > 1 else SMALL, VIOLET)
    else:
        panel.text("Sane", room.after(104), SMALL, FAINT)
