"""§14.0: damaged landings and rescues."""

from itertools import groupby

import pytest

from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.effects import Modify
from rules.hornet.model.phase import Phase
from rules.hornet.model.tables import CrashSite
from rules.hornet.model.vocabulary import Condition, Fate, Style
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import Position, hornet, mig


def damaged(number):
    return hornet(number, condition=Condition.DAMAGED)


def ejected(number):
    return hornet(number, condition=Condition.DESTROYED, present=False, crash_site=CrashSite.OUTSKIRTS)


def recovered(flight, *rolls, **values):
    return Position(flight, phase=Phase.RECOVERY, step=4, **values).play(rolls=rolls, until=Phase.DONE)


def test_the_order_of_post_flight():
    at = Position([hornet(300), ejected(301), damaged(302)], phase=Phase.HOMEBOUND, step=4)
    referee = at.game.referee(ScriptedDice([9] * 10))
    while not at.state.log.entries:
        referee.proceed_unasked(None)
    assert [kind for kind, _ in groupby(referee.play.events, type)] == [
        events.SpecialChecked,
        events.LandedDamaged,
        events.RescueRolled,
        events.PilotChecked,
        events.HornetChecked,
        events.Debriefed,
    ]


@pytest.mark.parametrize(("die", "repairs"), [(1, 1), (5, 2), (9, 3)])
def test_only_a_damaged_hornet_rolls_to_land_and_the_roll_sets_its_repairs(die, repairs):
    at = recovered([hornet(300), damaged(301)], die)
    assert (at.mission.hornet(301).condition, at.mission.hornet(301).repairs) == (Condition.DAMAGED, repairs)


@pytest.mark.parametrize(("rolls", "fate"), [([2], Fate.KILLED), ([3, 1], Fate.WOUNDED)])
def test_a_10_is_a_crash_with_the_usual_bail_out_and_rescue(rolls, fate):
    crashed = recovered([damaged(300)], 10, *rolls).mission.hornet(300)
    assert (crashed.condition, crashed.fate) == (Condition.DESTROYED, fate)


@pytest.mark.parametrize(("die", "fate"), [(2, Fate.CAPTURED), (3, Fate.WOUNDED), (5, Fate.RESCUED)])
def test_an_ejected_aviators_fate_is_rolled_after_the_mission(die, fate):
    assert recovered([ejected(300)], die).mission.hornet(300).fate is fate


@pytest.mark.parametrize(
    ("area", "change"), [(Area.TARGET, -2), (Area.EAST, -1), (Area.EAST_PRE, 1), (Area.AIR_COMBAT, 1)]
)
def test_the_nearer_the_target_he_came_down_the_harder_the_rescue(area, change):
    at = Position([hornet(300, area=area)], [mig(style=Style.AGGRESSIVE)]).play(rolls=[10, 9, 10, 5], until=Phase.DONE)
    assert at.totals(events.RescueRolled) == [5 + change]


def test_cards_modify_the_landing_and_the_rescue():
    effects = [Modify(roll="landing", value=2), Modify(roll="rescue", value=-3)]
    at = recovered([damaged(300)], 8, 10, 5, effects=effects)
    assert (at.totals(events.LandedDamaged), at.totals(events.RescueRolled)) == ([10], [5 + 4 - 3])
