"""Lays out a position of the 1991 game, and plays it on through the real decisions with scripted dice."""

import tomllib
from pathlib import Path

from rules.core.decisions import of_kind
from rules.core.forms import fill, keep_or_default, refusal_of
from rules.core.game import Game, IllegalOrders
from rules.core.ruleset import Play
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.model.aircraft import Airframe, Aviator, Hornet, Mig
from rules.hornet.model.areas import DEFENDED, Area
from rules.hornet.model.battle import Battle
from rules.hornet.model.cards import BriefingCard, CampaignCard, CounterPool, Opposition, TargetCard
from rules.hornet.model.events import FirePositionRolled
from rules.hornet.model.mission import InForce, Mission, Setup
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams
from rules.hornet.model.state import Stage
from rules.hornet.model.vocabulary import ARMING_ORDER, Density, Store, Style
from rules.hornet.ruleset import HORNET, HORNET_STAFF, OPTIONAL_RULES
from tests.rules.dice import ScriptedDice

BUILT_IN = HORNET.built_in_content
NORMAL_ENEMY = Opposition(quality="normal")


def revised(value, changes):
    """A card, table or mapping with some values changed, written as in TOML. Die tables are replaced whole."""
    if not isinstance(changes, dict):
        return changes
    if isinstance(value, dict):
        return value | {key: revised(value.get(key), change) for key, change in changes.items()}
    if hasattr(value, "model_validate"):
        return value.model_validate(revised(dict(value), changes))
    return changes


def content_with(content=None, **tables):
    """The content with whole decks or tables replaced."""
    return (content or CONTENT).model_copy(update=tables)


def target(**values):
    """A strike on an undefended Target, unless told otherwise."""
    return TargetCard(**{"name": "Depot", "hornets": 4, "hits": 6, "points": 2, "success": (2, 6, 10, 14)} | values)


def briefing(**values):
    """A short flight by day that draws no card and trusts its intelligence, unless told otherwise."""
    plain = {"name": "Day", "range": "short", "weight": 10, "stations": 3, "special": 0, "certainty": 10}
    return BriefingCard(**plain | values)


def campaign(**values):
    plain = {"name": "Test", "tier": "standard", "carrier": "USS Test", "missions": 6, "outcomes": (2, 4, 6, 8)}
    return CampaignCard(**plain | {"enemy": NORMAL_ENEMY} | values)


def _test_content():
    house = tomllib.loads(Path(__file__).with_name("house_values.toml").read_text(encoding="utf-8"))
    tables = {name: revised(getattr(BUILT_IN, name), changes) for name, changes in house.items()}
    tables["qualities"]["veteran"] = revised(BUILT_IN.qualities["normal"], house["qualities"]["veteran"])
    pools = {store.value: CounterPool(stores=[store], count=40) for store in Store}
    decks = {"targets": {"1": target()}, "briefings": {"1": briefing()}, "conditions": {}, "events": {}}
    return content_with(BUILT_IN, **tables, **decks, pools=pools, campaigns={"test": campaign()}, tours={})


CONTENT = _test_content()
"""The printed values of the built-in content, with the house values of house_values.toml and blank decks."""


