"""Choosing the squadron."""

from rules.core.decisions import Orders, Refusal, of_kind
from rules.cthulhu.mission.scenes import board_of
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Enlist, Muster
from rules.cthulhu.model.pilots import Pilot, new_pilot, pilots_in_service
from rules.cthulhu.model.so_points import change_so, so_refusal
from rules.cthulhu.model.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import Rank


def pool(content: Content, state: Campaign) -> tuple[str, ...]:
    """The pilots whose aircraft are in service in the campaign's year."""
    return pilots_in_service(content, content.campaigns[state.card].year)


def aircraft_cost(content: Content, state: Campaign, pilot: str) -> int:
    """The SO points that a pilot's aircraft costs. An old aircraft's cost is negative."""
    return content.aircraft[content.pilots[pilot].aircraft].cost * content.lengths[state.length].cost_multiplier


def enlistment_refusal(
    content: Content, state: Campaign, pilot: str, rank: Rank, chosen: list[str], so: int
) -> Refusal | None:
    """Why a pilot cannot join at this rank. `so` is what the squadron had before any of the `chosen`."""
    card = content.pilots[pilot]
    if pilot in chosen:
        return Refusal(f"{card.call_sign} is already in the squadron.", "Squadron")
    if content.aircraft[card.aircraft].drone and rank is not Rank.AVERAGE:
        return Refusal(f"{card.call_sign} is a drone, which takes an Average pilot's place.", "Squadron")
    return so_refusal(
        aircraft_cost(content, state, pilot), so - sum([aircraft_cost(content, state, other) for other in chosen])
    )


def enlistable(content: Content, state: Campaign, rank: Rank, chosen: list[str], so: int) -> list[str]:
    return [one for one in pool(content, state) if not enlistment_refusal(content, state, one, rank, chosen, so)]


def in_roster_order(content: Content, pilots: list[Pilot]) -> list[Pilot]:
    """Players are given aviators in this order, so fighters come before jammers, drones and support aircraft."""

    def place(pilot: Pilot) -> tuple[bool, bool, int]:
        aircraft = content.aircraft[pilot.aircraft]
        return aircraft.support, aircraft.drone, aircraft.jamming

    return sorted(pilots, key=place)


def choose_squadron(play: CampaignPlay, orders: Orders) -> Phase:
    content, state = play.content, play.state
    table = content.lengths[state.length]
    chosen = [order.pilot for order in of_kind(orders, Enlist)]
    if any(order.at_random for order in of_kind(orders, Muster)):
        change_so(play, table.random_squadron, "a random squadron")
        for rank in table.squadron:
            chosen.append(play.dice.pick("squadron", enlistable(content, state, rank, chosen, state.log.so)))
    pilots = [new_pilot(content, pilot, rank) for pilot, rank in zip(chosen, table.squadron, strict=True)]
    state.pilots = in_roster_order(content, pilots)
    cost = sum(aircraft_cost(content, state, pilot) for pilot in chosen)
    change_so(play, -cost, "the squadron's aircraft" if cost > 0 else "making do with old aircraft")
    if play.watched:
        play.events.append(events.Mustered(board_of(state)))
    return Phase.DAWN
