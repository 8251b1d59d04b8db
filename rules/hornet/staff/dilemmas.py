"""Which of several courses are worth a vote, what each is the best at, and how its advocate puts it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations
from typing import NamedTuple

from rules.core.decisions import Advice, Aim
from rules.core.prose import listed, percent
from rules.hornet.model.mission import Mission
from rules.hornet.staff import stakes

MAX_COURSES = 3
MAX_NAMES = 2
MAX_WIDENINGS = 3
MIN_HOPE = 0.03
"""The least chance of finishing at which a mission could still be done."""
WEAR = 0.6
"""What a unit of wear costs the missions to come, in Mission Points."""
_COUNTS = {Aim.JOB: (0, 1), Aim.SAFETY: (1, -1), Aim.POINTS: (2, 1), Aim.REST: (3, -1)}
"""Each aim's place in a `Forecast`, and whether more is better."""


class Forecast(NamedTuple):
    """What a course promises, on each count that a commander cares about."""

    job: float = 0
    """The chance of finishing it."""
    loss: float = 0
    """The chance of losing a Hornet."""
    points: float = 0
    wear: float = 0

    def on(self, aim: Aim) -> float:
        """How well it serves an aim. More is better."""
        place, sign = _COUNTS[aim]
        return sign * self[place]

    def plus(self, other: "Forecast", times: float = 1) -> "Forecast":
        job, loss, points, wear = other
        return Forecast(
            self.job + times * job, self.loss + times * loss, self.points + times * points, self.wear + times * wear
        )

    def worth(self, mission: Mission) -> float:
        """Its Mission Points, less what it costs the missions to come."""
        later = stakes.LOSS_TO_THE_CAMPAIGN * self.loss + WEAR * self.wear
        return self.points - (later if has_a_sequel(mission) else 0)


def has_a_sequel(mission: Mission) -> bool:
    return mission.setup.number < mission.setup.of


@dataclass(frozen=True, slots=True)
class Scale:
    """How the courses of one kind of decision are compared."""

    margins: Forecast
    """The least lead that is worth arguing over, on each count."""
    max_cost: float
    """How far a rival's worth may fall short of the favourite's. A second rival's may fall half as far."""
    aims: tuple[Aim, ...] = tuple(Aim)
    changes: bool = False
    """The forecasts are changes to the mission's outlook, so only their differences can be told."""
    unit: str = "points"
    """Empty where the points are the staff's own measure, which is not told."""

    def during(self, mission: Mission) -> "Scale":
        """Nobody needs sparing for the next mission when there is none."""
        return self if has_a_sequel(mission) else self.without(Aim.REST)

    def without(self, aim: Aim) -> "Scale":
        return replace(self, aims=tuple(each for each in self.aims if each is not aim))

    def widened(self) -> "Scale":
        """For a vote that must be held: smaller leads count, and dearer rivals are heard."""
        return replace(self, margins=Forecast().plus(self.margins, 0.6), max_cost=1.3 * self.max_cost)

    def lead(self, one: Forecast, other: Forecast, aim: Aim) -> float:
        """How far one course is ahead of another, in margins."""
        return (one.on(aim) - other.on(aim)) / abs(self.margins.on(aim))

    def is_a_trade(self, one: Forecast, other: Forecast) -> bool:
        leads = [self.lead(one, other, aim) for aim in self.aims]
        return max(leads) >= 1 and min(leads) <= -1


class Course(NamedTuple):
    advice: Advice
    """Its `why` says only what is done."""
    forecast: Forecast
    worth: float


IN_FLIGHT = Scale(Forecast(job=0.035, loss=0.025, points=0.35, wear=0.1), max_cost=4.5)


def _aims(forecasts: Sequence[Forecast], scale: Scale) -> tuple[Aim, ...] | None:
    """A different aim for each course, at which it is the best. None if there is no such sharing."""

    def narrowest_leads(aims: Sequence[Aim]) -> list[float]:
        return sorted(
            min(scale.lead(own, other, aim) for other in forecasts if other is not own)
            for own, aim in zip(forecasts, aims, strict=True)
        )

    best = max(permutations(scale.aims, len(forecasts)), key=narrowest_leads, default=None)
    return best if best and narrowest_leads(best)[0] >= 0.5 else None


def shortlist(courses: Sequence[Course], scale: Scale, needs_a_rival: bool = False) -> list[Course]:
    """The favourite, which comes first, and the worthiest rivals that gain on one count and pay on another."""
    for _ in range(MAX_WIDENINGS + 1 if needs_a_rival else 1):
        kept = [courses[0]]
        for course in sorted(courses[1:], key=lambda course: -course.worth):
            if len(kept) == MAX_COURSES or course.worth < kept[0].worth - scale.max_cost / len(kept):
                break
            is_new = all(course.advice.id != other.advice.id for other in kept)
            trades = is_new and all(scale.is_a_trade(course.forecast, other.forecast) for other in kept)
            if trades and _aims([each.forecast for each in (*kept, course)], scale):
                kept.append(course)
        if len(kept) > 1:
            return argued(kept, scale)
        scale = scale.widened()
    return kept


