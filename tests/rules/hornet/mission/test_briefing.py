"""§6.0: the Special Condition, the SAMs and the AAA."""

import pytest

from rules.core.decisions import of_kind
from rules.hornet.model import events
from rules.hornet.model.areas import APPROACHES, DEFENDED, Area
from rules.hornet.model.cards import ConditionCard, Opposition
from rules.hornet.model.effects import Modify
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density
from tests.rules.hornet.position_builder import Position, briefing, campaign, content_with, flown_by_default, target

FOG = Modify(roll="aaa", value=-1)
CONDITIONS = content_with(conditions={key: ConditionCard(name=key, effects=[FOG]) for key in "ab"})


def briefed(*rolls, picks=(), **values):
    return Position(phase=Phase.BRIEFING, **values).play(rolls=rolls, picks=picks, until=Phase.PLAN)


@pytest.mark.parametrize(("die", "drawn"), [(1, ["b"]), (4, ["b"]), (5, [])])
def test_a_roll_within_the_special_range_draws_one_condition(die, drawn):
    at = briefed(die, picks=[1] * len(drawn), day=briefing(special=4), content=CONDITIONS)
    assert at.mission.effects == [(name, FOG) for name in drawn]


def test_the_condition_deck_is_whole_again_for_the_next_mission():
    content = content_with(CONDITIONS, briefings={"1": briefing(special=10)}, campaigns={"test": campaign(missions=2)})
    assert [card.name for card in of_kind(flown_by_default(content), events.CardDrawn)] == ["a", "a"]


def test_the_target_area_has_its_own_density_and_the_approaches_share_one():
    at = briefed(10, 1, 2, 3, 4, 5, card=target(target_sams="heavy", approach_sams="minimal"))
    assert [(rolled.area, rolled.density, rolled.roll.die) for rolled in at.seen(events.SamsRolled)] == [
        (Area.TARGET, Density.HEAVY, 1),
        (Area.NORTH, Density.MINIMAL, 2),
        (Area.EAST, Density.MINIMAL, 3),
        (Area.SOUTH, Density.MINIMAL, 4),
        (Area.WEST, Density.MINIMAL, 5),
    ]


@pytest.mark.parametrize(
    ("density", "die", "sams"),
    [
        ("minimal", 9, Sams()),
        ("minimal", 10, Sams(Site.SMALL)),
        ("light", 10, Sams(Site.LARGE)),
        ("moderate", 9, Sams(Site.LARGE, Site.LONG)),
        ("heavy", 1, Sams(Site.MEDIUM)),
        ("heavy", 9, Sams(Site.VERY_LARGE)),
        ("heavy", 10, Sams(Site.VERY_LARGE, Site.LARGE_LONG)),
    ],
)
def test_each_density_has_a_column_and_stars_add_a_long_range_site(density, die, sams):
    assert briefed(10, die, card=target(target_sams=density)).mission.sams[Area.TARGET] == sams


def test_approaches_with_no_density_take_no_roll_and_no_sams():
    at = briefed(10, 10, card=target(target_sams="heavy", approach_sams="none"))
    assert [at.mission.sams[area] for area in APPROACHES] == [Sams()] * 4


def test_no_sams_stand_in_the_pre_approaches():
    at = briefed(10, *[10] * 5, card=target(target_sams="heavy", approach_sams="heavy"))
    assert set(at.mission.sams) == {Area.TARGET, Area.NORTH, Area.EAST, Area.SOUTH, Area.WEST}


def test_aaa_follows_the_target_areas_density_even_when_no_sam_was_rolled():
    at = briefed(10, 1, *[1] * 4, card=target(target_sams="light", approach_sams="heavy"))
    assert (at.mission.sams[Area.TARGET], at.mission.aaa) == (Sams(), Density.LIGHT)


def test_a_campaign_shifts_each_density_once():
    enemy = Opposition(quality="normal", sams={"heavy": "moderate", "moderate": "light"})
    at = briefed(10, *[1] * len(DEFENDED), card=target(target_sams="heavy", approach_sams="moderate"), enemy=enemy)
    assert [rolled.density for rolled in at.seen(events.SamsRolled)] == [Density.MODERATE, *[Density.LIGHT] * 4]
    assert at.mission.aaa is Density.MODERATE


def test_a_condition_that_the_campaign_imposes_holds_beside_the_one_drawn():
    at = Position(phase=Phase.BRIEFING, day=briefing(special=4), content=CONDITIONS)
    at.mission.setup.conditions = [ConditionCard(name="Imposed", effects=[FOG])]
    assert at.play(rolls=[1], picks=[0], until=Phase.PLAN).mission.effects == [("Imposed", FOG), ("a", FOG)]
