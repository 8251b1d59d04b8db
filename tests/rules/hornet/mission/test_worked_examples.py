"""The rulebook's own examples, die for die, on the built-in content."""

import pytest

from rules.core.game import IllegalOrders
from rules.hornet.mission.arming import Armoury, stations_used
from rules.hornet.mission.ground_attack import AAA, SAMS, TARGET, score_hits
from rules.hornet.mission.preflight import size_adjustment
from rules.hornet.model import events
from rules.hornet.model.areas import ADJACENT, Area
from rules.hornet.model.cards import Opposition
from rules.hornet.model.mission import Sortie
from rules.hornet.model.orders import Assign, Attack, Engage, FlightSize, Fly, Hang
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density, Slot, Store, Style
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import BUILT_IN, CONTENT, Position, briefing, content_with, hornet, mig, target

HEAVY_TO_MODERATE = Opposition(quality="normal", sams={"heavy": "moderate"}, migs={"MiG-25": "MiG-23"})
CERTAIN = [1] * 5


def position(*args, content=BUILT_IN, **values):
    return Position(*args, content=content, **values)


def types(at):
    return [aircraft.type.name for aircraft in at.mission.battle.migs]


def hit(at, aim, hits):
    score_hits(Sortie(at.content, at.mission, ScriptedDice(), []), aim, hits)


def test_a_campaign_rolls_heavy_sams_as_moderate_and_sends_23s_for_25s():
    """§2.5"""
    card = target(target_sams="heavy", enemies={"1-10": ["MiG-25"]})
    at = position(phase=Phase.BRIEFING, card=card, enemy=HEAVY_TO_MODERATE).play(rolls=[10, 9], until=Phase.PLAN)
    assert at.seen(events.SamsRolled)[0].density is Density.MODERATE
    assert at.mission.sams[Area.TARGET] == Sams(Site.LARGE, Site.LONG)
    at.play(rolls=[10, *CERTAIN, 1], picks=[0], until=Phase.JETTISON)
    assert types(at) == ["MiG-23"]


def test_an_8_against_special_1_to_8_draws_low_clouds_for_the_whole_mission():
    """§6.1"""
    clouds = next(card for card in BUILT_IN.conditions.values() if card.name == "Low Clouds Over Target")
    content = content_with(BUILT_IN, conditions={"clouds": clouds})
    at = position(phase=Phase.BRIEFING, day=briefing(special=8), content=content).play(rolls=[8], until=Phase.PLAN)
    assert [card.name for card in at.seen(events.CardDrawn)] == ["Low Clouds Over Target"]
    at.play(rolls=[9, *CERTAIN], until=Phase.HOMEBOUND)
    assert [effect for _, effect in at.mission.effects] == list(clouds.effects)


def test_sams_are_placed_for_a_moderate_target_with_light_approaches():
    """§6.2"""
    at = position(phase=Phase.BRIEFING, card=target(target_sams="moderate", approach_sams="light"))
    at.play(rolls=[10, 9, 3, 10, 1, 6], until=Phase.PLAN)
    assert at.mission.sams == {
        Area.TARGET: Sams(Site.LARGE, Site.LONG),
        Area.NORTH: Sams(Site.SMALL),
        Area.EAST: Sams(Site.LARGE),
        Area.SOUTH: Sams(),
        Area.WEST: Sams(Site.SMALL, Site.LONG),
    }


@pytest.mark.parametrize(
    ("density", "enemy", "aaa"),
    [
        ("heavy", Opposition(quality="normal"), Density.HEAVY),
        ("moderate", HEAVY_TO_MODERATE, Density.MODERATE),
        ("heavy", HEAVY_TO_MODERATE, Density.MODERATE),
    ],
)
def test_aaa_follows_the_adjusted_sam_density(density, enemy, aaa):
    """§6.3"""
    at = position(phase=Phase.BRIEFING, card=target(target_sams=density), enemy=enemy)
    assert at.play(rolls=[10, 1], until=Phase.PLAN).mission.aaa is aaa


