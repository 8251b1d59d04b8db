"""The staff's advice in the Enemy Attack step."""

from rules.cthulhu.model.orders import Evade, Suppress
from tests.rules.cthulhu.positions import CENTER, flier, under_fire


def advised_evasion(victim, kind):
    """The staff's first advice, with one enemy attacking and nobody Suppressing it."""
    table = under_fire([victim], [(kind, CENTER)]).step(Suppress(None))
    assert table.game.decision.kind == "evade"
    return table.game.proposals()[0].orders


def test_a_damaged_aircraft_evades_an_attack_that_could_destroy_it():
    # A second Damaged result destroys. The Shantak needs a 7: 40% on one die, and 16% on the lower of two.
    assert Evade("otter", True) in advised_evasion(flier("otter", damaged=True), "shantak")


def test_an_unarmed_pilot_does_not_take_stress_to_evade_displacement():
    assert Evade("otter", False) in advised_evasion(flier("otter"), "shan")
