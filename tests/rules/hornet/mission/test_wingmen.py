"""§10.0: Leaders and Wingmen."""

import pytest

from rules.hornet.model import events
from rules.hornet.model.orders import Cover
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Store, Style
from tests.rules.hornet.position_builder import Position, hornet, mig

COVER = Cover(301, 300)


def pair(*wingmans_stores, **state):
    """The Leader is Defensive, so MiGs of any other Style fire before he does."""
    return [hornet(300, style=Style.DEFENSIVE), hornet(301, *wingmans_stores, **state)]


def shots(at):
    return [(shot.shooter.id, shot.victim.id) for shot in at.seen(events.FirePositionRolled)]


def test_there_are_no_wingmen_at_long_range():
    with pytest.raises(AssertionError, match="Nobody was asked"):
        Position(pair(), [mig("mig-27")], step=1).play(COVER, rolls=[5])


def test_wingmen_are_posted_before_engagements_for_one_step_and_may_then_swap():
    at = Position(pair(), [mig("mig-27")])
    assert shots(at.play(COVER, rolls=[1])) == [("300", "#1")]
    assert [type(event) for event in at.events[:2]] == [events.WingmanPosted, events.Engaged]
    assert shots(at.play(Cover(300, 301), rolls=[1])) == [("301", "#1")]
    assert len(shots(at.play(rolls=[1, 1]))) == 2


def test_any_two_escorts_can_pair_and_a_section_mate_is_offered_first():
    at = Position([hornet(number) for number in range(300, 304)], [mig()], phase=Phase.WINGMEN)
    assert [order.leader for order in at.options("cover.303")] == [None, 302, 300, 301]


@pytest.mark.parametrize(
    ("first", "second"),
    [(Cover(301, 300), Cover(302, 300)), (Cover(301, 300), Cover(302, 301)), (Cover(300, 301), Cover(301, 302))],
    ids=["a second Wingman", "a Wingman's Wingman", "a Leader as Wingman"],
)
def test_a_leader_has_one_wingman_and_a_wingman_has_none(first, second):
    at = Position([*pair(), hornet(302)], [mig()], phase=Phase.WINGMEN)
    assert at.refusal(second) is None
    assert at.refusal(second, first).section == "10.0"


@pytest.mark.parametrize("state", [{"condition": Condition.DAMAGED}, {"near_miss": True}])
def test_a_damaged_or_near_missed_hornet_may_lead_but_not_cover(state):
    at = Position(pair(**state), [mig()], phase=Phase.WINGMEN)
    assert at.refusal(COVER).section == "10.0"
    assert at.refusal(Cover(300, 301)) is None


def test_a_wingman_does_nothing_until_a_mig_has_a_fire_position():
    at = Position(pair(Store.SIDEWINDER), [mig()]).play(COVER, rolls=[7, 1])
    assert shots(at) == [("#1", "300"), ("300", "#1")]
    assert at.mission.hornet(301).carries(Store.SIDEWINDER)


@pytest.mark.parametrize(("die", "results"), [(3, []), (2, [1])])
def test_his_dogfight_roll_of_11_cancels_the_attack_and_does_the_mig_no_harm(die, results):
    flight = pair(Store.SIDEWINDER, Store.SIDEWINDER, Store.MK82, air=2)
    at = Position(flight, [mig(defense=1)]).play(COVER, rolls=[8, die, *results, 1])
    assert at.totals(events.WingmanCovered) == [die + 5 + 2 + 1 + 1 - 1]
    assert [shot.roll.die for shot in at.seen(events.ShotResolved)] == results
    assert (at.mission.battle.mig(1).condition, flight[1].carries(Store.SIDEWINDER)) == (Condition.INTACT, False)


def test_he_tries_against_every_fire_position_and_spends_sidewinders_each_time():
    at = Position(pair(*[Store.SIDEWINDER] * 3), [mig(style=Style.AGGRESSIVE), mig()])
    at.play(COVER, rolls=[10, 10, 10, 10, 1])
    assert [len(cover.missiles) for cover in at.seen(events.WingmanCovered)] == [2, 1]


def test_a_destroyed_leaders_attackers_turn_on_a_wingman_who_has_no_cover_and_no_shot():
    at = Position(pair(), [mig(style=Style.AGGRESSIVE), mig()]).play(COVER, rolls=[10, 1, 9, 10, 10, 1])
    assert shots(at) == [("#1", "300"), ("#2", "301")]
    assert len(at.seen(events.WingmanCovered)) == 1


def test_attackers_stay_on_a_leader_who_is_only_damaged():
    at = Position(pair(), [mig(style=Style.AGGRESSIVE), mig()]).play(COVER, rolls=[10, 1, 6, 1])
    assert shots(at) == [("#1", "300"), ("#2", "300")]


def test_without_a_wingman_a_dead_hornets_attackers_hold_their_fire():
    at = Position([hornet(300, style=Style.DEFENSIVE)], [mig(style=Style.AGGRESSIVE), mig()])
    assert shots(at.play(rolls=[10, 9, 10])) == [("#1", "300")]
