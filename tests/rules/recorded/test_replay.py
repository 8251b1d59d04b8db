"""A recorded campaign replays to the same result, whatever the staff has since become."""

import gzip
import json
from dataclasses import asdict

import pytest

from rules.core.dice import Dice
from rules.core.referee import completed
from rules.core.ruleset import Play
from tests.rules.invariants import STAFF
from tests.rules.recorded.record import CAMPAIGNS, FOLDER, RULESETS

RECORDS = sorted(FOLDER.glob("*.json.gz"))


class RecordedDice(Dice):
    def __init__(self, rolled):
        super().__init__()
        self.left = iter(rolled)

    def _face(self, purpose, sides):
        face, recorded_sides = next(self.left)
        assert sides == recorded_sides, f"Die {self.used}, for {purpose}, is not the one recorded"
        return face


@pytest.fixture(autouse=True)
def a_staff_that_must_not_be_asked(monkeypatch):
    def refuse(*arguments):
        raise AssertionError("A replay asked the advisor")

    for staff in map(type, STAFF.values()):
        for method in ("advise", "decide", "obey"):
            monkeypatch.setattr(staff, method, refuse)
        monkeypatch.setattr(staff, "obey", refuse)


def test_every_campaign_has_its_two_records():
    assert len(RECORDS) == 2 * len(CAMPAIGNS)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name.removesuffix(".json.gz"))
def test_a_recorded_campaign_replays_to_its_result(path):
    record = json.loads(gzip.decompress(path.read_bytes()))
    ruleset, dice, decisions = RULESETS[record["ruleset"]], RecordedDice(record["dice"]), iter(record["decisions"])
    content = ruleset.built_in_content
    play = Play(content, ruleset.begin(content, record["scenario"], "", record["rules"]), dice, watched=False)
    while not ruleset.finished(play.state):
        orders = []
        if decision := ruleset.decision(content, play.state):
            kind, stored = next(decisions)
            orders = [ruleset.orders.load(order) for order in stored]
            assert decision.kind == kind
            assert set(orders) <= set(completed(decision, orders)), "A recorded order is not legal"
        ruleset.proceed(play, orders)
    assert asdict(ruleset.progress(content, play.state)) == record["result"]
    assert (list(decisions), list(dice.left)) == ([], [])
