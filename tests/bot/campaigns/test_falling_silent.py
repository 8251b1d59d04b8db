"""A member who lets votes stand open for two deadlines' length is away, and is pinged only to restart the campaign."""

from dataclasses import replace
from datetime import timedelta

from bot.campaigns import commanding, membership, pings
from bot.campaigns.crew import Player
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import OfflineCampaign

GROUP = PRESETS[Mode.GROUP]
HOUR = 3600


def away(offline):
    return [member.user for member in offline.campaign.crew.members if member.away]


def test_a_stalled_campaign_does_not_ping_a_silent_member_who_turned_pings_off():
    offline = OfflineCampaign(GROUP, crew=3)
    with offline.edit() as transaction:
        membership.member_of(transaction, Player(2)).pings = False
    offline.wait(48 * HOUR)
    assert (away(offline), pings.to_ping(offline.campaign)) == ([1, 2, 3], [1, 3])


def test_silence_is_counted_afresh_under_a_new_deadline():
    offline = OfflineCampaign(GROUP, crew=2)
    offline.wait(20 * HOUR)
    offline.do(commanding.change_settings, 1, replace(GROUP, deadline=timedelta(hours=1)))
    offline.wait(2 * HOUR - 1)
    assert away(offline) == []
    offline.wait(1)
    assert away(offline) == [1, 2]
