"""A pilot's card as it stands: rank, Stress, Insanity and record."""

from dataclasses import dataclass

from rules.core.events import Who
from rules.cthulhu.cards import MOST_ON_A_CARD, Rating
from rules.cthulhu.content import Content
from rules.cthulhu.terms import MADNESS, Fate, Phobia, Rank, Status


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
    """Since his last promotion."""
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
        """By his Stress and level alone. Over the Target some phobias make it worse."""
        if self.stress > self.rating.shaken or self.insanity >= MADNESS:
            return Status.UNFIT
        return Status.SHAKEN if self.stress > self.rating.okay else Status.OKAY

    def grip(self, phobia: Phobia) -> int:
        """The level at which he suffers this phobia's effects: 2, 3, or else 0."""
        return min(self.insanity, 3) if self.phobia is phobia and self.insanity >= 2 else 0


def rating_of(content: Content, pilot: str, rank: Rank) -> Rating:
    card = content.pilots[pilot]
    if rank in card.ranks:
        return card.ranks[rank]
    usual: Rating = getattr(content.ranks, rank)
    fast = usual.fast or (card.fast_from is not None and rank.level >= card.fast_from.level)
    talents = {
        "okay": card.nerve,
        "shaken": card.nerve,
        "cool": card.cool,
        "awareness": card.awareness,
        "air": card.air,
        "shaken_air": card.air,
        "ground": card.ground,
        "shaken_ground": card.ground,
    }
    values = {name: _on_the_card(name, getattr(usual, name) + talent) for name, talent in talents.items()}
    return usual.model_copy(update={**values, "fast": fast, "shaken_fast": fast and usual.shaken_fast})


def _on_the_card(name: str, value: int) -> int:
    """Within a Rating's bounds, so that the saved game loads."""
    least = -MOST_ON_A_CARD if name.endswith(("air", "ground")) else 0
    return min(max(value, least), MOST_ON_A_CARD)


def enlist(content: Content, pilot: str, rank: Rank) -> Pilot:
    card = content.pilots[pilot]
    drone = content.aircraft[card.aircraft].drone
    return Pilot(pilot, card.call_sign, card.aircraft, drone, rank, rating_of(content, pilot, rank))


def available(content: Content, year: int) -> list[str]:
    """The pilots whose aircraft are in service."""
    in_service = [key for key, aircraft in content.aircraft.items() if aircraft.since <= year <= aircraft.until]
    return [key for key, card in content.pilots.items() if card.aircraft in in_service]
