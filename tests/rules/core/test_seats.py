"""Seats, views and merged orders, in a game of two seats."""

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.merging import NOT_YOURS, Yielded
from rules.core.playout import play_out
from rules.core.ruleset import SOLE_SEAT
from rules.core.standing import AutoplaySettings
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial
from tests.bot.toy_duel import BLUE, DUEL_GAME, ENEMY, RED, RED_ALONE, SEATS, BaseHidden, DuelState, Side, Strike


def duel(red=None, blue=None, number=1):
    state = DuelState(4, "Duellists", number, {RED: red or Side(2), BLUE: blue or Side(3)})
    return Game(DUEL_GAME.ruleset, DUEL_GAME.advisor, DUEL_GAME.content, state, AutoplaySettings())


def all_it_shows(view):
    orders = view.proposals()[0].orders
    return (
        view.snapshot(),
        view.progress,
        view.proposals(),
        view.questions(),
        view.check([Strike(view.seat, 4)]),
        view.summary(orders),
        view.preview(orders),
        DUEL_GAME.narrator.status(view),
        play_out(view, orders, range(8)),
    )


@pytest.mark.parametrize("seat", SEATS)
def test_nothing_in_a_view_depends_on_the_other_sides_secrets(seat):
    one, other = (duel(**{ENEMY[seat]: secrets}) for secrets in (Side(1), Side(4, missed=[1, 4], score=5)))
    assert all_it_shows(one.view(seat)) == all_it_shows(other.view(seat))
    assert all_it_shows(one.view(ENEMY[seat])) != all_it_shows(other.view(ENEMY[seat]))


def test_a_view_asks_only_its_seats_questions_and_refuses_the_others_orders():
    view = duel().view(BLUE)
    assert [entry.owners for entry in view.questions().entries] == [(BLUE,)]
    assert view.check([Strike(BLUE, 1)]) == []
    assert view.check([Strike(BLUE, 1), Strike(RED, 1)])


def test_the_advisor_is_never_shown_the_enemys_base():
    game, blind = duel(), (Strike(RED, 1), Strike(BLUE, 1))
    assert game.proposals()[0].orders == game.merge({}).orders == blind
    referee = game.referee(SeededDice(1))
    referee.proceed_unasked(game.decision)
    assert referee.unasked == [("strike", list(blind))]


def test_a_seat_that_is_not_asked_has_nothing_to_answer():
    game = duel(number=RED_ALONE)
    waiting = game.view(BLUE)
    assert (game.seats, game.seats_asked) == (SEATS, (RED,))
    assert (waiting.finished, waiting.decision, waiting.proposals(), waiting.questions().entries) == (
        False,
        None,
        [],
        [],
    )


def test_a_vote_of_several_seats_is_one_decision_even_if_no_die_falls():
    game, dice = duel(), SeededDice(1)
    game.play([Strike(RED, 1), Strike(BLUE, 1)], dice)
    assert (dice.used, game.state.round) == (0, 2)


def test_a_seat_sees_its_own_events_and_the_public_ones():
    events = Trial(DUEL_GAME.ruleset, DUEL_GAME.advisor, DUEL_GAME.content, "duel").run(1).events
    seen = [event for event in events if event.is_seen_by(BLUE)]
    assert [event.seat for event in seen if isinstance(event, BaseHidden)] == [BLUE]
    assert "Red" not in DUEL_GAME.narrator.catch_up(seen)
    assert seen[-1].ends_mission


def test_each_seat_answers_its_own_question_and_no_other():
    merged = duel().merge({RED: [Strike(RED, 4), Strike(BLUE, 4)], BLUE: [Strike(BLUE, 2)]})
    assert merged.orders == (Strike(RED, 4), Strike(BLUE, 2))
    assert merged.yielded == ((RED, Strike(BLUE, 4), Strike(BLUE, 2), NOT_YOURS),)
    assert duel().merge({RED: [Strike(BLUE, 4)]}).orders == (Strike(RED, 1), Strike(BLUE, 1))


def test_an_illegal_order_yields_to_the_advisors():
    merged = duel(red=Side(2, missed=[1, 4])).merge({RED: [Strike(RED, 4)]})
    [yielded] = merged.yielded
    assert yielded[:3] == (RED, Strike(RED, 4), Strike(RED, 2))
    assert "known to be empty" in yielded.refusal.reason


def test_an_order_for_a_question_that_is_not_asked_is_reported():
    merged = duel(number=RED_ALONE).merge({BLUE: [Strike(BLUE, 2)]})
    assert merged == ((Strike(RED, 1),), (Yielded(BLUE, Strike(BLUE, 2), None, None),))


def test_a_solitaire_game_is_its_one_seats_view():
    game, _ = Game.start(HORNET, HORNET_STAFF, HORNET.built_in_content, "training", SeededDice(1), AutoplaySettings())
    assert game.seats == game.seats_asked == (SOLE_SEAT,)
    assert game.view(SOLE_SEAT) is game
    with pytest.raises(ValueError, match="no seat 'red'"):
        game.view(RED)


def test_the_advisor_answers_for_a_seat_that_gives_no_orders_and_its_orders_are_kept_for_the_journal():
    game = duel(blue=Side(3, missed=[1]))
    game.play_sides({RED: [Strike(RED, 4)]}, SeededDice(0))
    assert game.unasked == (("strike", (Strike(BLUE, 2),)),)
    assert game.state.sides[RED].missed == [4]


def test_no_vote_opens_for_the_computers_seat_alone():
    game = duel(number=RED_ALONE - 1)
    game.autoplay = AutoplaySettings(computer=(RED,))
    game.play_sides({BLUE: [Strike(BLUE, 4)]}, SeededDice(0))
    assert game.state.round == RED_ALONE + 1
    assert [list(orders) for _, orders in game.unasked] == [[Strike(RED, 1)], [Strike(RED, 2)]]
