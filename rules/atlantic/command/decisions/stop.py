"""The one decision of the game: a side's orders at a stop."""

from rules.atlantic.command.decisions import ashore, ports
from rules.atlantic.command.decisions.air import FieldForm, commanded_fields
from rules.atlantic.command.decisions.forces import ForceForm, as_if_at_sea
from rules.atlantic.command.decisions.summary import STAND, summary
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.state import Alert, ForceOrders, NavalState
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.view import view_of
from rules.atlantic.command.model.vocabulary import Cause
from rules.atlantic.vocabulary import BaseId, Side
from rules.core.decisions import Decision, Form, Orders, Shortcut
from rules.core.referee import completed

KIND = "naval-orders"
_TITLES = {
    Cause.OPENING: "Opening orders",
    Cause.ISLAND: "An island falls",
    Cause.LANDING: "A landing",
    Cause.DAMAGE: "Ships hit",
    Cause.CONTACT: "Contact",
    Cause.HOMEWARD: "Turning for home",
    Cause.ARRIVAL: "On station",
    Cause.READY: "Ready to sail",
    Cause.SHORTAGE: "Britain is short",
    Cause.ROUTINE: "Fleet orders",
}


def headline(theatre: CommandTheatre, side: Side, alert: Alert) -> str:
    """An alert in one sentence."""
    subject, area = alert.subject, theatre.area_name(alert.area) if alert.area else ""
    match alert.cause:
        case Cause.OPENING:
            return "The war is about to begin."
        case Cause.ISLAND:
            is_ours = theatre.war.bases[BaseId(subject)].holder is side
            return f"{'We have taken' if is_ours else 'We have lost'} {BaseId(subject).place}."
        case Cause.LANDING:
            return f"Troops have landed on {BaseId(subject).place}."
        case Cause.DAMAGE:
            is_sunk = any(ship.name == subject for ship in theatre.war.sunk)
            return f"{subject} {'has been sunk' if is_sunk else 'is badly hurt'}."
        case Cause.CONTACT:
            contact = theatre.commands[side].contacts.get(subject)
            return f"New contact at {theatre.area_name(contact.area) if contact else area}: {subject}."
        case Cause.HOMEWARD:
            orders = theatre.commands[side].forces.get(subject)
            return f"{subject} turned for home{f', {orders.why}' if orders and orders.why else ''}."
        case Cause.ARRIVAL:
            return f"{subject} reached {area}."
        case Cause.READY:
            return f"{subject} can sail."
        case Cause.SHORTAGE:
            return "Scapa Flow is short, and morale is falling."
        case Cause.ROUTINE:
            return "Nothing is pressing."


def stop_decision(content: NavalContent, state: NavalState) -> Decision:
    """Each side's questions come from its own view, so they are the same in the view and in the true state."""
    sides = list(state.asked)

    def theatre(side: Side) -> CommandTheatre:
        return CommandTheatre(content, view_of(state, side))

    def form() -> Form:
        for side in sides:
            yield from _questions(theatre(side), side)

    def phrases(orders: Orders) -> list[str]:
        return [phrase for side in sides for phrase in summary(theatre(side), side, orders)]

    alert = state.commands[sides[0]].alerts[0]
    question = f"{headline(CommandTheatre(content, state), sides[0], alert)} What are the fleet's orders?"
    decision = Decision(KIND, _TITLES[alert.cause], question, form, summary=phrases)
    decision.shortcuts = lambda _: [Shortcut("stand", "", STAND, tuple(completed(decision, ())), ("carry on",))]
    return decision


def _questions(theatre: CommandTheatre, side: Side) -> Form:
    threats = theatre.known_threats(side)
    for force in theatre.war.afloat(side):
        yield from ForceForm(theatre, force, theatre.orders(force), threats).questions()
    assigned = yield from ports.assignments(theatre, side)
    stores = {key: theatre.war.bases[key].supplies[side] for key in theatre.ports(side)}
    for formation in theatre.formations(side, assigned):
        yield from ForceForm(
            theatre, as_if_at_sea(theatre, side, formation), ForceOrders(), threats, stores
        ).questions()
    for field in commanded_fields(theatre, side):
        yield from FieldForm(theatre, field).questions()
    for question in ashore.island_questions(theatre, side):  # noqa: UP028
        yield question
    yield ashore.airlift_question(theatre, side)
    yield ashore.priority_question(theatre, side)
    yield ashore.report_question(theatre, side)
