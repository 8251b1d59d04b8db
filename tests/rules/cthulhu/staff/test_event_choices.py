"""The staff's advice on an Event's options."""

import pytest

from rules.core.decisions import Aim
from rules.cthulhu.model.vocabulary import Timing
from rules.cthulhu.ruleset import CTHULHU_STAFF
from tests.rules.cthulhu.positions import BUILT_IN, event_drawn, flier, target

PAGES, CHOIR, WARNING, SHAPES = "cthulhu-5", "cthulhu-9", "ordinary-4", "cthulhu-3"


def on_the_way(event, card, others=()):
    """Two bombers, with about 15 hits between them."""
    flight = [*(flier(key, load={"mk-83": 7}) for key in ("otter", "gull")), *others]
    return event_drawn(BUILT_IN.events[event].target_bound, flight, Timing.TARGET_BOUND, card=card)


def advised(table):
    return {idea.title.split(":")[0]: idea.aim for idea in CTHULHU_STAFF.advise(table.game.content, table.state)}


@pytest.mark.parametrize(("turns", "first"), [(5, "Go around"), (3, "Go straight through")])
def test_a_turn_is_given_up_for_sanity_only_if_there_is_one_to_spare(turns, first):
    table = on_the_way(CHOIR, target())
    table.mission.turns = turns
    assert next(iter(advised(table))) == first


@pytest.mark.parametrize("card", [target(hits=4), target(hits=4, objective="bandit", bandits={"center": 4})])
def test_no_sanity_is_paid_to_weaken_a_target_that_is_sure_to_fall_or_cannot_be_weakened(card):
    assert list(advised(on_the_way(PAGES, card))) == ["Leave it shut"]


def test_weakening_a_target_that_may_stand_is_a_vote():
    assert advised(on_the_way(PAGES, target(hits=15))) == {"Read it": Aim.JOB, "Leave it shut": Aim.REST}


@pytest.mark.parametrize(("hits", "first"), [(4, "Turn back"), (15, "Nurse it along")])
def test_the_support_aircraft_is_sent_home_only_from_an_easy_strike(hits, first):
    table = on_the_way(WARNING, target(hits=hits, points=5), [flier("oracle")])
    table.mission.day = table.mission.days
    assert next(iter(advised(table))) == first


def test_an_ambush_that_can_down_nobody_is_no_matter_of_safety():
    table = on_the_way(SHAPES, target(), [flier("hex", load={"aim-9": 4})])
    assert Aim.SAFETY not in advised(table).values()
