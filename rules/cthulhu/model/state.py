"""The whole of a saved game."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.core.ruleset import Play
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.log import CampaignLog
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import Fate, Length


class Phase(StrEnum):
    """The steps of the Sequence of Play. Their values are stored in saved games."""

    OPENING = "opening"
    MUSTER = "muster"
    """Choosing the squadron."""
    DAWN = "dawn"
    """The start of a day, when Targets are drawn."""
    TASKING = "tasking"
    """Choosing a Target."""
    PLAN = "plan"
    EVENT = "event"
    CARD = "card"
    """Resolving the Event that was drawn."""
    PLACEMENT = "placement"
    ENTRY = "entry"
    """Choosing starting altitudes, and drawing Bandits."""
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
    """After a mission: a Secondary Target, or the end of the day."""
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
    """The lost pilots who are yet to be replaced."""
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
    """Whether extra Targets were bought today."""
    flown_today: list[str] = field(default_factory=list)
    mission: Mission | None = None
    """The mission being flown, or else the last one."""
    airborne: bool = False
    """True from launch to debrief, while the flight's copies of its pilots are the ones that count."""

    @property
    def current(self) -> Mission:
        """The mission, for the phases that are sure to have one."""
        assert self.mission is not None
        return self.mission

    @property
    def everyone(self) -> list[Pilot]:
        """Every pilot who has served, with the flight's copies in place of those who are airborne."""
        if not self.airborne:
            return list(self.pilots)
        aloft = {flier.pilot.id: flier.pilot for flier in self.current.flight}
        return [aloft.get(pilot.id, pilot) for pilot in self.pilots]

    @property
    def serving(self) -> list[Pilot]:
        serving = Fate.SERVING
        return [pilot for pilot in self.everyone if pilot.fate is serving]

    def pilot(self, pilot: str) -> Pilot:
        for one in self.everyone:
            if one.id == pilot:
                return one
        raise KeyError(pilot)


CampaignPlay = Play[Content, Campaign]
