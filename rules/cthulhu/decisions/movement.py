"""Where each aircraft moves, and when the flight goes home."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from rules.core.decisions import FLIGHT, Decision, Form, Label, Orders, Question, Refusal, Topic, of_kind
from rules.core.prose import counted
from rules.cthulhu.decisions.attacks import can_score, nothing_to_gain
from rules.cthulhu.decisions.labels import grouped_by_action, place_hint, place_warning, subject
from rules.cthulhu.mission import movement, turns
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Move, Withdraw
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Altitude


def _move_label(mission: Mission, flier: Flier, order: Move) -> Label:
    area, altitude = order.area, order.altitude
    stays = area is flier.area and altitude is flier.altitude
    text = f"{area.brief}, {altitude.label}"
    # A typed order may leave out whatever does not change.
    aliases = [f"{area.label} {altitude}", f"{area.brief} {altitude}"]
    if altitude is flier.altitude:
        aliases += [area.label, area.brief]
    if area is flier.area:
        aliases.append(altitude.value)
    if stays:
        aliases += ["stay", "hold"]
    return Label(
        f"Stay: {text}" if stays else text,
        place_hint(mission, area, altitude),
        warning=place_warning(flier.pilot, altitude),
        aliases=tuple(aliases),
        idle=stays,
    )


@lru_cache(maxsize=1024)
def _moves(pilot: str, places: Sequence[tuple[Area, Altitude]]) -> Sequence[Move]:
    return tuple(Move(pilot, area, altitude) for area, altitude in places)


def move_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if not movement.another_turn_follows(mission):
        return None

    def refuse(flier: Flier, order: Move) -> Refusal | None:
        return movement.move_refusal(mission, flier, order.area, order.altitude)

    def form() -> Form:
        for flier in mission.flying:
            candidates = _moves(flier.pilot.id, movement.destinations(flier))
            describe = partial(_move_label, mission, flier)
            yield Question(Topic.MOVE, subject(flier), "Move", candidates, describe, partial(refuse, flier))

    def summary(orders: Orders) -> Iterator[str]:
        moves = [(mission.flier(order.pilot), order) for order in of_kind(orders, Move)]
        labels = [(flier.name, _move_label(mission, flier, order)) for flier, order in moves]
        yield from grouped_by_action(((name, label.text) for name, label in labels if not label.idle), " to ")
        if all(label.idle for _, label in labels):
            yield "Everyone stays"

    standing = "egress" if nothing_to_gain(content, mission) else None
    question = "Where does each aircraft go?"
    return Decision("move", "Movement", question, form, standing_order=standing, summary=summary)


def withdraw_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if not (movement.another_turn_follows(mission) and turns.may_withdraw(mission)):
        return None

    def describe(order: Withdraw) -> Label:
        if order.leaving:
            return Label("Go home", warning="" if mission.destroyed else "The Target still stands", aliases=("leave",))
        return Label("Fight on", f"{counted(mission.turns - mission.turn, 'turn')} left", aliases=("stay",))

    def form() -> Form:
        yield Question(Topic.MOVE, FLIGHT, "End of the turn", [Withdraw(False), Withdraw(True)], describe)

    def summary(orders: Orders) -> Iterator[str]:
        return (describe(order).text for order in of_kind(orders, Withdraw))

    standing = None if can_score(content, mission) else "egress"
    return Decision("withdraw", "Going home", "Does the flight leave?", form, standing_order=standing, summary=summary)
