"""With a `role`, only people who have it may join, and other outsiders' votes are not counted."""

from dataclasses import replace

from bot.campaigns import commanding, voting
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import OfflineCampaign


def test_a_member_who_joined_before_the_role_was_set_still_counts():
    offline = OfflineCampaign(PRESETS[Mode.GROUP], crew=3)
    offline.do(commanding.change_settings, 1, replace(PRESETS[Mode.GROUP], role=77))
    offline.do(voting.cast, 2, 1, 2)
    offline.do(voting.cast, 9, 1, 3)
    assert (offline.campaign.vote.counted, offline.campaign.vote.gallery) == ({2: 2}, {9: 3})
