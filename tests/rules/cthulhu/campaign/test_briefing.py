"""How the tracks and Improvements change a mission."""

from rules.cthulhu.campaign.briefing import mission_against
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Side, Track
from tests.rules.cthulhu.positions import BUILT_IN, on_deck, pilot, target


def test_tracks_and_improvements_change_the_mission():
    table = on_deck([pilot("otter")], card=target(sites={"center": 2}, bandits={"center": 2}), phase=Phase.TASKING)
    table.state.log.tracks = dict.fromkeys(Track, 99)
    table.state.in_play = ["84"]
    mission, tracks = mission_against(table.game.content, table.state, "t"), BUILT_IN.tracks
    (eyrie,) = BUILT_IN.targets["84"].improvement
    assert mission.hits_needed == 10 + tracks.infra[-1]
    assert mission.center_draws == {
        Side.SITE: 2 + tracks.intel[-1].sites,
        Side.BANDIT: 2 + tracks.intel[-1].bandits + eyrie.value,
    }
