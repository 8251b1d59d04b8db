"""When the war stops for a commander, and when it ends. A side's stops depend only on what it knows."""

from rules.atlantic import victory
from rules.atlantic.command.model import events
from rules.atlantic.command.model.scene import scene_of, when
from rules.atlantic.command.model.state import Alert, Fix
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import Cause
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.vocabulary import ISLANDS, Side
from rules.atlantic.war import laden

LAST_DAYS = 4
"""In turns."""
_CAUSES = list(Cause)


def lead(theatre: CommandTheatre, side: Side) -> int:
    """A side's Victory Points less its enemy's, if the war ended now."""
    return victory.score(theatre) * (1 if side is Side.NATO else -1)


def close_turn(referee: CommandReferee) -> None:
    state, turn = referee.state, referee.war.turn
    if referee.watched:
        _plot_truth(referee)
    if turn >= (state.outlook.until if state.outlook else referee.scenario.turns):
        _end_war(referee)
        return
    for side in Side:
        _note_ready_forces(referee, side)
        command = state.commands[side]
        if _needs_a_decision(referee, side):
            command.stops += 1
        elif not command.report_every or turn - command.last_stop < command.report_every:
            continue
        _stop(referee, side)


def _note_ready_forces(referee: CommandReferee, side: Side) -> None:
    turn = referee.war.turn
    if turn and any(ship.ready == turn for ship in referee.war.in_port):
        for name, port, ships in referee.formations(side):
            if any(ship.ready == turn for ship in ships):
                referee.alert(side, Alert(Cause.READY, name, referee.area_of(port)))


def _needs_a_decision(theatre: CommandTheatre, side: Side) -> bool:
    """A war's stops are released evenly, with one in hand, so that a busy start does not use them all.

    On the eve of the last turn only a land battle can still be changed, and in the last days only that or the fate
    of a cargo.
    """
    command, scenario, turn = theatre.commands[side], theatre.scenario, theatre.war.turn
    released = min(scenario.votes, 2 + (scenario.votes - 1) * turn // scenario.turns)
    too_few = 1 if _is_cargo_at_sea(theatre, side) else LAST_DAYS
    is_too_late = scenario.turns - turn <= too_few and not any(theatre.war.bases[key].contested for key in ISLANDS)
    if command.stops >= released or is_too_late:
        return False
    waited = turn - command.last_stop
    if any(alert.urgent for alert in command.alerts):
        return True
    return waited >= (scenario.patience if command.alerts else scenario.silence)


def _is_cargo_at_sea(theatre: CommandTheatre, side: Side) -> bool:
    contacts = theatre.live_contacts(side)
    return any(map(laden, theatre.war.afloat(side))) or any(contact.laden for contact in contacts)


def _stop(referee: CommandReferee, side: Side) -> None:
    command = referee.commands[side]
    command.last_stop = referee.war.turn
    command.alerts.sort(key=lambda alert: (not alert.urgent, _CAUSES.index(alert.cause)))
    command.alerts = command.alerts or [Alert(Cause.ROUTINE)]
    referee.state.asked.append(side)
    if referee.watched:
        referee.record(events.SituationReported(side, scene_of(referee.card, referee.state, side), [*command.alerts]))


def _plot_truth(referee: CommandReferee) -> None:
    war = referee.war
    fixes = [
        Fix(force.side, force.name, referee.duty(force), force.area, len(force.ships), force.tracked > 0)
        for force in war.afloat()
    ]
    holders = {key: war.bases[key].holder for key in ISLANDS}
    referee.record(events.TruthPlotted(war.turn, when(referee.today, war.turn), fixes, holders, victory.score(referee)))


def _end_war(referee: CommandReferee) -> None:
    referee.state.over = True
    tables = referee.card.victory
    for side in Side if referee.watched else ():
        result = victory.result(tables, lead(referee, side))
        referee.record(events.ResultReported(side, scene_of(referee.card, referee.state, side), result))
    winner = next((side for side in Side if lead(referee, side) >= tables.marginal), None)
    referee.record(events.WarOver(winner, victory.score(referee)))
