"""The staff's plans for a mission."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.decisions import Advice, Aim, Orders
from rules.core.prose import counted, signed_count
from rules.hornet.decisions.loadouts import Role, arm_alike, wishes_within
from rules.hornet.mission.arming import Armoury
from rules.hornet.mission.preflight import orders_for, size_adjustment
from rules.hornet.model.aircraft import Airframe, Aviator, Hornet
from rules.hornet.model.areas import AIR_COMBAT
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import FlightSize
from rules.hornet.staff import wear
from rules.hornet.staff.dilemmas import Course, Forecast, Scale, argued, contested, few, has_a_sequel
from rules.hornet.staff.estimates import Estimator
from rules.hornet.staff.schemes import Scheme, reweighed, schemes

SCALE = Scale(Forecast(job=0.12, loss=0.09, points=1.8, wear=0.6), max_cost=0.9)
"""Its cost is in Campaign Points."""
SPARING = 8.0
"""The skill that a plan which rests people would give up for each unit of wear."""

_WEAPONS = {Role.ANTI_SHIP: "Harpoons", Role.STAND_OFF: "Mavericks", Role.STRIKE: "bombs"}


def _is_hopeless(content: BaseContent, best: Scheme) -> bool:
    return best.worth < content.scoring.scrub


def plan_orders(content: BaseContent, mission: Mission) -> Orders:
    """The orders of the first of `plans`."""
    found = schemes(content, mission)
    if not found or _is_hopeless(content, found[0]):
        return [FlightSize(0)]
    return orders_for(mission, flight_for(content, mission, found[0]))


def plans(content: BaseContent, mission: Mission, wanted: Sequence[str] = ()) -> Iterator[Advice]:
    """The best scheme, and those that trade some of its worth for another aim. The `wanted` aviators fly in each."""
    found = schemes(content, mission)
    cost = signed_count(content.scoring.scrub, "Campaign Point")
    why = f"{cost}, and everyone rests."
    scrub = Advice("scrub-mission", "Scrub the mission", why, [FlightSize(0)], aim=Aim.SAFETY, gives_up=bool(found))
    if not found:
        yield scrub._replace(why=f"Too few aviators or Hornets are fit to make a Section. {why}")
        return
    is_hopeless = _is_hopeless(content, found[0])
    crew = crew_for(mission, found[0], wanted)
    yield scrub if is_hopeless else _with_orders(content, mission, found[0], crew, _idea(mission, found[0], crew))

    options = list(_options(content, mission, found, wanted))
    courses = [course for course, _, _ in options]
    scale = SCALE.during(mission)
    kept = [] if is_hopeless else contested(courses, scale)
    if len(kept) < 2:
        kept = argued([courses[0], Course(scrub, Forecast(), content.scoring.scrub)], scale, (Aim.JOB, Aim.SAFETY))
    for course in reversed(kept) if is_hopeless else kept:
        flown = [(scheme, crew) for listed, scheme, crew in options if listed.forecast is course.forecast]
        yield _with_orders(content, mission, *flown[0], course.advice) if flown else course.advice


def _options(
    content: BaseContent, mission: Mission, found: Sequence[Scheme], wanted: Sequence[str]
) -> Iterator[tuple[Course, Scheme, list[Aviator]]]:
    """Each scheme with its best crew, and the best scheme with the crew that the mission would wear least."""
    worn = {aviator.id: wear.on_aviator(content, mission, aviator) for aviator in mission.setup.aviators}

    def option(scheme: Scheme, crew: list[Aviator], advice: Advice) -> tuple[Course, Scheme, list[Aviator]]:
        jets = wear.on_airframes(content, mission, _airframes(mission)[: scheme.size])
        forecast = scheme.forecast.plus(Forecast(wear=jets + sum(worn[aviator.id] for aviator in crew)))
        return Course(advice, forecast, scheme.worth), scheme, crew

    for scheme in found:
        if scheme is found[0] or scheme.worth > content.scoring.scrub:
            crew = crew_for(mission, scheme, wanted)
            yield option(scheme, crew, _idea(mission, scheme, crew))
    best, usual = found[0], crew_for(mission, found[0], wanted)
    fresh = crew_for(mission, best, wanted, {key: -SPARING * each for key, each in worn.items()})
    if has_a_sequel(mission) and (resting := [aviator.call_sign for aviator in usual if aviator not in fresh]):
        estimator = Estimator(content, mission)
        estimator.allow_for(usual, fresh, best.size - best.escorts)
        standing_in = few([aviator.call_sign for aviator in fresh if aviator not in usual], "others")
        title = f"Rest {resting[0]} and {len(resting) - 1} more" if len(resting) > 2 else f"Rest {few(resting)}"
        why = f"{_title(best)}, flown by {standing_in} instead."
        yield option(reweighed(estimator, best), fresh, Advice("rest-the-tired", title, why, ()))


def _title(scheme: Scheme) -> str:
    hornets = counted(scheme.size, "Hornet")
    if scheme.role is Role.ESCORT:
        return f"Meet them with {hornets}"
    weapons = f"{'HARMs and ' * bool(scheme.harms)}{_WEAPONS[scheme.role]}"
    if scheme.escorts:
        return f"{scheme.size - scheme.escorts} with {weapons}, {scheme.escorts} as escort"
    return f"{hornets} with {weapons}"


def _idea(mission: Mission, scheme: Scheme, crew: Sequence[Aviator]) -> Advice:
    """A scheme's id, title and description, without its orders."""
    why = f"{crew[0].call_sign} leads"
    if not mission.air_only:
        why += f" from the {scheme.start.label.split()[0]}"
    idea = f"{scheme.role.name.lower()}{'.harms' * bool(scheme.harms)}"
    if adjustment := size_adjustment(mission, scheme.size):
        why += f"; {signed_count(adjustment, 'point')} for the size"
        idea = "fly-light-for-bonus" if scheme.size < mission.target.hornets else "go-in-force"
    return Advice(f"{idea}.{scheme.escorts}", _title(scheme), f"{why}.", (), aim=Aim.POINTS)


