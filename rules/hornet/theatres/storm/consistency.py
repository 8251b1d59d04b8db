"""The checks on Desert Storm's cards that need the rest of the content."""

from collections.abc import Iterator

from rules.core.flaws import Flaw, not_rising
from rules.hornet.model.consistency import effect_flaws, opposition_flaws, target_flaws
from rules.hornet.model.content import BaseContent
from rules.hornet.theatres.storm.cards import desert_storm_card


def storm_flaws(content: BaseContent) -> Iterator[Flaw]:
    card = desert_storm_card(content)
    yield from opposition_flaws(content, ("desert_storm", "enemy"), card.enemy)
    yield from not_rising(("desert_storm", "outcomes"), card.outcomes)
    yield from effect_flaws(content, ("desert_storm", "hussein", "guard"), card.hussein.guard.effects)
    for key, site in card.sites.items():
        place = ("desert_storm", "sites", key)
        yield from target_flaws(content, (*place, "target"), site.target)
        yield from effect_flaws(content, (*place, "reward"), site.reward.effects if site.reward else ())
