"""The events from the briefing to the flight's arrival, with the cards that are drawn on the way."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import Area
from rules.hornet.model.campaign_views import LogView
from rules.hornet.model.effects import Effect
from rules.hornet.model.sams import Sams
from rules.hornet.model.scene import Briefing, Scene
from rules.hornet.model.vocabulary import Density, Result


@dataclass(slots=True)
class CampaignBegan(Event):
    log: LogView
    squadron: str
    text: str


@dataclass(slots=True)
class SpecialChecked(Event):
    """A roll against the Special range: at or under `special`, a card is drawn."""

    deck: str
    """Which of the three checks: "condition", "outbound" or "homebound"."""
    roll: Roll
    special: int
    drawn: bool


@dataclass(slots=True)
class CardDrawn(Event):
    deck: str
    name: str
    text: str
    effects: tuple[Effect, ...]


@dataclass(slots=True)
class BranchChosen(Event):
    card: str
    label: str


@dataclass(slots=True)
class SamsRolled(Event):
    area: Area
    density: Density
    roll: Roll
    sams: Sams
    reported: Sams | None
    """What the briefing had said, when this is the reroll after a failed Certainty roll."""

    @property
    def setback(self) -> bool:
        return self.reported is not None and self.sams.size > self.reported.size


@dataclass(slots=True)
class Briefed(Event):
    scene: Scene
    briefing: Briefing


@dataclass(slots=True)
class Scrubbed(Event):
    target: str


@dataclass(slots=True)
class Launched(Event):
    flight: list[Who]


@dataclass(slots=True)
class TurnedBack(Event):
    hornet: Who

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class GroundFireTaken(Event):
    """A card's ground fire was rolled against a Hornet, on the way out or home."""

    hornet: Who
    roll: Roll
    result: Result


@dataclass(slots=True)
class DogfightBegan(Event):
    migs: list[Who]

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class DogfightEnded(Event):
    pass


@dataclass(slots=True)
class CertaintyRolled(Event):
    area: Area
    roll: Roll
    certainty: int
    held: bool


@dataclass(slots=True)
class SamsReinforced(Event):
    area: Area
    sams: Sams


@dataclass(slots=True)
class FightersRolled(Event):
    column: Density | None
    """None for an air-only mission's own table."""
    roll: Roll
    enemies: list[str]
    """The type of each aircraft that the table lists, before the campaign's swaps."""
    table: tuple[tuple[str, ...], ...] = ()
    """An air-only mission's own table, as aircraft ids."""


@dataclass(slots=True)
class MigsAppeared(Event):
    migs: list[Who]


@dataclass(slots=True)
class MigsDrawnOff(Event):
    card: str
    migs: list[Who]


@dataclass(slots=True)
class SupportAttacked(Event):
    aircraft: str
    aim: Aim
    roll: Roll
    hits: int
    thresholds: tuple[int, ...] = ()


@dataclass(slots=True)
class Arrived(Event):
    """The flight as launched, facing the true SAMs and the MiGs, before Step 1."""

    scene: Scene
