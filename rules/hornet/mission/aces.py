"""A named ace in the air. All of it is a house rule."""

from collections.abc import Iterator, Sequence

from rules.core.rolls import Modifier
from rules.hornet.model.aircraft import AcePilot, Hornet, Mig
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import ELUSIVE, Ace
from rules.hornet.model.vocabulary import Result, Style

GRUDGE = 1
"""Added to his shots at an aviator whom he has hit before."""


def ace_mig(content: BaseContent, ace: Ace, number: int) -> Mig:
    """His counter: an Aggressive one of his aircraft, under his call sign and with his skill in its values."""
    plain = content.aircraft[ace.aircraft]
    long_range = None if plain.long_range is None else _with_skill(plain.long_range, ace)
    dogfight = tuple(_with_skill(value, ace) for value in plain.dogfight or ())
    own = plain.model_copy(update={"name": ace.call_sign, "long_range": long_range, "dogfight": dogfight})
    return Mig(number, ace.aircraft, own, Style.AGGRESSIVE, -ace.skill, ace=AcePilot(list(ace.hunts)))


def _with_skill(value: int, ace: Ace) -> int:
    # No counter holds more than 20.
    return min(value + ace.skill, 20)


def old_victims(mig: Mig, hornets: Sequence[Hornet]) -> list[Hornet]:
    """Those of these Hornets whose aviators an ace has hit. He picks them before any other."""
    return [hornet for hornet in hornets if hornet.aviator.id in mig.ace.victims] if mig.ace else []


def elusiveness(mig: Mig) -> list[Modifier]:
    return [Modifier("an ace", ELUSIVE)] if mig.ace else []


def grudge(mig: Mig, hornet: Hornet) -> Iterator[Modifier]:
    if old_victims(mig, [hornet]):
        yield Modifier("has hit him before", GRUDGE)


def remember(mig: Mig, hornet: Hornet, result: Result) -> None:
    """An ace remembers whom he has damaged or shot down."""
    if mig.ace and result in (Result.DAMAGED, Result.DESTROYED):
        others = [victim for victim in mig.ace.victims if victim != hornet.aviator.id]
        mig.ace.victims = [*others, hornet.aviator.id]
