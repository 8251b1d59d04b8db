"""The short forms and the slips of someone who is writing a first operation."""

import pytest

from rules.core.packs import BadPack
from rules.hornet.ruleset import HORNET
from tests.rules.authored_operations import ID, operation, with_operation
from tests.rules.hornet.theatres.operations.small_operation import laid, pack_text

COAST = [[0, 0], [10, 0], [10, 10]]
THINNED = {"effect": "fewer sams"}
PAIR = ["MiG-21", "MiG-23"]


def card(objective, **fields):
    return with_operation(operation({"a": {}, "b": objective}, **fields)).operations[ID]


def test_a_short_form_reads_as_the_long_one():
    short = card({"after": "A", "reward": THINNED, "enemies": PAIR, "at": [9.6, 20.2]}, land=COAST)
    assert short == card({"after": ["a"], "reward": [THINNED], "enemies": {"1-10": PAIR}, "at": [10, 20]}, land=[COAST])


@pytest.mark.parametrize(
    ("objective", "field", "cause"),
    [
        ({"at": [-57.8, 51.7]}, "at.1", "not in degrees"),
        ({"at": [float("nan"), 1]}, "at.1", "from 0 to 100"),
        ({"at": {"east": 1, "north": 2}}, "at", "must be a list in [square brackets], and"),
        ({"enemies": PAIR * 5}, "enemies", "one list or one entry for each face"),
        ({"text": "Go and get {Who}."}, "text", "filled in only in a line of a briefing"),
        ({"briefing": {"a-destroyed": "Thanks to {pilot}."}}, "briefing.a-destroyed", "Only {who} is filled in"),
        ({"requires": ["a"]}, "requires", "at, finale, after, after_any, from_mission, lasts, reward."),
        ({"briefing": "Take the hill."}, "briefing", "What is always told goes in text."),
        ({"reward": 3}, "reward", "Points go in gain."),
        ({"briefing": {"a": "Done."}}, "briefing.a", "The choices are: a-destroyed, a-damaged,"),
        ({"briefing": {"victory": "Done."}}, "briefing.victory", "written like these: end-destroyed, end-damaged,"),
    ],
)
def test_a_slip_is_named_with_its_cure(objective, field, cause):
    with pytest.raises(BadPack) as refusal:
        card(objective)
    [mistake] = refusal.value.mistakes
    assert (mistake.field, cause in mistake.problem) == (f"objectives.b.{field}", True)


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        (pack_text() + "\n[objectives.dam]\nhits = 3", "in full, as [operations.ID.objectives.ID]"),
        (pack_text() + "\n[operations.smal.objectives.dam]\nhits = 3", 'Did you mean to change "small"?'),
        ("[operations.a.endings]\n[operations.a.endings]", "[[double brackets]]"),
        (pack_text('rescue.text = "Fetch {pilot}."'), "Only {who} is filled in"),
        (pack_text('clocks.a = { name = "A", length = 2, cost = -2 }'), "too low"),
    ],
    ids=range(5),
)
def test_a_slip_outside_an_objective_is_named_with_its_cure(text, cure):
    with pytest.raises(BadPack) as refusal:
        laid(text)
    assert cure in str(refusal.value)
    assert "does nothing" not in str(refusal.value)


def ending(*facts):
    return {"endings": [{"name": "Odd", "when": list(facts), "text": ""}, {"name": "End", "text": ""}]}


@pytest.mark.parametrize(
    ("objective", "fields", "places"),
    [
        ({"briefing": {"b-destroyed": "x", "a-destroyed": "x"}}, {}, ["objectives.b.briefing.b-destroyed"]),
        ({"briefing": {"end-destroyed": "x", "end-standing": "x"}}, {}, ["objectives.b.briefing.end-destroyed"]),
        ({"briefing": {"a-repaired": "x"}}, {}, ["objectives.b.briefing.a-repaired"]),
        ({"finale": True, "reward": THINNED}, {}, ["objectives.b.reward"]),
        ({"name": "a"}, {}, ["objectives.b.name"]),
        ({}, {"clocks": {f"c{n}": {"name": "C", "length": n, "cost": 1} for n in (3, 4)}}, ["clocks.c4.length"]),
        ({}, {"epilogue": {"aviator-held": "x", "end-destroyed": "x"}}, ["epilogue.aviator-held"]),
        ({}, ending("a-destroyed", "a-missed"), ["endings.1"]),
        ({}, ending("a-destroyed", "b-missed"), []),
    ],
)
def test_a_part_that_can_never_matter_is_remarked_on_and_none_is_built_in(objective, fields, places):
    remarks = HORNET.remarks(with_operation(operation({"a": {}, "b": objective}, **fields)))
    assert [".".join(map(str, remark.place)) for remark in remarks] == [f"operations.{ID}.{it}" for it in places]
