"""One mission's state: the flight, the enemy and the Target."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.events import Who
from rules.core.rolls import Modifier
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.cards import Band, EnemyCard, Happening, TargetCard
from rules.cthulhu.model.effects import RollKind
from rules.cthulhu.model.orders import Aim, Launch, Spend
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import TARGET, Altitude, Side, Timing

Load = dict[str, int]
"""Counters by weapon. It holds no zeroes."""


@dataclass(slots=True)
class Flier:
    """An aircraft on the mission. Its pilot is a copy, which goes back to the squadron at the debrief."""

    pilot: Pilot
    armed: Load
    """The load at take-off."""
    load: Load
    payload: int
    awareness: int
    area: Area = Area.N_STAND_OFF
    altitude: Altitude = Altitude.HIGH
    damaged: bool = False
    present: bool = True
    fell: Timing | None = None
    """When it was destroyed. An aircraft that is neither present nor fallen has aborted."""
    searched_for: bool = False
    fast: bool = False
    """Whether he is Fast in this turn. It is fixed as the turn begins."""
    has_fired: bool = False
    """Whether he has attacked in this step."""
    came_from: Area | None = None
    """For the pictures: the area that he left in this turn."""
    just_spent: Load = field(default_factory=dict)
    """For the pictures: the counters that he spent in this turn."""

    @property
    def who(self) -> Who:
        return self.pilot.who

    @property
    def name(self) -> str:
        return self.pilot.name

    def spend(self, weapon: str, count: int) -> None:
        self.load[weapon] -= count
        self.just_spent[weapon] = self.just_spent.get(weapon, 0) + count
        if not self.load[weapon]:
            del self.load[weapon]

    def disarm(self) -> None:
        for weapon, count in list(self.load.items()):
            self.spend(weapon, count)


@dataclass(slots=True)
class Enemy:
    number: int
    card: EnemyCard
    counter: str
    area: Area
    has_attacked: bool = False
    came_from: Area | None = None

    @property
    def name(self) -> str:
        return f"{self.card.name} #{self.number}"

    @property
    def who(self) -> Who:
        return Who(f"#{self.number}", self.name)


class InForce(NamedTuple):
    """A modifier that an Event or an Improvement gives to one kind of roll."""

    roll: RollKind
    card: str
    value: int


class Tracer(NamedTuple):
    """For the pictures: a shot that hit in this turn."""

    pilot: str
    foe: int
    hostile: bool


@dataclass(slots=True)
class Threat:
    """An enemy's attack, between its choice of victims and its roll."""

    enemy: int
    victims: list[str]


@dataclass(slots=True)
class Mission:
    target_id: str
    target: TargetCard
    band: Band
    campaign: str
    year: int
    day: int
    days: int
    hits_needed: int
    turns: int
    insanity_rolls: int
    """The number of Post Mission Insanity rolls."""
    payload: int
    """What Improvements do to each aircraft's Weight Points."""
    center_draws: dict[Side, int]
    cup: list[str]
    improvements: list[str] = field(default_factory=list)
    """The Targets in play whose effects are in these figures."""
    in_force: list[InForce] = field(default_factory=list)
    attuned: str = ""
    """The name of the card that adds Insanity levels to rolls, if any."""
    flight: list[Flier] = field(default_factory=list)
    enemies: list[Enemy] = field(default_factory=list)
    enemies_drawn: int = 0
    hits: int = 0
    kills: int = 0
    turn: int = 0
    on_display: bool = False
    leg: Timing = Timing.TARGET_BOUND
    happening: Happening | None = None
    """The Event that is being resolved, if any."""
    declared: list[Aim | Spend | Launch] = field(default_factory=list)
    """The step's attack orders, once its first pilot has fired."""
    threat: Threat | None = None
    target_has_attacked: bool = False
    fallen: list[Enemy] = field(default_factory=list)
    """For the pictures: the enemies destroyed in this turn."""
    tracers: list[Tracer] = field(default_factory=list)

    @property
    def flying(self) -> list[Flier]:
        return [flier for flier in self.flight if flier.present]

    @property
    def crewed(self) -> list[Flier]:
        """The aircraft still flying, apart from drones."""
        return [flier for flier in self.flight if flier.present and not flier.pilot.drone]

    @property
    def destroyed(self) -> bool:
        return self.hits >= self.hits_needed

    @property
    def hits_wanted(self) -> int:
        """The hits that would still count, including those toward Overkill."""
        wanted = self.hits_needed + self.target.overkill - self.hits
        return wanted if wanted > 0 else 0

    @property
    def open_threat(self) -> Threat:
        assert self.threat is not None
        return self.threat

    def flier(self, pilot: str) -> Flier:
        for flier in self.flight:
            if flier.pilot.id == pilot:
                return flier
        raise KeyError(pilot)

    def enemy(self, number: int) -> Enemy:
        for enemy in self.enemies:
            if enemy.number == number:
                return enemy
        raise KeyError(number)

    def foe(self, number: int) -> Enemy | None:
        """The enemy with this number, or None for the Target. Any `foe` argument means the same by None."""
        return None if number == TARGET else self.enemy(number)

    def who(self, foe: Enemy | None) -> Who:
        return Who("target", self.target.name) if foe is None else foe.who

    def modifiers(self, roll: RollKind) -> list[Modifier]:
        if not self.in_force:
            return []
        return [Modifier(card, value) for kind, card, value in self.in_force if kind is roll]
