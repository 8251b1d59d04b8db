"""An operation's own aviators."""

import pytest

from rules.core.packs import BadPack
from rules.hornet.ruleset import HORNET
from tests.rules.authored_operations import ID, operation, with_operation

SIDE = {"style": "normal", "air": 0, "ground": 0, "cool": 0}
USUAL = [card.call_sign for card in HORNET.built_in_content.aviators.values()]


def crewed(*call_signs):
    cards = {f"a{nth}": {"call_sign": name, "steady": SIDE, "shaken": SIDE} for nth, name in enumerate(call_signs)}
    cards["a0"]["biography"] = "Born at sea."
    return with_operation(operation({"a": {}}, aviators=cards, squadron="Sea Wolves"))


def roster(content, campaign=ID):
    return [who.name for who in HORNET.roster(HORNET.begin(content, campaign, "", ()))]


def test_they_head_the_roster_of_that_operation_alone_and_the_usual_ones_make_up_the_number():
    content = crewed("Shepherd", USUAL[1].upper())
    assert roster(content) == ["Shepherd", USUAL[1].upper(), USUAL[0], *USUAL[2:-1]]
    assert roster(content, "iran") == USUAL
    state = HORNET.begin(content, ID, "", ())
    assert (state.squadron.name, HORNET.biographies(state)) == ("Sea Wolves", {"a0": "Born at sea."})


def test_enough_of_them_fly_alone():
    names = [f"Wolf {number}" for number in range(len(USUAL) + 1)]
    assert roster(crewed(*names)) == names


def test_two_cannot_share_a_call_sign():
    with pytest.raises(BadPack, match=r"aviators\.a1\.call_sign"):
        crewed("Shepherd", "shepherd")
