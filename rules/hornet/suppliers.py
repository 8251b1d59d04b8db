"""Every kind of campaign."""

from rules.core.ruleset import Offering
from rules.hornet.atlantic.supplier import AtlanticWar
from rules.hornet.content import Content
from rules.hornet.decks import TargetDeck, TrainingFlight
from rules.hornet.state import Campaign
from rules.hornet.storm.supplier import DesertStorm
from rules.hornet.tasking import Supplier

SUPPLIERS: dict[str, Supplier] = {
    "target deck": TargetDeck(),
    "desert storm": DesertStorm(),
    "north atlantic": AtlanticWar(),
    "training flight": TrainingFlight(),
}
"""By the name that a saved game knows each by."""


def supplier_of(campaign: Campaign) -> Supplier:
    return SUPPLIERS[campaign.supplier]


def supplied(content: Content) -> dict[str, tuple[str, Offering]]:
    """Each single campaign by its id, with the name of its supplier."""
    return {
        offering.id: (name, offering)
        for name, supplier in SUPPLIERS.items()
        for offering in supplier.offerings(content)
    }
