"""Odds by playing the mission out, with the real rules and the staff flying the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from rules.core.copying import copied
from rules.core.decisions import Orders
from rules.core.dice import Dice, SharedLuck
from rules.core.game import Game
from rules.core.referee import Referee
from rules.core.ruleset import MissionOutcome, Play


def play_out(game: Game[Any, Any], orders: Orders, seeds: Sequence[int]) -> list[MissionOutcome]:
    """The mission's outcome under each seed, if the open vote is answered with `orders`.

    Rival orders that are given the same seeds meet the same luck, so their difference is known better than either.
    """
    # No die falls inside a vote, so its answers are the same in every play-out.
    answers = game.answers(orders)
    return [_fly(game, copied(game.state), iter(answers), SharedLuck(seed)) for seed in seeds]


def _fly(game: Game[Any, Any], state: Any, answers: Iterator[Orders], dice: Dice) -> MissionOutcome:
    ruleset = game.ruleset
    referee = Referee(ruleset, game.advisor, Play(game.content, state, dice, watched=False), game.autoplay)
    flown = ruleset.missions_flown(state)
    referee.answer_vote(lambda decision: next(answers))
    referee.fly_out(flown)
    if ruleset.missions_flown(state) == flown:
        return MissionOutcome(job_done=False, aircraft_lost=0, points=0)
    return ruleset.last_mission(game.content, state)


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean, and its standard error."""

    value: float
    error: float

    @classmethod
    def of(cls, sample: Sequence[float]) -> "Estimate":
        return cls(fmean(sample), stdev(sample) / sqrt(len(sample)))

    @property
    def significant(self) -> bool:
        """Whether it is more than two standard errors from zero."""
        return abs(self.value) > 2 * self.error


@dataclass(frozen=True, slots=True)
class Odds:
    job_done: Estimate
    aircraft_lost: Estimate
    """The chance of losing at least one."""
    points: Estimate
    wear: Estimate = Estimate(0, 0)

    @classmethod
    def of(cls, outcomes: Sequence[MissionOutcome]) -> "Odds":
        return cls(*(Estimate.of(column) for column in zip(*map(_measures, outcomes), strict=True)))

    @classmethod
    def difference(cls, outcomes: Sequence[MissionOutcome], others: Sequence[MissionOutcome]) -> "Odds":
        """How far one set of orders is ahead of another that was played out on the same seeds."""
        gaps = [
            [mine - theirs for mine, theirs in zip(_measures(one), _measures(other), strict=True)]
            for one, other in zip(outcomes, others, strict=True)
        ]
        return cls(*(Estimate.of(column) for column in zip(*gaps, strict=True)))


def _measures(outcome: MissionOutcome) -> tuple[float, ...]:
    return float(outcome.job_done), float(outcome.aircraft_lost > 0), float(outcome.points), outcome.wear
