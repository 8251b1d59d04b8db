"""§4.0: Fighter Sweep and Fleet Air Defense, which have no ground war."""

import pytest

from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.effects import SupportStrike
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Density
from tests.rules.hornet.position_builder import Position, hornet, mig, target

AIR_ONLY = ["fighter sweep", "fleet air defense"]


def air_card(kind, *enemies):
    """It lists SAMs and MiGs, so that a test sees them ignored."""
    return target(type=kind, target_sams="heavy", approach_sams="heavy", migs="moderate", enemies={"1-10": enemies})


@pytest.mark.parametrize("kind", AIR_ONLY)
def test_an_air_only_briefing_places_no_sams_and_no_aaa(kind):
    at = Position(phase=Phase.BRIEFING, card=air_card(kind, "MiG-21")).play(rolls=[10], until=Phase.PLAN)
    assert (at.mission.sams, at.mission.aaa) == ({}, Density.NONE)


@pytest.mark.parametrize("kind", AIR_ONLY)
def test_everyone_starts_in_air_combat(kind):
    at = Position(phase=Phase.PLAN, card=air_card(kind, "MiG-21"))
    assert not [key for key in at.questions() if key.startswith("start")]
    at.play(until=Phase.OUTBOUND)
    assert [flier.area for flier in at.mission.hornets] == [Area.AIR_COMBAT] * 4


@pytest.mark.parametrize("kind", AIR_ONLY)
def test_the_enemy_is_rolled_in_flight_on_the_cards_own_table_and_certainty_is_not(kind):
    card = target(type=kind, migs="moderate", enemies={"1-5": ["MiG-21"], "6-10": ["MiG-27", "Su-24"]})
    at = Position(
        phase=Phase.ARRIVAL, card=card, effects=[SupportStrike(aircraft="A-6", aim="target", attacks=1, hits=[1])]
    )
    at.play(rolls=[1], picks=[0], until=Phase.JETTISON)
    assert [aircraft.type.name for aircraft in at.mission.battle.migs] == ["MiG-21"]


@pytest.mark.parametrize("kind", AIR_ONLY)
def test_a_step_is_air_combat_and_nothing_else(kind):
    at = Position([hornet(300)], card=air_card(kind), phase=Phase.STEP_END, step=1)
    phases = []
    while at.mission.step < 3:
        at.play(until=None)
        phases.append(at.mission.phase)
    assert not {Phase.MOVE, Phase.LOCK_ON, Phase.EVADE_AAA, Phase.ATTACK} & set(phases)


def test_a_raid_is_strike_aircraft_that_never_fire_and_escorts_that_do():
    at = Position(
        [hornet(300, near_miss=True)], [mig("mig-27"), mig("su-24"), mig("mig-23")], card=air_card(AIR_ONLY[1])
    )
    at.play(rolls=[1])
    assert [event.mig.name for event in at.seen(events.Engaged)] == ["MiG-23 #3"]
    assert [shot.shooter.name for shot in at.seen(events.FirePositionRolled)] == ["MiG-23 #3"]


def test_each_strike_aircraft_left_intact_attacks_the_fleet():
    migs = [mig("mig-27"), mig("su-24"), mig("mig-27", condition=Condition.DAMAGED), mig("mig-23")]
    at = Position([hornet(300)], migs, card=air_card(AIR_ONLY[1]), phase=Phase.RECOVERY)
    at.play(rolls=[7, 6], until=Phase.DONE)
    assert [attack.raider.id for attack in at.seen(events.FleetAttacked)] == ["#1", "#2"]
    assert at.mission.fleet_hits == 1
