"""How a war, or a play-out of its next days, has gone for one side."""

from rules.atlantic.command.model.state import Outlook
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.turn.stops import lead
from rules.atlantic.vocabulary import ISLANDS, TRANSPORTS, Side
from rules.atlantic.war import Ship
from rules.core.ruleset import MissionOutcome


def ships_lost(theatre: CommandTheatre, side: Side, since: int = 0) -> list[Ship]:
    return [ship for ship in theatre.war.sunk[since:] if theatre.group(ship).side is side]


def outcome_of(theatre: CommandTheatre) -> MissionOutcome:
    """NATO's job is to lose no island and no morale, and to land the war's cargo. The Soviets' is to stop it.

    `aircraft_lost` counts the side's capital ships, and `points` is its lead. `wear` is what the fighting fleet has
    paid: the worth of its warships sunk, and a point for each aircraft, as in a carrier's worth.
    """
    war, side, scenario = theatre.war, theatre.state.perspective, theatre.scenario
    at_first = len(ISLANDS) - len(scenario.occupied)
    began = theatre.state.outlook or Outlook(0, 0, at_first, scenario.morale)
    # A long war has time to win an island back, so there the job is to lose no more.
    to_hold = began.islands if theatre.campaign_game else at_first
    has_held = sum(war.bases[key].holder is Side.NATO for key in ISLANDS) >= to_hold
    has_fed = war.morale == began.morale and war.delivered >= scenario.cargo_goal * scenario.cargo_points
    lost = [ship for ship in ships_lost(theatre, side, began.sunk) if theatre.model(ship).hull not in TRANSPORTS]
    return MissionOutcome(
        job_done=(has_held and has_fed) == (side is Side.NATO),
        aircraft_lost=sum(theatre.worth(ship) >= theatre.card.command.heavy_loss for ship in lost),
        points=lead(theatre, side),
        wear=sum(map(theatre.worth, lost)) + theatre.commands[side].aircraft_lost,
    )
