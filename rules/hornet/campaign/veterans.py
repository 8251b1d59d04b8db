"""§18.0, a house rule: the squadron between two campaigns, of one Tour of Duty or of two deployments."""

from collections.abc import Sequence

from rules.core.codec import adapter
from rules.core.deeds import Veteran
from rules.hornet.model.squadron import Career, Squadron

MAX_VETERANS = 100


def refit(squadron: Squadron) -> None:
    """Everyone rests, and all losses are made good: the new aviators report as the next campaign opens."""
    for career in squadron.serving:
        career.shaken, career.grounded, career.in_a_row = False, 0, 0
    for jet in squadron.jets:
        jet.restore()
    squadron.replacements = [0] * len(squadron.replacements)


def veterans_of(squadron: Squadron) -> list[Veteran]:
    return [adapter(Career).dump_python(career, mode="json") for career in squadron.serving]


def enlist(squadron: Squadron, veterans: Sequence[Veteran]) -> None:
    """They take the place of a fresh squadron's aviators, and new ones fill the gaps."""
    careers: list[Career] = adapter(list[Career]).validate_python(veterans)
    if len({career.id for career in careers if career.lost is None}) != len(careers) or len(careers) > MAX_VETERANS:
        raise ValueError("the veterans are too many, or one of them is lost or is listed twice")
    squadron.replacements = [0] * (len(squadron.aviators) - len(careers))
    squadron.aviators = careers
    refit(squadron)
