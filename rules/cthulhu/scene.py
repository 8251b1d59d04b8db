"""A campaign frozen for its pictures."""

from dataclasses import dataclass

from rules.core.game import clone
from rules.cthulhu.log import CampaignLog
from rules.cthulhu.mission import Mission
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.state import Campaign


@dataclass(slots=True)
class Board:
    """All that the squadron board and the day's Targets show, besides the content."""

    card: str
    squadron: str
    pilots: list[Pilot]
    log: CampaignLog
    offered: list[str]
    in_play: list[str]
    scramble: str | None

    @classmethod
    def of(cls, state: Campaign) -> "Board":
        return clone(
            cls(state.card, state.squadron, state.everyone, state.log, state.offered, state.in_play, state.scramble)
        )


def scene_of(mission: Mission) -> Mission:
    scene = clone(mission)
    scene.cup = []
    return scene
