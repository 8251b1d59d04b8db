"""A game small enough to hold in the head, which also shows that the table knows no particular game.

A mission has three legs. On each the crew picks a speed from 1 to 12, and scores it. No die falls on the first leg.
On the others one does, and the top speed always means a mishap.
"""

import sys
from dataclasses import dataclass, field

from pydantic import BaseModel

from bot.campaigns.definition import GameDefinition
from bot.narration.markup import escape
from bot.narration.narrator import Narrator, Picture, Post, RuleTopic
from rules.core.advisor import Advisor
from rules.core.codec import Codec
from rules.core.decisions import Advice, Decision, Label, Order, Question, Subject, Topic
from rules.core.events import Event, StaffDecided, StandingOrderUsed, Who  # noqa: F401 (the codec looks for events here)
from rules.core.ruleset import MissionOutcome, Progress, Ruleset, Scenario, ScenarioKind, Tier
from rules.core.standing import StandingOrder

LEGS = 3
TOP_SPEED = 12


class ToyContent(BaseModel):
    missions: dict[str, int] = {"school": 1, "short": 2, "long": 40}
    dice_a_leg: int = 1


@dataclass
class ToyState:
    missions: int
    squadron: str
    speeds: list[int] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=lambda: {"a": "Ace", "b": "Bandit"})


@dataclass(frozen=True, slots=True)
class Speed(Order):
    knots: int

    @property
    def key(self):
        return "speed"


@dataclass(slots=True)
class Rolled(Event):
    die: int


@dataclass(slots=True)
class LegFlown(Event):
    leg: int
    knots: int

    @property
    def setback(self):
        return self.knots == TOP_SPEED

    @property
    def ends_mission(self):
        return self.leg % LEGS == 0


def _ask_speed():
    speeds = [Speed(knots) for knots in range(1, TOP_SPEED + 1)]
    yield Question(
        Topic.MOVE, Subject("flight", "Flight"), "Speed", speeds, lambda order: Label(f"{order.knots} knots")
    )


class Toy(Ruleset):
    id = "toy"
    title = "Toy"
    format = 1
    content_type = ToyContent
    state_type = ToyState
    events = Codec(Event, sys.modules[__name__])
    orders = Codec(Order, sys.modules[__name__])
    standing_orders = {"radio": StandingOrder("radio", "Radio", {"quiet": "Keep quiet", "chatty": "Chat"})}  # noqa: RUF012
    optional_rules = {"fog": "Fog", "night-ops": "Night flying"}  # noqa: RUF012

    def scenarios(self, content):
        return [
            Scenario("long", "toy", "Long Haul", Tier.EXPERT, content.missions["long"], "Far."),
            Scenario("short", "toy", "Short Hop", Tier.INTRODUCTORY, content.missions["short"], "Near."),
            Scenario("school", "toy", "School", Tier.INTRODUCTORY, 1, "Learn.", ScenarioKind.TRAINING),
        ]

    def begin(self, content, scenario, squadron, rules):
        return ToyState(content.missions[scenario], squadron or "Toys")

    def finished(self, state):
        return len(state.speeds) == LEGS * state.missions

    def decision(self, content, state):
        return Decision("speed", "Speed", "How fast?", _ask_speed, summary=lambda orders: [f"{orders[0].knots} knots"])

    def proceed(self, play, orders):
        knots = orders[0].knots
        if len(play.state.speeds) % LEGS:
            play.events += [Rolled(play.dice.roll("leg")) for _ in range(play.content.dice_a_leg)]
        play.state.speeds.append(knots)
        play.events.append(LegFlown(len(play.state.speeds), knots))
        play.breaks += 1

    def progress(self, content, state):
        return Progress(
            "Toy", state.squadron, len(state.speeds) // LEGS, state.missions, sum(state.speeds), 0, None, False
        )

    def missions_flown(self, state):
        return len(state.speeds) // LEGS

    def last_mission(self, content, state):
        return MissionOutcome(True, 0, sum(state.speeds[-LEGS:]))

    def roster(self, state):
        return [Who(*pair) for pair in state.names.items()]

    def rename_aviator(self, state, aviator, name):
        state.names[aviator] = name

    def rename_squadron(self, state, name):
        state.squadron = name


class ToyStaff(Advisor):
    best_speed = 1

    def advise(self, content, view):
        for title, knots in (("Slow", self.best_speed), ("Steady", 2), ("Quick", 3)):
            yield Advice(title.lower(), title, f"Because {title.lower()} is good.", [Speed(knots)])

    def obey(self, content, view, choice):
        return [Speed(1)]


def _legs(events):
    return ", ".join(f"leg {event.leg} at {event.knots}" for event in events if isinstance(event, LegFlown))


class ToyNarrator(Narrator):
    """It reports on the second and third legs. Ace scores at a speed of 3."""

    def ends_report(self, event):
        return isinstance(event, LegFlown) and event.leg % LEGS != 1

    def report(self, content, events):
        return Post("Report", (_legs(events),), (Picture("overview.png", "The flight", bytes),))

    def debrief(self, content, events):
        return Post("Debrief", (_legs(events),))

    def dice(self, content, events):
        rolls = [event for event in events if isinstance(event, Rolled)]
        return [f"Roll {number} came up {roll.die}, with nothing to add" for number, roll in enumerate(rolls, 1)]

    def heading(self, game):
        return f"Leg {len(game.state.speeds) + 1}"

    def so_far(self, game, events):
        return _legs(events)

    def catch_up(self, events):
        return _legs(events)

    def news(self, events):
        return {"a": "Ace scored."} if any(isinstance(event, LegFlown) and event.knots == 3 for event in events) else {}

    def status(self, game):
        return Post(escape(game.state.squadron), (f"Speeds: {game.state.speeds}",))

    log = squadron = briefing = map = status

    def aviator(self, game, aviator):
        return Post(escape(game.state.names[aviator]))

    def draft(self, game, orders):
        return ()

    def cockpit(self, game, orders, aviator):
        return Post(escape(game.state.names[aviator]), ("You are in the air.", "Fly fast."))

    def explain(self, game):
        return Post("Speed", ("Faster scores more.",))

    def topics(self, content):
        return [RuleTopic("speed", "Speed", ("knots",)), RuleTopic("spares", "Spares"), RuleTopic("dice", "Dice")]

    def topic(self, content, topic):
        return Post(topic.title(), (f"{content.dice_a_leg} dice a leg.",))


TOY_GAME = GameDefinition(Toy(), ToyStaff(), ToyNarrator(), ToyContent())
