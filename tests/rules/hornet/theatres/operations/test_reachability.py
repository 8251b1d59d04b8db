"""The check refuses an objective that no crew could fly, and never one that some crew could."""

import random
from types import SimpleNamespace

import pytest

from rules.core.dice import SeededDice
from rules.core.game import clone
from rules.core.packs import BadPack
from rules.core.ruleset import Play
from rules.hornet.ruleset import HORNET, SUPPLIERS
from rules.hornet.theatres.operations.cards import OperationCard
from rules.hornet.theatres.operations.reachability import Effort, unreachable
from rules.hornet.theatres.operations.supplier import Operations
from tests.rules.authored_operations import ID, operation, with_operation

CLOCK = {"name": "Clock", "opens": "b"}


def refusals(objectives, **fields):
    with pytest.raises(BadPack) as refusal:
        with_operation(operation(objectives, **fields))
    assert {mistake.entry for mistake in refusal.value.mistakes} == {f"operations.{ID}"}
    return {mistake.field: mistake.problem for mistake in refusal.value.mistakes}


@pytest.mark.parametrize(
    ("objectives", "fields", "place", "cause"),
    [
        ({"a": {}, "b": {"after": ["b"]}}, {}, "b.after", "waits for itself"),
        ({"a": {}, "b": {"after": ["end"]}}, {}, "b.after", "nothing is flown after a finale"),
        ({"a": {}, "b": {"from_mission": 4}}, {}, "b.from_mission", "mission 3 is the last before the finale"),
        ({"a": {}, "b": {}}, {"clocks": {"c": CLOCK | {"length": 3}}}, "b", "cannot open it before mission 4"),
        ({"a": {"lasts": 1}, "b": {"from_mission": 3}}, {}, "b", "brings on the finale at once"),
        ({"a": {}, "c": {}, "d": {}, "b": {"after": ["a", "c", "d"]}}, {}, "b.after", "must open by mission 3"),
        ({"a": {"lasts": 1}, "c": {"lasts": 1}, "b": {"after": ["a", "c"]}}, {}, "b.after", "cannot all be destroyed"),
        ({"a": {}, "b": {"finale": True, "after": ["a"]}, "c": {"after_any": ["b"]}}, {}, "c.after_any", "a finale"),
    ],
)
def test_an_objective_that_can_never_be_reached_is_named_with_the_cause(objectives, fields, place, cause):
    [(field, problem)] = refusals(objectives, **fields).items()
    assert (field, "can never be reached" in problem, cause in problem) == (f"objectives.{place}", True, True)


def test_both_ends_of_a_circle_are_named_and_what_waits_for_them_is_not():
    found = refusals({"a": {}, "b": {"after": ["c"]}, "c": {"after": ["b"]}, "d": {"after": ["c"]}})
    assert list(found) == ["objectives.b.after", "objectives.c.after"]


def test_a_chain_one_too_long_for_the_longest_operation_is_found():
    first = {f"k{number}": {} for number in range(10)}
    assert list(refusals(first | {"g": {"after": list(first)}, "h": {"after": ["g"]}}, missions=12)) == [
        "objectives.h.after"
    ]


def test_a_misspelt_id_is_the_only_mistake_reported():
    assert list(refusals({"radar": {}, "b": {"after": ["rader"]}})) == ["objectives.b.after"]


def test_an_objective_with_a_mistake_of_its_own_brings_no_verdict_on_the_whole():
    card = operation({"a": {}, "b": {}})
    del card["objectives"]["end"]["at"]
    with pytest.raises(BadPack) as refusal:
        with_operation(card)
    assert [mistake.field for mistake in refusal.value.mistakes] == ["objectives.end.at"]


def test_an_operation_that_cannot_be_finished_or_won_or_hides_an_ending_is_refused():
    card = operation({"a": {}})
    card["objectives"]["end"]["after"] = ["a"]
    with pytest.raises(BadPack, match=r"\], objectives: The operation cannot be finished"):
        with_operation(card)
    # Four Decisive Successes at 4 points each, and a gain of 2.
    with_operation(operation({"a": {"gain": 2}}, outcomes=[1, 2, 18, 19]))
    assert "a perfect one would earn 18" in refusals({"a": {"gain": 2}}, outcomes=[1, 2, 19, 20])["outcomes"]
    endings = [{"name": "Any", "text": ""}, {"name": "Won", "text": "", "when": ["won"]}]
    assert '"Any" always comes first' in refusals({"a": {}}, endings=endings)["endings.2"]


def ever_open(content):
    """By the rules themselves: at each mission, every objective is destroyed in turn, or the mission is wasted."""
    supplier = next(each for each in SUPPLIERS.values() if isinstance(each, Operations))
    found, waiting = set(), [HORNET.begin(content, ID, "", ())]
    while waiting:
        state = waiting.pop()
        supplier.prepare(Play(content, state, SeededDice(0), watched=False))
        found |= state.theatre.open.keys()
        for key in [*state.theatre.open, None] if len(state.log.entries) + 1 < state.log.missions else ():
            waiting.append(after := clone(state))
            after.log.entries.append(SimpleNamespace())
            if key:
                del after.theatre.open[key]
                after.theatre.destroyed.append(key)
                after.theatre.heroes[key] = "someone"
    return found


def random_operation(chance):
    keys = list("abcde")

    def objective():
        locks = {"after": chance.sample(keys, chance.choice((1, 1, 2))), "after_any": chance.sample(keys, 2)}
        locks |= {"lasts": chance.randint(1, 2), "from_mission": chance.randint(2, 4), "finale": True}
        return {field: value for field, value in locks.items() if chance.random() < (0.1 if value is True else 0.25)}

    clock = {"name": "Clock", "length": chance.randint(1, 3), "opens": "a", "stopped_by": chance.choice(keys)}
    clocks = {"c": clock | {"repairs": chance.sample(keys, chance.randint(0, 1))}} if chance.random() < 0.4 else {}
    return operation({key: objective() for key in keys}, missions=chance.randint(3, 5), clocks=clocks)


def test_the_check_agrees_with_the_rules_on_random_operations():
    chance, refused, missed = random.Random(0), 0, 0
    for _ in range(80):
        card = OperationCard.model_validate(random_operation(chance))
        opened = ever_open(HORNET.built_in_content.model_copy(update={"operations": {ID: card}}))
        named = {flaw.place[1] for flaw in unreachable((), card, Effort())}
        assert not named & opened
        refused += bool(named)
        missed += not named and len(opened) < len(card.objectives)
    # It gives clocks and repairs the benefit of the doubt.
    assert (refused >= 25, missed <= 3) == (True, True)
