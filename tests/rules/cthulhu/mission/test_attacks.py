"""The Fast and Slow attack steps."""

import pytest

from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Aim, Launch
from rules.cthulhu.model.vocabulary import TARGET
from tests.rules.cthulhu.positions import CENTER, FAST, HIGH, LOW, NORTH, attack, flier, over_target, target


@pytest.mark.parametrize(("traits", "hits"), [([], 3 + 1), (["dispersed"], 1 + 1), (["hardened"], 2), (["small"], 2)])
def test_each_number_reached_is_a_hit_as_the_traits_allow(traits, hits):
    table = over_target([flier("otter", altitude=LOW, load={"mk-83": 2})], card=target(traits=traits))
    assert table.step(*attack("otter", TARGET, {"mk-83": 2}), rolls=[10, 5]).mission.hits == hits


@pytest.mark.parametrize(
    ("weapon", "area", "altitude", "foe", "allowed"),
    [
        ("mk-82", CENTER, LOW, TARGET, True),
        ("mk-82", NORTH, LOW, TARGET, False),
        ("mk-82", CENTER, HIGH, TARGET, False),
        ("agm-88", Area.N_PRE, HIGH, 1, True),
        ("agm-88", Area.N_PRE, HIGH, 2, False),
        ("aim-9", NORTH, LOW, 3, True),
        ("aim-9", NORTH, LOW, 1, False),
        ("agm-65e2", NORTH, LOW, 3, False),
    ],
)
def test_a_weapon_needs_its_range_altitude_and_kind_of_foe(weapon, area, altitude, foe, allowed):
    flight = [flier("otter", area, altitude, {weapon: 1}), flier("gull", load={"aim-9": 1})]
    table = over_target(flight, [("sa-6", CENTER), ("citadel", CENTER), ("mig-21", CENTER)])
    assert (not table.refusal(*attack("otter", foe, {weapon: 1}))) == allowed


def test_the_cannon_is_never_used_up_nor_mixed_with_counters():
    table = over_target([flier("otter", load={"aim-9": 1, "aim-120": 1})], [("byakhee", CENTER)])
    assert "instead of" in table.refusal(*attack("otter", 1, {"aim-9": 1, "cannon": 1}))
    guns = attack("otter", 1, {"aim-9": 0, "cannon": 1})
    assert "instead of" in table.refusal(*guns, Launch("otter", FAST, "aim-120", 0, 1))
    assert table.play(*guns, rolls=[10]).mission.kills == 1


@pytest.mark.parametrize(("bombs", "area", "total"), [(2, CENTER, 5), (3, CENTER, 4), (6, CENTER, 2), (6, NORTH, 5)])
def test_ground_weapons_hurt_in_a_dogfight(bombs, area, total):
    table = over_target([flier("otter", load={"aim-9": 1, "mk-82": bombs})], [("byakhee", area)])
    assert table.step(*attack("otter", 1, {"aim-9": 1}), rolls=[5]).seen(events.Fired)[0].roll.total == total


def test_at_brisk_pace_one_vote_fires_everyone_and_nobody_shoots_at_a_wreck():
    flight = [flier(key, load={"aim-9": 1, "agm-65": 1}) for key in ("otter", "gull", "keel")]
    table = over_target(flight, [("mig-21", NORTH)])
    table.game.autoplay = AutoplaySettings(Pace.BRISK, holds_every_vote=True)
    orders = [
        *attack("otter", TARGET, {"agm-65": 1}),
        *attack("gull", 1, {"aim-9": 1}),
        *attack("keel", 1, {"aim-9": 1}),
    ]
    table.play(*orders, rolls=[10, 10])
    assert [shot.pilot.id for shot in table.seen(events.Fired)] == ["gull", "otter"]


def test_objectives_are_counted_by_kills_and_spires_hinder_them():
    card = target(objective="bandit", hits=1)
    table = over_target(
        [flier("otter", load={"aim-9": 1, "agm-65": 1})], [("spire", NORTH), ("byakhee", NORTH)], card=card
    )
    assert table.refusal(Aim("otter", FAST, TARGET))
    table.step(*attack("otter", 2, {"aim-9": 1}), rolls=[7])
    assert (table.seen(events.Fired)[0].roll.total, table.mission.destroyed) == (6, True)


def test_a_kill_of_an_objective_is_credited_as_a_kill_and_not_as_a_hit():
    card = target(objective="bandit", hits=2)
    table = over_target([flier("otter", load={"aim-9": 1})], [("byakhee", NORTH)], card=card)
    table.step(*attack("otter", 1, {"aim-9": 1}), rolls=[10])
    otter = table.mission.flier("otter").pilot
    assert (table.mission.hits, otter.kills, otter.hits) == (1, 1, 0)


def test_a_pilot_is_credited_with_every_hit_that_he_rolls():
    table = over_target([flier("otter", altitude=LOW, load={"mk-83": 2})], card=target(hits=2))
    table.step(*attack("otter", TARGET, {"mk-83": 2}), rolls=[10, 10])
    assert table.mission.flier("otter").pilot.hits == 3 + 3
