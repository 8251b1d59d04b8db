"""F.1, F.2: enemy pilots, and the formations that they fly in."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from rules.hornet.model.aircraft import Mig
from rules.hornet.model.vocabulary import Condition, Style
from rules.hornet.options.friction.tables import Pilot

_STYLES = tuple(Style)


class Flier(NamedTuple):
    """The pilot of an enemy fighter."""

    pilot: Pilot
    style: Style
    """The Style on his own counter."""
    leader: int


def in_formations(fighters: Sequence[Mig], most: int) -> Iterator[list[Mig]]:
    """Aircraft of one type fly together, in as few formations as may be and as even."""
    for kind in dict.fromkeys(mig.type_id for mig in fighters):
        alike = [mig for mig in fighters if mig.type_id == kind]
        count = ceil(len(alike) / most)
        for nth in range(count):
            yield alike[nth * len(alike) // count : (nth + 1) * len(alike) // count]


def formations(fliers: Mapping[int, Flier], migs: Sequence[Mig]) -> list[list[Mig]]:
    """The MiGs grouped by formation, each with its leader first."""
    by_leader: dict[int, list[Mig]] = {mig.number: [mig] for mig in migs if _leads(fliers, mig)}
    for mig in migs:
        if mig.number in fliers and not _leads(fliers, mig):
            by_leader[fliers[mig.number].leader].append(mig)
    return list(by_leader.values())


def _leads(fliers: Mapping[int, Flier], mig: Mig) -> bool:
    return mig.number in fliers and fliers[mig.number].leader == mig.number


def follow_leaders(fliers: Mapping[int, Flier], migs: Sequence[Mig]) -> None:
    """A formation picks and fires on its leader's Style, or one sooner under an ace, until he is hit."""
    for leader, *others in formations(fliers, migs):
        pilot, style, _ = fliers[leader.number]
        sooner = 1 if pilot is Pilot.ACE else 0
        lead = _STYLES[max(0, _STYLES.index(style) - sooner)]
        for mig in (leader, *others):
            mig.style = lead if leader.condition is Condition.INTACT else fliers[mig.number].style
