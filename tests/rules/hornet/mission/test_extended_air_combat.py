"""§10.0: the Extended Air Combat Example, die for die on the built-in content, and the variants that it states."""

from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.orders import Cover, Engage
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Positioning, Result, Store, Style
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import BUILT_IN, Position, hornet, mig

WEDGE, HUNTER = 300, 301
LOAD = (*[Store.SIDEWINDER] * 4, *[Store.SPARROW] * 2)
STEP_1 = [5, 5, 6, 7, 1, 8]
STEP_2 = [1, 7, 6, 1, 7, 5, 3]
M1, M2, M3, M4 = "MiG-23 #1", "MiG-23 #2", "MiG-21 #3", "MiG-21 #4"


def laid_out(*others):
    flight = [
        hornet(WEDGE, *LOAD, name="Wedge", style=Style.AGGRESSIVE, air=2),
        hornet(HUNTER, *LOAD, name="Hunter", style=Style.NORMAL, air=1),
        *others,
    ]
    migs = [
        mig("mig-23", Style.AGGRESSIVE, 1),
        mig("mig-23", Style.NORMAL, 0),
        mig("mig-21", Style.DEFENSIVE, 0),
        mig("mig-21", Style.AGGRESSIVE, 2),
    ]
    return Position(flight, migs, step=1, content=BUILT_IN)


def after_step_1(*others):
    return laid_out(*others).play(Engage(WEDGE, 1), Engage(HUNTER, 2), rolls=STEP_1, until=Phase.JOIN)


def pairs(at):
    return [(event.hornet.name, event.mig.name) for event in at.seen(events.Engaged)]


def shots(happened):
    return [
        (event.shooter.name, event.victim.name, event.roll.total, getattr(event, "result", event.roll.made))
        for event in happened
        if isinstance(event, events.FirePositionRolled | events.ShotResolved)
    ]


SHOTS_OF_STEP_1 = [
    ("Wedge", M1, 14, True),
    (M1, "Wedge", 9, False),
    ("Wedge", M1, 7, Result.DAMAGED),
    ("Hunter", M2, 8, False),
    (M2, "Hunter", 10, False),
]
SHOTS_OF_STEP_2 = [
    ("Wedge", M4, 11, True),
    (M4, "Wedge", 10, False),
    ("Wedge", M4, 9, Result.DESTROYED),
    ("Hunter", M2, 8, False),
    (M2, "Hunter", 11, True),
    (M2, "Hunter", 6, Result.NEAR_MISS),
    (M3, "Hunter", 5, False),
]


def test_step_1():
    at = after_step_1()
    (positioning,) = at.seen(events.PositioningRolled)
    assert (positioning.roll.total, positioning.result) == (6, Positioning.EQUAL)
    assert pairs(at) == [("Wedge", M1), ("Hunter", M2)]
    assert shots(at.events) == SHOTS_OF_STEP_1
    assert at.mission.battle.mig(1).present
    assert not any(flier.carries(Store.SPARROW) for flier in at.mission.hornets)


def test_step_2():
    at = after_step_1().play(Engage(WEDGE, 4), Engage(HUNTER, 2), rolls=STEP_2, until=Phase.JOIN)
    assert pairs(at) == [("Wedge", M4), ("Hunter", M2), ("Hunter", M3)]
    assert shots(at.events) == SHOTS_OF_STEP_2
    assert [(aircraft.condition, aircraft.present) for aircraft in at.mission.battle.migs] == [
        (Condition.DAMAGED, False),
        (Condition.INTACT, True),
        (Condition.INTACT, True),
        (Condition.DESTROYED, False),
    ]
    for flier in at.mission.hornets:
        assert flier.condition is Condition.INTACT
        assert list(flier.stores.values()) == [Store.SIDEWINDER] * 2


def test_hunter_cannot_engage_attack_or_be_a_wingman_in_step_3():
    at = after_step_1().play(Engage(WEDGE, 4), Engage(HUNTER, 2), rolls=STEP_2, until=Phase.JOIN)
    at.play(until=Phase.WINGMEN)
    assert "Near Miss" in at.refusal(Cover(HUNTER, WEDGE)).reason
    at.play(Engage(WEDGE, 2), rolls=[1, 1, 1])
    assert [(event.hornet.name, event.by_mig) for event in at.seen(events.Engaged)] == [
        ("Wedge", False),
        ("Hunter", True),
    ]
    assert [shot[0] for shot in shots(at.events)] == ["Wedge", M2, M3]


def test_the_same_thirteen_dice_as_a_crew_would_vote_them():
    game = laid_out().game
    dice = ScriptedDice(STEP_1 + STEP_2)
    game.referee(dice).run_to_vote()
    happened = game.play(game.canonical([Engage(WEDGE, 1), Engage(HUNTER, 2)]), dice)
    happened += game.play(game.canonical([Engage(WEDGE, 4), Engage(HUNTER, 2)]), dice)
    assert shots(happened) == SHOTS_OF_STEP_1 + SHOTS_OF_STEP_2
    assert (dice.used, game.state.current.step) == (13, 3)


def test_as_leader_and_wingman_they_would_have_let_the_third_mig_through():
    at = after_step_1(hornet(302, area=Area.NORTH))
    at.play(Cover(HUNTER, WEDGE), Engage(WEDGE, 4), until=Phase.EVADE_MIGS)
    assert pairs(at) == [("Wedge", M4), ("Wedge", M2), ("302", M3)]


def test_fighting_apart_they_hold_all_three():
    at = after_step_1(hornet(302, area=Area.NORTH))
    at.play(Engage(WEDGE, 4), Engage(HUNTER, 2), until=Phase.EVADE_MIGS)
    assert pairs(at) == [("Wedge", M4), ("Hunter", M2), ("Hunter", M3)]


def test_a_near_miss_before_he_fired_would_have_cost_hunter_step_2_and_not_step_3():
    # Wedge takes the MiG-23 instead, which leaves Hunter to the Aggressive MiG-21.
    at = after_step_1().play(Engage(WEDGE, 2), rolls=[1, 9, 6, 1, 1], until=Phase.JOIN)
    assert shots(at.events)[1:3] == [(M4, "Hunter", 11, True), (M4, "Hunter", 6, Result.NEAR_MISS)]
    assert "Hunter" not in [shot[0] for shot in shots(at.events)]
    assert at.mission.hornet(HUNTER).count(Store.SIDEWINDER) == 4
    assert at.play(until=Phase.WINGMEN).refusal(Cover(HUNTER, WEDGE)) is None


def test_more_hornets_could_have_engaged_the_mig_21s_in_step_1():
    at = laid_out(hornet(302, Store.SPARROW), hornet(303, Store.SPARROW))
    at.play(Engage(WEDGE, 1), Engage(HUNTER, 2), Engage(302, 3), Engage(303, 4), rolls=[5, 1, 1, 1, 1, 1, 1])
    assert [shot[:2] for shot in shots(at.events)] == [
        ("Wedge", M1),
        (M1, "Wedge"),
        ("Hunter", M2),
        ("302", M3),
        ("303", M4),
        (M2, "Hunter"),
    ]
