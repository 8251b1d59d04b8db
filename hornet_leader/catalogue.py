"""What can be played."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from bot.campaigns.catalogue import listing
from bot.campaigns.definition import GameDefinition
from bot.games import built_in_definitions
from bot.services.packs import with_pack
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
    sides: tuple[str, ...] = ()


def campaigns(*, packs: Packs = ()) -> list[Campaign]:
    """Raises ValueError for a pack that cannot be used."""
    return [
        Campaign(
            id=scenario.id,
            ruleset=scenario.ruleset,
            name=scenario.name,
            tier=scenario.tier.value,
            missions=scenario.missions,
            kind=scenario.kind.value,
            optional_rules=tuple(definition.ruleset.optional_rules),
            sides=tuple(definition.ruleset.sides),
        )
        for definition, scenario in listing(_boxes(packs))
    ]


def box_of(campaign: str, packs: Packs) -> GameDefinition:
    for definition, scenario in listing(_boxes(packs)):
        if scenario.id == campaign:
            return definition
    raise ValueError(f"There is no campaign with the id {campaign!r}. `campaigns()` lists them.")


def _boxes(packs: Packs) -> Iterable[GameDefinition]:
    definitions = built_in_definitions()
    for path in [packs] if isinstance(packs, str | PathLike) else packs:
        definition = with_pack(definitions, open_pack(Path(path)))
        definitions[definition.ruleset.id] = definition
    return definitions.values()
