"""The parts that the jettison and rescue decisions share."""

from collections.abc import Iterator

from rules.core.decisions import Orders, Refusal
from rules.cthulhu.decisions.salvo import excess_refusal
from rules.cthulhu.mission.spending import loads_spent
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.vocabulary import Occasion
from rules.cthulhu.model.wording import load_tally


def spend_options(flier: Flier, occasion: Occasion, key: str) -> list[Spend]:
    return [Spend(flier.pilot.id, occasion, key, count) for count in range(flier.load[key] + 1)]


def spend_refusal(content: Content, flier: Flier, counters: int, order: Spend) -> Refusal | None:
    """`counters` is how many he has already committed."""
    return excess_refusal(content, flier, counters + order.count)


def spending_summary(content: Content, mission: Mission, verb: str, orders: Orders) -> Iterator[str]:
    spent = loads_spent(orders)
    for pilot, load in spent.items():
        yield f"{mission.flier(pilot).name} {verb} {load_tally(content, load)}"
    if not spent:
        yield "Nothing is given up"
