"""§10.0: positioning, evasion, the Fire Position roll and the order of fire."""

import pytest

from rules.hornet.mission.ground_attack import SAMS, TARGET
from rules.hornet.model import events
from rules.hornet.model.aircraft import tomcat_who
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import Opposition
from rules.hornet.model.effects import Modify, Tomcats
from rules.hornet.model.orders import Attack, Engage, Evade
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Density, Positioning, Result, Store, Style, Threat
from tests.rules.hornet.position_builder import Position, hornet, mig, shooters

A, N, D = Style.AGGRESSIVE, Style.NORMAL, Style.DEFENSIVE
SPARROW, SIDEWINDER = Store.SPARROW, Store.SIDEWINDER
VETERANS = Opposition(quality="veteran")
EQUAL = 5
"""A positioning die that favours neither side."""


def bonus(at, shooter):
    (shot,) = [shot for shot in at.seen(events.FirePositionRolled) if shot.shooter.id == str(shooter)]
    return shot.roll.total - shot.roll.die


def duel(ours, theirs, *orders, step=2, shots=2, **values):
    """Every shot rolls a 1."""
    return Position([ours], [theirs], step=step, **values).play(*orders, rolls=[*[EQUAL] * (step == 1), *[1] * shots])


@pytest.mark.parametrize(
    ("die", "result", "order"),
    [
        (1, Positioning.HORNET_SURPRISE, ["301", "300"]),
        (2, Positioning.HORNET_ADVANTAGE, ["301", "300", "#2", "#1"]),
        (5, Positioning.EQUAL, ["#2", "301", "300", "#1"]),
        (8, Positioning.MIG_ADVANTAGE, ["#2", "#1", "301", "300"]),
        (10, Positioning.MIG_SURPRISE, ["#2", "#1"]),
    ],
)
def test_positioning_decides_who_fires_at_long_range_and_in_what_order(die, result, order):
    flight = [hornet(300, SPARROW, style=D), hornet(301, SPARROW, style=N)]
    at = Position(flight, [mig(style=D), mig(style=A)], step=1).play(rolls=[die, *[1] * len(order)])
    assert (at.seen(events.PositioningRolled)[0].result, shooters(at)) == (result, order)
    assert flight[0].carries(SPARROW) == (result is Positioning.MIG_SURPRISE)


def test_the_side_with_the_advantage_does_its_damage_before_the_other_fires():
    at = Position([hornet(300, SPARROW, style=D)], [mig(style=A)], step=1).play(rolls=[2, 8, 7])
    assert shooters(at) == ["300"]


@pytest.mark.parametrize("die", [1, 10])
def test_positioning_is_rolled_once_and_has_no_bearing_on_the_dogfight(die):
    at = Position([hornet(300, SPARROW)], [mig()], step=1).play(rolls=[die, 1])
    assert shooters(at.play(rolls=[1, 1])) == ["300", "#1"]


def test_pilot_quality_bears_on_positioning_and_on_both_sides_shots():
    at = duel(hornet(300, SPARROW), mig(), step=1, enemy=VETERANS)
    assert at.totals(events.PositioningRolled) == [EQUAL + 3]
    assert (bonus(at, 300), bonus(at, "#1")) == (3 - 1, 2 + 2)


@pytest.mark.parametrize("kind", ["mig-27", "su-24"])
def test_strike_aircraft_are_attacked_at_plus_nothing_whatever_the_fighter_pilots_quality(kind):
    at = duel(hornet(300), mig(kind), shots=1, enemy=VETERANS)
    assert bonus(at, 300) == 1


def test_styles_fire_in_order_and_a_kill_silences_a_later_style():
    flight = [hornet(300, style=D), hornet(301, style=A), hornet(302, style=N)]
    at = Position(flight, [mig(style=N), mig(style=D), mig("mig-27")])
    at.play(Engage(301, 1), Engage(302, 3), Engage(300, 2), rolls=[10, 9, 1, 1, 1])
    assert shooters(at) == ["301", "302", "300", "#2"]


def test_equal_styles_can_shoot_each_other_down():
    at = Position([hornet(300)], [mig()]).play(rolls=[10, 7, 9, 8, 10])
    assert at.mission.hornet(300).condition is at.mission.battle.mig(1).condition is Condition.DESTROYED


def test_an_outnumbered_aircraft_fires_once_at_its_first_opponent():
    at = Position([hornet(300, style=A)], [mig(style=N), mig(style=D)]).play(Engage(300, 2), rolls=[1, 1, 1])
    assert [shot.victim.id for shot in at.seen(events.FirePositionRolled) if not shot.by_mig] == ["#2"]
    at = Position([hornet(300, style=D), hornet(301, style=A)], [mig()]).play(rolls=[1, 1, 1])
    assert [shot.victim.id for shot in at.seen(events.FirePositionRolled) if shot.by_mig] == ["301"]


def test_a_hornet_whose_mig_is_already_dead_holds_its_fire_and_its_missiles():
    late = hornet(301, SIDEWINDER, style=D)
    at = Position([hornet(300, style=A), hornet(302, style=A), late], [mig("mig-27"), mig("mig-27")])
    at.play(Engage(300, 1), Engage(302, 2), Engage(301, 1), rolls=[10, 1, 9])
    assert (shooters(at), late.carries(SIDEWINDER)) == (["300", "302"], True)