def test_the_sample_loadout_for_the_air_defense_battery():
    """§7.3"""
    at = position(phase=Phase.PLAN, card=BUILT_IN.targets["5"], day=briefing(night=True, weight=8, stations=3))
    ids = {card.call_sign: key for key, card in BUILT_IN.aviators.items()}
    crew = ["Leader", "Mustang", "Banzai", "Griffin"]
    load = {
        Slot.LEFT_TIP: Store.SIDEWINDER,
        Slot.RIGHT_TIP: Store.SIDEWINDER,
        Slot.LEFT_1: Store.HARM,
        Slot.LEFT_2: Store.HARM,
        Slot.RIGHT_1: Store.MK83,
        Slot.RIGHT_2: Store.MK83,
        Slot.CENTRE: Store.E_POD,
    }
    at.play(
        FlightSize(4),
        *(Assign(seat, ids[name]) for seat, name in enumerate(crew)),
        *(Fly(seat, 300 + seat) for seat in range(4)),
        *(Hang(0, slot, store) for slot, store in load.items()),
        until=Phase.OUTBOUND,
    )
    sections = [[(flier.name, flier.number, flier.aviator.ground) for flier in pair] for pair in at.mission.sections()]
    assert sections == [[("Leader", 300, 1), ("Mustang", 301, 1)], [("Banzai", 302, 2), ("Griffin", 303, 1)]]
    assert at.mission.hornet(300).stores == load
    assert Armoury(BUILT_IN, at.mission).weight(load) == 0 + 0 + 2 + 4 + 1
    assert stations_used(load) == 3
    assert size_adjustment(at.mission, 4) == 0


def test_the_pre_approaches_neighbours():
    """§7.4"""
    assert Area.WEST in ADJACENT[Area.WEST_PRE]
    assert {Area.WEST_PRE, Area.EAST_PRE} <= set(ADJACENT[Area.NORTH_PRE])


def test_only_the_east_approach_fails_certainty_1_to_7():
    """§8.1: the example gives no die for the new roll, so the last one is ours."""
    reported = dict.fromkeys((Area.TARGET, Area.NORTH, Area.EAST, Area.SOUTH, Area.WEST), Sams(Site.SMALL))
    card = target(target_sams="moderate", approach_sams="light")
    at = position(phase=Phase.ARRIVAL, card=card, day=briefing(certainty=7), sams=reported)
    at.play(rolls=[4, 7, 9, 2, 6, 10], until=Phase.JETTISON)
    assert at.mission.sams == reported | {Area.EAST: Sams(Site.LARGE)}


def test_a_9_on_moderate_fighter_presence_is_two_21s_and_four_23s():
    """§8.2"""
    at = position(phase=Phase.ARRIVAL, card=target(migs="moderate"))
    at.play(rolls=[*CERTAIN, 9], picks=[0] * 6, until=Phase.JETTISON)
    assert types(at) == ["MiG-21"] * 2 + ["MiG-23"] * 4


def test_fighter_presence_lists_pairs_and_a_target_card_lists_aircraft():
    """§8.2"""
    at = position(phase=Phase.ARRIVAL, card=target(migs="light"), content=CONTENT)
    at.play(rolls=[*CERTAIN, 6], picks=[0] * 4, until=Phase.JETTISON)
    assert types(at) == ["MiG-21", "MiG-21", "MiG-23", "MiG-23"]

    raid = target(type="fleet air defense", enemies={"1-10": ["MiG-27"] * 3 + ["Su-24"]})
    at = position(phase=Phase.ARRIVAL, card=raid)
    # How many chits are drawn depends on the counter mix.
    at.game.referee(ScriptedDice([1], [0] * 4)).proceed_unasked(None)
    assert types(at) == ["MiG-27", "MiG-27", "MiG-27", "Su-24"]


def test_four_hornets_and_four_mig_23s_pair_off_with_one_chit_drawn():
    """§10.0"""
    styles = (Style.AGGRESSIVE, Style.AGGRESSIVE, Style.DEFENSIVE, Style.DEFENSIVE)
    flight = [hornet(number, style=style) for number, style in enumerate(styles, start=300)]
    migs = [mig(style=style) for style in (Style.AGGRESSIVE, Style.NORMAL, Style.NORMAL, Style.DEFENSIVE)]
    at = position(flight, migs, step=1, phase=Phase.ENGAGE)
    at.play(Engage(300, 1), Engage(301, 2), Engage(302, 4), picks=[1], until=Phase.EVADE_MIGS)
    pairs = [(event.hornet.id, event.mig.id, event.by_mig) for event in at.seen(events.Engaged)]
    assert pairs == [("300", "#1", False), ("301", "#2", False), ("303", "#3", True), ("302", "#4", False)]


@pytest.mark.parametrize(("step", "value"), [(1, 5), (2, 6), (3, 5), (4, 2)])
def test_a_mig_29_reads_its_counter_from_left_to_right(step, value):
    """§10.0"""
    at = position([hornet(300, near_miss=True)], [mig("mig-29")], step=step, phase=Phase.ENGAGE).play(rolls=[1])
    assert at.totals(events.FirePositionRolled) == [1 + value]


