"""Manifestations: nothing at Level 1, and each phobia's printed effect at Levels 2 and 3."""

import pytest

from rules.cthulhu.mission import phobias
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import (
    Aim,
    Arm,
    Assign,
    Choose,
    Duty,
    Enter,
    Evade,
    Launch,
    Refuel,
    Spend,
    Suppress,
    Task,
)
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import TARGET, Occasion, Rank, Status, Timing
from tests.rules.cthulhu.positions import (
    FAST,
    HIGH,
    LOW,
    SLOW,
    attack,
    event_drawn,
    flier,
    on_deck,
    over_target,
    pilot,
    suppress,
    target,
    under_fire,
)

OVERLORD = target(traits=["overlord"])


def by_level(*expected):
    return pytest.mark.parametrize(("level", "expected"), list(enumerate(expected, start=1)))


def may_fly(afflicted, **campaign):
    return not on_deck([pilot("otter"), afflicted], **campaign).refusal(Assign(0, afflicted.id))


@pytest.mark.parametrize(("phobia", "dreaded", "other"), [("acrophobia", HIGH, LOW), ("claustrophobia", LOW, HIGH)])
class TestFearOfAnAltitude:
    @pytest.mark.parametrize(("level", "stress"), [(1, 0), (2, 1)])
    def test_it_costs_stress_at_the_start_of_each_turn_there(self, phobia, dreaded, other, level, stress):
        flight = [
            flier(pilot("otter", phobia, level), altitude=dreaded),
            flier(pilot("gull", phobia, 2), altitude=other),
        ]
        table = over_target(flight, phase=Phase.TURN).step()
        assert [one.pilot.stress for one in table.mission.flight] == [stress, 0]

    @by_level(False, False, True)
    def test_at_level_3_he_can_neither_start_nor_move_there(self, phobia, dreaded, other, level, expected):
        flight = [flier(pilot("otter", phobia, level), altitude=other), flier("gull")]
        assert bool(over_target(flight, phase=Phase.MOVE).move("otter", Area.CENTER, dreaded)) == expected
        assert bool(over_target(flight, phase=Phase.ENTRY).refusal(Enter("otter", dreaded))) == expected

    def test_reaching_level_3_there_drives_him_out_at_once(self, phobia, dreaded, other):
        table = under_fire([flier(pilot("otter", phobia, 2), altitude=dreaded)], [("mi-go", Area.CENTER)])
        assert table.play(rolls=[4])["otter"].altitude is other


@pytest.mark.parametrize(("level", "shunned"), [(1, []), (2, [3]), (3, [2, 3])])
def test_agateophobia_keeps_him_from_the_madder_pilots_whoever_is_seated_first(level, shunned):
    for other in range(4):
        table = on_deck([pilot("otter", "agateophobia", level), pilot("gull", "plutophobia" * bool(other), other)])
        for first, second in (("otter", "gull"), ("gull", "otter")):
            assert ("Agateophobia" in table.refusal(Assign(0, first), Assign(1, second))) == (other in shunned)


@by_level([0, 1, 2], [0, 1], [0])
def test_ballistophobia_shortens_attacks_and_suppression(level, expected):
    areas = [Area.CENTER, Area.N_APPROACH, Area.N_PRE]

    def flight(area):
        return [
            flier(pilot("otter", "ballistophobia", level), area, load={"agm-65e2": 1}),
            flier("gull", load={"agm-65": 1}),
        ]

    attacks = [over_target(flight(area)).refusal(Aim("otter", FAST, TARGET)) for area in areas]
    suppressions = [under_fire(flight(area), [("column", Area.CENTER)]).refusal(Suppress("otter")) for area in areas]
    for refusals in (attacks, suppressions):
        assert [distance for distance, refusal in enumerate(refusals) if not refusal] == expected


@by_level(Status.OKAY, Status.SHAKEN, Status.UNFIT)
def test_chiroptophobia_strikes_only_in_a_cthulhu_bandits_area_and_leaves_his_weapons(level, expected):
    def status(*enemies):
        table = over_target(
            [flier(pilot("otter", "chiroptophobia", level), load={"aim-9": 1})], enemies, Phase.TURN
        ).step()
        assert table["otter"].load == {"aim-9": 1}
        return phobias.status(table.mission, table["otter"])

    assert status(("shantak", Area.CENTER)) is expected
    assert status(("shantak", Area.N_APPROACH), ("mig-21", Area.CENTER), ("citadel", Area.CENTER)) is Status.OKAY


