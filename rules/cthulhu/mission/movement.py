"""Movement: the aircraft, and then the Bandits."""

from collections.abc import Sequence
from functools import cache

from rules.core.decisions import Orders, Refusal, of_kind
from rules.cthulhu.mission import enemies, phobias
from rules.cthulhu.mission.enemy_attacks import nearest, possible_victims, reaches
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import NEIGHBOURS, Area, steps_toward
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.orders import Move
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import Altitude, Side


def destinations(flier: Flier) -> Sequence[tuple[Area, Altitude]]:
    """Each area and altitude within one move, beginning with where the aircraft is."""
    return _one_move_from(flier.area, flier.altitude)


@cache
def _one_move_from(start: Area, flown: Altitude) -> Sequence[tuple[Area, Altitude]]:
    altitudes = (Altitude.HIGH, Altitude.LOW) if flown is Altitude.HIGH else (Altitude.LOW, Altitude.HIGH)
    return tuple((area, altitude) for area in (start, *NEIGHBOURS[start]) for altitude in altitudes)


def legal_destinations(mission: Mission, flier: Flier) -> Sequence[tuple[Area, Altitude]]:
    """Only a phobia bars a move."""
    if flier.pilot.phobia not in phobias.OF_PLACES:
        return destinations(flier)
    return [place for place in destinations(flier) if move_refusal(mission, flier, *place) is None]


def move_refusal(mission: Mission, flier: Flier, area: Area, altitude: Altitude) -> Refusal | None:
    pilot = flier.pilot
    return phobias.altitude_refusal(pilot, altitude) or phobias.area_refusal(mission, pilot, area)


def another_turn_follows(mission: Mission) -> bool:
    return mission.turn < mission.turns and bool(mission.flying)


def move(play: CampaignPlay, orders: Orders) -> Phase:
    mission = play.state.current
    for order in of_kind(orders, Move):
        flier = mission.flier(order.pilot)
        if (order.area, order.altitude) != (flier.area, flier.altitude):
            if order.area is not flier.area:
                flier.came_from = flier.area
            flier.area, flier.altitude = order.area, order.altitude
            if play.watched:
                play.events.append(events.Moved(flier.who, flier.area, flier.altitude))
    if another_turn_follows(mission):
        for bandit in enemies.of_side(mission, Side.BANDIT):
            _pursue(play, bandit)
    return Phase.WITHDRAW


def _pursue(play: CampaignPlay, bandit: Enemy) -> None:
    """A Bandit with nobody in range closes on the nearest aircraft, and stops as soon as it has one in range."""
    victims = possible_victims(play.state.current, bandit)
    if not victims:
        return
    start = bandit.area
    goal: Area | None = None
    for _ in range(bandit.card.speed):
        if any(flier.area is bandit.area or reaches(bandit, flier.area, flier.altitude) for flier in victims):
            break
        goal = goal or _area_to_pursue(play, nearest(bandit, victims))
        bandit.area = play.dice.pick("pursuit", steps_toward(bandit.area, goal))
    if bandit.area is not start:
        bandit.came_from = start
        play.events.append(events.BanditMoved(bandit.who, bandit.area))


def _area_to_pursue(play: CampaignPlay, nearest_fliers: list[Flier]) -> Area:
    """A tie between areas is broken at random."""
    area = nearest_fliers[0].area
    if all(flier.area is area for flier in nearest_fliers):
        return area
    return play.dice.pick("quarry", nearest_fliers).area
