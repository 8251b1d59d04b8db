"""One campaign, played vote by vote."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from bot.campaigns.definition import AnyGame
from hornet_leader.catalogue import Packs, box_of
from hornet_leader.proposal import Proposal
from rules.core import game, playout
from rules.core.dice import SeededDice, SystemDice
from rules.core.standing import AutoplaySettings, Pace

Policy = Callable[["Game"], Proposal]
"""Answers the game's open vote."""


@dataclass(frozen=True, slots=True)
class Progress:
    missions_flown: int
    missions: int
    points: int
    aircraft_lost: int
    outcome: str | None
    won: bool


@dataclass(frozen=True, slots=True)
class Odds:
    """How the mission ends, on average, if the staff flies the rest of it."""

    success: float
    loss: float
    points: float


class Game:
    """A campaign that stands at a vote, or is over."""

    def __init__(
        self,
        campaign: str,
        *,
        seed: int | str | None = None,
        pace: str = "brisk",
        rules: Iterable[str] = (),
        packs: Packs = (),
    ) -> None:
        """Raises ValueError for an unknown campaign, pace or optional rule, or a pack that cannot be used."""
        definition = box_of(campaign, packs)
        rules = [rules] if isinstance(rules, str) else list(dict.fromkeys(rules))
        if unknown := [rule for rule in rules if rule not in definition.ruleset.optional_rules]:
            offer = ", ".join(definition.ruleset.optional_rules) or "none"
            raise ValueError(f"This game has no optional rule {unknown[0]!r}. It has: {offer}.")
        if pace not in list(Pace):
            raise ValueError(f"There is no pace {pace!r}. The paces are: {', '.join(Pace)}.")
        self._dice = SystemDice() if seed is None else SeededDice(seed)
        self._position: AnyGame
        self._position, self._events = game.Game.start(
            definition.ruleset,
            definition.advisor,
            definition.content,
            campaign,
            self._dice,
            AutoplaySettings(Pace(pace)),
            rules=rules,
        )

    @property
    def over(self) -> bool:
        return self._position.ruleset.finished(self._position.state)

    @property
    def question(self) -> str | None:
        """What the open vote asks. None when the game is over."""
        decision = self._position.decision
        return None if decision is None else decision.question

    @property
    def progress(self) -> Progress:
        now = self._position.progress
        return Progress(now.missions_flown, now.missions, now.points, now.aircraft_lost, now.outcome, now.won)

    def proposals(self) -> list[Proposal]:
        """The staff's, the best first. Empty when the game is over."""
        if self.over:
            return []
        return [Proposal(idea.title, idea.why, idea.orders, self._position) for idea in self._position.proposals()]

    def odds(self, proposal: Proposal, play_outs: int = 200) -> Odds:
        """Rival proposals meet the same luck, and none of it is the luck that the game will have."""
        self._check(proposal)
        if play_outs < 2:
            raise ValueError(f"Odds need at least 2 play-outs, not {play_outs}.")
        odds = playout.Odds.of(playout.play_out(self._position, proposal._draft, range(play_outs)))
        return Odds(odds.job_done.value, odds.aircraft_lost.value, odds.points.value)

    def play(self, proposal: Proposal) -> None:
        """Carry out the proposal, and run to the next vote."""
        self._check(proposal)
        position = replace(self._position, state=game.clone(self._position.state))
        self._events += position.play(position.canonical(proposal._draft), self._dice)
        self._position = position

    def finish(self, policy: Policy) -> Progress:
        """Let the policy answer every vote that is left."""
        while not self.over:
            self.play(policy(self))
        return self.progress

    def journal(self) -> list[dict[str, Any]]:
        """Every event so far, as JSON values."""
        return [self._position.ruleset.events.dump(event) for event in self._events]

    def _check(self, proposal: Proposal) -> None:
        if not isinstance(proposal, Proposal):
            raise TypeError(f"Expected a Proposal, not {type(proposal).__name__}.")
        if proposal._position is not self._position:
            raise ValueError("That proposal is not for this game's open vote.")
