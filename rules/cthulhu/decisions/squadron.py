"""Choosing the squadron."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Subject, Topic, of_kind
from rules.core.prose import grouped, listed, signed
from rules.cthulhu.campaign import squadron
from rules.cthulhu.decisions.labels import SQUADRON
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Enlist, Muster
from rules.cthulhu.model.pilots import new_pilot
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Rank
from rules.cthulhu.model.wording import aircraft_name, ratings


def squadron_decision(content: Content, state: Campaign) -> Decision:
    table = content.lengths[state.length]
    cost = partial(squadron.aircraft_cost, content, state)

    def describe_method(order: Muster) -> Label:
        if order.at_random:
            return Label("Let the dice choose", f"{signed(table.random_squadron)} SO", aliases=("random",))
        return Label("We pick each pilot", aliases=("choose",), idle=True)

    def describe(rank: Rank, order: Enlist) -> Label:
        pilot, price = new_pilot(content, order.pilot, rank), cost(order.pilot)
        aircraft = content.aircraft[pilot.aircraft]
        facts = [aircraft_name(aircraft)]
        if price:
            facts.append(f"costs {price} SO" if price > 0 else f"earns {-price} SO")
        if aircraft.payload:
            facts.append(f"carries {aircraft.payload} WP")
        facts.append(ratings(pilot))
        if not pilot.drone:
            facts.append(f"Okay to {pilot.rating.okay} Stress")
        return Label(pilot.name, ", ".join(facts))

    def refuse(rank: Rank, chosen: list[str], order: Enlist) -> Refusal | None:
        return squadron.enlistment_refusal(content, state, order.pilot, rank, chosen, state.log.so)

    def form() -> Form:
        method = yield Question(Topic.PLAN, SQUADRON, "Who chooses", [Muster(False), Muster(True)], describe_method)
        if method.at_random:
            return
        chosen: list[str] = []
        pool = sorted(squadron.pool(content, state), key=lambda pilot: abs(cost(pilot)))
        for place, rank in enumerate(table.squadron):
            order = yield Question(
                Topic.PLAN,
                Subject(f"rank.{rank}", f"{rank.label} pilots"),
                f"{rank.label} {table.squadron[: place + 1].count(rank)}",
                [Enlist(place, pilot) for pilot in pool],
                partial(describe, rank),
                partial(refuse, rank, chosen),
            )
            chosen = [*chosen, order.pilot]

    def rank_changes_before(place: int) -> int:
        return sum(table.squadron[at] is not table.squadron[at + 1] for at in range(place))

    def canonical(orders: Orders) -> Orders:
        """Neighbouring places of one rank go cheapest first, so that each can still be afforded in its turn."""
        picks = of_kind(orders, Enlist)
        picks.sort(key=lambda pick: (rank_changes_before(pick.place), cost(pick.pilot), pick.pilot))
        return [orders[0], *(Enlist(place, pick.pilot) for place, pick in enumerate(picks))]

    def so_left(orders: Orders) -> int:
        return state.log.so - sum(cost(pick.pilot) for pick in of_kind(orders, Enlist))

    def summary(orders: Orders) -> Iterator[str]:
        cards = [content.pilots[pick.pilot] for pick in of_kind(orders, Enlist)]
        for aircraft, names in grouped(
            (card.call_sign, aircraft_name(content.aircraft[card.aircraft])) for card in cards
        ):
            yield f"{aircraft}: {listed(names)}"
        yield f"{so_left(orders)} SO left" if cards else f"A random squadron, and {table.random_squadron} more SO"

    question = "Who sails with the carrier?"
    return Decision("muster", "The squadron", question, form, canonical=canonical, summary=summary)
