"""All that can happen in the 1991 game, in the order of §5.0."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.areas import Area
from rules.hornet.effects import Effect
from rules.hornet.log import CampaignLog, LogEntry
from rules.hornet.mission import Aim
from rules.hornet.sams import Sams, Site
from rules.hornet.scene import Scene
from rules.hornet.squadron import Squadron
from rules.hornet.terms import Density, Fate, Positioning, Result, Skill, Store, Threat

# Briefing and flight out


@dataclass(slots=True)
class CampaignBegan(Event):
    log: CampaignLog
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
    """From a card, on the way out or home."""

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


@dataclass(slots=True)
class Arrived(Event):
    """The flight as launched, facing the true SAMs and the MiGs, before Step 1."""

    scene: Scene


# The four Steps


@dataclass(slots=True)
class Joined(Event):
    hornets: list[Who]


@dataclass(slots=True)
class Moved(Event):
    hornets: list[Who]
    origin: Area
    area: Area


@dataclass(slots=True)
class WentHighVisibility(Event):
    hornet: Who


@dataclass(slots=True)
class Jettisoned(Event):
    hornet: Who
    stores: tuple[Store, ...]
    forced: bool
    """By a card. The stores that damage costs are in `HornetDamaged`."""


@dataclass(slots=True)
class PositioningRolled(Event):
    roll: Roll
    result: Positioning

    @property
    def setback(self) -> bool:
        return self.result is Positioning.MIG_SURPRISE


@dataclass(slots=True)
class WingmanPosted(Event):
    leader: Who
    wingman: Who


@dataclass(slots=True)
class Engaged(Event):
    hornet: Who
    mig: Who
    by_mig: bool
    bounce: bool


@dataclass(slots=True)
class Evaded(Event):
    hornet: Who
    threat: Threat


@dataclass(slots=True)
class ActionForfeited(Event):
    """The price of a Near Miss."""

    aircraft: Who


@dataclass(slots=True)
class FirePositionRolled(Event):
    shooter: Who
    victim: Who
    by_mig: bool
    missiles: tuple[Store, ...]
    roll: Roll


@dataclass(slots=True)
class WingmanCovered(Event):
    """The attack is cancelled if the roll was made."""

    wingman: Who
    leader: Who
    mig: Who
    missiles: tuple[Store, ...]
    roll: Roll


@dataclass(slots=True)
class ShotResolved(Event):
    shooter: Who
    victim: Who
    by_mig: bool
    roll: Roll
    result: Result


@dataclass(slots=True)
class MigDamaged(Event):
    mig: Who
    by: Who


@dataclass(slots=True)
class MigDestroyed(Event):
    mig: Who
    by: Who


@dataclass(slots=True)
class HornetDamaged(Event):
    hornet: Who
    dumped: tuple[Store, ...]

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class HornetDestroyed(Event):
    """The roll is the bail-out check: if it was made, the aviator ejected."""

    hornet: Who
    number: int
    roll: Roll

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class LeftTheFight(Event):
    """A damaged aircraft has got away."""

    aircraft: Who
    enemy: bool


@dataclass(slots=True)
class GroundAttacked(Event):
    hornet: Who
    store: Store | None
    """None for the cannon."""
    aim: Aim
    roll: Roll
    thresholds: tuple[int, ...]
    hits: int


@dataclass(slots=True)
class TargetHit(Event):
    hits: int
    total: int
    needed: int


@dataclass(slots=True)
class SamsHit(Event):
    area: Area
    before: Sams
    after: Sams


@dataclass(slots=True)
class AaaHit(Event):
    before: Density
    after: Density


@dataclass(slots=True)
class LockOnRolled(Event):
    area: Area
    site: Site
    hornet: Who
    roll: Roll


@dataclass(slots=True)
class SamFired(Event):
    area: Area
    site: Site
    hornet: Who
    roll: Roll
    result: Result


@dataclass(slots=True)
class AaaFired(Event):
    level: Density
    hornet: Who
    roll: Roll
    result: Result


@dataclass(slots=True)
class StepEnded(Event):
    scene: Scene


# Post-flight


@dataclass(slots=True)
class FleetAttacked(Event):
    """By a strike aircraft that got through. It hit if the roll was made."""

    raider: Who
    roll: Roll


@dataclass(slots=True)
class LandedDamaged(Event):
    """It crashed if the roll was made."""

    hornet: Who
    number: int
    roll: Roll
    repairs: int


@dataclass(slots=True)
class RescueRolled(Event):
    aviator: Who
    roll: Roll
    fate: Fate


@dataclass(slots=True)
class PilotChecked(Event):
    """He is Shaken unless the roll was made, and grounded too if he flew Shaken."""

    aviator: Who
    roll: Roll
    was_shaken: bool
    grounded: int


@dataclass(slots=True)
class PilotRested(Event):
    """A Shaken aviator sat the mission out, and is steady again if the roll was made."""

    aviator: Who
    roll: Roll


@dataclass(slots=True)
class HornetChecked(Event):
    """It needs repair unless the roll was made."""

    number: int
    roll: Roll
    repairs: int


@dataclass(slots=True)
class SkillGained(Event):
    aviator: Who
    skill: Skill
    marker: int


@dataclass(slots=True)
class HornetReturned(Event):
    number: int
    replacement: bool


@dataclass(slots=True)
class AviatorRated(Event):
    """§17.0: one of a new aviator's four rolls."""

    aviator: Who
    rating: str
    roll: Roll
    value: str


@dataclass(slots=True)
class AviatorReported(Event):
    aviator: Who


@dataclass(slots=True)
class Debriefed(Event):
    entry: LogEntry
    log: CampaignLog
    """With `entry` as its last line."""


@dataclass(slots=True)
class CampaignEnded(Event):
    log: CampaignLog
    squadron: Squadron
    earlier: list[CampaignLog]
    """§18.0: the campaigns before it in a Tour of Duty."""
    last: bool
    """False when a Tour of Duty goes on to another campaign."""
