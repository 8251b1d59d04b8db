"""Altitude on arrival, movement, and when to go home."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import FLIGHT, Decision, Form, Label, Orders, Question, Refusal, Topic, of_kind
from rules.core.prose import counted
from rules.cthulhu import movement, phobias
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Flier, Mission
from rules.cthulhu.orders import Enter, Move, Withdraw
from rules.cthulhu.questions.attack import beyond_hope
from rules.cthulhu.questions.labels import place_hint, place_warning, subject, together
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Altitude


def entry_decision(content: Content, state: Campaign) -> Decision:
    mission = state.current

    def describe(flier: Flier, order: Enter) -> Label:
        hint = place_hint(mission, flier.area, order.altitude)
        return Label(order.altitude.label, hint, warning=place_warning(flier.pilot, order.altitude))

    def refuse(flier: Flier, order: Enter) -> Refusal | None:
        return phobias.altitude_refusal(flier.pilot, order.altitude)

    def form() -> Form:
        for flier in mission.flying:
            candidates = [Enter(flier.pilot.id, altitude) for altitude in Altitude]
            prompt = f"Altitude in the {flier.area.brief}"
            yield Question(
                Topic.MOVE, subject(flier), prompt, candidates, partial(describe, flier), partial(refuse, flier)
            )

    def summary(orders: Orders) -> Iterator[str]:
        return together(((mission.flier(one.pilot).name, one.altitude.label) for one in of_kind(orders, Enter)), ": ")

    return Decision(
        "entry", "Altitude", "Does each aircraft come in High or Low?", form, standing_order="altitude", summary=summary
    )


def _move_label(mission: Mission, flier: Flier, order: Move) -> Label:
    area, altitude = order.area, order.altitude
    stays = (area, altitude) == (flier.area, flier.altitude)
    aliases = [f"{area.label} {altitude}", f"{area.brief} {altitude}"]
    aliases += [area.label, area.brief] * (altitude is flier.altitude) + [altitude.value] * (area is flier.area)
    return Label(
        f"{'Stay: ' * stays}{area.brief}, {altitude.label}",
        place_hint(mission, area, altitude),
        warning=place_warning(flier.pilot, altitude),
        aliases=(*aliases, *("stay", "hold") * stays),
        idle=stays,
    )


def move_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if not movement.moves_matter(mission):
        return None

    def refuse(flier: Flier, order: Move) -> Refusal | None:
        return movement.move_refusal(mission, flier, order.area, order.altitude)

    def form() -> Form:
        for flier in mission.flying:
            candidates = [Move(flier.pilot.id, area, altitude) for area, altitude in movement.places(flier)]
            describe = partial(_move_label, mission, flier)
            yield Question(Topic.MOVE, subject(flier), "Move", candidates, describe, partial(refuse, flier))

    def summary(orders: Orders) -> Iterator[str]:
        moves = [(mission.flier(order.pilot), order) for order in of_kind(orders, Move)]
        labels = [(flier.name, _move_label(mission, flier, order)) for flier, order in moves]
        yield from together(((name, label.text) for name, label in labels if not label.idle), " to ")
        if all(label.idle for _, label in labels):
            yield "Everyone stays"

    standing = "egress" if beyond_hope(content, mission) else None
    question = "Where does each aircraft go?"
    return Decision("move", "Movement", question, form, standing_order=standing, summary=summary)


def withdraw_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if not (movement.moves_matter(mission) and movement.may_withdraw(mission)):
        return None

    def describe(order: Withdraw) -> Label:
        if order.leaving:
            return Label("Go home", warning="" if mission.destroyed else "The Target still stands", aliases=("leave",))
        return Label("Fight on", f"{counted(mission.turns - mission.turn, 'turn')} left", aliases=("stay",))

    def form() -> Form:
        yield Question(Topic.MOVE, FLIGHT, "End of the turn", [Withdraw(False), Withdraw(True)], describe)

    def summary(orders: Orders) -> Iterator[str]:
        return (describe(order).text for order in of_kind(orders, Withdraw))

    return Decision("withdraw", "Going home", "Does the flight leave?", form, standing_order="egress", summary=summary)