@by_level(Status.OKAY, Status.SHAKEN, Status.UNFIT)
def test_monophobia_strikes_only_when_he_is_alone(level, expected):
    for area, status in ((Area.N_APPROACH, expected), (Area.CENTER, Status.OKAY)):
        flight = [
            flier(pilot("otter", "monophobia", level), load={"agm-65": 1}),
            flier("golem", area, load={"agm-65": 1}),
        ]
        table = over_target(flight)
        assert phobias.status(table.mission, table["otter"]) is status
        assert bool(table.refusal(Aim("otter", FAST, TARGET))) == (status is Status.UNFIT)


@pytest.mark.parametrize("phobia", ["monophobia", "chiroptophobia"])
class TestPanicAloneWithACreature:
    def test_at_level_2_he_fires_with_his_shaken_skill(self, phobia):
        lone = flier(pilot("otter", phobia, 2, shaken_ground=-3), load={"agm-65": 1})
        table = over_target([lone], [("byakhee", Area.CENTER)]).step(*attack("otter", TARGET, {"agm-65": 1}), rolls=[8])
        assert table.seen(events.Fired)[0].roll.total == 8 - 3

    def test_at_level_3_he_cannot_suppress_but_keeps_his_weapons_through_more_stress(self, phobia):
        flight = [flier(pilot("otter", phobia, 3), load={"aim-9": 1}), flier("gull", Area.N_PRE, load={"aim-7": 1})]
        table = under_fire(flight, [("byakhee", Area.CENTER)])
        assert "Unfit" in table.refusal(Suppress("otter"))
        otter = table.play(Evade("otter", True), rolls=[1, 1])["otter"]
        assert (otter.pilot.stress, otter.load) == (2, {"aim-9": 1})


@by_level((True, True, True), (True, False, False), (False, False, False))
def test_decidophobia_stops_him_accepting_and_giving_and_then_using_awareness(level, expected):
    def attacks_out_of_turn(leader, wingman, who):
        flight = [flier(one, load={"agm-65": 1}) for one in (leader, wingman, pilot("keel", fast=False))]
        return not over_target(flight, phase=Phase.SLOW).refusal(Aim(who, SLOW, TARGET))

    rich, poor = ({"rank": Rank.VETERAN, "awareness": 1}, {})
    uses = attacks_out_of_turn(pilot("otter", "decidophobia", level, **rich), pilot("gull"), "otter")
    gives = attacks_out_of_turn(pilot("otter", "decidophobia", level, **rich), pilot("gull"), "gull")
    accepts = attacks_out_of_turn(pilot("otter", **rich), pilot("gull", "decidophobia", level, **poor), "gull")
    assert (uses, gives, accepts) == expected


@by_level((True, True), (False, True), (False, False))
def test_demonophobia_keeps_him_from_an_overlords_center_and_then_from_its_mission(level, expected):
    def may_enter(card):
        flight = [flier(pilot("otter", "demonophobia", level), Area.N_APPROACH)]
        return not over_target(flight, phase=Phase.MOVE, card=card).move("otter", Area.CENTER)

    assert (may_enter(OVERLORD), may_fly(pilot("gull", "demonophobia", level), card=OVERLORD)) == expected
    assert may_enter(target()) and may_fly(pilot("gull", "demonophobia", level))


@by_level(4, 2, 1)
def test_disposophobia_limits_attacks_suppression_jettison_rescues_and_events(level, expected):
    def miser():
        return flier(pilot("otter", "disposophobia", level), altitude=LOW, load={"mk-82": 4})

    def most(table, orders):
        return max(count for count in range(1, 5) if not table.refusal(*orders(count)))

    assert most(over_target([miser()]), lambda count: attack("otter", TARGET, {"mk-82": count})) == expected
    assert most(under_fire([miser()], [("column", Area.CENTER)]), lambda n: suppress("otter", {"mk-82": n})) == expected
    dogfight = over_target([miser()], [("byakhee", Area.CENTER)], Phase.JETTISON)
    assert most(dogfight, lambda count: [Spend("otter", Occasion.JETTISON, "mk-82", count)]) == expected
    downed = flier("gull", present=False, fell=Timing.OVER_TARGET)
    rescue = over_target([miser(), downed], phase=Phase.RESCUE, leg=Timing.HOME_BOUND)
    assert most(rescue, lambda count: [Spend("otter", Occasion.RESCUE, "mk-82", count)]) == expected
    tolls = [{"effects": [{"effect": "expend", "who": "chosen", "role": "ground", "count": n}]} for n in (2, 4)]
    event = event_drawn({"name": "Toll", "options": [*tolls, {}]}, [miser(), flier("gull", load={"mk-82": 4})])
    paid = [not event.refusal(Choose(Timing.OVER_TARGET, branch, "otter")) for branch in (0, 1)]
    assert paid == [expected >= 2, expected >= 4]


