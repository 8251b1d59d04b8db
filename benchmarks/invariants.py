"""Random play of everything on offer, with every optional rule and decider. No game may fail, stall or lose anything.

Most campaigns are played straight through, audited at every vote, and saved and loaded after each mission. One in 97
has a twin that is saved and loaded at every vote. Another is played by a crew, under each decider in turn.
"""

import json
import random
import sys
import traceback
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count, islice

import typer

from bot.campaigns import commanding, voting
from bot.campaigns.records import summarising
from bot.campaigns.settings import PRESETS, DeciderKind, Mode
from bot.games import built_in_definitions
from rules.core.dice import SeededDice
from rules.core.forms import at_random
from rules.core.game import Game
from rules.core.ruleset import ScenarioKind
from rules.simulation import on_all_cores
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.rules.invariants import AUDITS, MAX_VOTES_A_MISSION, play_checked, random_conduct, random_orders, reloaded

BATCH = 400
CYCLE = 97
"""A prime, so that every campaign gets its turn at every way of playing."""
CREW = 3
WARS_EVERY = 8
"""A whole naval war counts as one mission and costs as much as fifty, so it is played in fewer rounds."""


@cache
def rounds():
    listed = [
        (definition, scenario)
        for definition in built_in_definitions().values()
        for scenario in definition.scenarios
        if scenario.kind is not ScenarioKind.VARIANT
    ]
    return [each for lap in range(WARS_EVERY) for each in listed if not lap or "atlantic-" not in each[1].id]


def straight_through(definition, scenario, rules, seed):
    source, ruleset = random.Random(seed), definition.ruleset
    state = ruleset.begin(definition.content, scenario.id, "", rules)
    game = Game(ruleset, definition.advisor, definition.content, state, random_conduct(ruleset, source))
    dice, journal, flown = SeededDice(seed), [], 0
    audit = AUDITS.get(ruleset.id, lambda game, journal: None)
    for _ in range(MAX_VOTES_A_MISSION * scenario.missions):
        referee = game.referee(dice)
        if referee.run_to_vote() is None:
            assert game.progress.outcome
            return game.progress.missions_flown
        referee.answer_vote(lambda decision: at_random(decision, source))
        referee.run_to_vote()
        journal += referee.play.events
        audit(game, journal)
        if flown != (flown := ruleset.missions_flown(game.state)):
            game, before = reloaded(game), game
            assert game.snapshot() == before.snapshot()
    raise AssertionError("The game does not end")


def by_a_crew(definition, scenario, rules, seed, decider):
    """Each player votes at random, or now and then proposes random orders, or sleeps until the deadline."""
    source, settings = random.Random(seed), replace(PRESETS[Mode.GROUP], decider=decider)
    table = OfflineCampaign(settings, CREW, definition, scenario, SeededDice(seed), rules)
    for _ in range(MAX_VOTES_A_MISSION * scenario.missions):
        if table.campaign.vote is None:
            snapshot, entries = table.snapshot, json.loads(json.dumps(table.journal))
            summary = summarising.summarise(snapshot, summarising.blank(table.campaign), entries)
            assert summary.outcome
            assert len(summary.missions) == snapshot.game.progress.missions_flown
            return len(summary.missions)
        decision = table.campaign.decision
        for user in source.sample(range(1, CREW + 1), source.choice((CREW - 1, CREW))):
            if table.campaign.decision == decision:
                take_a_turn(table, user, source)
        if table.campaign.decision == decision:
            table.wait(settings.deadline.total_seconds())
        if table.campaign.decision == decision:
            table.do(commanding.close_now, 1)
        assert table.campaign.decision > decision
    raise AssertionError("The game does not end")


def take_a_turn(table, user, source):
    campaign, vote = table.campaign, table.campaign.vote
    if not vote.pilots and source.random() < 0.3:
        table.do(voting.propose, user, campaign.decision, random_orders(table.snapshot.game, source))
    elif options := list(vote.options_of(campaign.crew.flying.get(user)) if vote.pilots else vote.proposals):
        table.do(voting.cast, user, campaign.decision, source.choice(options))


def play(seed):
    """The missions flown, by game and by way of playing, or else the fault."""
    definition, scenario = rounds()[seed % len(rounds())]
    ruleset, source = definition.ruleset, random.Random(f"rules {seed}")
    rules = tuple(rule for rule in ruleset.optional_rules if source.random() < 0.3)
    deciders = [kind for kind in DeciderKind if not (ruleset.sides and kind is DeciderKind.PILOTS)]
    try:
        if seed % CYCLE == 0 and not ruleset.sides:
            way, flown = "with a twin", play_checked(ruleset, scenario.id, seed, rules).progress.missions_flown
        elif seed % CYCLE <= 1:
            decider = deciders[seed // CYCLE % len(deciders)]
            way, flown = f"decider:{decider}", by_a_crew(definition, scenario, rules, seed, decider)
        else:
            way, flown = "straight through", straight_through(definition, scenario, rules, seed)
    except Exception:
        print(f"Seed {seed}, {scenario.id} {rules}: {traceback.format_exc(limit=-4)}", flush=True)
        return Counter(faults=1)
    return Counter({"missions": flown, "campaigns": 1, f"{ruleset.id}, {way}": flown})


def main(missions: int = 10_000, first_seed: int = 0, one_core: bool = False) -> None:
    seeds, total = count(first_seed), Counter()
    while total["missions"] < missions and not total["faults"]:
        batch = list(islice(seeds, min(BATCH, missions // 3 + 1)))
        total += sum((map if one_core else on_all_cores)(play, batch), Counter())
        print(f"{total['missions']} missions", flush=True)
    print(*(f"{name}: {number}" for name, number in sorted(total.items())), sep="\n")
    sys.exit(bool(total["faults"]))


if __name__ == "__main__":
    typer.run(main)
