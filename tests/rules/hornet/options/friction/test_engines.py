"""F.8: pushing the engine, failures, idling and lasting harm."""

from itertools import product

import pytest

from rules.hornet.model.areas import Area
from rules.hornet.model.events import FirePositionRolled, LandedDamaged, LockOnRolled, RescueRolled
from rules.hornet.model.mission import Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition
from rules.hornet.options.friction import events
from rules.hornet.options.friction.engines import check_engines
from rules.hornet.options.friction.orders import PushEngine
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Band
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.options.positions import dogfight
from tests.rules.hornet.position_builder import CONTENT, hornet, mig, revised

PUSH = PushEngine(300, True)
EXCHANGE = [1, 1, 1, 1]
"""Two shots that miss, and two guns that stay clear."""
AS_PRINTED = revised(CONTENT, {"friction": {"engines": {"strain": 0}}})


def idling(through, flier=None, **values):
    at = dogfight([flier or hornet(300)], **values)
    at.mission.option(Friction).idle_through[300] = through
    return at


@pytest.mark.parametrize(
    ("content", "band", "earlier", "in_a_thousand"),
    [
        (AS_PRINTED, Band.MH, 0, 5),
        (AS_PRINTED, Band.HI, 2, 10),
        (CONTENT, Band.ML, 0, 50),
        (CONTENT, Band.ML, 1, 95),
        (CONTENT, Band.VH, 2, 200),
    ],
    ids=["as printed", "as printed, high up", "first push", "second push", "third push, high up"],
)
def test_the_chance_of_a_failure_over_every_way_that_the_dice_can_fall(content, band, earlier, in_a_thousand):
    at = dogfight([hornet(300)], [mig()], band=band, content=content, phase=Phase.BURSTS)
    state = at.mission.option(Friction)
    state.pushes[300] = earlier
    shown = at.game.questions([PUSH]).entries[1].answer.label.odds
    at.play(PUSH, until=Phase.ENGAGE)
    failures = 0
    for faces in product(range(1, 101), range(1, 11)):
        state.idle_through = {}
        check_engines(Sortie(content, at.mission, ScriptedDice([*faces, 1]), []))
        failures += len(state.idle_through)
    assert (failures, shown) == (in_a_thousand, f"{in_a_thousand / 10}% to fail")


def test_pushing_buys_an_edge_for_one_round_and_only_then_is_anything_rolled():
    at = dogfight([hornet(300)], [mig()]).play(PUSH, rolls=[*EXCHANGE, 1])
    assert at.totals(FirePositionRolled) == [1 + 1 + 1, 1 + 4 - 1]
    assert at.play(rolls=EXCHANGE).totals(FirePositionRolled) == [1 + 1, 1 + 3]


def test_one_percentile_roll_serves_all_who_pushed():
    at = dogfight([hornet(number) for number in (300, 301, 302)], [mig("mig-27")])
    at.play(PUSH, PushEngine(302, True), rolls=[*[1] * 6, 100, 2, 2])
    assert [check.hornet.id for check in at.seen(events.EngineChecked)] == ["300", "302"]


def test_the_steps_at_idle_are_a_d5():
    class Noting(ScriptedDice):
        def _face(self, purpose, sides):
            asked.append(sides)
            return super()._face(purpose, sides)

    asked = []
    at = dogfight([hornet(300)], [mig()], phase=Phase.BURSTS).play(PUSH, until=Phase.ENGAGE)
    check_engines(Sortie(at.content, at.mission, Noting([100, 1, 5]), []))
    assert (asked, at.mission.option(Friction).idle_through) == ([100, 10, 5], {300: 2 + 5})


def test_a_failed_engine_idles_for_the_steps_rolled_and_then_rolls_for_lasting_harm():
    at = dogfight([hornet(300)], [mig()]).play(PUSH, rolls=[*EXCHANGE, 100, 1, 1]).play(until=Phase.BURSTS)
    assert (list(at.questions()), at.mission.notes()[-1]) == (["burst.300"], ("300", "engine idle through Step 3"))
    assert at.play(rolls=EXCHANGE).totals(FirePositionRolled) == [1 + 1 - 2, 1 + 3 + 2]
    assert "engine.300" in at.play(rolls=[5], until=Phase.BURSTS).questions()


def test_the_sams_too_find_an_idling_hornet_easier():
    at = idling(4, hornet(300, area=Area.NORTH), sams={Area.NORTH: Sams(Site.SMALL)}).play(rolls=[1])
    assert at.totals(LockOnRolled) == [1 + 2]


@pytest.mark.parametrize(
    ("rolls", "condition"), [([5], Condition.INTACT), ([6], Condition.DAMAGED), ([10, 10], Condition.DESTROYED)]
)
def test_lasting_harm(rolls, condition):
    assert (
        idling(2, phase=Phase.STEP_END).play(rolls=rolls, until=Phase.JOIN).mission.hornet(300).condition is condition
    )


def test_an_engine_still_idling_after_step_4_rolls_on_the_way_home():
    at = idling(6, phase=Phase.STEP_END, step=4).play(rolls=[10, 6, 1], until=Phase.DONE)
    assert len(at.seen(LandedDamaged)) == 1
    at = idling(6, hornet(300, condition=Condition.DAMAGED), phase=Phase.RECOVERY, step=4)
    assert at.play(rolls=[6, 10, 5], until=Phase.DONE).totals(RescueRolled) == [5 + 2]


def test_a_hornet_shot_down_while_idling_rolls_for_no_harm():
    wreck = hornet(300, condition=Condition.DESTROYED, present=False)
    assert idling(4, wreck, phase=Phase.STEP_END, step=4).play(until=Phase.DONE).seen(events.LastingHarmRolled) == []


@pytest.mark.parametrize(
    ("enemy", "band", "earlier", "pushes"), [("mig-29", Band.ML, 0, True), ("mig-27", Band.VH, 1, False)]
)
def test_the_staff_pushes_a_fresh_engine_against_a_real_threat_and_spares_a_strained_one(enemy, band, earlier, pushes):
    at = dogfight([hornet(300)], [mig(enemy)], band=band, phase=Phase.BURSTS)
    at.mission.option(Friction).pushes[300] = earlier
    assert PushEngine(300, pushes) in at.game.proposals()[0].orders
