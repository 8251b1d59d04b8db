"""Copies of the state that events carry, so that their pictures can be drawn later."""

from dataclasses import dataclass

from rules.core.game import clone
from rules.cthulhu.model.log import CampaignLog
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import Campaign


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
    """A copy of the mission, without the cup."""
    scene = clone(mission)
    scene.cup = []
    return scene
