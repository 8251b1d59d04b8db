"""Full pace asks every decision that has two legal answers, but for a jettison that can gain nothing."""

import pytest

from rules.core.dice import SeededDice
from rules.core.forms import fill, offers_a_choice
from rules.core.game import Game
from rules.core.referee import Referee, completed
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.ruleset import CTHULHU
from rules.hornet.ruleset import HORNET
from rules.simulation import POLICIES
from tests.rules.invariants import STAFF


@pytest.mark.parametrize("policy", ["staff", "random"])
@pytest.mark.parametrize(
    ("ruleset", "scenario", "rules"),
    [(HORNET, "iran", ()), (HORNET, "libya", ("air-defence", "friction")), (CTHULHU, "cthulhu-hawaii-short", ())],
    ids=["base", "options", "cthulhu"],
)
def test_the_only_choice_made_unasked_is_to_keep_every_store(monkeypatch, ruleset, scenario, rules, policy):
    proceed, chosen = Referee.proceed_unasked, []

    def watch(referee, decision):
        if decision and referee.play.watched and offers_a_choice(decision):
            defaults = fill(decision, lambda question: next(question.options()))
            orders = completed(decision, referee._unasked_orders(decision))
            chosen.append((decision.kind, orders == defaults))
        proceed(referee, decision)

    monkeypatch.setattr(Referee, "proceed_unasked", watch)
    content = ruleset.built_in_content
    state = ruleset.begin(content, scenario, "", rules)
    referee = Game(ruleset, STAFF[ruleset.id], content, state, AutoplaySettings(Pace.FULL)).referee(SeededDice(1))
    player = POLICIES[policy](referee, "1")
    while referee.run_to_vote():
        referee.answer_vote(player)
    assert set(chosen) <= {("jettison", True)}
