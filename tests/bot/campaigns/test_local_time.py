"""Times of day, time zones, and the clock of a vote that closes at a fixed hour."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

import pytest

from bot.campaigns import closing
from bot.campaigns.closing import Outage
from bot.campaigns.local_time import Hours, next_occurrence, read_hours, read_time_of_day, read_zone
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import START, OfflineCampaign


@pytest.mark.parametrize(
    ("typed", "hour"),
    [
        ("20:00", time(20)),
        ("8 PM", time(20)),
        ("7.30 a.m.", time(7, 30)),
        ("12am", time(0)),
        ("12pm", time(12)),
        ("24:00", time(0)),
        ("noon", time(12)),
        ("24:30", None),
        ("13pm", None),
        ("9:60", None),
        ("12h", None),
    ],
)
def test_a_time_of_day_is_read_as_people_write_it(typed, hour):
    assert read_time_of_day(typed) == hour


@pytest.mark.parametrize("typed", ["22-7", "22:00 – 07:00", "10pm to 7am"])
def test_quiet_hours_may_run_past_midnight(typed):
    quiet = read_hours(typed)
    assert quiet == Hours(time(22), time(7))
    assert [time(hour) in quiet for hour in (21, 22, 0, 6, 7)] == [False, True, True, True, False]


@pytest.mark.parametrize(
    ("typed", "noon_in_utc"),
    [("tokyo", time(3)), ("UTC+5:30", time(6, 30)), ("gmt-8", time(20)), ("+2", time(10)), ("utc", time(12))],
)
def test_a_zone_is_a_city_or_an_offset(typed, noon_in_utc):
    assert next_occurrence(time(12), read_zone(typed), START).time() == noon_in_utc


def test_a_fixed_hour_follows_the_change_to_summer_time():
    # Berlin's clocks go forward on 31 March 2030.
    saturday = next_occurrence(time(20), "Europe/Berlin", datetime(2030, 3, 30, tzinfo=UTC))
    sunday = next_occurrence(time(20), "Europe/Berlin", saturday + timedelta(seconds=1))
    assert (saturday.hour, sunday.hour) == (19, 18)


@pytest.mark.parametrize(("down_from", "down_to", "closes_at"), [(2, 5, 20), (16, 19, 44), (19, 21, 44)])
def test_an_outage_moves_a_fixed_hour_by_a_whole_day_or_not_at_all(down_from, down_to, closes_at):
    campaign = OfflineCampaign(replace(PRESETS[Mode.GROUP], closing_hour=time(20)), crew=2).campaign
    began, ended = (START + timedelta(hours=hours) for hours in (down_from, down_to))
    closing.catch_up(campaign, ended, [Outage(began, ended)])
    assert campaign.vote.timing.deadline == START + timedelta(hours=closes_at)


def test_outages_that_overlap_are_given_back_once():
    campaign = OfflineCampaign(PRESETS[Mode.GROUP], crew=2).campaign
    outages = [
        Outage(START + timedelta(hours=began), START + timedelta(hours=ended)) for began, ended in [(3, 6), (1, 6)]
    ]
    closing.catch_up(campaign, START + timedelta(hours=6), outages)
    assert campaign.vote.timing.deadline == START + timedelta(hours=24 + 5)
