"""What outsiders, and the rest of the crew, can do while people are away."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.campaigns import commanding, membership, voting
from bot.campaigns.pings import to_ping
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import OfflineCampaign

GROUP, LIVE = PRESETS[Mode.GROUP], PRESETS[Mode.LIVE]
MINUTE, DAY = 60, 24 * 3600
OUTSIDER = 9


def test_someone_who_joins_an_absent_crew_cannot_play_the_campaign_out_at_once():
    offline = OfflineCampaign(LIVE, crew=2)
    offline.wait(7 * MINUTE)
    offline.do(membership.join, OUTSIDER)
    offline.do(voting.cast, OUTSIDER, 1, 1)
    offline.wait(10)
    offline.do(voting.cast, OUTSIDER, 2, 1)
    offline.wait(3 * MINUTE - 1)
    assert offline.campaign.decision == 2
    offline.wait(1)
    assert offline.campaign.decision == 3


@pytest.mark.parametrize(("change", "gallery"), [({"mode": Mode.SOLO}, {}), ({"role": 5}, {8: 3, 9: 3})])
def test_guests_ballots_stop_counting_when_the_crew_is_closed(change, gallery):
    offline = OfflineCampaign(GROUP, crew=1)
    for guest in (8, 9):
        offline.do(voting.cast, guest, 1, 3)
    offline.do(commanding.change_settings, 1, replace(GROUP, **change))
    assert (offline.campaign.vote.ballots, offline.campaign.vote.gallery) == ({}, gallery)


def test_a_new_deadline_leaves_the_silent_to_be_nudged():
    offline = OfflineCampaign(GROUP, crew=3)
    offline.wait(2.5 * DAY)
    offline.do(commanding.change_settings, 1, replace(GROUP, deadline=timedelta(days=2)))
    offline.wait(2 * DAY)
    assert to_ping(offline.campaign) == [1, 2, 3]


def test_time_that_was_asked_for_marks_nobody_away():
    offline = OfflineCampaign(LIVE, crew=3)
    offline.do(voting.cast, 1, 1, 1)
    for _ in range(4):
        offline.do(voting.extend, 2, 1)
    offline.wait(11 * MINUTE - 1)
    assert (offline.campaign.decision, len(offline.campaign.crew.active)) == (1, 3)


def test_the_crew_can_resume_once_the_commander_has_been_gone_three_days():
    offline = OfflineCampaign(GROUP, crew=2)
    offline.do(commanding.pause, 1)
    offline.wait(3 * DAY - 1)
    with pytest.raises(Refused, match="After three days"):
        offline.do(commanding.resume, 2)
    offline.wait(1)
    with pytest.raises(Refused, match="Only the commander"):
        offline.do(commanding.resume, OUTSIDER)
    offline.do(commanding.resume, 2)
    assert offline.campaign.status == "active"


def test_skip_ahead_is_withdrawn_with_its_only_ballot():
    offline = OfflineCampaign(GROUP, crew=2)
    offline.do(voting.propose_flying_on, 2, 1)
    assert offline.do(voting.withdraw, 2) == [4]
