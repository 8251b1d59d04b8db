"""Reports that run together without a vote share a message, within Discord's limits."""

from functools import cache
from itertools import pairwise

import pytest

from bot.campaigns import journal, voting
from bot.campaigns.posts import Report
from bot.campaigns.settings import PRESETS, Mode
from bot.discord_ui.views.report import report_card
from bot.games import built_in_definitions
from bot.narration.budget import length
from bot.narration.messages import fit_one_message, parts_of
from bot.narration.narrator import Post
from bot.narration.paragraphs import stretches
from bot.services.reports import tell
from tests.bot.campaigns.offline_campaign import OfflineCampaign

SCENARIOS = ["iran", "cthulhu-east-coast-short"]


@cache
def flown(scenario_id, skipping):
    """A whole campaign on the staff's advice."""
    [(definition, scenario)] = [
        (each, one) for each in built_in_definitions().values() for one in each.scenarios if one.id == scenario_id
    ]
    table = OfflineCampaign(PRESETS[Mode.GROUP], 1, definition, scenario)
    while table.campaign.vote:
        if skipping:
            table.do(voting.propose_flying_on, 1, table.campaign.decision)
        else:
            table.do(voting.cast, 1, table.campaign.decision, table.campaign.vote.favourite_number or 1)
        table.wait(PRESETS[Mode.GROUP].grace.total_seconds())
    return table


def reports_of(table):
    return [post for _, post in table.posts if isinstance(post, Report)]


def events_in(table, start, end):
    return journal.events_of(table.journal[start:end], start, table.definition.ruleset.events)


@pytest.mark.parametrize("skipping", [False, True])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_message_ends_only_at_a_vote_a_missions_end_or_a_limit(scenario, skipping):
    table = flown(scenario, skipping)
    narrator, content, reports = table.definition.narrator, table.definition.content, reports_of(table)
    assert [report.start for report in reports] == [0, *(report.end for report in reports[:-1])]
    assert reports[-1].end == len(table.journal)
    assert len(reports) < sum(map(narrator.ends_report, events_in(table, 0, len(table.journal))))
    for report in reports:
        assert not any(event.ends_mission for event in events_in(table, report.start, report.end)[:-1])
    for (_, first), (_, second) in pairwise(table.posts):
        if isinstance(first, Report) and isinstance(second, Report):
            told = events_in(table, first.start, first.end)
            following = next(stretches(events_in(table, second.start, second.end), narrator.ends_report))
            assert told[-1].ends_mission or not fit_one_message(parts_of(narrator, content, [*told, *following]))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_shared_message_is_within_discords_limits_and_its_dice_button_covers_all_of_it(scenario):
    table = flown(scenario, True)
    for report in reports_of(table):
        entries = [journal.written(entry) for entry in table.journal[report.start : report.end]]
        worded = tell(table.definition.serialized, entries, report.start)
        names = [picture.name for part in worded.parts for picture in part.pictures]
        card = report_card(table.campaign, report, worded)
        assert len(names) == len(set(names)) <= 10
        assert sum(length(block) for block in card.blocks if isinstance(block, str)) <= 4000
        assert sum(map(bool, card.blocks)) + len(["the frame", "the button"]) <= 40
        events = events_in(table, report.start, report.end)
        assert len(worded.parts) == sum(map(table.definition.narrator.ends_report, events))
        if rolls := sum(hasattr(event, "roll") for event in events):
            [button] = card.blocks[-1].children
            assert (button.label, button.custom_id) == (f"Dice ({rolls})", f"dice:1:{report.start}:{report.end}")


def test_thirteen_parts_do_not_fit_however_short():
    assert fit_one_message([Post("Step", ("Quiet.",))] * 12)
    assert not fit_one_message([Post("Step", ("Quiet.",))] * 13)