@pytest.mark.parametrize(("die", "air", "made"), [(9, 0, False), (10, 0, True), (1, 9, True), (10, -1, False)])
def test_a_fire_position_is_a_modified_11_with_no_automatic_hit_or_miss(die, air, made):
    at = Position([hornet(300, air=air)], [mig("mig-27")]).play(rolls=[die, *[1] * made])
    assert len(at.seen(events.ShotResolved)) == made


@pytest.mark.parametrize(("air", "defense"), [(2, 0), (0, 2), (-1, -2)])
def test_a_hornet_adds_its_skill_and_the_migs_defense_value(air, defense):
    assert bonus(duel(hornet(300, air=air, ground=5), mig(defense=defense)), 300) == 1 + air + defense


@pytest.mark.parametrize(("step", "value"), [(1, 2), (2, 4), (3, 3), (4, 2)])
@pytest.mark.parametrize(("style", "versus"), [(A, 1), (N, 0), (D, -1)])
def test_a_mig_adds_its_value_for_the_step_and_one_against_an_aggressive_hornet(step, value, style, versus):
    assert bonus(duel(hornet(300, SPARROW, style=style), mig(), step=step), "#1") == value + versus


@pytest.mark.parametrize(("step", "value"), [(1, 9), (2, 7), (3, 5), (4, 3)])
def test_a_tomcat_reads_its_counter_as_a_mig_does(step, value):
    at = Position([], [mig("mig-27")], step=step, effects=[Tomcats(count=1)])
    at.play(rolls=[*[EQUAL] * (step == 1), 11 - value, 9])
    assert bonus(at, tomcat_who(1).id) == value
    assert at.mission.battle.mig(1).downed_by_tomcat


def test_tomcats_go_for_strike_aircraft_first_and_the_damaged_last():
    migs = [mig(condition=Condition.DAMAGED), mig(), mig("su-24")]
    at = Position([], migs, effects=[Tomcats(count=4)]).play(rolls=[10, 9] * 3)
    assert [shot.victim.id for shot in at.seen(events.FirePositionRolled)] == ["#3", "#2", "#1"]


def test_without_a_sparrow_a_hornet_engages_but_has_no_long_range_shot():
    at = duel(hornet(300, SIDEWINDER, SIDEWINDER, style=A), mig(), Engage(300, 1), step=1, shots=1)
    assert (shooters(at), at.mission.hornet(300).count(SIDEWINDER)) == (["#1"], 2)


def test_a_mig_21_is_shot_at_from_long_range_and_cannot_reply():
    assert shooters(duel(hornet(300, SPARROW), mig("mig-21"), step=1, shots=1)) == ["300"]


@pytest.mark.parametrize(("carried", "value", "left"), [(1, 3, 0), (2, 6, 0), (3, 6, 1), (4, 6, 2)])
def test_sparrows_launch_by_themselves_and_are_spent_on_a_miss(carried, value, left):
    ours = hornet(300, SIDEWINDER, *[SPARROW] * carried)
    assert bonus(duel(ours, mig(), step=1), 300) == value
    assert (ours.count(SPARROW), ours.count(SIDEWINDER)) == (left, 1)


@pytest.mark.parametrize("step", [2, 3, 4])
@pytest.mark.parametrize(("carried", "value", "left"), [(0, 0, 0), (1, 2, 0), (2, 5, 0), (3, 5, 1)])
def test_sidewinders_launch_by_themselves_and_the_cannon_always_counts(step, carried, value, left):
    ours = hornet(300, SPARROW, *[SIDEWINDER] * carried)
    assert bonus(duel(ours, mig(), step=step), 300) == value + 1
    assert (ours.count(SIDEWINDER), ours.count(SPARROW)) == (left, 1)


@pytest.mark.parametrize("store", [Store.MK82, Store.MK83, Store.MAVERICK, Store.HARPOON, Store.HARM])
def test_each_ground_weapon_is_a_penalty_in_a_dogfight_only(store):
    assert bonus(duel(hornet(300, store, store), mig()), 300) == 1 - 2
    assert bonus(duel(hornet(300, store, SPARROW), mig(), step=1), 300) == 3


def test_pods_are_no_penalty():
    assert bonus(duel(hornet(300, Store.E_POD, Store.N_POD), mig()), 300) == 1


@pytest.mark.parametrize(("step", "ours"), [(1, 3 - 1), (2, 1 - 2)])
def test_cards_modify_the_rolls_that_they_name(step, ours):
    changes = {"hornet long range": -1, "hornet dogfight": -2, "mig fire": -3, "positioning": -1}
    effects = [Modify(roll=roll, value=value) for roll, value in changes.items()]
    at = duel(hornet(300, SPARROW), mig(), step=step, effects=effects)
    assert (bonus(at, 300), bonus(at, "#1")) == (ours, 2 * step - 3)
    assert at.totals(events.PositioningRolled) == [EQUAL + 1 - 1] * (step == 1)


