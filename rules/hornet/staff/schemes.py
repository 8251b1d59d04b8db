"""Ways of flying a mission, and what each is worth to the campaign."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from math import exp
from operator import attrgetter
from statistics import NormalDist

from rules.hornet.decisions.loadouts import Role
from rules.hornet.mission.preflight import flight_sizes, size_adjustment
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import HARM
from rules.hornet.staff import stakes
from rules.hornet.staff.dilemmas import Forecast
from rules.hornet.staff.estimates import Estimate, Estimator

FATIGUE = 0.035
"""Campaign Points that each Hornet flown costs the missions to come, in a fresh squadron."""
LAST_CHANCE = 3.0
"""Campaign Points that the staff would give to turn the last mission's result into a win."""
LOSSES_PER_RISK = 0.11
WEAR_PER_RISK = 0.25
BLUR_BELOW, BLUR_ABOVE = 3.6, 2.4
"""A level of success begins to count this many Mission Points short of it, and counts in full this many past it."""


@dataclass(slots=True)
class Scheme:
    """One way of flying a mission: the flight's size, its escorts, the strikers' role and where they start."""

    size: int
    escorts: int
    role: Role
    harms: int
    """The HARMs on each striker."""
    start: Area

    points: float = 0
    """Mission Points expected."""
    risk: float = 0
    surplus: float = 0
    worth: float = 0
    """Campaign Points expected, less what it costs the squadron."""

    @property
    def forecast(self) -> Forecast:
        """Its wear is that of the enemy's fire alone, whoever flies."""
        loss = 1 - exp(-LOSSES_PER_RISK * self.risk)
        return Forecast(NormalDist().cdf(self.surplus), loss, self.points, WEAR_PER_RISK * self.risk)


def schemes(content: BaseContent, mission: Mission) -> list[Scheme]:
    """Every scheme worth considering for the mission, best first."""
    estimator = Estimator(content, mission)
    scorer = _SchemeScorer(content, mission)
    found = [scorer.weigh(scheme, _estimate(estimator, scheme)) for scheme in _candidates(mission, estimator)]
    return sorted(found, key=attrgetter("worth"), reverse=True)


def reweighed(estimator: Estimator, scheme: Scheme) -> Scheme:
    """A copy of a scheme, with another estimator's figures."""
    return _SchemeScorer(estimator.content, estimator.mission).weigh(replace(scheme), _estimate(estimator, scheme))


def _estimate(estimator: Estimator, scheme: Scheme) -> Estimate:
    if estimator.mission.air_only:
        return estimator.air_only(scheme.size)
    return estimator.strike(scheme.size - scheme.escorts, scheme.escorts, scheme.role, scheme.harms, scheme.start)


def _candidates(mission: Mission, estimator: Estimator) -> Iterator[Scheme]:
    if mission.air_only:
        yield from (Scheme(size, size, Role.ESCORT, 0, Area.AIR_COMBAT) for size in flight_sizes(mission))
        return
    # Wherever MiGs are likely, a flight of more than one Section gives at least one to the escort.
    fewest_escorts = 2 if estimator.migs >= 2 else 0
    most_escorts = 2 * int((estimator.migs + 2.5) / 3)
    sizes, harms_left = flight_sizes(mission), estimator.armoury.left(HARM)
    flights = [
        (size, escorts)
        for size in sizes
        for escorts in range(min(fewest_escorts, size - 2), min(most_escorts, size - 2) + 1, 2)
    ]
    for role in (Role.STRIKE, Role.STAND_OFF, Role.ANTI_SHIP):
        if not role.suits(mission):
            continue
        start = _start(mission, estimator, role)
        for harms in range(1 if role is Role.ANTI_SHIP else 3):
            if estimator.wishes(role, harms).count(HARM) < harms:
                break
            for size, escorts in flights:
                if harms * (size - escorts) <= harms_left:
                    yield Scheme(size, escorts, role, harms, start)


