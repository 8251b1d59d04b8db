"""Wear: how much worse a mission leaves the pilots for the next one. Damage is mended overnight, so it is none."""

from rules.cthulhu.model.pilots import Pilot

PER_STRESS = 0.1
PER_STATUS = 0.5
"""For becoming Shaken, and again for becoming Unfit. With its five points of Stress, being Shaken is about 1."""
BY_INSANITY = (0.0, 0.25, 1.0, 2.0, 3.0)
"""Level 1 has no effect yet, and each Level after it has."""


def stress_wear(stress: int, okay: int, shaken: int) -> float:
    """The wear of this much Stress, on a card with these limits."""
    return PER_STRESS * max(0, stress) + PER_STATUS * ((stress > okay) + (stress > shaken))


def wear_of(pilot: Pilot) -> float:
    """How far a pilot is from being fresh and sane."""
    if pilot.drone:
        return 0
    return stress_wear(pilot.stress, pilot.rating.okay, pilot.rating.shaken) + BY_INSANITY[pilot.insanity]
