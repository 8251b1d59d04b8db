"""One campaign, played vote by vote."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Self

from bot.campaigns.definition import AnyGame
from hornet_leader import saving, telling
from hornet_leader.catalogue import Packs, box_of
from hornet_leader.proposal import Proposal
from rules.core import game, playout
from rules.core.ruleset import SOLE_SEAT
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


@dataclass(frozen=True, slots=True)
class Aviator:
    id: str
    name: str
    record: str
    """Skills, condition and service, in Markdown."""


class Game:
    """A campaign that stands at a vote, or is over. In a game of two sides, the computer plays the other."""

    def __init__(
        self,
        campaign: str,
        *,
        seed: int | str | None = None,
        pace: str = "brisk",
        rules: Iterable[str] = (),
        packs: Packs = (),
        side: str | None = None,
    ) -> None:
        """Raises ValueError for an unknown campaign, pace, optional rule or side, or a pack that cannot be used."""
        definition = box_of(campaign, packs)
        ruleset = definition.ruleset
        rules = [rules] if isinstance(rules, str) else list(dict.fromkeys(rules))
        if unknown := [rule for rule in rules if rule not in ruleset.optional_rules]:
            offer = ", ".join(ruleset.optional_rules) or "none"
            raise ValueError(f"This game has no optional rule {unknown[0]!r}. It has: {offer}.")
        if pace not in list(Pace):
            raise ValueError(f"There is no pace {pace!r}. The paces are: {', '.join(Pace)}.")
        if side is not None and side not in ruleset.sides:
            raise ValueError(f"This game has no side {side!r}. It has: {', '.join(ruleset.sides) or 'none'}.")
        seat = side or next(iter(ruleset.sides), SOLE_SEAT)
        autoplay = AutoplaySettings(Pace(pace), computer=tuple(other for other in ruleset.sides if other != seat))
        dice = saving.dice_after(seed)
        position: AnyGame
        position, events = game.Game.start(
            ruleset, definition.advisor, definition.content, campaign, dice, autoplay, rules=rules, side=seat
        )
        self._resume(saving.Session(definition, position, seat, seed, dice, events))

    def _resume(self, session: saving.Session) -> None:
        self._session = session
        self._view = session.position.view(session.seat)

    def save(self) -> str:
        """The whole game as JSON text, with its cards, its journal and the place that its seed has reached."""
        return saving.written(self._session)

    @classmethod
    def load(cls, data: str | bytes) -> Self:
        """Raises ValueError for anything but a game from `save`, of this release or an earlier one."""
        loaded = cls.__new__(cls)
        loaded._resume(saving.read(data))
        return loaded

    @property
    def over(self) -> bool:
        return self._view.finished

    @property
    def question(self) -> str | None:
        """What the open vote asks. None when the game is over."""
        decision = self._view.decision
        return None if decision is None else decision.question

    @property
    def progress(self) -> Progress:
        now = self._view.progress
        return Progress(now.missions_flown, now.missions, now.points, now.aircraft_lost, now.outcome, now.won)

    @property
    def squadron(self) -> tuple[Aviator, ...]:
        """The aviators now with the squadron."""
        narrator, view = self._session.definition.narrator, self._view
        roster = view.ruleset.roster(view.state)
        return tuple(Aviator(who.id, who.name, telling.markdown(narrator.aviator(view, who.id))) for who in roster)

    def report(self) -> str:
        """What came of the last orders, or at the start the briefing, in Markdown."""
        return telling.report(self._session, self._view)

    def pictures(self) -> dict[str, bytes]:
        """PNG files by name: the report's, and those of the battle and the squadron as they now stand."""
        return {picture.name: picture.draw() for picture in telling.pictures(self._session, self._view)}

    def proposals(self) -> list[Proposal]:
        """The staff's, the best first. Empty when the game is over."""
        if self.over:
            return []
        return [Proposal(idea.title, idea.why, idea.orders, self._view) for idea in self._view.proposals()]

    def odds(self, proposal: Proposal, play_outs: int = 200) -> Odds:
        """Rival proposals meet the same luck, and none of it is the luck that the game will have."""
        self._check(proposal)
        if play_outs < 2:
            raise ValueError(f"Odds need at least 2 play-outs, not {play_outs}.")
        odds = playout.Odds.of(playout.play_out(self._view, proposal._draft, range(play_outs)))
        return Odds(odds.job_done.value, odds.aircraft_lost.value, odds.points.value)

    def play(self, proposal: Proposal) -> None:
        """Carry out the proposal, and run to the next vote."""
        self._check(proposal)
        session, orders = self._session, self._view.canonical(proposal._draft)
        position = session.position.copy()
        if position.ruleset.sides:
            events = position.play_sides({session.seat: orders}, session.dice)
        else:
            events = position.play(orders, session.dice)
        session.position, session.latest = position, len(session.events)
        session.events += events
        self._resume(session)

    def finish(self, policy: Policy) -> Progress:
        """Let the policy answer every vote that is left."""
        while not self.over:
            self.play(policy(self))
        return self.progress

    def journal(self) -> list[dict[str, Any]]:
        """Every event so far that this side may know of, as JSON values."""
        known = (event for event in self._session.events if event.is_seen_by(self._session.seat))
        return [self._view.ruleset.events.dump(event) for event in known]

    def _check(self, proposal: Proposal) -> None:
        if not isinstance(proposal, Proposal):
            raise TypeError(f"Expected a Proposal, not {type(proposal).__name__}.")
        if proposal._position is not self._view:
            raise ValueError("That proposal is not for this game's open vote.")
