"""F.6, F.7: bursts, ammunition and jams."""

import pytest

from rules.core.standing import AutoplaySettings
from rules.hornet.mission.ground_attack import TARGET
from rules.hornet.model.areas import Area
from rules.hornet.model.events import FirePositionRolled, ShotResolved, WingmanCovered
from rules.hornet.model.orders import Attack, Cover
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Store, Style
from rules.hornet.options.air_defence.bombing import OVERHEAD
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.friction import events
from rules.hornet.options.friction.orders import SetBurst
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Band, Burst
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from tests.rules.hornet.options.positions import dogfight
from tests.rules.hornet.position_builder import hornet, mig

HALF, NORMAL, LONG = Burst.HALF, Burst.NORMAL, Burst.LONG
CLEAR, JAM = 1, 100
PERCENTILES = range(1, 101)


def gunnery(*stores, **values):
    """One Hornet against an aircraft that cannot fire back."""
    return dogfight([hornet(300, *stores)], [mig("mig-27")], **values)


@pytest.mark.parametrize(
    ("band", "half", "normal", "long"),
    [(Band.LO, 95, 75, 55), (Band.ML, 95, 75, 55), (Band.MH, 85, 65, 45), (Band.HI, 75, 55, 35), (Band.VH, 65, 45, 25)],
)
def test_the_cannon_jams_on_exactly_the_even_rolls_from_its_threshold_up(band, half, normal, long):
    for burst, least in ((HALF, half), (NORMAL, normal), (LONG, long)):
        at = gunnery(band=band, phase=Phase.BURSTS)
        shown = at.game.questions([SetBurst(300, burst)]).entries[0].answer.label.odds
        state, jams = at.mission.option(Friction), []
        at.play(SetBurst(300, burst), until=Phase.FIRE)
        for die in PERCENTILES:
            at.mission.phase, state.bursts, state.ammunition, state.jammed = Phase.FIRE, {300: burst}, {}, []
            at.play(rolls=[1, die], until=None)
            jams += [die] * len(state.jammed)
        assert jams == list(range(least + 1, 101, 2))
        assert shown == f"{len(jams)}% to jam"


@pytest.mark.parametrize(
    ("band", "half", "normal", "long"),
    [
        (Band.LO, range(98, 101), range(98, 101), range(85, 101)),
        (Band.ML, range(98, 101), range(98, 101), range(85, 101)),
        (Band.MH, range(95, 101, 2), range(75, 101, 2), range(55, 101, 2)),
        (Band.HI, range(95, 101, 2), range(75, 101, 2), range(55, 101, 2)),
        (Band.VH, range(85, 101, 2), range(65, 101, 2), range(45, 101, 2)),
    ],
)
def test_the_enemys_guns_jam_on_exactly_the_machine_gun_rolls(band, half, normal, long):
    for style, expected in ((Style.DEFENSIVE, half), (Style.NORMAL, normal), (Style.AGGRESSIVE, long)):
        at = dogfight([hornet(300, near_miss=True)], [mig(style=style)], band=band).play(until=Phase.FIRE)
        state, jams = at.mission.option(Friction), []
        for die in PERCENTILES:
            at.mission.phase, at.mission.hornet(300).near_miss, state.jammed_migs = Phase.FIRE, True, []
            at.play(rolls=[1, die], until=None)
            jams += [die] * len(state.jammed_migs)
        assert jams == list(expected)


@pytest.mark.parametrize(("burst", "fire", "result", "left"), [(HALF, -1, -2, 5), (NORMAL, 0, 0, 4), (LONG, 1, 2, 2)])
def test_a_burst_bears_on_the_shot_and_on_a_cannons_result_and_uses_ammunition(burst, fire, result, left):
    at = dogfight([hornet(300, air=9)], [mig("mig-27")]).play(SetBurst(300, burst), rolls=[5, 1, CLEAR])
    assert (at.totals(FirePositionRolled), at.totals(ShotResolved)) == ([5 + 9 + 1 + fire], [1 + result])
    assert at.mission.option(Friction).ammunition == {300: left}
    at = gunnery(Store.SIDEWINDER).play(SetBurst(300, burst), rolls=[10, 1, CLEAR])
    assert at.totals(ShotResolved) == [1 + 3]


