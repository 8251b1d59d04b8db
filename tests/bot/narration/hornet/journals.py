"""Whole campaigns to narrate, played once for all the tests."""

import random
from dataclasses import dataclass
from functools import cache

from bot.narration.hornet import HornetNarrator
from bot.narration.paragraphs import stretches
from rules.core.forms import fill
from rules.core.game import Game
from rules.core.ruleset import ScenarioKind
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.content import Content
from rules.hornet.model.orders import FlightSize
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial, random_policy, staff_policy

NARRATOR = HornetNarrator()
BUILT_IN = HORNET.built_in_content

TAINT = "¤"
"""Starts every hostile name, so that a test can tell whether the asterisk after it was escaped."""

_WAYS = [(staff_policy, Pace.BRISK), (random_policy, Pace.FULL), (random_policy, Pace.BRISK)]
_LONGEST = {"name": 40, "carrier": 40, "label": 40, "aircraft": 40, "text": 240, "call_sign": 16}
_EVERY_LASTING_EFFECT = [
    {"effect": "tomcats", "count": 4},
    {"effect": "mobile sams", "levels": 2},
    {"effect": "fewer migs", "count": 1},
    {"effect": "support strike", "aircraft": "A-6", "aim": "aaa", "attacks": 4, "hits": [5, 9]},
]
_EVERY_INSTANT_EFFECT = [
    {"effect": "ground fire", "hornets": 4},
    {"effect": "lose store", "hornets": 12},
    {"effect": "turn back"},
    {"effect": "dogfight", "enemies": ["mig-29"] * 4},
]


@dataclass
class Journal:
    content: Content
    events: list
    votes: list[tuple[Game, list]]
    """The game at each vote and at its end, with the events that no report has told yet."""

    @property
    def reports(self):
        return list(stretches(self.events, NARRATOR.ends_report))


def play(content, scenario, seed, policy=staff_policy, pace=Pace.BRISK, rules=()):
    journal, untold = Journal(content, [], []), []
    for game, events in Trial(HORNET, HORNET_STAFF, content, scenario, policy, AutoplaySettings(pace), rules).positions(
        seed
    ):
        for event in events:
            untold = [] if NARRATOR.ends_report(event) else [*untold, event]
        journal.events += events
        journal.votes.append((game.copy(), untold))
    return journal


def round_of(seed):
    """Everything short on offer, flown in turn by the staff and at random; then the optional rules."""
    kinds = (ScenarioKind.CAMPAIGN, ScenarioKind.TRAINING)
    scenarios = [each.id for each in HORNET.scenarios(BUILT_IN) if each.kind in kinds and each.missions < 10]
    for nth, scenario in enumerate(scenarios):
        yield play(BUILT_IN, scenario, f"{seed} {nth}", *_WAYS[(seed + nth) % len(_WAYS)])
    for way in _WAYS:
        yield play(BUILT_IN, "iran", seed, *way, list(HORNET.optional_rules))


@cache
def ordinary():
    return list(round_of(0))


@cache
def worst_case():
    """A Tour with the biggest flights, 12 enemies, cards that do everything, and the longest and most hostile names."""
    content = hostile_content()
    ways = [(pace, rules) for rules in ((), (), list(HORNET.optional_rules)) for pace in Pace]
    tours = [play(content, "worst", seed, _all_twelve, *way) for seed, way in enumerate(ways)]
    cards = {*content.campaigns, *content.tours}
    theatres = [play(content, scenario.id, 0) for scenario in HORNET.scenarios(content) if scenario.id not in cards]
    return [*theatres, play(content, "worst", 0), *tours]


def _all_twelve(referee, seed):
    """Plays at random, but sends 12 Hornets whenever it can."""
    source = random.Random(seed)

    def choose(question):
        options = list(question.options())
        return FlightSize(12) if FlightSize(12) in options else source.choice(options)

    return lambda decision: fill(decision, choose)


def hostile_content():
    tables = BUILT_IN.model_dump(mode="json")
    for target in tables["targets"].values():
        raid = ["mig-29", "mig-23", "su-24" if target["type"] == "fleet air defense" else "mig-21"] * 4
        target |= {"hornets": 10, "enemies": [raid] * 10}
    for briefing in tables["briefings"].values():
        briefing |= {"special": 8, "weight": 10, "stations": 3}
    choice = {"effect": "choice", "options": [{"label": "", "effects": _EVERY_INSTANT_EFFECT}] * 3}
    for condition in tables["conditions"].values():
        condition["effects"] = _EVERY_LASTING_EFFECT
    for event in tables["events"].values():
        event["outbound"]["effects"] = [choice]
    tables["careers"] |= {"relieved_after_losses": 200, "relieved_after_failures": 20, "new_hornet": 1}
    tables["campaigns"]["iran"]["missions"] = 4
    set_piece = tables["targets"]["23"] | {"set_piece": "bounce"}
    tables["training"]["set-piece"] = next(iter(tables["training"].values())) | {"target": set_piece}
    tables["tours"]["worst"] = {"name": "", "campaigns": ["iran", "iran"]}
    tables = _made_hostile(tables)
    for operation in tables["operations"].values():
        operation["ace"] |= {"aircraft": "mig-29", "call_sign": _hostile(10)}
        operation["epilogue"] = dict.fromkeys(operation["epilogue"], _hostile(240))
        for task in (*operation["objectives"].values(), operation["rescue"]):
            task["briefing"] = dict.fromkeys(task["briefing"], _hostile(240))
    for aircraft in tables["aircraft"].values():
        aircraft["name"] = _hostile(10)
    for system in tables["air_defence"]["missiles"]["systems"].values():
        system["name"] = _hostile(12)
    tables["random_aviators"]["call_signs"] = [_hostile(length) for length in range(3, 16)]
    return Content.model_validate(tables)


def _hostile(length):
    return TAINT + "*" * (length - 1)


def _made_hostile(value, key=""):
    if isinstance(value, dict):
        return {name: _made_hostile(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_made_hostile(inner) for inner in value]
    return _hostile(_LONGEST[key]) if key in _LONGEST and isinstance(value, str) else value
