"""Whole games played by a policy, without the bot."""

import multiprocessing
import random
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from rules.core.advisor import Advisor
from rules.core.decisions import Decision, Order, Orders
from rules.core.dice import SeededDice
from rules.core.events import Event
from rules.core.forms import at_random
from rules.core.game import Game
from rules.core.referee import Player, Referee
from rules.core.ruleset import Progress, Ruleset
from rules.core.standing import AutoplaySettings

T = TypeVar("T")
ResultT = TypeVar("ResultT")

Policy = Callable[[Referee[Any, Any], str], Player]
"""Makes the player of one game, from its referee and its seed."""


def staff_policy(referee: Referee[Any, Any], seed: str) -> Player:
    return referee.staff


def random_policy(referee: Referee[Any, Any], seed: str) -> Player:
    source = random.Random(f"player {seed}")

    def answer(decision: Decision) -> Orders:
        return at_random(decision, source)

    return answer


POLICIES: dict[str, Policy] = {"staff": staff_policy, "random": random_policy}


@dataclass(frozen=True, slots=True)
class Run:
    progress: Progress
    votes: list[int]
    """Mission by mission, the votes that a crew would have taken."""
    events: list[Event]

    @property
    def decisions(self) -> int:
        return sum(self.votes)


@dataclass(frozen=True, slots=True)
class Trial:
    """A scenario and a policy, to be played under many seeds."""

    ruleset: Ruleset[Any, Any]
    advisor: Advisor[Any, Any]
    content: Any
    scenario: str
    policy: Policy = staff_policy
    autoplay: AutoplaySettings = AutoplaySettings()  # noqa: RUF009
    rules: Sequence[str] = ()
    watched: bool = True
    """Whether to keep the events. Without them a game runs much faster, and falls out the same."""
    skips_obvious_votes: bool = False
    """As in a channel, the staff decides where it sees one sensible thing to do. Otherwise the policy always does."""
    side: str | None = None
    """In a game of two sides, the policy's. By default it is the first. The computer plays the other."""

    def run(self, seed: int | str) -> Run:
        game = self._game()
        referee = game.referee(SeededDice(seed), self.watched)
        votes = Counter(self.ruleset.missions_flown(game.state) for _ in self._votes(game, referee, seed))
        return Run(game.progress, list(votes.values()), referee.play.events if self.watched else [])

    def runs(self, seed: int, count: int) -> Iterator[Run]:
        """Many games, on all cores. Each has its own seed, so the results do not depend on the cores."""
        return on_all_cores(self.run, [f"{seed}/{number}" for number in range(count)])

    def positions(self, seed: int | str) -> Iterator[tuple[Game[Any, Any], list[Event]]]:
        """The game itself, not a copy, at each vote and at its end, with the events since the one before."""
        game = self._game()
        referee = game.referee(SeededDice(seed), self.watched)
        for _ in self._votes(game, referee, seed):
            events, referee.play.events = referee.play.events, []
            yield game, events
        yield game, referee.play.events

    def _game(self) -> Game[Any, Any]:
        state = self.ruleset.begin(self.content, self.scenario, "", self.rules)
        seats = self.ruleset.seats(state)
        side = self.side or seats[0]
        self.ruleset.take_side(state, side)
        autoplay = replace(self.autoplay, computer=tuple(seat for seat in seats if seat != side))
        return Game(self.ruleset, self.advisor, self.content, state, autoplay)

    def _votes(self, game: Game[Any, Any], referee: Referee[Any, Any], seed: int | str) -> Iterator[Decision]:
        player = self.policy(referee, str(seed))
        if game.autoplay.computer and self.policy is not staff_policy:
            player = partial(_against_the_computer, game, player)
        while (decision := referee.run_to_vote()) is not None:
            if self.skips_obvious_votes and game.decide_if_obvious(referee):
                continue
            yield decision
            referee.answer_vote(player, decision)


def _against_the_computer(game: Game[Any, Any], player: Player, decision: Decision) -> Orders:
    """The player answers its own seat's questions, and the advisor any other's."""
    orders: list[Order] = []
    for seat in game.seats_asked:
        view = game.view(seat)
        assert view.decision is not None
        is_computer = seat in game.autoplay.computer
        orders += game.advisor.decide(game.content, view.state) if is_computer else player(view.decision)
    return orders


def on_all_cores(work: Callable[[T], ResultT], items: Sequence[T], fewest: int = 16) -> Iterator[ResultT]:
    """`map`, in worker processes unless there are too few items to pay for starting them. All must pickle."""
    if len(items) < fewest:
        yield from map(work, items)
        return
    with multiprocessing.get_context("spawn").Pool(initializer=_leave_interrupts_to_the_parent) as pool:
        yield from pool.imap(work, items, chunksize=min(8, 1 + len(items) // 32))


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
