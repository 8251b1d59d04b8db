"""Odds by playing the mission out, with the real rules and the staff flying the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import fmean
from typing import Any

from rules.core.copying import copied
from rules.core.decisions import Orders
from rules.core.dice import ChanceIntervenes, Dice, NoDice, SharedLuck
from rules.core.game import Game
from rules.core.referee import Referee, completed
from rules.core.ruleset import MissionOutcome, Play


def play_out(game: Game[Any, Any], orders: Orders, seeds: Sequence[int]) -> list[MissionOutcome]:
    """The mission's outcome under each seed, if the open vote is answered with `orders`.

    Rival orders that are given the same seeds meet the same luck, so their difference is known better than either.
    """
    return PlayOuts(game, orders).under(seeds)


class PlayOuts:
    """The play-outs of one answer to the open vote. All that comes before the first die is played only once."""

    def __init__(self, game: Game[Any, Any], orders: Orders) -> None:
        self._game = game
        self._flown = game.ruleset.missions_flown(game.state)
        self._start, self._next_orders = _up_to_the_first_die(game, orders)

    def under(self, seeds: Sequence[int]) -> list[MissionOutcome]:
        return [self._fly(SharedLuck(seed)) for seed in seeds]

    def _fly(self, dice: Dice) -> MissionOutcome:
        game, state = self._game, copied(self._start)
        ruleset, play = game.ruleset, Play(game.content, state, dice, watched=False)
        if self._next_orders is not None:
            ruleset.proceed(play, self._next_orders)
        Referee(ruleset, game.advisor, play, game.autoplay).fly_out(self._flown)
        if ruleset.missions_flown(state) == self._flown:
            return MissionOutcome(job_done=False, aircraft_lost=0, points=0)
        return ruleset.last_mission(game.content, state)


def _up_to_the_first_die(game: Game[Any, Any], draft: Orders) -> tuple[Any, Orders | None]:
    """The state before the phase in which the vote's first die falls, and its orders. None if the vote ends sooner."""
    referee = game.copy().referee(NoDice(), watched=False)
    play = referee.play
    for orders in referee.orders_of_the_vote(lambda decision: decision.canonical(completed(decision, draft))):
        before = copied(play.state)
        try:
            game.ruleset.proceed(play, orders)
        except ChanceIntervenes:
            return before, orders
    return play.state, None


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean, and its standard error."""

    value: float
    error: float

    @classmethod
    def of(cls, sample: Sequence[float]) -> "Estimate":
        # `statistics.stdev` works in fractions, which is ten times as slow, and this runs on the event loop.
        mean, count = fmean(sample), len(sample)
        variance = fsum([(each - mean) ** 2 for each in sample]) / (count - 1)
        return cls(mean, sqrt(variance / count))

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
