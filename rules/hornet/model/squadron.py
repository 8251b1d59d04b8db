"""§2.2: the squadron between missions, as plain data."""

from dataclasses import dataclass, field

from rules.core.events import Who
from rules.hornet.model.aircraft import Airframe, Aviator
from rules.hornet.model.cards import Ratings
from rules.hornet.model.vocabulary import Fate


@dataclass(slots=True)
class Career:
    """An aviator's card, his markers and his record."""

    id: str
    call_sign: str
    steady_side: Ratings
    shaken_side: Ratings
    shaken: bool = False
    grounded: int = 0
    """Missions that he must still sit out."""
    in_a_row: int = 0
    lost: Fate | None = None
    """Set once he is killed or captured."""

    air_marker: int = 0
    ground_marker: int = 0
    air_experience: int = 0
    ground_experience: int = 0
    missions: int = 0
    kills: int = 0
    target_hits: int = 0
    times_shot_down: int = 0
    biography: str = ""

    @property
    def who(self) -> Who:
        return Who(self.id, self.call_sign)

    @property
    def fit(self) -> bool:
        return self.lost is None and not self.grounded

    def as_aviator(self) -> Aviator:
        """§2.5: a Shaken aviator flies on the back of his card."""
        side = self.shaken_side if self.shaken else self.steady_side
        air, ground = side.air + self.air_marker, side.ground + self.ground_marker
        return Aviator(self.id, self.call_sign, side.style, air, ground, side.cool, self.shaken, self.in_a_row)


@dataclass(slots=True)
class Jet:
    """A Hornet card on the Flight Deck."""

    number: int
    out_for: int = 0
    """Missions until it is repaired or, if lost, replaced."""
    lost: bool = False
    in_a_row: int = 0
    missions: int = 0

    @property
    def ready(self) -> bool:
        return not self.lost and not self.out_for

    def restore(self) -> None:
        """Return the Hornet to the Flight Deck: repaired, or a new aircraft with the old number."""
        self.missions = 0 if self.lost else self.missions
        self.lost, self.out_for, self.in_a_row = False, 0, 0

    def as_airframe(self) -> Airframe:
        return Airframe(self.number, self.in_a_row)


@dataclass(slots=True)
class Squadron:
    name: str
    aviators: list[Career]
    """Everyone who has served, the lost included."""
    jets: list[Jet]
    replacements: list[int] = field(default_factory=list)
    """For each aviator on his way, the missions until he reports."""

    @property
    def serving(self) -> list[Career]:
        return [career for career in self.aviators if career.lost is None]

    def career(self, aviator: str) -> Career:
        return next(career for career in self.aviators if career.id == aviator)

    def jet(self, number: int) -> Jet:
        return next(jet for jet in self.jets if jet.number == number)