def _with_orders(
    content: BaseContent, mission: Mission, scheme: Scheme, crew: Sequence[Aviator], advice: Advice
) -> Advice:
    return advice._replace(orders=orders_for(mission, flight_for(content, mission, scheme, crew)))


def _freshness(aviator: Aviator) -> float:
    return -0.4 * aviator.in_a_row - (3 if aviator.shaken else 0)


def _airframes(mission: Mission) -> list[Airframe]:
    return sorted(mission.setup.airframes, key=lambda airframe: airframe.in_a_row)


def _seated(aviators: Sequence[Aviator], scheme: Scheme, freshness: dict[str, float]) -> list[Aviator]:
    strikers = scheme.size - scheme.escorts
    bombers = sorted(aviators, key=lambda aviator: -aviator.ground + 0.2 * aviator.air - freshness[aviator.id])
    fighters = sorted(bombers[strikers:], key=lambda aviator: -aviator.air - freshness[aviator.id])
    return bombers[:strikers] + fighters[: scheme.escorts]


def crew_for(
    mission: Mission, scheme: Scheme, wanted: Sequence[str] = (), freshness: dict[str, float] | None = None
) -> list[Aviator]:
    """The strikers, then the escorts: those `wanted` who are fit and have a seat, and the best of the rest."""
    fit = {aviator.id: aviator for aviator in mission.setup.aviators}
    seat = partial(_seated, scheme=scheme, freshness=freshness or {key: _freshness(fit[key]) for key in fit})
    crew = seat(mission.setup.aviators)
    if named := [fit[key] for key in dict.fromkeys(wanted) if key in fit]:
        crew = seat([*named, *(aviator for aviator in crew if aviator not in named)][: scheme.size])
    return crew


def flight_for(content: BaseContent, mission: Mission, scheme: Scheme, crew: Sequence[Aviator] = ()) -> list[Hornet]:
    """The crewed and armed Hornets of a scheme. Strikers are armed first, so they have the pick of the counters."""
    strikers = scheme.size - scheme.escorts
    airframes = _airframes(mission)
    armoury = Armoury(content, mission)
    night = mission.setup.briefing.night
    loads = arm_alike(armoury, wishes_within(armoury, night, scheme.role, scheme.harms), strikers)
    loads += arm_alike(armoury, wishes_within(armoury, night, Role.ESCORT), scheme.escorts)
    flight = []
    for seat, aviator in enumerate(crew or crew_for(mission, scheme)):
        area = scheme.start if seat < strikers else AIR_COMBAT
        flight.append(Hornet(airframes[seat].number, aviator, seat // 2, area, loads[seat]))
    return flight
