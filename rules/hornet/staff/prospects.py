"""What a mission promises before it is briefed, for a staff that must choose among several."""

from typing import NamedTuple

from rules.hornet.model.areas import DEFENDED, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.intelligence import sam_density
from rules.hornet.model.mission import InForce, Mission, Setup
from rules.hornet.model.sams import Sams
from rules.hornet.model.vocabulary import Density
from rules.hornet.staff.schemes import schemes

MIN_CHANCE = 0.05
MAX_CHANCE = 0.85


class Prospects(NamedTuple):
    points: float
    """Campaign Points expected, less what the mission costs the squadron."""
    finish: float
    """A rough chance of finishing the job."""

    @property
    def outlook(self) -> str:
        return "good odds" if self.finish >= 0.6 else "fair odds" if self.finish >= 0.3 else "long odds"


def prospects(content: BaseContent, setup: Setup) -> Prospects:
    """What the staff's best scheme would earn, if every SAM roll were the median one."""
    mission = Mission(setup)
    mission.effects = [InForce(card.name, effect) for card in setup.conditions for effect in card.effects]
    if not mission.air_only:
        mission.sams = {area: _middling(content, sam_density(mission, area)) for area in DEFENDED}
        mission.aaa = sam_density(mission, Area.TARGET)
    points = max((scheme.worth for scheme in schemes(content, mission)), default=content.scoring.scrub)
    worst, best = content.scoring.success[1].points, content.scoring.success[-1].points
    share = (points - worst) / max(best - worst, 1)
    return Prospects(points, min(max(share, MIN_CHANCE), MAX_CHANCE))


def _middling(content: BaseContent, density: Density) -> Sams:
    if density is Density.NONE:
        return Sams()
    column = sorted(content.sam_density.column(density), key=lambda sams: sams.size)
    return column[len(column) // 2]
