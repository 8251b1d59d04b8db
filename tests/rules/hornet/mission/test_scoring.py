"""§15.0: Mission Points and the level of success."""

import pytest

from rules.hornet.mission.scoring import score
from rules.hornet.model.battle import Battle
from rules.hornet.model.effects import Points
from rules.hornet.model.vocabulary import Condition, Fate
from tests.rules.hornet.position_builder import Position, hornet, mig, target

KILLED, DAMAGED = {"condition": Condition.DESTROYED}, {"condition": Condition.DAMAGED}
BY_TOMCAT = {"condition": Condition.DESTROYED, "downed_by_tomcat": True}
SWEEP = target(type="fighter sweep", points=3, bonus=10)
RAID = target(type="fleet air defense", points=1, values={"MiG-27": 3, "Su-24": 4}, bonus=10)


def logged(migs=(), *, flight=None, size=4, hits=0, fleet_hits=0, on_the_way=(), **values):
    flight = [hornet(300 + seat) for seat in range(size)] if flight is None else flight
    at = Position(flight, migs, **values)
    at.mission.hits, at.mission.fleet_hits = hits, fleet_hits
    at.mission.skirmishes = [Battle(list(on_the_way), en_route=True)]
    return score(at.content, at.mission)


@pytest.mark.parametrize(("hits", "points"), [(0, 0), (5, 10), (6, 12 + 7)])
def test_each_hit_earns_the_points_per_hit_and_destruction_a_bonus(hits, points):
    assert logged(card=target(hits=6, points=2, bonus=7), hits=hits).mission_points == points


@pytest.mark.parametrize(("size", "points"), [(2, 6 + 2), (6, 6 - 2)])
def test_the_size_of_the_flight_is_scored(size, points):
    assert logged(size=size, hits=3).mission_points == points


def test_on_a_strike_only_the_hornets_own_kills_score():
    entry = logged([mig(**KILLED), mig(**DAMAGED), mig(**BY_TOMCAT), mig()], on_the_way=[mig(**KILLED)])
    assert entry.mission_points == 2


def test_a_sweep_scores_each_mig_damaged_or_destroyed_by_anyone():
    migs = [mig(**KILLED), mig(**DAMAGED), mig(**BY_TOMCAT)]
    assert logged([*migs, mig()], card=SWEEP).mission_points == 3 * 3
    assert logged(migs, card=SWEEP).mission_points == 3 * 3 + 10


def test_a_fleet_defense_scores_by_type_and_is_done_when_the_strike_aircraft_are_stopped():
    entry = logged([mig("mig-27", **DAMAGED), mig("su-24", **BY_TOMCAT), mig(**KILLED), mig()], card=RAID)
    assert (entry.mission_points, entry.hits, entry.hits_needed) == (3 + 4 + 1 + 10, 2, 2)
    assert logged([mig("mig-27"), mig(**KILLED)], card=RAID, fleet_hits=1).mission_points == 1 - 5


@pytest.mark.parametrize(
    ("fate", "points"), [(Fate.RESCUED, -3), (Fate.WOUNDED, -3), (Fate.CAPTURED, -7), (Fate.KILLED, -7)]
)
def test_losses_cost_points(fate, points):
    flight = [hornet(300, fate=fate, **KILLED), hornet(301, **DAMAGED), hornet(302), hornet(303)]
    assert logged(flight=flight).mission_points == points


@pytest.mark.parametrize(("hits", "points"), [(0, 1), (6, 12 + 1 + 5)])
def test_a_cards_points_may_hang_on_the_targets_destruction(hits, points):
    assert logged(hits=hits, effects=[Points(value=1), Points(value=5, if_destroyed=True)]).mission_points == points


@pytest.mark.parametrize(
    ("hits", "success", "campaign_points"),
    [
        (0, "Failure", -1),
        (1, "Marginal", 1),
        (2, "Marginal", 1),
        (3, "Partial Success", 2),
        (5, "Success", 3),
        (7, "Decisive Success", 4),
    ],
)
def test_the_target_cards_ladder_turns_mission_points_into_campaign_points(hits, success, campaign_points):
    entry = logged(card=target(hits=9, points=2, success=(2, 6, 10, 14)), hits=hits)
    assert (entry.success, entry.campaign_points) == (success, campaign_points)


def test_a_scrubbed_mission_earns_nothing_not_even_the_bonus_for_flying_light():
    entry = logged(flight=[], card=target(success=(0, 1, 2, 3)), effects=[Points(value=5)])
    assert (entry.success, entry.mission_points, entry.grade, entry.campaign_points) == ("Scrubbed", 0, 0, -2)
