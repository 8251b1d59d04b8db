"""What can be played."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from bot.games import open_boxes
from bot.packs import with_pack
from bot.table.box import Box
from bot.table.catalogue import listing
from rules.core.packs import open_pack

Packs = Iterable[str | PathLike[str]]


@dataclass(frozen=True, slots=True)
class Campaign:
    """Something to play: a campaign, a Tour of Duty or the training flight."""

    id: str
    ruleset: str
    name: str
    tier: str
    missions: int
    kind: str
    optional_rules: tuple[str, ...]


def campaigns(*, packs: Packs = ()) -> list[Campaign]:
    """Raises ValueError for a pack that cannot be used."""
    return [
        Campaign(
            id=offering.id,
            ruleset=offering.ruleset,
            name=offering.name,
            tier=offering.tier.value,
            missions=offering.missions,
            kind=offering.kind.value,
            optional_rules=tuple(box.ruleset.optional_rules),
        )
        for box, offering in listing(_boxes(packs))
    ]


def box_of(campaign: str, packs: Packs) -> Box:
    for box, offering in listing(_boxes(packs)):
        if offering.id == campaign:
            return box
    raise ValueError(f"There is no campaign with the id {campaign!r}. `campaigns()` lists them.")


def _boxes(packs: Packs) -> Iterable[Box]:
    boxes = open_boxes()
    for path in [packs] if isinstance(packs, str | PathLike) else packs:
        box = with_pack(boxes, open_pack(Path(path)))
        boxes[box.ruleset.id] = box
    return boxes.values()
