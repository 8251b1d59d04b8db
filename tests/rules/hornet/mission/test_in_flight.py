"""§8.1, §8.2: Certainty, and the MiGs."""

from rules.hornet.model import events
from rules.hornet.model.areas import APPROACHES, DEFENDED, Area
from rules.hornet.model.cards import Opposition
from rules.hornet.model.effects import FewerMigs, Intelligence, MobileSams, Modify, MoreMigs, SupportStrike
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density, Style
from tests.rules.hornet.position_builder import CONTENT, Position, briefing, hornet, target

CERTAIN = [1] * 5


def arrived(*rolls, picks=(), **values):
    return Position([hornet(300)], phase=Phase.ARRIVAL, **values).play(rolls=rolls, picks=picks, until=Phase.JETTISON)


def types(at):
    return [aircraft.type.name for aircraft in at.mission.battle.migs]


def test_all_five_areas_roll_for_certainty_even_when_empty():
    at = arrived(7, 8, 1, 10, 7, day=briefing(certainty=7))
    rolled = at.seen(events.CertaintyRolled)
    assert [(roll.area, roll.held) for roll in rolled] == list(
        zip(DEFENDED, [True, False, True, False, True], strict=True)
    )
    assert [at.mission.sams[area] for area in APPROACHES] == [Sams()] * 4


def test_a_failed_roll_replaces_all_of_the_areas_sams_from_the_adjusted_column_and_spares_the_aaa():
    at = arrived(
        *[8, 1, 1, 1, 1],
        3,
        card=target(target_sams="heavy"),
        day=briefing(certainty=7),
        enemy=Opposition(quality="normal", sams={"heavy": "light"}),
        sams={Area.TARGET: Sams(Site.LARGE, Site.LONG)},
        aaa=Density.LIGHT,
    )
    assert (at.mission.sams[Area.TARGET], at.mission.aaa) == (Sams(Site.SMALL), Density.LIGHT)


def test_fighter_presence_is_one_roll_in_the_target_cards_column():
    assert types(arrived(*CERTAIN, 9, picks=[0] * 4, card=target(migs="light"))) == ["MiG-21"] * 2 + ["MiG-23"] * 2
    assert types(arrived(*CERTAIN, 5, card=target(migs="light"))) == []


def test_a_target_with_no_migs_takes_no_roll():
    assert types(arrived(*CERTAIN, card=target(migs="none"))) == []


def test_counters_are_drawn_at_random_and_not_put_back():
    at = arrived(*CERTAIN, 9, picks=[1, 0, 0, 0], card=target(migs="light"))
    assert [(aircraft.style, aircraft.defense) for aircraft in at.mission.battle.migs] == [
        (Style.DEFENSIVE, 0),
        (Style.AGGRESSIVE, 2),
        (Style.AGGRESSIVE, 1),
        (Style.NORMAL, 0),
    ]


def test_an_emptied_cup_of_counters_is_filled_again():
    count = len(CONTENT.aircraft["mig-21"].counters)
    at = arrived(*CERTAIN, 1, picks=[0] * count, card=target(enemies={"1-10": ["MiG-21"] * (count + 1)}))
    assert len(at.mission.battle.migs) == count + 1


def test_migs_arrive_in_air_combat_where_the_escorts_meet_them():
    at = arrived(*CERTAIN, 1, picks=[0], card=target(enemies={"1-10": ["MiG-21"]})).play(rolls=[5])
    assert [(event.hornet.id, event.bounce) for event in at.seen(events.Engaged)] == [("300", False)]


def test_a_campaign_swaps_each_type_once_whatever_its_source():
    enemy = Opposition(quality="normal", migs={"MiG-25": "MiG-23", "MiG-23": "MiG-21"})
    more = MoreMigs(enemies=["MiG-23"])
    at = arrived(*CERTAIN, 10, picks=[0] * 3, card=target(migs="light"), enemy=enemy, effects=[more])
    assert types(at) == ["MiG-23", "MiG-23", "MiG-21"]


def test_a_card_can_shift_the_fighter_presence_roll():
    effects = [Modify(roll="fighter presence", value=-4)]
    assert types(arrived(*CERTAIN, 9, card=target(migs="light"), effects=effects)) == []


def test_a_card_can_draw_off_fighters_but_not_strike_aircraft_nor_a_sweeps_quarry():
    enemies = {"1-10": ["MiG-21", "MiG-23"]}
    fewer = [FewerMigs(count=1)]
    assert types(arrived(*CERTAIN, 1, picks=[0, 0, 1], card=target(enemies=enemies), effects=fewer)) == ["MiG-21"]
    sweep = target(type="fighter sweep", enemies=enemies)
    assert types(arrived(1, picks=[0, 0], card=sweep, effects=fewer)) == ["MiG-21", "MiG-23"]
    raid = target(type="fleet air defense", enemies={"1-10": ["MiG-27", "MiG-23"]})
    draws = [0] * (1 + (len(CONTENT.aircraft["mig-27"].counters) > 1))
    assert types(arrived(1, picks=draws, card=raid, effects=fewer)) == ["MiG-27"]


def test_a_card_can_change_the_certainty_range():
    at = arrived(5, 6, 1, 1, 1, day=briefing(certainty=7), effects=[Intelligence(value=-2)])
    assert [roll.held for roll in at.seen(events.CertaintyRolled)][:2] == [True, False]


def test_mobile_sams_enlarge_the_normal_site_in_a_random_approach():
    at = arrived(*CERTAIN, picks=[1], sams={Area.EAST: Sams(Site.SMALL, Site.LONG)}, effects=[MobileSams(levels=2)])
    assert at.mission.sams[Area.EAST] == Sams(Site.LARGE, Site.LONG)


def test_a_support_strike_scores_before_step_1():
    strike = SupportStrike(aircraft="A-6", aim="target", attacks=3, hits=[5, 9])
    assert arrived(*CERTAIN, 4, 5, 9, effects=[strike]).mission.hits == 0 + 1 + 2
