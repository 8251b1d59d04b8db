"""A game of two seats, small enough to hold in the head.

Red and Blue each hide a base in one of four sectors, which a die picks. In each of four rounds both strike a sector at
once, except that in round 3 only Red does. A strike on the enemy's base scores a roll of a six-sided die. Only the
striker learns where he struck and what he scored. The higher score wins, and is told at the end.
"""

import sys
from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from bot.campaigns.definition import GameDefinition
from bot.narration.markup import escape
from bot.narration.narrator import Narrator, Post, RuleTopic
from rules.core.advisor import Advisor
from rules.core.codec import Codec
from rules.core.decisions import Advice, Decision, Label, Order, Question, Refusal, Subject, Topic
from rules.core.events import Event
from rules.core.ruleset import MissionOutcome, Progress, Ruleset, Scenario, Tier

RED, BLUE = SEATS = ("red", "blue")
ENEMY = {RED: BLUE, BLUE: RED}
SECTORS = (1, 2, 3, 4)
RED_ALONE = 3
"""The round in which Blue is not asked."""


class DuelContent(BaseModel):
    rounds: int = 4


@dataclass
class Side:
    """All of it is secret."""

    base: int | None = None
    missed: list[int] = field(default_factory=list)
    score: int = 0
    strikes_alone: bool = True
    """Red's: if not, round 3 is left out."""


@dataclass
class DuelState:
    rounds: int
    squadron: str
    round: int = 0
    """0 until the bases are hidden."""
    sides: dict[str, Side] = field(default_factory=lambda: {seat: Side() for seat in SEATS})
    viewer: str | None = None
    """In a view, whose it is. The enemy's Side is then blank until the game is over."""


@dataclass(frozen=True, slots=True)
class Strike(Order):
    seat: str
    sector: int

    @property
    def key(self):
        return f"strike.{self.seat}"


@dataclass(slots=True)
class BaseHidden(Event):
    seat: str
    sector: int

    @property
    def audience(self):
        return (self.seat,)


@dataclass(slots=True)
class Struck(Event):
    seat: str
    sector: int
    points: int

    @property
    def audience(self):
        return (self.seat,)


@dataclass(slots=True)
class RoundEnded(Event):
    round: int
    is_last: bool

    @property
    def audience(self):
        return (RED,) if self.round == RED_ALONE else None

    @property
    def ends_mission(self):
        return self.is_last


def _question(seat, side):
    return Question(
        Topic.ATTACK,
        Subject(seat, seat.title(), owner=seat),
        "Strike",
        [Strike(seat, sector) for sector in SECTORS],
        lambda order: Label(f"Sector {order.sector}"),
        lambda order: Refusal("That sector is known to be empty.", "") if order.sector in side.missed else None,
    )


def _summary(orders):
    return [f"{order.seat.title()} strikes sector {order.sector}" for order in orders]


