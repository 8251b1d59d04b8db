"""The top of a mission's pictures: which mission, and how far along."""

from images.kit.lettering import BODY, fits, legible
from images.kit.palette import GOLD, MUTED, TEXT
from images.kit.progress import mission_heading, step_track
from images.kit.sheet import Sheet
from images.kit.symbols import MOON, SUN
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import STEPS

_TRACK = 256
_SUBTITLE = 820


def target_name(mission: Mission) -> str:
    return legible(mission.target.name, mission.target.type.label)


def moment(mission: Mission) -> str:
    if mission.frames or mission.phase in (Phase.HOMEBOUND, Phase.RESCUE, Phase.RECOVERY):
        return "Flying home" if mission.step else "On the way"
    if mission.step:
        return f"Step {mission.step} of {STEPS}"
    if mission.confirmed or mission.battle.migs:
        return "Arrival"
    return "Flight plan" if mission.hornets else "Briefing"


def circumstances(mission: Mission) -> str:
    """As many of them as fit. The Special Conditions matter more than the campaign's name."""
    setup = mission.setup
    facts = [f"Mission {setup.number} of {setup.of}", time_of_day(mission)]
    conditions = [legible(condition.name) for condition in mission.conditions]
    choices = ([legible(setup.campaign), *facts, *conditions], [*facts, *conditions], [*facts, *conditions[:1]])
    lines = (" · ".join(filter(None, choice)) for choice in choices)
    return next((line for line in lines if fits(line, BODY, _SUBTITLE)), " · ".join(facts))


def time_of_day(mission: Mission) -> str:
    return "Night" if mission.setup.briefing.night else "Day"


def heading(sheet: Sheet, mission: Mission, title: str, subtitle: str) -> None:
    second_line, track = mission_heading(sheet, title, _TRACK)
    night = mission.setup.briefing.night
    sheet.icon(MOON if night else SUN, second_line.column(0, 36), TEXT if night else GOLD)
    sheet.text(subtitle, second_line.after(48), BODY, MUTED)
    step_track(sheet, track, moment(mission), mission.step, STEPS, under_way=not mission.frames)
