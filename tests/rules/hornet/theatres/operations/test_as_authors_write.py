"""The short forms and the slips of someone who is writing a first operation."""

import pytest

from rules.core.packs import BadPack
from tests.rules.authored_operations import ID, operation, with_operation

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
    ],
)
def test_a_slip_is_named_with_its_cure(objective, field, cause):
    with pytest.raises(BadPack) as refusal:
        card(objective)
    [mistake] = refusal.value.mistakes
    assert (mistake.field, cause in mistake.problem) == (f"objectives.b.{field}", True)
