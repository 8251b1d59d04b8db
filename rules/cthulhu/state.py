"""The whole of a saved game."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.core.ruleset import Play
from rules.cthulhu.content import Content
from rules.cthulhu.log import CampaignLog
from rules.cthulhu.mission import Mission
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.terms import Fate, Length


class Phase(StrEnum):
    OPENING = "opening"
    MUSTER = "muster"
    DAWN = "dawn"
    TASKING = "tasking"
    PLAN = "plan"
    EVENT = "event"
    CARD = "card"
    PLACEMENT = "placement"
    ENTRY = "entry"
    JETTISON = "jettison"
    TURN = "turn"
    FAST = "fast"
    ENEMY = "enemy"
    SUPPRESS = "suppress"
    EVADE = "evade"
    SLOW = "slow"
    MOVE = "move"
    WITHDRAW = "withdraw"
    RESCUE = "rescue"
    DEBRIEF = "debrief"
    REPLACEMENT = "replacement"
    DUSK = "dusk"
    OVER = "over"


@dataclass(slots=True)
class Campaign:
    card: str
    length: Length
    squadron: str
    log: CampaignLog
    phase: Phase = Phase.OPENING
    pilots: list[Pilot] = field(default_factory=list)
    """Everyone who has served, as of the last debrief."""
    vacancies: list[str] = field(default_factory=list)
    cup: list[str] = field(default_factory=list)
    event_cards: list[str] = field(default_factory=list)
    event_deck: list[str] = field(default_factory=list)
    """What is left of `event_cards` since the last shuffle."""
    target_deck: list[str] = field(default_factory=list)
    target_discards: list[str] = field(default_factory=list)
    offered: list[str] = field(default_factory=list)
    """Today's Targets, apart from those that stay in play."""
    in_play: list[str] = field(default_factory=list)
    scramble: str | None = None
    reconnoitred: bool = False
    flown_today: list[str] = field(default_factory=list)
    mission: Mission | None = None
    """The one being flown, or else the last."""
    airborne: bool = False
    """From launch to debrief, while the flight's copies of its pilots are the true ones."""

    @property
    def current(self) -> Mission:
        """The mission, for the phases that are sure to have one."""
        assert self.mission is not None
        return self.mission

    @property
    def everyone(self) -> list[Pilot]:
        """As they are at this moment."""
        aloft = {flier.pilot.id: flier.pilot for flier in self.current.flight} if self.airborne else {}
        return [aloft.get(pilot.id, pilot) for pilot in self.pilots]

    @property
    def serving(self) -> list[Pilot]:
        return [pilot for pilot in self.everyone if pilot.fate is Fate.SERVING]

    def pilot(self, pilot: str) -> Pilot:
        return next(one for one in self.everyone if one.id == pilot)


CampaignPlay = Play[Content, Campaign]
