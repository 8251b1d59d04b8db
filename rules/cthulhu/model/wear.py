"""Wear: how much worse a mission leaves the pilots for the next one. Damage is mended overnight, so it is none."""

from rules.cthulhu.model.pilots import Pilot

PER_STRESS = 0.1
PER_STATUS = 0.5
"""For becoming Shaken, and again for becoming Unfit. With its five points of Stress, being Shaken is about 1."""
BY_INSANITY = (0.0, 0.25, 1.0, 2.0, 3.0)
"""Level 1 has no effect yet, and each Level after it has."""


def wear_of(pilot: Pilot, more_stress: int = 0) -> float:
    """How far a pilot is from being fresh and sane, or would be with more Stress."""
    if pilot.drone:
        return 0
    stress = max(0, pilot.stress + more_stress)
    statuses = (stress > pilot.rating.okay) + (stress > pilot.rating.shaken)
    return PER_STRESS * stress + PER_STATUS * statuses + BY_INSANITY[pilot.insanity]
