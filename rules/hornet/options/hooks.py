"""The named points at which the base game consults the optional rules in play."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rules.core.decisions import Refusal
from rules.core.rolls import Modifier
from rules.hornet.aircraft import Hornet, Mig
from rules.hornet.areas import Area
from rules.hornet.content import Content
from rules.hornet.options.terms import Altitude, Note, Status
from rules.hornet.outcomes import Outcomes
from rules.hornet.sams import Battery, Site
from rules.hornet.terms import Store, Threat

if TYPE_CHECKING:
    from rules.hornet.aims import Aim
    from rules.hornet.mission import Mission
    from rules.hornet.sortie import Sortie


class Option:
    """An optional rule's saved state in one mission. At each point that it does not override, it changes nothing.

    The dice, the odds shown for them and the staff all read the same points.
    """

    __slots__ = ()

    # The enemy takes the field.

    def sams_placed(self, sortie: Sortie, area: Area) -> None:
        """An area's SAMs have been rolled, rolled again or reinforced."""

    def migs_mustered(self, sortie: Sortie) -> None:
        """The enemies of `mission.fight` have appeared."""

    # Air combat

    def holds_course(self, mission: Mission, mig: Mig) -> bool:
        """Whether the MiG can neither pick a Hornet nor fire in this Step."""
        return False

    def cannon_silent(self, hornet: Hornet) -> bool:
        return False

    def against_mig(self, content: Content, mission: Mission, mig: Mig) -> Iterable[Modifier]:
        """To anyone's Fire Position roll against it."""
        return ()

    def hornet_fire(self, content: Content, mission: Mission, hornet: Hornet, mig: Mig) -> Iterable[Modifier]:
        return ()

    def hornet_result(self, content: Content, hornet: Hornet, missiles: Sequence[Store]) -> Iterable[Modifier]:
        return ()

    def mig_fire(self, content: Content, mission: Mission, mig: Mig, hornet: Hornet) -> Iterable[Modifier]:
        return ()

    # Over the ground

    def altitude(self, hornet: Hornet) -> Altitude | None:
        return None

    def battery(self, at: Area, site: Site) -> Battery | None:
        """What stands in place of an ordinary site."""
        return None

    def exposure(self, content: Content, hornet: Hornet) -> Iterable[Modifier]:
        """To lock-ons and AAA fire."""
        return ()

    def incoming(self, content: Content, mission: Mission, hornet: Hornet, threat: Threat) -> Outcomes | None:
        """The odds of a threat whose fire the rule has replaced."""
        return None

    def attack_refusal(
        self, content: Content, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
    ) -> Refusal | None:
        return None

    def ground_attack(
        self, content: Content, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
    ) -> Iterable[Modifier]:
        return ()

    def rescue(self, hornet: Hornet) -> Iterable[Modifier]:
        return ()

    # For reports and pictures

    def status(self, mission: Mission, aircraft: Hornet | Mig) -> Iterable[Status]:
        return ()

    def notes(self, mission: Mission) -> Iterable[Note]:
        return ()
