"""The staff's plans for a mission."""

from collections.abc import Iterator

from rules.core.decisions import Advice
from rules.core.prose import counted, signed
from rules.hornet.aircraft import Aviator, Hornet
from rules.hornet.areas import Area
from rules.hornet.arming import Armoury
from rules.hornet.content import Content
from rules.hornet.mission import Mission
from rules.hornet.orders import FlightSize
from rules.hornet.preflight import orders_for, size_adjustment
from rules.hornet.staff.loadouts import Role, arm, wish_list
from rules.hornet.staff.schemes import Scheme, schemes

SCRUB = Advice("Scrub the mission", "It promises little, and everyone gets a rest.", [FlightSize(0)])


def plans(content: Content, mission: Mission) -> Iterator[Advice]:
    """The best scheme of each idea, best first."""
    offered: list[str] = []
    for scheme in schemes(content, mission):
        if scheme.worth < content.scoring.scrub and SCRUB.title not in offered:
            offered.append(SCRUB.title)
            yield SCRUB
        title, why = _idea(mission, scheme)
        if title not in offered:
            offered.append(title)
            yield Advice(title, why, orders_for(mission, flight_for(content, mission, scheme)))
    if SCRUB.title not in offered:
        yield SCRUB


def _idea(mission: Mission, scheme: Scheme) -> tuple[str, str]:
    hornets = counted(scheme.size, "Hornet")
    points = size_adjustment(mission, scheme.size)
    if scheme.size < mission.target.hornets:
        return "Fly light for the bonus", f"Only {hornets}: {signed(points)} points, and more aviators rest."
    if scheme.size > mission.target.hornets:
        return "Go in force", f"{hornets} cost {signed(points)} points, but leave less to luck."
    if scheme.role is Role.ESCORT:
        return "Meet them as briefed", f"{hornets}, with the best dogfighters who are fresh."
    if scheme.role is Role.ANTI_SHIP:
        return "Harpoons from long range", f"{hornets}. Harpoons reach the ships from outside their defences."
    if scheme.role is Role.STAND_OFF:
        return "Stand off with Mavericks", f"{hornets}. Fewer hits than bombs, but nobody crosses the Target Area."
    if scheme.harms:
        return "Clear a lane, then bomb", f"{hornets}. HARMs thin out the SAMs before the bombers go in."
    return "Go in heavy with bombs", f"{hornets}. No HARMs: all the weight goes to the Target."


def _freshness(aviator: Aviator) -> float:
    return -0.4 * aviator.in_a_row - (3 if aviator.shaken else 0)


def flight_for(content: Content, mission: Mission, scheme: Scheme) -> list[Hornet]:
    """Strikers first, so that they have the pick of the counters."""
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
