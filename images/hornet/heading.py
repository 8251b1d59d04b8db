"""The top of a mission's pictures: which mission, and how far along."""

from images.kit.lettering import BODY, legible
from images.kit.palette import GOLD, MUTED, TEXT
from images.kit.progress import mission_heading, step_track
from images.kit.sheet import Sheet
from images.kit.symbols import MOON, SUN
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import STEPS

_TRACK = 236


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
    setup = mission.setup
    facts = [legible(setup.campaign), f"Mission {setup.number} of {setup.of}", time_of_day(mission)]
    facts += [legible(condition.name) for condition in mission.conditions]
    return " · ".join(filter(None, facts))


def time_of_day(mission: Mission) -> str:
    return "Night" if mission.setup.briefing.night else "Day"


def heading(sheet: Sheet, mission: Mission, title: str, subtitle: str) -> None:
    second_line, track = mission_heading(sheet, title, _TRACK)
    night = mission.setup.briefing.night
    sheet.icon(MOON if night else SUN, second_line.column(0, 30), TEXT if night else GOLD)
    sheet.text(subtitle, second_line.after(42), BODY, MUTED)
    step_track(sheet, track, moment(mission), mission.step, STEPS, under_way=not mission.frames)
