"""+2 min puts off the close by two minutes, while at most ten are left."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.campaigns import voting
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import OfflineCampaign


def test_presses_add_two_minutes_each_until_more_than_ten_are_left():
    offline = OfflineCampaign(PRESETS[Mode.LIVE], crew=3)
    for _ in range(4):
        offline.do(voting.extend, 2, 1)
    with pytest.raises(Refused, match="no hurry"):
        offline.do(voting.extend, 3, 1)
    assert offline.campaign.vote.timing.closes - offline.now == timedelta(minutes=3 + 4 * 2)


def test_it_is_allowed_from_the_second_that_ten_minutes_are_left():
    offline = OfflineCampaign(replace(PRESETS[Mode.LIVE], deadline=timedelta(minutes=10, seconds=1)), crew=2)
    with pytest.raises(Refused, match="no hurry"):
        offline.do(voting.extend, 2, 1)
    offline.wait(1)
    offline.do(voting.extend, 2, 1)
    assert offline.campaign.vote.timing.closes - offline.now == timedelta(minutes=12)
