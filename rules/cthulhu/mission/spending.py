"""Weapon counters that are given up without a roll: jettisoned, spent on a rescue, or paid for an Event."""

from rules.core.decisions import Orders, of_kind
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Load
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import CampaignPlay
from rules.cthulhu.model.vocabulary import Occasion, Role


def spend_without_rolling(play: CampaignPlay, flier: Flier, load: Load, occasion: Occasion | None) -> None:
    """`occasion` is None when the counters pay for an Event."""
    for weapon, count in load.items():
        flier.spend(weapon, count)
    names = [play.content.weapons[weapon].name for weapon, count in load.items() for _ in range(count)]
    play.events.append(events.WeaponsSpent(flier.who, names, occasion))


def loads_spent(orders: Orders) -> dict[str, Load]:
    """The counters that Spend orders commit, by pilot."""
    found: dict[str, Load] = {}
    for order in of_kind(orders, Spend):
        if order.count:
            found.setdefault(order.pilot, {})[order.weapon] = order.count
    return found


def ground_weapons(content: Content, flier: Flier) -> Load:
    return {key: count for key, count in flier.load.items() if content.weapons[key].role is Role.GROUND}
