"""Whose each question is, and merging what each owner orders."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from rules.core.decisions import Topic
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.ruleset import SOLE_SEAT
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.ruleset import CTHULHU
from rules.hornet.model.orders import FlightSize, Hang, Start
from rules.hornet.model.vocabulary import Slot, Store
from rules.hornet.options.air_defence.orders import SendHelicopter
from rules.hornet.ruleset import HORNET
from rules.simulation import Trial
from tests.rules.invariants import STAFF

CAMPAIGNS = [
    pytest.param(HORNET, "syria", ("air-defence", "friction"), id="options"),
    pytest.param(HORNET, "desert-storm", (), id="storm"),
    pytest.param(HORNET, "north-atlantic-86-qr44", (), id="atlantic"),
    pytest.param(CTHULHU, "cthulhu-hawaii-short", (), id="cthulhu"),
]
MAX_VOTES = 25


def votes(ruleset, scenario, rules):
    trial = Trial(
        ruleset,
        STAFF[ruleset.id],
        ruleset.built_in_content,
        scenario,
        autoplay=AutoplaySettings(Pace.FULL),
        rules=rules,
    )
    return islice((game for game, _ in trial.positions(1) if game.decision), MAX_VOTES)


def own_orders(game, base, owner, source):
    """Random answers to some of the owner's questions, which are legal beside everyone else's in `base`."""
    questionnaire = game.questions(base)
    for _ in range(3):
        if own := [entry for entry in questionnaire.entries if owner in (entry.owners or (SOLE_SEAT,))]:
            questionnaire = game.questions([*questionnaire.orders, source.choice(source.choice(own).options).order])
    return [entry.answer.order for entry in questionnaire.entries if owner in (entry.owners or (SOLE_SEAT,))]


@pytest.mark.parametrize(("ruleset", "scenario", "rules"), CAMPAIGNS)
def test_any_mix_of_legal_partial_orders_merges_to_legal_orders_and_none_is_lost_in_silence(ruleset, scenario, rules):
    source, conflicts = random.Random(scenario), 0
    for game in votes(ruleset, scenario, rules):
        base = game.merge({}).orders
        owners = sorted({SOLE_SEAT, *(owner for entry in game.questions(base).entries for owner in entry.owners)})
        parts = {owner: own_orders(game, base, owner, source) for owner in owners if source.random() < 0.7}
        merged = game.merge(parts)
        assert game.check(merged.orders) == []
        missing = {(owner, order) for owner, part in parts.items() for order in part if order not in merged.orders}
        assert {(each.owner, each.wanted) for each in merged.yielded} == missing
        conflicts += len(missing)
    assert conflicts


@pytest.mark.parametrize(("ruleset", "scenario", "rules"), CAMPAIGNS)
def test_owners_are_aviators_of_the_roster_both_before_and_after_launch(ruleset, scenario, rules):
    owned = set()
    for game in votes(ruleset, scenario, rules):
        names = dict(ruleset.roster(game.state))
        for entry in game.questions(game.merge({}).orders).entries:
            if entry.owners:
                owned.add(entry.topic)
                assert [names[owner] for owner in entry.owners] == [one.name for one in entry.group or [entry.subject]]
            elif not isinstance(entry.answer.order, SendHelicopter):
                assert entry.subject.name not in names.values()
    assert owned >= {Topic.ARM, Topic.MOVE}


@pytest.fixture
def plan():
    game, _ = Game.start(
        HORNET, STAFF[HORNET.id], HORNET.built_in_content, "training", SeededDice(1), AutoplaySettings()
    )
    return game, game.questions(game.merge({}).orders).entries


def test_a_sections_lead_has_the_say_and_his_wingman_is_told(plan):
    game, entries = plan
    start = next(entry for entry in entries if isinstance(entry.answer.order, Start))
    (lead, wingman), (first, second) = start.owners, (option.order for option in start.options[:2])
    merged = game.merge({wingman: [first], lead: [second]})
    assert second in merged.orders
    assert merged.yielded == ((wingman, first, second, None),)
    assert first in game.merge({wingman: [first]}).orders


def test_the_squadrons_question_is_not_an_aviators_to_answer(plan):
    game, entries = plan
    merged = game.merge({entries[-1].owners[0]: [FlightSize(0)]})
    assert FlightSize(0) not in merged.orders
    assert [each.wanted for each in merged.yielded] == [FlightSize(0)]
    assert game.merge({SOLE_SEAT: [FlightSize(0)]}).orders == (FlightSize(0),)


@pytest.fixture
def scarce_mavericks(plan):
    """Each of the four pilots wants a Maverick on his centreline and nothing else, and there are three."""
    game, entries = plan
    pools = {
        key: pool.model_copy(update={"count": 3}) if Store.MAVERICK in pool.stores else pool
        for key, pool in game.content.pools.items()
    }
    parts = {}
    for entry in entries:
        if isinstance(hang := entry.answer.order, Hang):
            parts.setdefault(entry.owners[0], []).append(
                replace(hang, store=Store.MAVERICK if hang.slot is Slot.CENTRE else None)
            )
    assert len(parts) == 4
    return replace(game, content=game.content.model_copy(update={"pools": pools})), parts


@pytest.mark.parametrize("direction", [1, -1])
def test_when_the_mavericks_run_out_whoever_ordered_last_yields_wherever_he_sits(scarce_mavericks, direction):
    game, parts = scarce_mavericks
    in_turn = dict(list(parts.items())[::direction])
    merged = game.merge(in_turn)
    assert [(each.owner, each.wanted.store) for each in merged.yielded] == [(list(in_turn)[-1], Store.MAVERICK)]


def test_the_staffs_jets_yield_to_a_pilot_who_sits_behind_them(scarce_mavericks):
    game, parts = scarce_mavericks
    last = list(parts)[-1]
    merged = game.merge({last: parts[last], SOLE_SEAT: [order for part in parts.values() for order in part]})
    assert {each.owner for each in merged.yielded} == {SOLE_SEAT}
