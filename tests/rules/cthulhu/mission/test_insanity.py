"""Insanity: its Levels, Target Insanity Attacks and Post Mission Insanity."""

import pytest

from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Fate, Phobia, Status, Timing
from tests.rules.cthulhu.positions import (
    CENTER,
    LOW,
    NORTH,
    at_debrief,
    event_drawn,
    flier,
    over_target,
    pilot,
    target,
    under_fire,
)


def advance(afflicted, *changes, picks=()):
    effects = [{"effect": "insanity", "who": "all", "value": change} for change in changes]
    table = event_drawn({"name": "Dread", "effects": effects}, [flier(afflicted, load={"mk-82": 1})])
    return table.step(picks=picks)["otter"]


@pytest.mark.parametrize(("levels", "experience"), [(1, 1), (2, 3), (3, 6), (4, 6)])
def test_each_level_earns_its_experience_under_one_phobia(levels, experience):
    otter = advance(pilot("otter"), levels, picks=["kopophobia"]).pilot
    assert (otter.phobia, otter.insanity, otter.experience) == (Phobia.KOPOPHOBIA, levels, experience)


def test_a_regained_level_earns_its_experience_again():
    assert advance(pilot("otter", "kopophobia", 2), -1, 1).pilot.experience == 2


def test_a_retreat_from_level_1_returns_the_counter():
    otter = advance(pilot("otter", "kopophobia", 1), -2).pilot
    assert (otter.phobia, otter.insanity) == (None, 0)


def test_level_4_is_unfit_for_good():
    otter = advance(pilot("otter", "kopophobia", 3), 1, -1)
    assert (otter.pilot.insanity, otter.pilot.status, otter.load) == (4, Status.UNFIT, {})


def test_no_two_pilots_share_a_counter():
    table = under_fire([flier("otter"), flier(pilot("gull", "monophobia", 1), Area.N_STAND_OFF)], [("mi-go", CENTER)])
    with pytest.raises(ValueError, match="monophobia"):
        table.play(rolls=[10], picks=["monophobia"])


@pytest.mark.parametrize(
    ("number", "exposure", "reached"),
    [
        (4, "if low", ["gull", "keel"]),
        (5, "in center or approach", ["otter", "gull"]),
        (3, "anywhere", ["otter", "gull", "keel"]),
    ],
)
@pytest.mark.parametrize(("over", "cool", "level"), [(0, 0, 2), (1, 0, 1), (0, 1, 1)])
def test_the_three_printed_target_attacks(number, exposure, reached, over, cool, level):
    places = {"otter": (CENTER,), "gull": (NORTH, LOW), "keel": (Area.N_PRE, LOW)}
    flight = [flier(pilot(key, "plutophobia", 1, cool=cool), *place) for key, place in places.items()]
    card = target(insanity={"number": number, "exposure": exposure})
    table = under_fire(flight, [], rolls=[number + over] * len(reached), card=card)
    assert [test.pilot.id for test in table.seen(events.SanityTested)] == reached
    assert [table[key].pilot.insanity for key in reached] == [level] * len(reached)


def test_a_destroyed_target_makes_no_attack():
    table = over_target([flier("otter")], phase=Phase.ENEMY, card=target(insanity={"number": 10}))
    table.mission.hits = 10
    assert table.run().seen(events.SanityTested) == []


@pytest.mark.parametrize(
    ("roll", "who"), [(1, "banzai"), (2, "boston"), (3, None), (4, "wedge"), (5, None), (10, None)]
)
def test_the_printed_post_mission_example(roll, who):
    minds = [pilot(key, "plutophobia", 1, cool=5) for key in ("banzai", "boston", "wedge")]
    downed = flier(minds[1], present=False, fell=Timing.OVER_TARGET)
    downed.pilot.fate = Fate.MISSING
    table = at_debrief([flier(minds[0]), downed, flier("golem"), flier(minds[2])], band={"insanity_rolls": 2})
    table.step(rolls=[roll, roll])
    assert [(event.pilot.id, event.level) for event in table.seen(events.InsanityChanged)] == (
        [(who, 2), (who, 3)] if who else []
    )


def test_a_pilot_whom_the_post_mission_roll_takes_to_level_4_is_lost_at_that_debrief():
    table = at_debrief([flier(pilot("otter", "kopophobia", 3))], band={"insanity_rolls": 1}).step(rolls=[1])
    assert (table.state.pilot("otter").fate, table.state.vacancies) == (Fate.INSANE, ["otter"])
    assert table.state.log.points == -1
