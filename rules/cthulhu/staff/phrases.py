"""Phrases that the staff's reasons share."""

from collections.abc import Sequence

from rules.core.prose import counted, listed
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.wording import hits_or_objectives
from rules.cthulhu.staff import forecast

MAX_NAMES = 2


def named(who: Sequence[Enemy | Flier | Pilot]) -> str:
    """Such as "Otter and Gull", or "Otter and 2 more"."""
    names = [one.name for one in who]
    return listed(names) if len(names) <= MAX_NAMES else f"{names[0]} and {len(names) - 1} more"


def roughly(chance: float) -> str:
    """An estimate in words that claim no more than it knows."""
    if chance < 0.07:
        return "a slim chance"
    return "all but sure" if chance > 0.95 else f"about {min(round(10 * chance), 9)} in 10"


def to_go(mission: Mission) -> str:
    """Such as "3 hits to go in 2 turns"."""
    hits = hits_or_objectives(mission.target, forecast.hits_to_go(mission))
    return f"{hits} to go in {counted(mission.turns - mission.turn, 'turn')}"


def risk_at(mission: Mission, places: forecast.Places, after_moving: bool = True) -> str:
    """Who can attack the flight at these places, and whose sanity is tested there."""
    attackers, exposed = forecast.attackers(mission, places, after_moving), forecast.exposed(mission, places)
    fire = f"{named(attackers)} can reach us" if attackers else "No Site or Bandit can reach us"
    return f"{fire}; Insanity roll for {named(exposed)}" if exposed else fire
