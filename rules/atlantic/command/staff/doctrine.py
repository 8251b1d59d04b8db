"""The three schools of thought on the staff. Each makes a whole plan."""

from typing import NamedTuple

from rules.core.decisions import Aim


class Doctrine(NamedTuple):
    aim: Aim
    detour: float
    """The danger that a convoy must avoid to be worth one more area of steaming."""
    odds: float
    """The companies landed for each defender, below which it does not invade."""


JOB = Doctrine(Aim.JOB, detour=25, odds=1.2)
POINTS = Doctrine(Aim.POINTS, detour=40, odds=1.2)
SAFETY = Doctrine(Aim.SAFETY, detour=8, odds=2)
DOCTRINES = (JOB, POINTS, SAFETY)
