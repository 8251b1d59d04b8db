"""The deeds in a campaign's events add up to each aviator's record, and everyone who served is accounted for."""

from collections import Counter

import pytest

from rules.core.deeds import DeedKind
from rules.cthulhu.model import areas as display
from rules.cthulhu.model import events as cthulhu_events
from rules.cthulhu.ruleset import CTHULHU
from rules.hornet.model import events as hornet_events
from rules.hornet.model.areas import Area
from rules.hornet.model.vocabulary import Installation
from rules.hornet.ruleset import HORNET
from rules.simulation import Trial, random_policy, staff_policy
from tests.rules.invariants import STAFF

PLAYERS = [(staff_policy, 0), *((random_policy, seed) for seed in range(1, 5))]


def campaigns(ruleset, scenario, rules=()):
    """Each finished campaign's state and journal."""
    for policy, seed in PLAYERS:
        trial = Trial(ruleset, STAFF[ruleset.id], ruleset.built_in_content, scenario, policy, rules=rules)
        positions = list(trial.positions(seed))
        yield positions[-1][0].state, [event for _, events in positions for event in events]


def summed(ruleset, journal):
    totals = Counter()
    for event in journal:
        for deed in ruleset.deeds(event):
            assert deed.times > 0
            totals[deed.aviator, deed.kind] += deed.times
    return totals


@pytest.mark.parametrize(
    ("scenario", "rules"),
    [("iran", ()), ("syria", ("air-defence", "friction")), ("desert-storm", ()), ("north-atlantic-86-qr44", ())],
)
def test_deeds_add_up_to_each_record_in_the_1991_game(scenario, rules):
    kinds = set()
    for state, journal in campaigns(HORNET, scenario, rules):
        expected = Counter()
        for career in state.squadron.aviators:
            expected[career.id, DeedKind.FLEW] = career.missions
            expected[career.id, DeedKind.KILL] = career.kills
            expected[career.id, DeedKind.TARGET_HIT] = career.target_hits
            expected[career.id, DeedKind.SHOT_DOWN] = career.times_shot_down
        # No card keeps these three, so they are read from what each Step's picture shows.
        for scene in (event.scene for event in journal if isinstance(event, hornet_events.StepEnded)):
            for hornet in scene.hornets:
                shots = [shot for shot in scene.ground_shots if shot.hornet == hornet.number]
                hits = sum(shot.hits for shot in shots if shot.at is not Installation.TARGET)
                expected[hornet.aviator.id, DeedKind.DEFENCE_HIT] += hits
                entered = hornet.area is Area.TARGET and hornet.came_from is not None
                expected[hornet.aviator.id, DeedKind.OVER_TARGET] += entered
        damaged = (event.hornet.id for event in journal if isinstance(event, hornet_events.HornetDamaged))
        expected.update((aviator, DeedKind.DAMAGED) for aviator in damaged)
        assert summed(HORNET, journal) == +expected
        kinds |= {kind for _, kind in +expected}

        lost = [
            event.aviator
            for event in journal
            if isinstance(event, hornet_events.RescueRolled) and event.fate in ("killed", "captured")
        ]
        lost += [
            event.hornet
            for event in journal
            if isinstance(event, hornet_events.HornetDestroyed) and not event.roll.made
        ]
        assert sorted(HORNET.fallen(state)) == sorted(lost)
        assert len({*HORNET.roster(state), *lost}) == len(state.squadron.aviators)
    assert kinds == set(DeedKind)


def test_deeds_add_up_to_each_record_in_cthulhu_conflict():
    kinds = set()
    for state, journal in (*campaigns(CTHULHU, "cthulhu-hawaii-short"), *campaigns(CTHULHU, "cthulhu-rlyeh-short")):
        expected, places, lost = Counter(), {}, []
        for pilot in state.pilots:
            expected[pilot.id, DeedKind.FLEW] = pilot.missions
            expected[pilot.id, DeedKind.KILL] = pilot.kills
            expected[pilot.id, DeedKind.TARGET_HIT] = pilot.hits
        for event in journal:
            match event:
                case cthulhu_events.Placed(pilot, area) | cthulhu_events.Moved(pilot, area):
                    expected[pilot.id, DeedKind.OVER_TARGET] += (
                        area is display.Area.CENTER and places[pilot] is not area
                    )
                    places[pilot] = area
                case cthulhu_events.AircraftDamaged(pilot):
                    expected[pilot.id, DeedKind.DAMAGED] += 1
                case cthulhu_events.AircraftDestroyed(pilot, drone):
                    expected[pilot.id, DeedKind.SHOT_DOWN] += 1
                    lost += [pilot] * drone
                case cthulhu_events.PilotLost(pilot):
                    lost.append(pilot)
        totals = summed(CTHULHU, journal)
        assert totals == +expected
        shot_down = sum(times for (_, kind), times in totals.items() if kind is DeedKind.SHOT_DOWN)
        assert shot_down == CTHULHU.progress(CTHULHU.built_in_content, state).aircraft_lost
        kinds |= {kind for _, kind in totals}

        assert sorted(CTHULHU.fallen(state)) == sorted(lost)
        assert len({*CTHULHU.roster(state), *lost}) == len(state.pilots)
    assert kinds == set(DeedKind) - {DeedKind.DEFENCE_HIT}
