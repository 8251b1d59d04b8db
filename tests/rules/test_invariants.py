import random

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game, IllegalOrders
from rules.core.ruleset import ScenarioKind
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.ruleset import CTHULHU
from rules.hornet.ruleset import HORNET
from rules.simulation import Trial, random_policy, staff_policy
from tests.rules.invariants import STAFF, play_checked, random_orders, stored

GAMES = [(HORNET, "iran"), (CTHULHU, "cthulhu-hawaii-short")]
"""Each game, with a short campaign of it."""

each_game = pytest.mark.parametrize(("ruleset", "offering"), GAMES, ids=[ruleset.id for ruleset, _ in GAMES])

SHORT_CAMPAIGNS = [
    pytest.param(ruleset, offering.id, id=offering.id)
    for ruleset, _ in GAMES
    for offering in ruleset.scenarios(ruleset.built_in_content)
    if offering.kind not in (ScenarioKind.TOUR, ScenarioKind.VARIANT) and offering.missions <= 12
]


def votes(ruleset, offering, seed, policy=random_policy):
    trial = Trial(ruleset, STAFF[ruleset.id], ruleset.built_in_content, offering, policy, AutoplaySettings(Pace.FULL))
    return (game for game, _ in trial.positions(seed) if game.decision is not None)


@pytest.mark.parametrize(("ruleset", "offering"), SHORT_CAMPAIGNS)
def test_a_random_campaign_ends_with_everything_accounted_for_and_is_unchanged_by_saving(ruleset, offering):
    game = play_checked(ruleset, offering, seed=offering)
    assert game.progress.missions_flown >= 1


@each_game
def test_the_staff_has_legal_advice_wherever_a_crew_has_led_it(ruleset, offering):
    for game in votes(ruleset, offering, 1):
        proposals = game.proposals()
        assert 1 <= len(proposals) == len({proposal.orders for proposal in proposals}) <= 3
        for proposal in proposals:
            assert game.check(proposal.orders) == []
            assert game.canonical(proposal.orders) == proposal.orders
        # Advice may leave defaults out, but none of it may be quietly dropped as illegal.
        advice = next(game.advisor.advise(game.content, game.state))
        assert set(advice.orders) <= set(game.questions(advice.orders).orders)


@each_game
def test_check_refuses_exactly_what_the_questions_leave_out(ruleset, offering):
    source = random.Random(2)
    refusals_seen = 0
    for game in votes(ruleset, offering, 2):
        sheet = game.questions(random_orders(game, source))
        entry = source.choice(sheet.entries)
        others = [order for order in sheet.orders if order.key != entry.key]
        option = source.choice(entry.options)
        completed = game.questions([*others, option.order]).orders
        assert option.order in completed
        assert game.check(completed) == []
        if entry.refused:
            refused = source.choice(entry.refused)
            assert game.check([*others, refused.order])[0] == refused.refusal
            refusals_seen += 1
    assert refusals_seen


@each_game
def test_the_canonical_form_is_legal_and_stays_as_it_is(ruleset, offering):
    source = random.Random(3)
    for game in votes(ruleset, offering, 3):
        canonical = game.canonical(random_orders(game, source))
        assert game.check(canonical) == []
        assert game.canonical(canonical) == canonical


@each_game
def test_looking_at_a_vote_changes_nothing(ruleset, offering):
    for game in votes(ruleset, offering, 4, staff_policy):
        before = game.snapshot()
        orders = game.proposals()[-1].orders
        game.questions(orders), game.summary(orders), game.preview(orders), game.check(orders)
        assert game.snapshot() == before


@each_game
def test_incomplete_orders_are_refused_and_change_nothing(ruleset, offering):
    game, _ = Game.start(
        ruleset, STAFF[ruleset.id], ruleset.built_in_content, offering, SeededDice(5), AutoplaySettings()
    )
    before = game.snapshot()
    with pytest.raises(IllegalOrders, match="has no order for"):
        game.play(game.proposals()[0].orders[:-1], SeededDice(5))
    assert game.snapshot() == before


@each_game
def test_every_event_reads_back_as_it_was_stored(ruleset, offering):
    trial = Trial(ruleset, STAFF[ruleset.id], ruleset.built_in_content, offering)
    for game, events in trial.positions(6):
        written = stored(game, events)
        assert stored(game, [ruleset.events.load(event) for event in written]) == written


@each_game
def test_a_game_falls_out_the_same_whether_or_not_it_is_watched(ruleset, offering):
    watched, unwatched = (
        Trial(ruleset, STAFF[ruleset.id], ruleset.built_in_content, offering, watched=on).run(7) for on in (True, False)
    )
    assert (watched.progress, watched.decisions) == (unwatched.progress, unwatched.decisions)


@each_game
def test_no_die_falls_between_the_questions_of_one_vote(ruleset, offering):
    for game in votes(ruleset, offering, 8, staff_policy):
        dice = SeededDice(8)
        referee = game.copy().referee(dice)

        def answer(decision, referee=referee, dice=dice):
            assert dice.used == 0
            return referee.staff(decision)

        referee.answer_vote(answer)
