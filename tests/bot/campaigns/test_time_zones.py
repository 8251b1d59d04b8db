"""The last call waits for a member who plays at another time of day, and for nobody else."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.campaigns import membership, voting
from bot.campaigns.habits import expected_by
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import START, OfflineCampaign

HOUR = 3600


def at(hours):
    return START + timedelta(hours=hours)


@pytest.mark.parametrize(
    ("visits", "expected"),
    [
        ([], None),
        ([20], None),
        ([4], 76 + 3),
        ([20, 28], 76 + 3),
        ([-4, 20, 28], None),
        ([4, 28, 44], None),
    ],
    ids=["never seen", "evenings", "early mornings", "one odd evening", "evenings too", "lately an evening"],
)
def test_whom_a_vote_at_seven_in_the_evening_waits_for(visits, expected):
    assert expected_by(list(map(at, visits)), opened=at(67), agreed=at(67)) == (expected and at(expected))


def majority_while_one_sleeps(settings):
    """Member 4 plays eight hours after the rest. It is now their evening, and they all agree on a new vote."""
    offline = OfflineCampaign(settings, crew=4)
    offline.wait(8 * HOUR)
    offline.do(voting.cast, 4, 1, 1)
    offline.wait(15 * HOUR)
    for decision in (1, 2):
        for user in (1, 2, 3):
            offline.do(voting.cast, user, decision, 1)
    return offline


def test_the_last_call_waits_for_the_sleeper_and_ends_with_their_ballot():
    offline = majority_while_one_sleeps(PRESETS[Mode.GROUP])
    offline.wait(9 * HOUR)
    assert offline.campaign.decision == 2
    offline.do(voting.cast, 4, 2, 1)
    assert offline.campaign.decision == 3


def test_it_waits_until_three_hours_past_their_usual_time():
    offline = majority_while_one_sleeps(PRESETS[Mode.GROUP])
    offline.wait(12 * HOUR - 1)
    assert offline.campaign.decision == 2
    offline.wait(1)
    assert offline.campaign.decision == 3


def test_it_stops_waiting_for_one_who_goes_away():
    offline = majority_while_one_sleeps(PRESETS[Mode.GROUP])
    offline.do(membership.go_away, 4)
    assert offline.campaign.decision == 3


def test_a_crew_that_has_set_its_own_grace_period_keeps_to_it():
    offline = majority_while_one_sleeps(replace(PRESETS[Mode.GROUP], waits_for_time_zones=False))
    offline.wait(HOUR / 2)
    assert offline.campaign.decision == 3
