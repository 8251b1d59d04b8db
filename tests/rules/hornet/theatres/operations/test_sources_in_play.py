"""The built-in campaigns, with the operations, put all of the two optional sources in play."""

from functools import cache

from rules.core.dice import SeededDice
from rules.core.ruleset import Play
from rules.hornet.maps.sites import briefings_at
from rules.hornet.mission.briefing import brief
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.vocabulary import Range
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import Calibre
from rules.hornet.ruleset import HORNET, SUPPLIERS
from rules.hornet.theatres.operations.supplier import Operations

CONTENT = HORNET.built_in_content
BRIEFINGS_EACH = 40


@cache
def setups():
    """Every objective of every operation, and some missions of each campaign that has a Target deck."""
    found, operations = [], next(each for each in SUPPLIERS.values() if isinstance(each, Operations))
    day = briefings_at(CONTENT, Range.SHORT)[0]
    for key, card in CONTENT.operations.items():
        state = HORNET.begin(CONTENT, key, "", ())
        found += [(key, operations.setup_at(CONTENT, state, objective, day)) for objective in card.objectives]
    for key in CONTENT.campaigns:
        play = Play(CONTENT, HORNET.begin(CONTENT, key, "", ()), SeededDice(key))
        found += [(key, SUPPLIERS["target deck"].task(play, ())) for _ in range(5)]
    return found


def test_every_sam_and_every_calibre_is_met_at_some_briefing():
    systems, calibres, dice = set(), set(), SeededDice(0)
    for campaign, setup in setups():
        for _ in range(BRIEFINGS_EACH):
            state = AirDefence.begin(CONTENT, campaign, setup)
            mission = Mission(setup, options=[state])
            brief(Sortie(CONTENT, mission, dice, [], watched=False), ())
            systems |= {placed.id for placed in state.emplacements}
            calibres |= {gun.calibre for gun in state.guns.get(mission.aaa, ())}
    assert (len(systems), systems) == (24, set(CONTENT.air_defence.missiles.systems))
    assert calibres == set(Calibre)


def test_every_operation_has_a_target_for_napalm():
    assert {campaign for campaign, setup in setups() if setup.target.napalm} == set(CONTENT.operations)


def test_an_operation_sends_two_pairs_against_the_scenarios_trio():
    [target] = [setup.target for _, setup in setups() if setup.target.set_piece == "bounce"]
    assert (target.hornets, {len(force) for force in target.enemies}) == (4, {3})