def contested(courses: Sequence[Course], scale: Scale) -> list[Course]:
    """Like `shortlist`, for choosing a mission or its plan: failing a clear trade, any lead on any count will do."""
    kept = shortlist(courses, scale, needs_a_rival=True)
    if len(kept) > 1:
        return kept
    first, *others = courses
    for rival in sorted(others, key=lambda course: -course.worth):
        ahead, *_, behind = sorted(scale.aims, key=partial(scale.lead, rival.forecast, first.forecast))
        leads = [scale.lead(rival.forecast, first.forecast, aim) for aim in (ahead, behind)]
        if rival.advice.id != first.advice.id and leads[0] < 0 < leads[1]:
            return argued([first, rival], scale, (ahead, behind))
    return kept


def argued(courses: Sequence[Course], scale: Scale, aims: Sequence[Aim] = ()) -> list[Course]:
    """The courses with their aims, and with what each gains and risks beside the others."""
    forecasts = [course.forecast for course in courses]
    worded = []
    for course, aim in zip(courses, aims or _aims(forecasts, scale) or (), strict=True):
        own, others = course.forecast, [other for other in forecasts if other is not course.forecast]
        runner_up = max(others, key=lambda other: other.on(aim))
        prices = [(other, count) for other in others for count in scale.aims if count is not aim]
        rival, count = min(prices, key=lambda price: scale.lead(own, *price))
        price = f", but {_price(own, rival, count, scale)}" if scale.lead(own, rival, count) < 0 else ""
        why = f"{course.advice.why} {_gain(own, runner_up, aim, scale)}{price}.".lstrip()
        worded.append(course._replace(advice=course.advice._replace(aim=aim, why=why, minor=False)))
    return worded


def in_flight(mission: Mission, courses: Sequence[Course], scale: Scale = IN_FLIGHT) -> Iterator[Advice]:
    """The ideas for a decision over the target. One that gives up the job is marked, and meets one that presses on."""
    scale = scale.during(mission)
    boldest = max(courses, key=lambda course: (course.forecast.job, course.worth))
    if boldest.forecast.job >= MIN_HOPE:
        courses = [
            course._replace(advice=course.advice._replace(gives_up=not course.forecast.job)) for course in courses
        ]
    kept = shortlist(courses, scale)
    if all(course.advice.gives_up for course in kept):
        hopeful = [course for course in courses if course.forecast.job >= MIN_HOPE]
        kept = argued([courses[0], max(hopeful, key=lambda course: course.worth)], scale, (Aim.SAFETY, Aim.JOB))
    elif len(kept) == 1 and kept[0].forecast.job >= MIN_HOPE and not mission.target_destroyed:
        only = kept[0]
        why = f"{only.advice.why} The chance to finish is {about(only.forecast.job)}."
        kept = [only._replace(advice=only.advice._replace(why=why))]
    return (course.advice for course in kept)


def about(chance: float) -> str:
    """An estimated chance, to no more precision than it has."""
    if chance < 0.01:
        return "under 1%"
    if chance > 0.95:
        return "over 95%"
    return f"about {round(100 * chance) if chance < 0.1 else 5 * round(20 * chance)}%"


def _beside(chance: float, other: float) -> str:
    """A chance, with enough precision to tell it from another."""
    if about(chance) != about(other):
        return about(chance)
    return "over 99%" if chance > 0.99 else f"about {percent(chance)}"


def few(names: Sequence[str], noun: str = "Hornets") -> str:
    """The names, or their count where they would not fit in a title."""
    return listed(names) if len(names) <= MAX_NAMES else f"{len(names)} {noun}"


def _amount(value: float) -> str:
    return f"about {abs(value):.0f}" if abs(value) >= 1.5 else f"about {abs(value):.1f}"


def _worn(wear: float) -> str:
    """Wear, counted in aviators Shaken and jets in repair."""
    return "about one aviator or jet" if 0.75 <= wear < 1.5 else f"{_amount(wear)} aviators or jets"


def _gain(own: Forecast, other: Forecast, aim: Aim, scale: Scale) -> str:
    gap = own.on(aim) - other.on(aim)
    match aim:
        case Aim.JOB if scale.changes:
            return f"Adds {about(gap)} to the chance to finish"
        case Aim.JOB:
            return f"Likeliest to finish ({_beside(own.job, other.job)})"
        case Aim.SAFETY if scale.changes:
            return f"Takes {about(gap)} off the risk of a loss"
        case Aim.SAFETY:
            return f"Least risk of a loss ({_beside(own.loss, other.loss)})"
        case Aim.POINTS:
            return f"Earns {_amount(gap)} {scale.unit} more" if scale.unit else "Does most for the war"
        case Aim.REST:
            return f"Spares {_worn(gap)}"


def _price(own: Forecast, other: Forecast, aim: Aim, scale: Scale) -> str:
    gap = other.on(aim) - own.on(aim)
    match aim:
        case Aim.JOB if scale.changes:
            return f"is {about(gap)} less likely to finish"
        case Aim.JOB:
            return f"the chance to finish is {_beside(own.job, other.job)}" if own.job else "gives up the job"
        case Aim.SAFETY if scale.changes:
            return f"adds {about(gap)} to the risk of a loss"
        case Aim.SAFETY:
            return f"the risk of a loss is {_beside(own.loss, other.loss)}"
        case Aim.POINTS:
            return f"earns {_amount(gap)} {scale.unit} fewer" if scale.unit else "does less for the war"
        case Aim.REST:
            return f"wears out {_worn(gap)} more"
