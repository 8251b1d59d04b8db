"""The top of a mission's pictures: which mission, and how far along."""

from images.kit.lettering import BODY, fits, legible
from images.kit.palette import GOLD, MUTED, TEXT
from images.kit.progress import mission_heading, step_track
from images.kit.sheet import Sheet
from images.kit.symbols import MOON, SUN
from rules.hornet.model.scene import Scene

_TRACK = 256
_SUBTITLE = 820


def target_name(scene: Scene) -> str:
    return legible(scene.target.name, scene.target.type.label)


def moment(scene: Scene) -> str:
    if scene.in_transit:
        return "Flying home" if scene.step else "On the way"
    if scene.step:
        return f"Step {scene.step} of {scene.steps}"
    if scene.confirmed or scene.migs:
        return "Arrival"
    return "Flight plan" if scene.hornets else "Briefing"


def circumstances(scene: Scene) -> str:
    """A subtitle with as many facts as fit. The Special Conditions are kept before the campaign's name."""
    facts = [f"Mission {scene.number} of {scene.of}", time_of_day(scene)]
    conditions = [legible(condition) for condition in scene.conditions]
    choices = ([legible(scene.campaign), *facts, *conditions], [*facts, *conditions], [*facts, *conditions[:1]])
    lines = (" · ".join(filter(None, choice)) for choice in choices)
    return next((line for line in lines if fits(line, BODY, _SUBTITLE)), " · ".join(facts))


def time_of_day(scene: Scene) -> str:
    return "Night" if scene.night else "Day"


def heading(sheet: Sheet, scene: Scene, title: str, subtitle: str) -> None:
    second_line, track = mission_heading(sheet, title, _TRACK)
    night = scene.night
    sheet.icon(MOON if night else SUN, second_line.column(0, 36), TEXT if night else GOLD)
    sheet.text(subtitle, second_line.after(48), BODY, MUTED)
    step_track(sheet, track, moment(scene), scene.step, scene.steps, under_way=not scene.at_card)
