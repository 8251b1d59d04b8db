"""The staff's plans for a mission."""

from collections.abc import Iterator

from rules.core.decisions import Advice
from rules.core.prose import counted, signed
from rules.hornet.decisions.loadouts import Role, arm, wish_list
from rules.hornet.mission.arming import Armoury
from rules.hornet.mission.preflight import orders_for, size_adjustment
from rules.hornet.model.aircraft import Aviator, Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import FlightSize
from rules.hornet.staff.schemes import Scheme, schemes

SCRUB = Advice("scrub-mission", "Scrub the mission", "It promises little, and everyone gets a rest.", [FlightSize(0)])
FAR_BEHIND = 1.0
"""Campaign Points by which a third plan may trail the first, and still be proposed."""


def plans(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    """The best scheme of each kind, best first. A scheme that an earlier one beats on every count is left out."""
    offered: list[str] = []
    rivals: list[Scheme] = []
    for scheme in schemes(content, mission):
        if scheme.worth < content.scoring.scrub and SCRUB.id not in offered:
            offered.append(SCRUB.id)
            yield SCRUB
        idea, title, why = _idea(mission, scheme)
        is_hopeless = len(rivals) > 1 and scheme.worth < rivals[0].worth - FAR_BEHIND
        if idea not in offered and not is_hopeless and not any(rival.outclasses(scheme) for rival in rivals):
            offered.append(idea)
            rivals.append(scheme)
            yield Advice(idea, title, why, orders_for(mission, flight_for(content, mission, scheme)))
    if not offered:
        yield SCRUB


_ATTACKS = {
    Role.ESCORT: ("meet-them-as-briefed", "Meet them as briefed", "The best dogfighters who are fresh."),
    Role.ANTI_SHIP: (
        "harpoons-from-long-range",
        "Harpoons from long range",
        "Harpoons reach the ships from outside their defences.",
    ),
    Role.STAND_OFF: (
        "stand-off-with-mavericks",
        "Stand off with Mavericks",
        "Fewer hits than bombs, but Mavericks are fired from an Approach.",
    ),
    Role.STRIKE: ("go-in-heavy-with-bombs", "Go in heavy with bombs", "No HARMs: all the weight goes to the Target."),
}
_SUPPRESSING = {
    Role.STAND_OFF: (
        "stand-off-and-suppress",
        "Stand off and suppress",
        "HARMs for the SAMs, then Mavericks from an Approach.",
    ),
    Role.STRIKE: (
        "clear-lane-then-bomb",
        "Clear a lane, then bomb",
        "HARMs thin out the SAMs before the bombers go in.",
    ),
}


def _idea(mission: Mission, scheme: Scheme) -> tuple[str, str, str]:
    """The id, title and reason of a scheme."""
    hornets = counted(scheme.size, "Hornet")
    points = f"{signed(size_adjustment(mission, scheme.size))} to the score"
    if scheme.size < mission.target.hornets:
        return "fly-light-for-bonus", "Fly light for the bonus", f"Only {hornets}: {points}, and more aviators rest."
    if scheme.size > mission.target.hornets:
        return "go-in-force", "Go in force", f"{hornets}: {points}, but less is left to luck."
    idea, title, why = (_SUPPRESSING if scheme.harms else _ATTACKS)[scheme.role]
    return idea, title, f"{hornets}. {why}"


def _freshness(aviator: Aviator) -> float:
    return -0.4 * aviator.in_a_row - (3 if aviator.shaken else 0)


def flight_for(content: BaseContent, mission: Mission, scheme: Scheme) -> list[Hornet]:
    """The crewed and armed Hornets of a scheme. Strikers are armed first, so they have the pick of the counters."""
    strikers = scheme.size - scheme.escorts
    bombers = sorted(
        mission.setup.aviators, key=lambda aviator: -aviator.ground + 0.2 * aviator.air - _freshness(aviator)
    )
    fighters = sorted(bombers[strikers:], key=lambda aviator: -aviator.air - _freshness(aviator))
    airframes = sorted(mission.setup.airframes, key=lambda airframe: airframe.in_a_row)
    armoury = Armoury(content, mission)
    strike_load = wish_list(content, mission, scheme.role, scheme.harms)
    escort_load = wish_list(content, mission, Role.ESCORT)
    flight = []
    for seat, aviator in enumerate(bombers[:strikers] + fighters[: scheme.escorts]):
        area, wishes = (scheme.start, strike_load) if seat < strikers else (Area.AIR_COMBAT, escort_load)
        flight.append(Hornet(airframes[seat].number, aviator, seat // 2, area, arm(armoury, wishes)))
    return flight
