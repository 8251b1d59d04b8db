"""One air combat: its MiGs, and who is engaged with whom."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.hornet.model.aircraft import Mig
from rules.hornet.model.vocabulary import Positioning, Style


class Engagement(NamedTuple):
    """A Hornet and a MiG that are paired in this Step, by their numbers."""

    hornet: int
    mig: int
    bounce: bool = False
    """The Hornet is outside Air Combat, and does not shoot back."""


@dataclass(slots=True)
class Battle:
    """The enemy aircraft of one air combat, and this Step's pairings."""

    migs: list[Mig] = field(default_factory=list)
    en_route: bool = False
    positioning: Positioning | None = None
    wingmen: dict[int, int] = field(default_factory=dict)
    """Each Leader's Wingman."""
    picking: Style = Style.AGGRESSIVE
    engagements: list[Engagement] = field(default_factory=list)
    """The pairings in the order that they were made. An aircraft fires in its first."""

    def mig(self, number: int) -> Mig:
        for mig in self.migs:
            if mig.number == number:
                return mig
        raise LookupError(f"MiG {number} is not in this fight")

    @property
    def present(self) -> list[Mig]:
        return [mig for mig in self.migs if mig.present]