def _start(mission: Mission, estimator: Estimator, role: Role) -> Area:
    """The start area on the safest side: its Approach, or its Pre-Approach under a long-range SAM or for Harpoons."""
    attempts = estimator.attempts
    lanes = list(zip(APPROACHES, PRE_APPROACHES, strict=True))
    if role is Role.ANTI_SHIP:
        return min(lanes, key=lambda lane: attempts[lane[1]] + 0.3 * attempts[lane[0]])[1]
    approach, outside = min(lanes, key=lambda lane: (bool(mission.sams[lane[0]].long), attempts[lane[0]]))
    return outside if mission.sams[approach].long else approach


class _Ladder:
    """The Campaign Points that Mission Points earn above the lowest level of success.

    A level counts in part when it is near, since kills and losses blur any estimate by a few points. So each is a
    ramp, and their sum is a straight line between one corner and the next.
    """

    def __init__(self, success: Sequence[int], rewards: Sequence[float]) -> None:
        gains = [up - down for down, up in pairwise(rewards)]
        ramps = [(needed - BLUR_BELOW, needed + BLUR_ABOVE, gain) for needed, gain in zip(success, gains, strict=True)]
        self.corners = sorted(corner for foot, top, _ in ramps for corner in (foot, top))
        self.lines = [(0.0, 0.0)]
        """The height at no points and the slope: before the first corner, and then after each."""
        for corner in self.corners:
            passed = sum(gain for _, top, gain in ramps if top <= corner)
            rising = [(foot, gain / (top - foot)) for foot, top, gain in ramps if foot <= corner < top]
            height = passed - sum(foot * slope for foot, slope in rising)
            self.lines.append((height, sum(slope for _, slope in rising)))

    def mean_earned(self, samples: Sequence[float], shift: float) -> float:
        earned = 0.0
        for sample in samples:
            points = sample + shift
            height, slope = self.lines[bisect(self.corners, points)]
            earned += height + slope * points
        return earned / len(samples)


_ladder = lru_cache(maxsize=64)(_Ladder)


class _SchemeScorer:
    """Turns a scheme's estimated Mission Points and risk into Campaign Points, allowing for the missions to come."""

    def __init__(self, content: BaseContent, mission: Mission) -> None:
        self.adjustments = {size: size_adjustment(mission, size) for size in flight_sizes(mission)}
        setup = mission.setup
        to_come = max(0, setup.of - setup.number)
        rewards = [float(level.points) for level in content.scoring.success]
        if not to_come and setup.points_to_win > 0:
            rewards = [reward + LAST_CHANCE * (reward >= setup.points_to_win) for reward in rewards]
        self.floor = rewards[0]
        self.ladder = _ladder(mission.target.success, tuple(rewards))
        self.rate = (content.scoring.success[-1].points - rewards[0]) / max(1, mission.target.success[-1])
        self.scored_share = 1 - stakes.LOSS_TO_THE_CAMPAIGN / max(
            stakes.loss_cost(content), stakes.LOSS_TO_THE_CAMPAIGN
        )

        future = min(1.0, to_come / 3)
        behind = setup.points_to_win > content.scoring.success[-2].points * (to_come + 1)
        self.caution = (0.3 + 0.6 * future) * (0.5 if behind else 1)
        fresh = min(sum(not aviator.shaken for aviator in setup.aviators), len(setup.airframes))
        self.fatigue = FATIGUE * future * len(content.squadron.hornets) / max(fresh, 4)

    def weigh(self, scheme: Scheme, estimate: Estimate) -> Scheme:
        shift = self.adjustments[scheme.size] - 0.7 * self.scored_share * estimate.risk
        scheme.points = shift + sum(estimate.samples) / len(estimate.samples)
        scheme.risk, scheme.surplus = estimate.risk, estimate.surplus
        costs = self.caution * self.rate * estimate.risk + self.fatigue * scheme.size
        scheme.worth = self.floor + self.ladder.mean_earned(estimate.samples, shift) - costs
        return scheme