def test_a_burst_needs_the_ammunition_and_an_empty_cannon_is_silent():
    at = gunnery().play(SetBurst(300, LONG), rolls=[1, CLEAR]).play(until=Phase.BURSTS)
    assert [order.burst for order in at.options("burst.300")] == [NORMAL, HALF]
    assert at.play(rolls=[1, CLEAR]).seen(events.CannonEmptied)
    assert (at.play().seen(FirePositionRolled), at.mission.notes()[-1]) == ([], ("300", "cannon empty"))


def test_a_jam_leaves_a_hornet_only_his_sidewinders():
    at = gunnery(*[Store.SIDEWINDER] * 3).play(rolls=[1, JAM])
    assert at.totals(FirePositionRolled) == [1 + 5 + 1]
    assert at.play(rolls=[1]).totals(FirePositionRolled) == [1 + 2]
    assert at.play().seen(FirePositionRolled) == []


def test_a_jammed_mig_dogfights_at_a_penalty_and_checks_no_more():
    at = dogfight([hornet(300, style=Style.DEFENSIVE)], [mig(style=Style.AGGRESSIVE)]).play(rolls=[1, 1, JAM, CLEAR])
    assert at.totals(FirePositionRolled)[0] == 1 + 4 - 1 + 1
    assert at.play(rolls=[1, 1, CLEAR]).totals(FirePositionRolled)[0] == 1 + 3 - 1 - 2


def test_no_gun_fires_at_long_range():
    at = dogfight([hornet(300, Store.SPARROW)], [mig(style=Style.AGGRESSIVE)], step=1).play(rolls=[5, 10, 1, 1])
    assert (at.totals(FirePositionRolled), at.seen(events.JamRolled)) == ([1 + 2, 1 + 3], [])


def test_a_wingmans_try_is_a_half_burst_and_with_no_weapon_he_cannot_try():
    at = dogfight([hornet(300, near_miss=True), hornet(301)], [mig()]).play(Cover(301, 300), rolls=[10, 10, CLEAR, JAM])
    assert [(check.aircraft.id, check.burst) for check in at.seen(events.JamRolled)] == [("#1", NORMAL), ("301", HALF)]
    assert at.play(Cover(301, 300), rolls=[1, 10, 1, CLEAR, CLEAR]).seen(WingmanCovered) == []


def test_strafing_can_jam_the_cannon_and_a_jammed_one_cannot_strafe():
    strafe = Attack(300, None, 0, TARGET)
    at = dogfight([hornet(300, area=Area.TARGET)], band=Band.VH).play(strafe, rolls=[1, 66])
    assert at.seen(events.JamRolled)[0].jam.least == 65
    assert "cannon jammed" in at.play(until=Phase.ATTACK).refusal(strafe).reason


def test_with_air_defence_a_strikers_altitude_is_his_band():
    at = dogfight([hornet(300, area=Area.NORTH)], rules=["friction", "air-defence"])
    bands = []
    for profile in OVERHEAD:
        at.mission.option(AirDefence).profiles[300] = profile
        bands.append(at.mission.option(Friction).band_of(at.content, at.mission, at.mission.hornet(300)))
    assert bands == [Band.ML, Band.LO, Band.HI]


def test_the_staff_empties_the_drum_in_the_last_step_and_the_plain_standing_order_fires_normal_bursts():
    at = gunnery(step=4, phase=Phase.BURSTS)
    assert SetBurst(300, LONG) in at.game.proposals()[0].orders
    assert HORNET_STAFF.obey(at.content, at.state, "never") == ()
    assert AutoplaySettings().choice(HORNET.standing_orders[at.decision.standing_order]) == "staff"
