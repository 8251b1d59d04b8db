"""Aircraft Placement and Displacement, by the 20-sided die."""

from rules.core.decisions import Orders, of_kind
from rules.core.rolls import Roll
from rules.cthulhu.mission import enemies, phobias
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import D20
from rules.cthulhu.model.mission import Flier
from rules.cthulhu.model.orders import Enter
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import Altitude, Side, Timing


def place_at_random(play: CampaignPlay, flier: Flier, displaced: bool) -> None:
    """Put an aircraft wherever the 20-sided die says."""
    roll = Roll.of(play.dice.roll("displacement" if displaced else "placement", len(D20)), "Placement")
    flier.came_from = flier.area if displaced else None
    flier.area = D20[roll.die - 1]
    play.events.append(events.Placed(flier.who, flier.area, displaced, roll))


def place_flight(play: CampaignPlay, orders: Orders) -> Phase:
    """Roll for each aircraft's starting area. Each starts High, unless its pilot's phobia bars that."""
    mission = play.state.current
    for flier in mission.flying:
        place_at_random(play, flier, displaced=False)
        flier.altitude = Altitude.LOW if phobias.altitude_refusal(flier.pilot, Altitude.HIGH) else Altitude.HIGH
    mission.on_display = True
    return Phase.ENTRY


def set_altitudes(play: CampaignPlay, orders: Orders) -> Phase:
    """Set the starting altitudes that were ordered, and then draw the Bandits."""
    mission = play.state.current
    for order in of_kind(orders, Enter):
        mission.flier(order.pilot).altitude = order.altitude
    enemies.deploy(play, Side.BANDIT)
    mission.leg = Timing.OVER_TARGET
    return Phase.EVENT
