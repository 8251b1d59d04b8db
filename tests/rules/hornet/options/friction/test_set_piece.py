"""F.1 to F.5 as the source's own scenario, die for die."""

import pytest

from rules.hornet.model.events import CardDrawn, FirePositionRolled, PositioningRolled, SpecialChecked, StepEnded
from rules.hornet.model.orders import FlightSize
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Store
from rules.hornet.options.friction import events
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Pilot
from tests.rules.hornet.position_builder import Position, briefing, flown_by_default, hornet, target
from tests.rules.packing import packed, places

TRIO = {"type": "fighter sweep", "set_piece": "bounce", "enemies": {"1-10": ["MiG-23"] * 3}}
CLEAR = 1
"""A percentile roll that jams nothing."""
PACK = """
[training.bounce]
name = "The Bounce"
carrier = "USS Test"
enemy = { quality = "normal" }
outcomes = [1, 2, 3, 4]
briefing = { name = "Day", range = "short", weight = 6, stations = 3, special = 10, certainty = 10 }

[training.bounce.target]
name = "The Bounce"
type = "fighter sweep"
set_piece = "bounce"
hornets = 4
success = [1, 2, 3, 4]
enemies = { "1-10" = ["MiG-23", "MiG-23", "MiG-23"] }
"""


def met(*stores):
    """One Hornet meets the trio, whose counters are Aggressive +1, Normal +0 and Normal +0."""
    at = Position([hornet(300, *stores)], phase=Phase.ARRIVAL, card=target(**TRIO), rules=["friction"])
    return at.play(rolls=[1, 2], picks=[0, 0, 0], until=Phase.JETTISON)


def alone(step):
    """The trio is gone before this Step."""
    at = met()
    for mig in at.mission.battle.migs:
        mig.present, mig.condition = False, Condition.DESTROYED
    at.mission.step = step
    return at


def test_two_pairs_fly_and_no_other_number():
    at = Position(phase=Phase.PLAN, card=target(**TRIO), day=briefing(), rules=["friction"])
    assert at.options(FlightSize(4).key) == [FlightSize(4), FlightSize(0)]
    assert at.refusal(FlightSize(6)) == ("This set piece is flown by 4 Hornets.", "F.2")


def test_it_is_flown_by_day_whatever_the_briefing_card():
    at = Position(phase=Phase.PLAN, card=target(**TRIO), day=briefing(night=True), rules=["friction"])
    assert not at.mission.setup.briefing.night


def test_every_aviator_flies_as_a_regular_and_keeps_his_own_card():
    at = Position(phase=Phase.PLAN, card=target(**TRIO), rules=["friction"])
    assert {aviator.air for aviator in at.mission.setup.aviators} == {0}
    assert max(career.as_aviator().air for career in at.state.squadron.aviators) == 2


def test_an_ace_leads_a_veteran_and_a_regular_with_no_roll_for_them():
    at = met()
    fliers = at.mission.option(Friction).fliers.values()
    assert [(flier.pilot, flier.leader) for flier in fliers] == [(Pilot.ACE, 1), (Pilot.VETERAN, 1), (Pilot.REGULAR, 1)]
    assert at.seen(events.PilotRated) == []


def test_in_the_first_step_the_trio_flies_straight_and_in_the_second_it_fights():
    at = met(Store.SPARROW).play(rolls=[1])
    # One Sparrow +3, the counter +1, the ace -1, surprised +2.
    assert (at.totals(FirePositionRolled), at.seen(PositioningRolled)) == ([1 + 3 + 1 - 1 + 2], [])
    at.play(rolls=[1, 1, 1, 1, *[CLEAR] * 4], picks=[0, 0])
    theirs = [shot.roll.total for shot in at.seen(FirePositionRolled) if shot.by_mig]
    # A MiG-23 is +4. The ace adds 2, and 1 for an Aggressive pilot's long burst; the veteran adds 1.
    assert theirs == [1 + 4 + 2 + 1, 1 + 4 + 1, 1 + 4]


@pytest.mark.parametrize("step", [2, 3])
def test_nobody_is_rolled_for_before_the_fourth_turn(step):
    assert alone(step).play().seen(events.LateEnemyRolled) == []


@pytest.mark.parametrize(("step", "highest"), [(4, 2), (5, 4), (6, 6)])
def test_the_fourth_comes_on_two_or_less_with_two_off_the_die_for_each_later_turn(step, highest):
    for die in range(1, 11):
        comes = die <= highest
        at = alone(step).play(rolls=[die], picks=[0] * comes, until=Phase.WINGMEN if comes else Phase.STEP_END)
        assert len(at.mission.battle.migs) == 3 + comes


def test_he_is_a_veteran_outside_the_formation_who_fights_at_step_fours_value_and_comes_once():
    at = alone(5).play(rolls=[4, 1, 1, CLEAR, CLEAR], picks=[1])
    flier = at.mission.option(Friction).fliers[4]
    assert (flier.pilot, flier.leader) == (Pilot.VETERAN, 4)
    assert [shot.roll.total for shot in at.seen(FirePositionRolled) if shot.by_mig] == [1 + 2 + 1]
    assert at.play(rolls=[1, 1, CLEAR, CLEAR]).seen(events.LateEnemyRolled) == []
    assert at.play(until=None).mission.phase is Phase.HOMEBOUND


def test_it_brings_the_friction_rules_to_a_campaign_without_them_lasts_six_steps_and_draws_no_card():
    flown = flown_by_default(packed(PACK), "bounce")
    kinds = {type(event) for event in flown}
    assert {events.FormationMet, events.SurpriseSprung, events.JamRolled, SpecialChecked} <= kinds
    assert CardDrawn not in kinds
    assert [event.scene.step for event in flown if isinstance(event, StepEnded)] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    "change", [('set_piece = "bounce"', 'set_piece = "bonce"'), ('type = "fighter sweep"', "hits = 3")]
)
def test_a_set_piece_must_exist_and_be_a_fighter_sweep(change):
    assert places(PACK.replace(*change)) == {"training.bounce target.set_piece"}