def test_wedge_gets_a_fire_position_on_a_3_with_two_sidewinders():
    """§10.0: the example stops before the result roll, so the 6 is ours."""
    wedge = hornet(300, Store.SIDEWINDER, Store.SIDEWINDER, style=Style.AGGRESSIVE, air=2)
    at = position([wedge], [mig()]).play(rolls=[3, 6])
    (shot,) = at.seen(events.FirePositionRolled)
    assert (shot.roll.total, shot.roll.made) == (3 + 2 + 1 + 5, True)
    assert not wedge.stores


def test_harms_then_mavericks_and_a_harpoon_at_separate_targets_in_one_step():
    """§11.0"""
    load = (Store.HARM, Store.HARM, Store.MAVERICK, Store.MAVERICK, Store.HARPOON)
    striker = hornet(300, *load, area=Area.NORTH, ground=-20)
    sams = dict.fromkeys((Area.EAST, Area.WEST, Area.SOUTH), Sams(Site.SMALL))
    at = position([striker], phase=Phase.HARMS, card=target(naval=True), sams=sams, aaa=Density.HEAVY)
    orders = [
        Attack(300, Store.HARM, 0, SAMS[Area.EAST]),
        Attack(300, Store.HARM, 1, SAMS[Area.WEST]),
        Attack(300, Store.HARPOON, 0, SAMS[Area.SOUTH]),
        Attack(300, Store.MAVERICK, 0, TARGET),
        Attack(300, Store.MAVERICK, 1, AAA),
    ]
    at.play(*orders, rolls=[1] * 5)
    assert [(shot.store, shot.aim) for shot in at.seen(events.GroundAttacked)] == [(o.store, o.aim) for o in orders]


def test_the_load_of_that_example_cannot_be_mounted():
    """§7.3 wins over §11.0: a Harpoon fills one wing, the HARMs the other, and one Maverick the centreline."""
    at = position(phase=Phase.PLAN, card=target(naval=True), content=CONTENT)
    mounted = [
        Hang(0, Slot.LEFT_1, Store.HARPOON),
        Hang(0, Slot.RIGHT_1, Store.HARM),
        Hang(0, Slot.RIGHT_2, Store.HARM),
        Hang(0, Slot.CENTRE, Store.MAVERICK),
    ]
    assert [at.refusal(order, *mounted) for order in mounted] == [None] * 4
    for slot in (Slot.LEFT_2, Slot.LEFT_TIP, Slot.RIGHT_TIP):
        assert at.refusal(Hang(0, slot, Store.MAVERICK), *mounted).section == "7.3"


def test_one_hornet_cannot_fire_a_harm_and_drop_a_mk_82():
    """§11.0"""
    striker = hornet(300, Store.HARM, Store.MK82, area=Area.TARGET)
    at = position([striker], phase=Phase.HARMS, sams={Area.EAST: Sams(Site.SMALL)})
    with pytest.raises(IllegalOrders, match="fired a HARM"):
        at.play(Attack(300, Store.HARM, 0, SAMS[Area.EAST]), Attack(300, Store.MK82, 0, TARGET), rolls=[1])


@pytest.mark.parametrize(
    ("hits", "left"), [(1, Sams(Site.MEDIUM, Site.LONG)), (2, Sams(Site.MEDIUM)), (3, Sams(Site.SMALL))]
)
def test_three_hits_on_a_medium_and_a_large_long_site(hits, left):
    """§12.0"""
    at = position(sams={Area.NORTH: Sams(Site.MEDIUM, Site.LARGE_LONG)})
    hit(at, SAMS[Area.NORTH], hits)
    assert at.mission.sams[Area.NORTH] == left


def test_two_hits_reduce_heavy_aaa_to_light():
    """§13.0"""
    at = position(aaa=Density.HEAVY)
    hit(at, AAA, 2)
    assert at.mission.aaa is Density.LIGHT


@pytest.mark.parametrize("die", [1, 10])
def test_three_attacks_on_moderate_aaa_are_all_at_minus_one_whatever_they_score(die):
    """§13.0"""
    weapons = {303: Store.MAVERICK, 304: Store.MK82, 310: None}
    flight = [hornet(number, *filter(None, [store]), area=Area.TARGET) for number, store in weapons.items()]
    at = position(flight, phase=Phase.ATTACK, aaa=Density.MODERATE)
    at.play(*(Attack(number, store, 0, AAA) for number, store in weapons.items()), rolls=[die] * 3)
    assert at.totals(events.GroundAttacked) == [die - 1] * 3
