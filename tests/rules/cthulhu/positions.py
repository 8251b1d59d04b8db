"""Positions for tests. They are played at full pace, through the real votes, with scripted dice."""

from rules.core.game import Game
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.campaign.briefing import mission_against
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.cards import Band, EventCard, Rating, TargetCard
from rules.cthulhu.model.mission import Enemy, Flier
from rules.cthulhu.model.orders import Aim, Move, Spend, Suppress
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Altitude, Occasion, Phobia, Rank, Timing
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from tests.rules.dice import ScriptedDice

BUILT_IN = CTHULHU.built_in_content
HIGH, LOW = Altitude.HIGH, Altitude.LOW
CENTER, NORTH = Area.CENTER, Area.N_APPROACH
FAST, SLOW = Occasion.FAST, Occasion.SLOW
PLAIN = {
    "okay": 4,
    "shaken": 8,
    "promotion": 20,
    "fast": True,
    "shaken_fast": True,
    "shaken_air": -1,
    "shaken_ground": -1,
}


class NamedDice(ScriptedDice):
    """Picks are given by name, and not by position."""

    def _index(self, purpose, items):
        if not self.picks:
            raise LookupError(f"The script has no pick left for: {purpose}")
        names, wanted = [item if isinstance(item, str) else item.name for item in items], self.picks.popleft()
        if wanted not in names:
            raise ValueError(f"{wanted} is not there to pick for: {purpose}")
        return names.index(wanted)


def revised(record, **changes):
    return type(record).model_validate({**dict(record), **changes})


def target(**changes):
    return TargetCard.model_validate({"name": "Shrine", "aircraft": 4, "hits": 10, "points": 2, **changes})


def pilot(key, phobia=None, level=0, stress=0, rank=Rank.AVERAGE, **rating):
    """He flies what the content gives him, with a plain Fast card of no skill."""
    card = BUILT_IN.pilots[key]
    drone = BUILT_IN.aircraft[card.aircraft].drone
    phobia = Phobia(phobia) if phobia else None
    card_side = Rating(**PLAIN | rating)
    return Pilot(key, card.call_sign, card.aircraft, drone, rank, card_side, stress, 0, phobia, level)


def flier(who, area=Area.CENTER, altitude=HIGH, load=None, **state):
    who = pilot(who) if isinstance(who, str) else who
    load = load or {}
    fast = who.rating.fast
    return Flier(who, dict(load), dict(load), 8, who.rating.awareness, area, altitude, fast=fast, **state)


def attack(who, foe, load, occasion=FAST):
    return [Aim(who, occasion, foe), *(Spend(who, occasion, key, count) for key, count in load.items())]


def suppress(who, load):
    return [Suppress(who), *(Spend(who, Occasion.SUPPRESSION, key, count) for key, count in load.items())]


class ScriptedGame:
    """A game that is played with given dice, and keeps its events."""

    def __init__(self, game):
        self.game = game
        self.state = game.state
        self.events = []

    @property
    def mission(self):
        return self.state.current

    def __getitem__(self, key):
        return self.mission.flier(key)

    def run(self, rolls=(), picks=()):
        """On to the next vote."""
        dice = NamedDice(rolls, picks)
        referee = self.game.referee(dice)
        referee.run_to_vote()
        return self._note(referee.play.events, dice)

    def play(self, *orders, rolls=(), picks=()):
        """One vote: these orders and the defaults. Every order must be legal, and every die used."""
        complete = self.game.questions(orders).orders
        assert set(orders) <= set(complete), self.refusal(*orders)
        dice = NamedDice(rolls, picks)
        return self._note(self.game.play(complete, dice), dice)

    def step(self, *orders, rolls=(), picks=()):
        """The present phase alone, whether or not it would be a vote."""
        dice = NamedDice(rolls, picks)
        referee = self.game.referee(dice)
        CTHULHU.proceed(referee.play, orders)
        return self._note(referee.play.events, dice)

    def _note(self, events, dice):
        assert not dice.rolls and not dice.picks, "the script has dice left over"
        self.events += events
        return self

    def refusal(self, *orders):
        """Why the first of these that the vote refuses is refused; empty if none is."""
        entries = self.game.questions(orders).entries
        refused = {option.order: option.refusal.reason for entry in entries for option in entry.refused}
        offered = [option.order for entry in entries for option in entry.options]
        return next((refused.get(order, "not asked") for order in orders if order not in offered), "")

    def label(self, order, *draft):
        entries = self.game.questions(draft).entries
        return next(option.label for entry in entries for option in entry.options if option.order == order)

    def seen(self, kind):
        return [event for event in self.events if type(event) is kind]

    def move(self, who, area, altitude=HIGH):
        return self.refusal(Move(who, area, altitude))


def on_deck(pilots, card=None, band=None, phase=Phase.PLAN, length="medium", year=2015, content=BUILT_IN, so=20):
    """A campaign on its first day, with one Target, "t", and no Events."""
    band = Band.model_validate({"name": "Near", "targets": ["t"], **(band or {})})
    campaign = revised(
        content.campaigns["mediterranean"], bands=[band], year=year, special_weapons=["aim-120", "gbu-16"]
    )
    content = revised(content, targets={**content.targets, "t": card or target()}, campaigns={"test": campaign})
    state = CTHULHU.begin(content, f"cthulhu-test-{length}", "", ())
    state.pilots, state.phase, state.log.day, state.log.so = list(pilots), phase, 1, so
    state.target_deck, state.offered = [], ["t"]
    if phase is not Phase.TASKING:
        state.mission, state.flown_today = mission_against(content, state, "t"), ["t"]
    return ScriptedGame(Game(CTHULHU, CTHULHU_STAFF, content, state, AutoplaySettings(Pace.FULL)))


def over_target(flight, enemies=(), phase=Phase.FAST, turn=1, cup=(), leg=Timing.OVER_TARGET, resting=(), **campaign):
    """Enemies are (kind, area) and are numbered from 1."""
    table = on_deck([*(pilot(one.pilot.id) for one in flight), *resting], phase=phase, **campaign)
    mission = table.mission
    for one in flight:
        one.pilot.flew_today = True
    mission.flight, mission.turn, mission.cup, mission.leg = list(flight), turn, list(cup), leg
    mission.on_display, table.state.airborne = leg is Timing.OVER_TARGET, True
    cards = table.game.content.enemies
    mission.enemies = [Enemy(at, cards[kind], "none-none", area) for at, (kind, area) in enumerate(enemies, 1)]
    mission.enemies_drawn = len(enemies)
    return table


def under_fire(flight, enemies, picks=(), rolls=(), **position):
    """At the first vote of the Enemy Attack step."""
    return over_target(flight, enemies, Phase.ENEMY, **position).run(rolls, picks)


def event_drawn(happening, flight, leg=Timing.OVER_TARGET, **position):
    """With this part of an Event card just drawn."""
    card = EventCard(target_bound=happening, over_target=happening, home_bound=happening)
    table = over_target(
        flight, phase=Phase.EVENT, leg=leg, turn=0, content=revised(BUILT_IN, events={"e": card}), **position
    )
    table.state.event_cards = ["e"]
    return table.step()


def at_debrief(flight, **campaign):
    return over_target(flight, phase=Phase.DEBRIEF, leg=Timing.HOME_BOUND, **campaign)