class Duel(Ruleset):
    id = "duel"
    title = "Duel"
    format = 1
    content_type = DuelContent
    state_type = DuelState
    events = Codec(Event, sys.modules[__name__])
    orders = Codec(Order, sys.modules[__name__])
    standing_orders = {}  # noqa: RUF012
    sides = {RED: "Red", BLUE: "Blue"}  # noqa: RUF012

    def scenarios(self, content):
        return [Scenario("duel", "duel", "Duel", Tier.INTRODUCTORY, 1, "Find their base.")]

    def begin(self, content, scenario, squadron, rules):
        return DuelState(content.rounds, squadron or "Duellists")

    def finished(self, state):
        return state.round > state.rounds

    def holds_secrets(self, state):
        return not self.finished(state)

    def seats_asked(self, state):
        asked = (RED,) if state.round == RED_ALONE else SEATS
        return tuple(seat for seat in asked if state.viewer in (None, seat))

    def view(self, state, seat):
        sides = state.sides if self.finished(state) else {**state.sides, ENEMY[seat]: Side()}
        return replace(state, sides=sides, viewer=seat)

    def decision(self, content, state):
        def form():
            for seat in self.seats_asked(state):
                yield _question(seat, state.sides[seat])

        if state.round and self.seats_asked(state):
            return Decision("strike", "Strike", "Where is their base?", form, summary=_summary)
        return None

    def proceed(self, play, orders):
        state = play.state
        for seat, side in state.sides.items():
            # In a view the enemy's base is not known, so a play-out guesses it.
            if side.base is None:
                possible = [sector for sector in SECTORS if sector not in state.sides[ENEMY[seat]].missed]
                side.base = play.dice.pick("base", possible)
                play.events.append(BaseHidden(seat, side.base))
        for order in orders:
            side = state.sides[order.seat]
            points = play.dice.roll("damage", 6) if order.sector == state.sides[ENEMY[order.seat]].base else 0
            side.score += points
            if not points:
                side.missed.append(order.sector)
            play.events.append(Struck(order.seat, order.sector, points))
        if state.round:
            play.events.append(RoundEnded(state.round, state.round == state.rounds))
        state.round += 2 if state.round + 1 == RED_ALONE and not state.sides[RED].strikes_alone else 1

    def progress(self, content, state):
        seat = state.viewer or RED
        ours, theirs = state.sides[seat].score, state.sides[ENEMY[seat]].score
        is_over = self.finished(state)
        outcome = f"Red {state.sides[RED].score}, Blue {state.sides[BLUE].score}" if is_over else None
        return Progress("Duel", state.squadron, int(is_over), 1, ours, 0, outcome, is_over and ours > theirs)

    def missions_flown(self, state):
        return int(self.finished(state))

    def last_mission(self, content, state):
        points = self.progress(content, state).points
        return MissionOutcome(points > 0, 0, points)

    def roster(self, state):
        return []

    def rename_aviator(self, state, aviator, name):
        raise KeyError(aviator)

    def rename_squadron(self, state, name):
        state.squadron = name


class DuelStaff(Advisor):
    def advise(self, content, view):
        """It would cheat if its view let it: a known base comes first."""
        seat = view.viewer
        possible = [sector for sector in SECTORS if sector not in view.sides[seat].missed]
        for sector in sorted(possible, key=lambda sector: sector != view.sides[ENEMY[seat]].base):
            yield Advice(f"sector.{sector}", f"Sector {sector}", "They may be there.", [Strike(seat, sector)])

    def obey(self, content, view, choice):
        return next(self.advise(content, view)).orders


def _told(events):
    lines = []
    for event in events:
        if isinstance(event, BaseHidden):
            lines.append(f"{event.seat.title()} hides in sector {event.sector}.")
        elif isinstance(event, Struck):
            lines.append(f"{event.seat.title()} struck sector {event.sector} for {event.points}.")
    return " ".join(lines)


class DuelNarrator(Narrator):
    """It tells all that it is given, so a secret that reaches it shows."""

    def ends_report(self, event):
        return isinstance(event, RoundEnded)

    def report(self, content, events):
        return Post(f"Round {events[-1].round}", (_told(events) or "All quiet.",))

    def debrief(self, content, events):
        return Post("Debrief", (_told(events),))

    def dice(self, content, events):
        strikes = [event for event in events if isinstance(event, Struck)]
        return [f"{strike.seat.title()} rolled {strike.points} at sector {strike.sector}" for strike in strikes]

    def heading(self, game):
        return f"Round {game.state.round}"

    def so_far(self, game, events):
        return _told(events)

    def catch_up(self, events):
        return _told(events)

    def news(self, events):
        return {}

    def status(self, game):
        known = {seat: side for seat, side in game.state.sides.items() if side.base}
        lines = [f"{seat.title()} is in sector {side.base}, with {side.score} points." for seat, side in known.items()]
        return Post(escape(game.state.squadron), tuple(lines))

    log = squadron = briefing = map = status

    def aviator(self, game, aviator):
        raise KeyError(aviator)

    def draft(self, game, orders):
        return ()

    def cockpit(self, game, orders, aviator):
        raise KeyError(aviator)

    def explain(self, game):
        return Post("Strike", ("A strike on their base scores a die.",))

    def topics(self, content):
        return [RuleTopic("strike", "Strike")]

    def topic(self, content, topic):
        return Post("Strike", (f"There are {content.rounds} rounds.",))


DUEL_GAME = GameDefinition(Duel(), DuelStaff(), DuelNarrator(), DuelContent())
