"""How a force is found, and how long the contact lasts. These are house rules."""

from rules.atlantic import submarines
from rules.atlantic.search import search
from rules.atlantic.vocabulary import Side
from tests.rules.atlantic.empty_ocean import Loaded, at_sea, ocean


def tracked_after_each_search(*dice):
    """Whether NATO tracks a Soviet force in its own area, turn by turn. NATO's die is rolled first."""
    referee = ocean(search={"track": 3})
    at_sea(referee, "qr44", "barge")
    kirov = at_sea(referee, "kirov", "cruiser")
    tracked = []
    for die in dice:
        referee.dice = Loaded(search=[die])
        search(referee)
        tracked.append(kirov in referee.contacts(Side.SOVIET))
    return tracked


def test_a_contact_lasts_three_turns():
    assert tracked_after_each_search(100, 1, 100, 100, 100) == [False, True, True, True, False]


def test_a_contact_that_is_found_again_lasts_three_turns_from_then():
    assert tracked_after_each_search(1, 1, 100, 100, 100) == [True, True, True, True, False]


def test_a_submarine_that_attacks_is_detected():
    """SUBMARINE COMBAT 2: her chance to engage is then reduced by two thirds."""
    referee = ocean(dice=Loaded(contact=1), submarines={"per_sonar": 8, "knots_per_point": 1})
    pack, convoy = at_sea(referee, "victors", "boat"), at_sea(referee, "qr44", "barge")
    before = submarines.engagement_chance(referee, pack, pack.ships[0], convoy)
    submarines.hunt(referee)
    after = submarines.engagement_chance(referee, pack, pack.ships[0], convoy)
    assert (before, round(after)) == (5 * 8 + 20, 60 / 3)