@pytest.mark.parametrize(
    ("step", "missiles", "kind", "ours", "theirs"),
    [
        (1, [SPARROW, SIDEWINDER], "mig-29", 0, 0),
        (1, [SPARROW, SPARROW], "mig-23", 0, 0),
        (2, [], "mig-21", 0, 0),
        (2, [SPARROW], "mig-25", 0, 0),
        (3, [SIDEWINDER], "mig-23", 3, 1),
        (4, [SIDEWINDER, SIDEWINDER], "mig-29", 3, 2),
    ],
)
def test_only_sidewinders_and_the_23_and_29_add_to_a_result_and_only_in_a_dogfight(step, missiles, kind, ours, theirs):
    sure_hit = Modify(roll="mig fire", value=10)
    at = Position([hornet(300, *missiles, air=2)], [mig(kind, defense=1)], step=step, effects=[sure_hit])
    at.play(rolls=[*[EQUAL] * (step == 1), 10, 10, 1, 1])
    assert at.totals(events.ShotResolved) == [1 + ours, 1 + theirs]


def test_a_result_of_13_reads_the_last_row():
    at = Position([hornet(300, SIDEWINDER)], [mig("mig-27")]).play(rolls=[10, 10])
    assert [(shot.roll.total, shot.result) for shot in at.seen(events.ShotResolved)] == [(13, Result.DESTROYED)]


def test_an_evasive_escort_still_fires_at_long_range_and_both_shots_lose_two():
    at = duel(hornet(300, SPARROW), mig(), Evade(300, Threat.MIGS, True), step=1)
    assert (bonus(at, 300), bonus(at, "#1")) == (3 - 2, 2 - 2)
    assert bonus(at.play(rolls=[1, 1]), "#1") == 4


@pytest.mark.parametrize("step", [2, 3, 4])
def test_escorts_cannot_evade_in_a_dogfight_but_bounced_strikers_can(step):
    at = Position([hornet(300), hornet(302, area=Area.NORTH)], [mig(style=style) for style in Style], step=step)
    assert list(at.play(until=Phase.EVADE_MIGS).questions()) == ["evade.302.migs"]


@pytest.mark.parametrize(("step", "value"), [(1, 2), (2, 4)])
@pytest.mark.parametrize(("evasive", "bounce"), [(False, 4), (True, 0)])
def test_evading_cancels_the_bounce_bonus_and_no_more(step, value, evasive, bounce):
    at = duel(hornet(300, area=Area.NORTH), mig(), Evade(300, Threat.MIGS, evasive), step=step, shots=1)
    assert bonus(at, "#1") == value + bounce


def test_a_bounced_striker_that_is_damaged_cannot_evade_the_bonus_against_the_damaged():
    at = duel(hornet(300, area=Area.NORTH, condition=Condition.DAMAGED), mig(), Evade(300, Threat.MIGS, True), shots=1)
    assert bonus(at, "#1") == 4 + 3


def test_a_bounced_striker_does_not_shoot_back_and_keeps_its_ground_attack():
    striker = hornet(300, SIDEWINDER, Store.MAVERICK, area=Area.NORTH)
    at = duel(striker, mig(), Attack(300, Store.MAVERICK, 0, TARGET))
    assert (shooters(at), len(at.seen(events.GroundAttacked))) == (["#1"], 1)


def test_surprised_migs_cannot_bounce_at_long_range():
    assert shooters(Position([hornet(300, area=Area.NORTH)], [mig()], step=1).play(rolls=[1])) == []


@pytest.mark.parametrize("step", [1, 2])
def test_an_evasive_striker_makes_no_attack_in_that_step_and_is_free_in_the_next(step):
    harm = Attack(300, Store.HARM, 0, SAMS[Area.EAST])
    striker = hornet(300, Store.HARM, Store.MAVERICK, area=Area.NORTH)
    at = Position([striker], [mig()], step=step, sams={Area.EAST: Sams(Site.SMALL)})
    at.play(Evade(300, Threat.MIGS, True), rolls=[*[EQUAL] * (step == 1), 1], until=Phase.HARMS)
    assert "Evasive" in at.refusal(harm).reason
    assert "Evasive" in at.play(until=Phase.ATTACK).refusal(Attack(300, Store.MAVERICK, 0, TARGET)).reason
    assert at.play(rolls=[1], until=Phase.HARMS).refusal(harm) is None


def test_evading_migs_also_counts_against_that_steps_sams_and_aaa():
    at = Position([hornet(300, area=Area.TARGET)], [mig()], sams={Area.TARGET: Sams(Site.SMALL)}, aaa=Density.MINIMAL)
    at.play(Evade(300, Threat.MIGS, True), rolls=[1, 6, 5, 5])
    assert (at.totals(events.SamFired), at.totals(events.AaaFired)) == ([5 - 2], [5 - 3])


def test_a_tomcat_adds_the_defense_value_and_the_bonus_against_the_damaged():
    at = Position([], [mig(defense=-2, condition=Condition.DAMAGED)], effects=[Tomcats(count=1)]).play(rolls=[1])
    assert bonus(at, tomcat_who(1).id) == 7 - 2 + 3
