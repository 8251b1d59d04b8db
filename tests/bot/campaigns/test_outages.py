"""The clock stops while the bot is down or cut off from Discord."""

from datetime import timedelta

import pytest

from bot.campaigns import closing
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import START, OfflineCampaign

HOUR = timedelta(hours=1)


@pytest.mark.parametrize(
    ("spans", "lost"),
    [([(1, 2), (4, 7)], 1 + 3), ([(3, 7), (1, 5)], 6), ([(1, 7), (2, 3)], 6)],
    ids=["apart", "overlapping", "one within the other"],
)
def test_each_hour_of_an_outage_is_given_back_once(spans, lost):
    campaign = OfflineCampaign(PRESETS[Mode.GROUP], crew=2).campaign
    outages = [closing.Outage(START + began * HOUR, START + ended * HOUR) for began, ended in spans]
    closing.catch_up(campaign, START + 10 * HOUR, outages)
    assert campaign.vote.timing.deadline == START + (24 + lost) * HOUR
    assert [member.silent for member in campaign.crew.members] == [(10 - lost) * HOUR] * 2
