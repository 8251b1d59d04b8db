"""Campaigns and aviators, named by someone typing on a phone."""

import pytest

from bot.campaigns import catalogue
from bot.campaigns.pilots.aviators import find_aviator
from bot.campaigns.refusals import Refused
from bot.games import built_in_definitions
from rules.core.events import Who

ROSTER = [Who("moose", "Moose"), Who("mustang", "Mustang"), Who("wedge", "Wedge")]


def campaign(typed, with_sides=False):
    return catalogue.choose(built_in_definitions().values(), typed, min, with_sides)[1].id


def test_part_of_a_name_means_the_usual_difficulty_unless_it_names_another():
    assert [campaign("iceland"), campaign("iceland level 2")] == [
        "north-atlantic-86-iceland",
        "north-atlantic-86-iceland-level-2",
    ]


def test_a_name_that_two_games_share_means_the_war_of_two_sides_only_if_a_side_was_chosen():
    assert [campaign("winter"), campaign("winter", with_sides=True), campaign("command winter")] == [
        "north-atlantic-86-winter",
        "atlantic-command-winter",
        "atlantic-command-winter",
    ]


def test_a_misspelt_campaign_is_offered_and_not_started():
    with pytest.raises(Refused, match=r"Did you mean Libya"):
        campaign("lybia")


def test_the_start_of_one_call_sign_is_enough():
    assert find_aviator(ROSTER, " MOO").name == "Moose"


@pytest.mark.parametrize(
    ("typed", "offer"),
    [("m", r"from: Moose, Mustang\.$"), ("mosse", r"Did you mean Moose\?$"), ("x", r"from: Moose, Mustang, Wedge\.$")],
)
def test_an_unclear_call_sign_is_answered_with_the_likeliest(typed, offer):
    with pytest.raises(Refused, match=offer):
        find_aviator(ROSTER, typed)
