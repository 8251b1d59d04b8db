"""Which convoys a choice of route can still affect."""

from math import ceil

from rules.atlantic.passage import turns_from_home
from rules.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.atlantic.vocabulary import Duty, Task
from rules.atlantic.war import Force, laden


def laden_convoys(theatre: Theatre) -> list[Force]:
    """The convoys that are on their way to Britain."""
    convoys = [force for force in theatre.war.afloat() if theatre.group(force).duty is Duty.CONVOY]
    return [force for force in convoys if force.task is Task.TRANSPORT and laden(force)]


def has_a_convoy_to_route(theatre: Theatre) -> bool:
    """Whether a laden convoy has yet to pass its turning point, or one may sail before the squadron's next mission."""
    war, scenario = theatre.war, theatre.scenario
    outbound = laden_convoys(theatre)
    if any(not force.routed for force in outbound):
        return True
    refit = theatre.card.ports.refit_days * TURNS_A_DAY
    sailings = [ship.ready for ship in war.in_port if theatre.group(ship).duty is Duty.CONVOY]
    sailings += [
        war.turn + turns_from_home(theatre, force) + refit
        for force in war.afloat()
        if theatre.group(force).duty is Duty.CONVOY and force not in outbound
    ]
    next_mission = min(war.turn + ceil(scenario.turns / scenario.missions), scenario.turns)
    return any(turn <= next_mission for turn in sailings)
