"""Everything that can happen. An enemy's Who has an id such as "#3", and the Target's is "target"."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.cards import Branch, Happening
from rules.cthulhu.model.scene import Board, Scene
from rules.cthulhu.model.vocabulary import (
    MAX_INSANITY,
    Altitude,
    Fate,
    Harm,
    Occasion,
    Phobia,
    Power,
    Rank,
    Status,
    StressCause,
    Timing,
    Track,
)

# Each of these ends a report.


@dataclass(slots=True)
class CampaignBegan(Event):
    board: Board


@dataclass(slots=True)
class Mustered(Event):
    """The squadron has been chosen."""

    board: Board


@dataclass(slots=True)
class TargetsDrawn(Event):
    board: Board
    bought: bool


@dataclass(slots=True)
class Briefed(Event):
    scene: Scene


@dataclass(slots=True)
class Arrived(Event):
    scene: Scene


@dataclass(slots=True)
class TurnEnded(Event):
    scene: Scene


@dataclass(slots=True)
class Debriefed(Event):
    """A mission or a day off is over. It is the last entry in the board's log."""

    board: Board

    @property
    def ends_mission(self) -> bool:
        return True


@dataclass(slots=True)
class CampaignEnded(Event):
    board: Board


# On the carrier.


@dataclass(slots=True)
class SoChanged(Event):
    change: int
    cause: str


@dataclass(slots=True)
class TrackMoved(Event):
    track: Track
    change: int


@dataclass(slots=True)
class OverlordRose(Event):
    name: str
    in_play: int

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class Promoted(Event):
    pilot: Who
    rank: Rank


@dataclass(slots=True)
class ExperienceGained(Event):
    pilot: Who
    points: int


@dataclass(slots=True)
class PilotLost(Event):
    pilot: Who
    fate: Fate

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class PilotJoined(Event):
    pilot: Who
    replacing: Who
    rank: Rank
    phobia: Phobia | None
    insanity: int
    roll: Roll


# Stress and Insanity.


@dataclass(slots=True)
class StressChanged(Event):
    pilot: Who
    change: int
    stress: int
    cause: StressCause | Phobia
    became: Status | None
    """His new status, if it changed."""
    status: Status | None = None
    """His status, changed or not. Release 1.0.0 did not keep it."""
    dropped: tuple[str, ...] = ()
    """A name for each counter that he loses by becoming Unfit."""

    @property
    def setback(self) -> bool:
        return self.became is Status.UNFIT


@dataclass(slots=True)
class InsanityChanged(Event):
    pilot: Who
    phobia: Phobia
    level: int
    advanced: bool
    experience: int

    @property
    def setback(self) -> bool:
        return self.advanced and self.level >= MAX_INSANITY - 1


@dataclass(slots=True)
class SanityTested(Event):
    """A Target's Insanity Attack on one pilot. If the roll is made, he withstands it."""

    pilot: Who
    target: Who
    roll: Roll


@dataclass(slots=True)
class InsanityRolled(Event):
    """An Insanity roll after the mission, and whose number it was."""

    pilot: Who | None
    roll: Roll
    flight: int = 0
    """The aircraft in the flight, which are numbered from 1. Release 1.0.0 did not keep it."""


# In the air.


@dataclass(slots=True)
class EventDrawn(Event):
    timing: Timing
    happening: Happening


@dataclass(slots=True)
class BranchTaken(Event):
    branch: Branch
    pilot: Who | None


@dataclass(slots=True)
class AwarenessChanged(Event):
    """An Event gave or took Situational Awareness."""

    pilot: Who
    change: int


@dataclass(slots=True)
class Unaffected(Event):
    """An Event fell on a Target with no hits to change, or on a pilot with no Insanity to Retreat."""

    who: Who


@dataclass(slots=True)
class Aborted(Event):
    pilot: Who


@dataclass(slots=True)
class Placed(Event):
    """The 20-sided die placed an aircraft, on arrival or when Displaced."""

    pilot: Who
    area: Area
    displaced: bool
    roll: Roll


@dataclass(slots=True)
class EnemyAppeared(Event):
    """A Site or Bandit was added after the opening draws."""

    enemy: Who
    area: Area


@dataclass(slots=True)
class EnemyVanished(Event):
    """An Event removed a Site or Bandit."""

    enemy: Who


@dataclass(slots=True)
class WeaponsSpent(Event):
    """Counters were given up without a roll of their own."""

    pilot: Who
    weapons: list[str]
    """A name for each counter."""
    occasion: Occasion | None
    """None for an Event's price."""


@dataclass(slots=True)
class AwarenessSpent(Event):
    pilot: Who
    giver: Who


@dataclass(slots=True)
class Fired(Event):
    """The roll for one counter, or for the cannon."""

    pilot: Who
    foe: Who
    weapon: str
    occasion: Occasion
    hits: int
    roll: Roll
    numbers: list[int]
    """The totals that each score a hit."""


@dataclass(slots=True)
class Detonated(Event):
    pilot: Who
    weapon: str
    area: Area


@dataclass(slots=True)
class EnemyDestroyed(Event):
    enemy: Who
    pilot: Who | None


@dataclass(slots=True)
class TargetDestroyed(Event):
    target: Who
    pilot: Who | None


@dataclass(slots=True)
class Threatened(Event):
    """An enemy begins its attack."""

    enemy: Who
    power: Power
    victims: list[Who]


@dataclass(slots=True)
class Screened(Event):
    """A stealth or ECM pod roll. If it is made, the attack is lost."""

    pilot: Who
    enemy: Who
    screen: str
    roll: Roll


@dataclass(slots=True)
class Suppressed(Event):
    enemy: Who
    pilot: Who


@dataclass(slots=True)
class EnemyRolled(Event):
    enemy: Who
    power: Power
    victim: Who | None
    harm: Harm | None
    """None for the powers that do no harm of this kind. Their roll is simply made or not."""
    higher_die: int | None
    """The die that Evading set aside."""
    roll: Roll
    numbers: list[int]
    """The totals that reach each result in turn."""


@dataclass(slots=True)
class AircraftDamaged(Event):
    pilot: Who

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class AircraftDestroyed(Event):
    pilot: Who
    drone: bool
    damaged_twice: bool

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class Moved(Event):
    pilot: Who
    area: Area
    altitude: Altitude
    forced: bool = False
    """Whether a phobia that bars his altitude made him move."""


@dataclass(slots=True)
class BanditMoved(Event):
    enemy: Who
    area: Area


@dataclass(slots=True)
class Withdrew(Event):
    """The flight left before the last turn."""


@dataclass(slots=True)
class RescueRolled(Event):
    pilot: Who
    roll: Roll
