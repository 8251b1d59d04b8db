"""F.1, F.2, F.4, F.5: pilot quality, formations, surprise and the late enemy."""

import pytest

from rules.hornet.model.cards import EventCard, EventHalf
from rules.hornet.model.effects import Dogfight
from rules.hornet.model.events import Engaged, FirePositionRolled
from rules.hornet.model.orders import Engage
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Store, Style
from rules.hornet.options.friction import events
from rules.hornet.options.friction.formations import Flier, formations, in_formations
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Band, Pilot
from tests.rules.hornet.options.positions import dogfight
from tests.rules.hornet.position_builder import Position, briefing, content_with, hornet, mig, target

A, N, D = Style.AGGRESSIVE, Style.NORMAL, Style.DEFENSIVE
REGULAR, VETERAN, ACE = 1, 8, 10
CLEAR = 1
"""A percentile roll that jams nothing."""


def met(pilots, picks):
    """MiG-23s, whose first counters are Aggressive, Normal, Normal and Defensive."""
    card = target(type="fighter sweep", enemies={"1-10": ["MiG-23"] * len(pilots)})
    at = Position([hornet(300, air=9)], phase=Phase.ARRIVAL, card=card, rules=["friction"])
    return at.play(rolls=[1, 8, *pilots], picks=picks, until=Phase.JETTISON)


def styles(at):
    return [aircraft.style for aircraft in at.mission.battle.migs]


def test_the_fight_rolls_for_its_band_and_each_fighter_for_its_pilot_and_the_best_leads():
    at = met([REGULAR, ACE, VETERAN], picks=[0, 0, 0])
    assert [rated.pilot for rated in at.seen(events.PilotRated)] == [Pilot.REGULAR, Pilot.ACE, Pilot.VETERAN]
    assert at.mission.notes() == [("The fight", "at high altitude · #2 leads #1 and #3")]


def test_a_dogfight_on_the_way_has_pilots_and_a_band_too():
    half = EventHalf(name="Bounce", effects=[Dogfight(enemies=["MiG-23"])])
    content = content_with(events={"1": EventCard(outbound=half, homebound=half)})
    at = Position([hornet(300)], phase=Phase.OUTBOUND, day=briefing(special=10), content=content, rules=["friction"])
    at.play(rolls=[1, 10, VETERAN, 1, 1, CLEAR, CLEAR], picks=[1], until=Phase.ARRIVAL)
    assert (at.totals(FirePositionRolled), at.mission.option(Friction).band) == ([1 + 1, 1 + 4 + 1], Band.VH)


@pytest.mark.parametrize(
    ("pilot", "ours", "theirs"), [(Pilot.REGULAR, 0, 0), (Pilot.VETERAN, 0, 1), (Pilot.ACE, -1, 2)]
)
def test_a_pilots_quality_bears_on_his_shots_and_on_shots_at_him(pilot, ours, theirs):
    at = dogfight([hornet(300)], [mig()], pilots={1: pilot}).play(rolls=[1, 1, CLEAR, CLEAR])
    assert at.totals(FirePositionRolled) == [1 + 1 + ours, 1 + 4 + theirs]


@pytest.mark.parametrize(("count", "sizes"), [(1, [1]), (3, [3]), (4, [2, 2]), (5, [2, 3]), (7, [2, 2, 3])])
def test_fighters_of_a_type_fly_in_pairs_and_trios(count, sizes):
    fighters = [mig("mig-21") for _ in range(count)] + [mig("mig-29")]
    assert [len(formation) for formation in in_formations(fighters, 3)] == [*sizes, 1]


def test_a_formation_acts_on_its_leaders_style_and_one_sooner_under_an_ace():
    assert styles(met([REGULAR, VETERAN], picks=[0, 2])) == [D, D]
    assert styles(met([REGULAR, ACE], picks=[0, 2])) == [N, N]


def test_it_falls_apart_from_the_step_after_its_leader_is_hit():
    at = dogfight([hornet(300, air=9, style=A)], [mig(style=N), mig(style=N)])
    at.mission.option(Friction).fliers[2] = Flier(Pilot.REGULAR, D, leader=1)
    at.play(Engage(300, 1), rolls=[1, 1, 1, 1, *[CLEAR] * 3])
    assert styles(at) == [N, N]
    at.play(Engage(300, 1), rolls=[1, 7, 1, CLEAR, CLEAR])
    assert (styles(at), at.mission.notes()) == ([N, D], [("The fight", "at medium-low altitude")])


@pytest.mark.parametrize(
    ("positioning", "leader", "rolls", "surprised"),
    [
        (5, Pilot.REGULAR, [3], True),
        (5, Pilot.REGULAR, [4], False),
        (2, Pilot.ACE, [2], False),
        (1, Pilot.ACE, [], True),
        (8, Pilot.REGULAR, [], False),
    ],
)
def test_a_formation_is_surprised_as_one_unless_its_leader_is_alert(positioning, leader, rolls, surprised):
    at = dogfight([hornet(300)], [mig(), mig()], pilots={1: leader}, step=1)
    state = at.mission.option(Friction)
    state.fliers[2] = Flier(Pilot.REGULAR, N, leader=1)
    at.play(rolls=[positioning, *rolls], until=Phase.ENGAGE)
    (formation,) = formations(state.fliers, at.mission.battle.migs)
    assert [at.mission.holds_course(aircraft) for aircraft in formation] == [surprised] * 2


def test_a_surprised_formation_neither_picks_nor_fires_and_is_easier_to_hit_for_one_step():
    at = dogfight([hornet(300, Store.SPARROW)], [mig(style=A)], step=1).play(rolls=[5, 1, 1])
    assert ([pair.by_mig for pair in at.seen(Engaged)], at.totals(FirePositionRolled)) == ([False], [1 + 3 + 2])
    at.play(rolls=[1, 1, CLEAR, CLEAR])
    assert ([pair.by_mig for pair in at.seen(Engaged)], at.totals(FirePositionRolled)[1]) == ([True], 1 + 1)


def awaited(step, *migs):
    at = dogfight([], migs or [mig("mig-27"), mig("mig-21"), mig("mig-29")], step=step)
    at.mission.option(Friction).late_enemy_came = False
    return at


@pytest.mark.parametrize(("step", "highest"), [(2, 2), (3, 4), (4, 6)])
def test_the_late_enemys_chance_rises_by_two_in_ten_a_step(step, highest):
    for die in range(1, 11):
        at = awaited(step).play(rolls=[die], picks=[0] * (die <= highest), until=Phase.WINGMEN)
        assert len(at.mission.battle.migs) == 3 + (die <= highest)


def test_he_is_a_veteran_in_no_formation_who_acts_last_at_first_and_is_the_only_one():
    at = awaited(2).play(rolls=[1], picks=[0], until=Phase.WINGMEN)
    late = at.mission.battle.mig(4)
    assert (late.type.name, late.style) == ("MiG-21", D)
    assert at.mission.option(Friction).fliers[4] == Flier(Pilot.VETERAN, A, leader=4)
    assert (at.play().play().mission.step, late.style, len(at.mission.battle.migs)) == (3, A, 4)


def test_nobody_comes_in_step_1_or_to_a_fight_that_is_over_or_had_no_fighters():
    assert awaited(1).play(until=Phase.POSITIONING).events == []
    assert awaited(2, mig(condition=Condition.DESTROYED, present=False)).play().events == []
    assert awaited(2, mig("su-24")).play().events == []