def hornet(number, *stores, area=Area.AIR_COMBAT, style=Style.NORMAL, air=0, ground=0, name=None, **state):
    """300 and 301 are Section mates, as are 302 and 303, and so on. Stores are hung anywhere, legally or not."""
    aviator = Aviator(str(number), name or str(number), style, air, ground, cool=0)
    load = dict(zip(ARMING_ORDER[: len(stores)], stores, strict=True))
    return Hornet(number, aviator, state.pop("section", number // 2), area, load, **state)


def mig(kind="mig-23", style=Style.NORMAL, defense=0, **state):
    """Its number is given by the Position, from 1."""
    return Mig(0, kind, BUILT_IN.aircraft[kind], style, defense, **state)


def flown_by_default(content, offering="test", rules=()):
    """A whole game's events when every die is a 10, every draw takes the first and every order is the default."""
    dice = ScriptedDice([10] * 2000, [0] * 2000)
    game, events = Game.start(
        HORNET, HORNET_STAFF, content, offering, dice, AutoplaySettings(holds_every_vote=True), rules=rules
    )
    while game.decision:
        events += game.play(game.canonical([]), dice)
    return events


class Position:
    """A campaign whose mission stands at the start of `phase`."""

    def __init__(
        self,
        hornets=(),
        migs=(),
        *,
        phase=Phase.JETTISON,
        step=2,
        sams=None,
        aaa=Density.NONE,
        card=None,
        day=None,
        enemy=NORMAL_ENEMY,
        effects=(),
        content=CONTENT,
        rules=(),
    ):
        """`card` is the Target card, `day` the Briefing card, and `effects` those of a card called "Card"."""
        self.content = content
        self.state = HORNET.begin(content_with(content, campaigns={"test": campaign()}), "test", "", rules)
        aviators = [career.as_aviator() for career in self.state.squadron.aviators]
        airframes = [Airframe(jet.number) for jet in self.state.squadron.jets]
        setup = Setup("Test", 1, 6, card or target(), day or briefing(), enemy, aviators, airframes)
        self.mission = Mission(setup, phase, hornets=list(hornets), battle=Battle(list(migs)), aaa=aaa)
        self.mission.step = 0 if phase in (Phase.BRIEFING, Phase.PLAN, Phase.OUTBOUND, Phase.ARRIVAL) else step
        self.mission.options = [OPTIONAL_RULES[rule].begin(content, "test", setup) for rule in self.state.rules]
        self.mission.effects = [InForce("Card", effect) for effect in effects]
        if phase is not Phase.BRIEFING and not self.mission.air_only:
            self.mission.sams = dict.fromkeys(DEFENDED, Sams()) | (sams or {})
        for number, aircraft in enumerate(migs, start=1):
            aircraft.number = number
        for career, flier in zip(self.state.squadron.aviators, hornets, strict=False):
            career.id, career.call_sign = flier.who
        self.state.mission, self.state.stage = self.mission, Stage.MISSION
        self.events = []
        """Those of the last `play`."""

    @property
    def game(self):
        return Game(HORNET, HORNET_STAFF, self.content, self.state, AutoplaySettings(Pace.FULL))

    @property
    def decision(self):
        return HORNET.decision(self.content, self.state)

    def play(self, *orders, rolls=(), picks=(), until=Phase.STEP_END):
        """Run phases until the next is `until`, or only one if that is None.

        Questions without an order take their default, and a refused order raises IllegalOrders.
        Every order, roll and pick must be used, and no more.
        """
        unused = list(orders)
        play = Play(self.content, self.state, ScriptedDice(rolls, picks))

        def answer(question):
            order = next((order for order in unused if order.key == question.key), None)
            if order is None:
                return next(question.options())
            if refusal := refusal_of(question, order):
                raise IllegalOrders([refusal])
            unused.remove(order)
            return order

        while True:
            decision = self.decision
            HORNET.proceed(play, fill(decision, answer) if decision else ())
            if until in (None, self.mission.phase):
                break
            assert self.mission.phase is not Phase.DONE, f"The mission ended before {until}"
        assert not unused, f"Nobody was asked for {unused}"
        assert not play.dice.rolls, f"Dice left over: {list(play.dice.rolls)}"
        assert not play.dice.picks, f"Picks left over: {list(play.dice.picks)}"
        self.events = play.events
        return self

    def debrief(self, *rolls, picks=()):
        """End the mission as it stands: the checks, the log and, after the last mission, the outcome."""
        self.mission.phase, self.state.stage = Phase.DONE, Stage.DEBRIEF
        return self.play(rolls=rolls, picks=picks, until=None)

    def questions(self, *draft):
        """The open decision's questions as the draft leaves them: for each key, every candidate and its refusal."""
        asked, by_key = {}, {order.key: order for order in draft}

        def note(question):
            asked[question.key] = {order: question.refuse(order) for order in question.candidates}
            return keep_or_default(question, by_key)

        if decision := self.decision:
            fill(decision, note)
        return asked

    def options(self, key, *draft):
        return [order for order, refusal in self.questions(*draft)[key].items() if refusal is None]

    def refusal(self, order, *draft):
        """Why the open decision refuses an order after the draft, or None if it allows it."""
        return self.questions(*draft)[order.key][order]

    def seen(self, kind):
        """The events of one kind from the last `play`."""
        return of_kind(self.events, kind)

    def totals(self, kind):
        return [event.roll.total for event in self.seen(kind)]


def shooters(at):
    return [shot.shooter.id for shot in at.seen(FirePositionRolled)]
