"""What a mission promises before it is briefed, for a staff that must choose among several."""

from typing import NamedTuple

from rules.hornet.model.areas import DEFENDED, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.intelligence import sam_density
from rules.hornet.model.mission import InForce, Mission, Setup
from rules.hornet.model.sams import Sams
from rules.hornet.model.vocabulary import Density
from rules.hornet.staff.dilemmas import Forecast
from rules.hornet.staff.schemes import schemes

MIN_CHANCE = 0.05
MAX_CHANCE = 0.85
WEAR_PER_HORNET = 0.7


class Prospects(NamedTuple):
    points: float
    """Campaign Points expected, less what the mission costs the squadron."""
    finish: float
    """A rough chance of finishing the job."""
    forecast: Forecast
    """The best scheme's, with a wear that counts the Hornets flown."""


def prospects(content: BaseContent, setup: Setup) -> Prospects:
    """What the staff's best scheme would earn, if every SAM roll were the median one."""
    mission = Mission(setup)
    mission.effects = [InForce(card.name, effect) for card in setup.conditions for effect in card.effects]
    if not mission.air_only:
        mission.sams = {area: _middling(content, sam_density(mission, area)) for area in DEFENDED}
        mission.aaa = sam_density(mission, Area.TARGET)
    found = schemes(content, mission)
    points = found[0].worth if found else content.scoring.scrub
    forecast = found[0].forecast.plus(Forecast(wear=WEAR_PER_HORNET), found[0].size) if found else Forecast()
    worst, best = content.scoring.success[1].points, content.scoring.success[-1].points
    share = (points - worst) / max(best - worst, 1)
    return Prospects(points, min(max(share, MIN_CHANCE), MAX_CHANCE), forecast)


def _middling(content: BaseContent, density: Density) -> Sams:
    if density is Density.NONE:
        return Sams()
    column = sorted(content.sam_density.column(density), key=lambda sams: sams.size)
    return column[len(column) // 2]
