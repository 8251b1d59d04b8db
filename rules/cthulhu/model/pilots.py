"""A pilot's card as it stands: rank, Stress, Insanity and record."""

from dataclasses import dataclass

from rules.core.events import Who
from rules.cthulhu.model.cards import MAX_CARD_VALUE, Rating
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.memo import per_content
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Fate, Phobia, Rank, Status

_OKAY, _SHAKEN, _UNFIT = Status.OKAY, Status.SHAKEN, Status.UNFIT
"""Shortcuts for speed: Python 3.11 is slow to find a member of an Enum, and play-outs ask for these often."""


@dataclass(slots=True)
class Pilot:
    id: str
    name: str
    aircraft: str
    drone: bool
    rank: Rank
    rating: Rating
    stress: int = 0
    experience: int = 0
    """Experience earned since his last promotion."""
    phobia: Phobia | None = None
    insanity: int = 0
    fate: Fate = Fate.SERVING
    flew_today: bool = False
    missions: int = 0
    kills: int = 0
    hits: int = 0

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def status(self) -> Status:
        """His status by Stress and Insanity alone. `phobias.status` adds the phobias that act over the Target."""
        if self.unfit:
            return _UNFIT
        return _SHAKEN if self.stress > self.rating.okay else _OKAY

    @property
    def unfit(self) -> bool:
        """Whether his `status` is Unfit."""
        return self.stress > self.rating.shaken or self.insanity >= MAX_INSANITY

    def phobia_level(self, phobia: Phobia) -> int:
        """The Level at which he suffers this phobia's effects: 2, 3, or else 0."""
        return min(self.insanity, 3) if self.phobia is phobia and self.insanity >= 2 else 0


@per_content
def rating_of(content: Content, pilot: str, rank: Rank) -> Rating:
    """A pilot's card at one rank: the rank table plus his own bonuses."""
    card = content.pilots[pilot]
    if rank in card.ranks:
        return card.ranks[rank]
    usual: Rating = getattr(content.ranks, rank)
    fast = usual.fast or (card.fast_from is not None and rank.level >= card.fast_from.level)
    bonuses = {
        "okay": card.nerve,
        "shaken": card.nerve,
        "cool": card.cool,
        "awareness": card.awareness,
        "air": card.air,
        "shaken_air": card.air,
        "ground": card.ground,
        "shaken_ground": card.ground,
    }
    values = {name: _clamped(name, getattr(usual, name) + bonus) for name, bonus in bonuses.items()}
    return usual.model_copy(update={**values, "fast": fast, "shaken_fast": fast and usual.shaken_fast})


def _clamped(name: str, value: int) -> int:
    """A value held within a Rating's limits, so that the saved game loads."""
    least = -MAX_CARD_VALUE if name.endswith(("air", "ground")) else 0
    return min(max(value, least), MAX_CARD_VALUE)


def new_pilot(content: Content, pilot: str, rank: Rank) -> Pilot:
    card = content.pilots[pilot]
    drone = content.aircraft[card.aircraft].drone
    return Pilot(pilot, card.call_sign, card.aircraft, drone, rank, rating_of(content, pilot, rank))


@per_content
def pilots_in_service(content: Content, year: int) -> tuple[str, ...]:
    """The pilots whose aircraft are in service."""
    in_service = [key for key, aircraft in content.aircraft.items() if aircraft.since <= year <= aircraft.until]
    return tuple(key for key, card in content.pilots.items() if card.aircraft in in_service)