@by_level(4, 2, 1)
def test_disposophobia_counts_weapons_of_different_kinds_together(level, expected):
    def miser(load):
        return flier(pilot("otter", "disposophobia", level), altitude=LOW, load=load)

    dogfight = over_target([miser({"aim-9": 1, "aim-120": 3})], [("byakhee", Area.CENTER)])
    orders = [*attack("otter", 1, {"aim-9": 1}), *(Launch("otter", FAST, "aim-120", nth, 1) for nth in range(3))]
    assert max(count for count in range(1, 5) if not dogfight.refusal(*orders[: count + 1])) == expected

    bombs = dict.fromkeys(["mk-82", "mk-83", "mk-84", "mk-20"], 1)
    downed = flier("gull", present=False, fell=Timing.OVER_TARGET)
    rescue = over_target([miser(bombs), downed], phase=Phase.RESCUE, leg=Timing.HOME_BOUND)
    cover = [Spend("otter", Occasion.RESCUE, bomb, 1) for bomb in bombs]
    assert max(count for count in range(1, 5) if not rescue.refusal(*cover[:count])) == expected


@by_level([1, 2, 3], [1, 2], [1])
def test_kopophobia_keeps_him_from_tiring_regions(level, expected):
    assert [n for n in (1, 2, 3) if may_fly(pilot("gull", "kopophobia", level), band={"stress": n})] == expected


@by_level([11, 12, 16, 17], [11, 12, 16], [11])
def test_megalophobia_keeps_him_from_large_targets(level, expected):
    assert [
        n for n in (11, 12, 16, 17) if may_fly(pilot("gull", "megalophobia", level), card=target(hits=n))
    ] == expected


@by_level(0, 1, 2)
def test_paralipophobia_costs_stress_for_a_day_on_deck_but_not_for_a_day_flown(level, expected):
    flew = pilot("gull", "paralipophobia", level)
    flew.flew_today = True
    table = on_deck([pilot("otter", "paralipophobia", level), flew], phase=Phase.DUSK).step()
    assert [one.stress for one in table.state.pilots] == [expected, 0]


@by_level(8, 7, 6)
def test_plutophobia_takes_weight_points(level, expected):
    table = on_deck([pilot("otter", "plutophobia", level)])
    assert max(n for n in range(9) if not table.refusal(Assign(0, "otter"), Arm(0, "mk-82", n))) == expected


@by_level(8, 7, 6)
def test_a_tanker_makes_up_for_distance_but_not_for_plutophobia(level, expected):
    table = on_deck([pilot("otter", "plutophobia", level)], band={"payload": -2})
    plan = Assign(0, "otter"), Refuel(0, True)
    assert max(n for n in range(9) if not table.refusal(*plan, Arm(0, "mk-82", n))) == expected


@by_level((0, 0, 0), (1, 0, 0), (1, 1, 1))
def test_soteriophobia_costs_stress_when_an_attack_is_suppressed(level, expected):
    def stress(victim, suppressor, roll=10):
        fliers = [pilot("otter", "soteriophobia", level), pilot("gull")]
        flight = [flier(one, Area.CENTER if one.id == victim else Area.N_APPROACH, load={"aim-9": 2}) for one in fliers]
        table = under_fire(flight, [("byakhee", Area.CENTER)]).play(*suppress(suppressor, {"aim-9": 1}), rolls=[roll])
        return table["otter"].pilot.stress

    assert (stress("otter", "gull"), stress("otter", "otter"), stress("gull", "gull")) == expected
    assert stress("otter", "gull", roll=1) == 0


def test_a_phobia_with_no_effect_on_an_e2c_still_removes_its_pilot_at_level_4():
    table = under_fire([flier(pilot("oracle", "disposophobia", 3))], [("mi-go", Area.CENTER)], turn=5)
    table.play(Evade("oracle", False), rolls=[9, 1], picks=["almanac"])
    assert [(event.pilot.id, event.fate) for event in table.seen(events.PilotLost)] == [("oracle", "insane")]
    assert table.state.log.points == -1


def test_a_target_that_nobody_will_face_cannot_be_chosen():
    table = on_deck([pilot("otter", "demonophobia", 3)], card=OVERLORD, phase=Phase.TASKING)
    assert "fit and willing" in table.refusal(Task(Duty.STRIKE, "t"))
