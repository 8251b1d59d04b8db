"""The odds shown for a shot are those of the real dice, found by rolling every combination."""

from collections import Counter
from itertools import product

import pytest

from rules.core.game import clone
from rules.hornet.mission import odds
from rules.hornet.mission.ground_attack import TARGET, expected_hits
from rules.hornet.mission.sequence import PHASES
from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Lock, Sortie
from rules.hornet.model.orders import Attack
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Density, Store, Style, Threat
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import Position, hornet, mig


def every_way(at, dice, *orders):
    """The mission after its next phase, for each way that so many dice can fall."""
    for faces in product(range(1, 11), repeat=dice):
        mission = clone(at.mission)
        PHASES[mission.phase](Sortie(at.content, mission, ScriptedDice([*faces, 10]), []), orders)
        yield mission


def share_of(aircraft):
    fates = Counter("near miss" if one.near_miss else one.condition for one in aircraft)
    return pytest.approx(
        [fates[fate] / fates.total() for fate in ("near miss", Condition.DAMAGED, Condition.DESTROYED)]
    )


def test_a_hornets_shot():
    ours, theirs = hornet(300, Store.SIDEWINDER, air=2), mig(near_miss=True, style=Style.AGGRESSIVE, defense=1)
    at = Position([ours], [theirs]).play(until=Phase.FIRE)
    shown = odds.hornet_shot(at.content, at.mission, ours, theirs)
    assert shown == share_of(mission.battle.mig(1) for mission in every_way(at, 2))


@pytest.mark.parametrize("evasive", [False, True])
def test_a_bounce(evasive):
    striker = hornet(300, area=Area.NORTH, evasive=evasive)
    at = Position([striker], [mig("mig-29")]).play(until=Phase.FIRE)
    shown = odds.incoming(at.content, at.mission, striker, Threat.MIGS)
    assert shown == share_of(mission.hornet(300) for mission in every_way(at, 2))


def test_a_lock_on():
    striker = hornet(300, Store.E_POD, area=Area.NORTH)
    at = Position([striker], phase=Phase.LOCK_ON, sams={Area.TARGET: Sams(long=Site.LONG)})
    locks = sum(len(mission.locks) for mission in every_way(at, 1))
    assert odds.lock_on(at.content, at.mission, Area.TARGET, striker) == locks / 10 == 0.2


def test_the_chance_of_being_hit_by_either_of_two_sams():
    striker = hornet(300, area=Area.TARGET)
    at = Position([striker], phase=Phase.EVADE_SAMS)
    at.mission.locks = [Lock(Area.TARGET, Site.SMALL, 300), Lock(Area.TARGET, Site.LONG, 300)]
    hit = sum(mission.hornet(300).condition is not Condition.INTACT for mission in every_way(at, 2))
    assert odds.incoming(at.content, at.mission, striker, Threat.SAMS).hit == pytest.approx(hit / 100)


def test_aaa():
    striker = hornet(300, area=Area.TARGET, high_visibility=True)
    at = Position([striker], phase=Phase.EVADE_AAA, aaa=Density.HEAVY)
    shown = odds.incoming(at.content, at.mission, striker, Threat.AAA)
    assert shown == share_of(mission.hornet(300) for mission in every_way(at, 1))


def test_a_bombs_expected_hits():
    striker = hornet(300, Store.MK83, area=Area.TARGET, ground=1)
    at = Position([striker], phase=Phase.ATTACK)
    hits = sum(mission.hits for mission in every_way(at, 1, Attack(300, Store.MK83, 0, TARGET)))
    assert expected_hits(at.content, at.mission, striker, Store.MK83, TARGET) == pytest.approx(hits / 10)
