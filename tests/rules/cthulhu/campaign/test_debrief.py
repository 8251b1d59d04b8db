"""Debriefing: Victory Points, tracks, Experience and promotion."""

import pytest

from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Fate, Rank, Timing, Track
from rules.cthulhu.ruleset import CTHULHU
from tests.rules.cthulhu.positions import at_debrief, flier, over_target, pilot, target


@pytest.mark.parametrize(("hits", "experience", "points", "recon"), [(9, 1, 0, 0), (10, 2, 2, 2), (13, 2, 3, 2)])
def test_the_debrief_scores_the_target_its_overkill_and_its_tracks(hits, experience, points, recon):
    card = target(overkill=3, stress=1, tracks={"recon": 2})
    flight = [flier(pilot("otter", stress=1, cool=1))]
    table = over_target(flight, phase=Phase.DEBRIEF, leg=Timing.HOME_BOUND, card=card, band={"stress": 2})
    table.mission.hits = hits
    log, otter = table.step().state.log, table.state.pilot("otter")
    assert (otter.experience, log.points, log.tracks[Track.RECON]) == (experience, points, recon)
    assert otter.stress == 1 + 2 + 1 - 1


@pytest.mark.parametrize("rank", list(Rank))
def test_promotion_climbs_the_six_ranks_and_stops_at_ace(rank):
    table = over_target([flier(pilot("otter", rank=rank, promotion=1))], phase=Phase.DEBRIEF, leg=Timing.HOME_BOUND)
    assert table.step().state.pilot("otter").rank.level == min(rank.level + 1, 5)


def test_a_destroyed_target_earns_no_extra_experience_if_a_pilot_was_shot_down():
    rescued = flier("gull", present=False, fell=Timing.OVER_TARGET, searched_for=True)
    table = at_debrief([flier("otter"), rescued])
    table.mission.hits = table.mission.hits_needed
    table.step()
    assert [table.state.pilot(key).experience for key in ("otter", "gull")] == [1, 1]


def test_wear_is_what_the_mission_added_to_the_pilots_who_came_home():
    shaken, haunted, missing = pilot("otter", stress=5), pilot("gull", "monophobia", 2), pilot("hex", stress=3)
    missing.fate = Fate.MISSING
    table = at_debrief([flier(shaken), flier(haunted), flier(missing, present=False), flier("puppet")])
    table.step()
    # From fresh, five Stress and Shaken make 1, and so does a phobia that has begun to tell.
    assert CTHULHU.last_mission(table.game.content, table.state).wear == 2
