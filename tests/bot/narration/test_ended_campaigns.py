"""A campaign that is over sets no goal and shows nobody in the air, however it ended."""

import pytest

from bot.campaigns import commanding, voting
from bot.campaigns.crew import Player
from bot.campaigns.settings import PRESETS, Mode
from bot.discord_ui.views.status import status_card
from bot.games import built_in_definitions
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.bot.narration.posts import text_of


def looks(table):
    with table.edit() as snapshot:
        narrator = snapshot.narrator
        posts = [look(snapshot.game) for look in (narrator.log, narrator.map, narrator.briefing)]
        status = [block for block in status_card(snapshot, Player(1), [], "").blocks if isinstance(block, str)]
    return "\n".join([*status, *map(text_of, posts)]), [picture.name for post in posts for picture in post.pictures]


@pytest.mark.parametrize("scenario_id", ["iran", "desert-storm", "cthulhu-east-coast-short"])
def test_a_campaign_ended_in_mid_mission(scenario_id):
    [(definition, scenario)] = [
        (each, one) for each in built_in_definitions().values() for one in each.scenarios if one.id == scenario_id
    ]
    table = OfflineCampaign(PRESETS[Mode.SOLO], 1, definition, scenario)
    while "✈️" not in looks(table)[0]:
        table.do(voting.cast, 1, table.campaign.decision, 1)
    assert "win needs" in looks(table)[0]
    table.do(commanding.end, 1)
    text, pictures = looks(table)
    assert "win needs" not in text and "✈️" not in text and "This mission only" not in text
    assert "Ended early" in text
    assert pictures == []
