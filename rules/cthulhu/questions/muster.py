"""Choosing the squadron, and a replacement when none flies the lost pilot's aircraft."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Subject, Topic, of_kind
from rules.core.prose import grouped, listed, signed
from rules.cthulhu import squadron
from rules.cthulhu.content import Content
from rules.cthulhu.orders import Enlist, Muster, Recruit
from rules.cthulhu.pilots import enlist
from rules.cthulhu.questions.labels import SQUADRON
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Rank
from rules.cthulhu.wording import airframe, ratings


def muster_decision(content: Content, state: Campaign) -> Decision:
    table = content.lengths[state.length]
    cost = partial(squadron.cost_of, content, state)

    def describe_method(order: Muster) -> Label:
        if order.at_random:
            return Label("Let the dice choose", f"{signed(table.random_squadron)} SO", aliases=("random",))
        return Label("We pick each pilot", aliases=("choose",), idle=True)

    def describe(rank: Rank, order: Enlist) -> Label:
        pilot, price = enlist(content, order.pilot, rank), cost(order.pilot)
        aircraft = content.aircraft[pilot.aircraft]
        facts = [airframe(aircraft), *[f"{'costs' if price > 0 else 'earns'} {abs(price)} SO"] * bool(price)]
        facts += [f"carries {aircraft.payload} WP"] * bool(aircraft.payload) + [ratings(pilot)]
        facts += [f"Okay to {pilot.rating.okay} Stress"] * (not pilot.drone)
        return Label(pilot.name, ", ".join(facts))

    def refuse(rank: Rank, chosen: list[str], order: Enlist) -> Refusal | None:
        return squadron.enlistment_refusal(content, state, order.pilot, rank, chosen, state.log.so)

    def form() -> Form:
        method = yield Question(Topic.PLAN, SQUADRON, "Who chooses", [Muster(False), Muster(True)], describe_method)
        chosen: list[str] = []
        pool = sorted(squadron.pool(content, state), key=lambda pilot: abs(cost(pilot)))
        for place, rank in enumerate(() if method.at_random else table.squadron):
            order = yield Question(
                Topic.PLAN,
                Subject(f"rank.{rank}", f"{rank.label} pilots"),
                f"{rank.label} {table.squadron[: place + 1].count(rank)}",
                [Enlist(place, pilot) for pilot in pool],
                partial(describe, rank),
                partial(refuse, rank, chosen),
            )
            chosen = [*chosen, order.pilot]

    def canonical(orders: Orders) -> Orders:
        """Neighbouring places of one rank go cheapest first, so that each can still be afforded in its turn."""
        picks = of_kind(orders, Enlist)
        run = [sum(table.squadron[at] is not table.squadron[at + 1] for at in range(pick.place)) for pick in picks]
        picks.sort(key=lambda pick: (run[pick.place], cost(pick.pilot), pick.pilot))
        return [orders[0], *(Enlist(place, pick.pilot) for place, pick in enumerate(picks))]

    def so_left(orders: Orders) -> int:
        return state.log.so - sum(cost(pick.pilot) for pick in of_kind(orders, Enlist))

    def summary(orders: Orders) -> Iterator[str]:
        cards = [content.pilots[pick.pilot] for pick in of_kind(orders, Enlist)]
        for aircraft, names in grouped((card.call_sign, airframe(content.aircraft[card.aircraft])) for card in cards):
            yield f"{aircraft}: {listed(names)}"
        yield f"{so_left(orders)} SO left" if cards else f"A random squadron, and {table.random_squadron} more SO"

    question = "Who sails with the carrier?"
    return Decision("muster", "The squadron", question, form, canonical=canonical, summary=summary)


def recruit_decision(content: Content, state: Campaign) -> Decision | None:
    if not squadron.replacements_due(content, state):
        return None
    anyone, alike = squadron.reserves(content, state)
    if alike:
        return None
    lost = state.pilot(state.vacancies[0])

    def describe(order: Recruit) -> Label:
        card = content.pilots[order.pilot]
        return Label(card.call_sign, content.aircraft[card.aircraft].name)

    def form() -> Form:
        candidates = [Recruit(lost.id, pilot) for pilot in anyone]
        yield Question(Topic.PLAN, SQUADRON, f"In place of {lost.name}", candidates, describe)

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Recruit):
            yield f"{describe(order).text} ({describe(order).hint}) replaces {lost.name}"

    return Decision("recruit", "A replacement", "Who is sent for?", form, standing_order="recruit", summary=summary)
