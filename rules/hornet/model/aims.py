"""What an attack on the ground is aimed at."""

from typing import NamedTuple

from rules.hornet.model.areas import Area
from rules.hornet.model.vocabulary import Installation


class Aim(NamedTuple):
    """What a ground attack is aimed at: the Target, the AAA, or one area's SAMs."""

    at: Installation
    area: Area = Area.TARGET

    @property
    def label(self) -> str:
        if self.at is Installation.SAMS:
            return f"{self.area.label.split()[0]} SAMs"
        return "Target" if self.at is Installation.TARGET else "AAA"
