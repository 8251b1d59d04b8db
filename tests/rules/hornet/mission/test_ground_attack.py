"""§11.0: attacks on the Target, the SAMs and the AAA."""

import pytest

from rules.hornet.mission.ground_attack import AAA, AIMS, SAMS, TARGET
from rules.hornet.model import events
from rules.hornet.model.areas import DEFENDED, Area
from rules.hornet.model.effects import Modify, Toughness
from rules.hornet.model.orders import Attack, Evade
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density, Store, Threat
from tests.rules.hornet.position_builder import Position, briefing, hornet, target

HARM, MAVERICK, HARPOON, MK82, MK83, CANNON = Store.HARM, Store.MAVERICK, Store.HARPOON, Store.MK82, Store.MK83, None
EVERYWHERE = dict.fromkeys(DEFENDED, Sams(Site.SMALL))
NAVAL = target(naval=True)


def armed(*weapons, area=Area.TARGET, phase=Phase.ATTACK, card=NAVAL, day=None, effects=(), **state):
    """One Hornet, with something to attack in every area."""
    striker = hornet(300, *filter(None, weapons), area=area, **state)
    return Position([striker], phase=phase, sams=EVERYWHERE, aaa=Density.HEAVY, card=card, day=day, effects=effects)


def ready(weapon, *others, **values):
    return armed(weapon, *others, phase=Phase.HARMS if weapon is HARM else Phase.ATTACK, **values)


def attack(weapon, aim=TARGET, nth=0):
    return Attack(300, weapon, nth, aim)


def shot(at, weapon, die, aim=TARGET):
    at.play(attack(weapon, aim), rolls=[die], until=Phase.LOCK_ON if weapon is HARM else Phase.STEP_END)
    return at.seen(events.GroundAttacked)[0]


def sams_in(*areas):
    return {SAMS[area] for area in areas}


TARGET_AREA = {TARGET, AAA, SAMS[Area.TARGET]}


@pytest.mark.parametrize(
    ("weapon", "area", "aims"),
    [
        *((weapon, Area.TARGET, TARGET_AREA) for weapon in (MK82, MK83, CANNON)),
        *((weapon, Area.NORTH, sams_in(Area.NORTH)) for weapon in (MK82, MK83, CANNON)),
        (MAVERICK, Area.TARGET, set(AIMS)),
        (MAVERICK, Area.NORTH, set(AIMS) - sams_in(Area.SOUTH)),
        (MAVERICK, Area.NORTH_PRE, sams_in(Area.NORTH)),
        (HARM, Area.TARGET, sams_in(*DEFENDED)),
        (HARM, Area.NORTH, sams_in(Area.TARGET, Area.NORTH, Area.EAST, Area.WEST)),
        (HARM, Area.NORTH_PRE, sams_in(Area.NORTH)),
        (HARPOON, Area.NORTH, set(AIMS)),
        (HARPOON, Area.NORTH_PRE, set(AIMS) - sams_in(Area.SOUTH)),
    ],
)
def test_what_each_weapon_reaches(weapon, area, aims):
    assert {order.aim for order in ready(weapon, area=area).options(attack(weapon).key)} == {None, *aims}


def test_a_harpoon_is_useless_ashore():
    assert armed(HARPOON, card=target()).options(attack(HARPOON).key) == [attack(HARPOON, None)]


@pytest.mark.parametrize("weapon", [HARM, MAVERICK, HARPOON, MK82])
def test_no_ground_attack_is_made_from_air_combat(weapon):
    at = ready(weapon, area=Area.AIR_COMBAT)
    at.mission.hornets.append(hornet(302, area=Area.NORTH))
    assert at.options(attack(weapon).key) == [attack(weapon, None)]


def test_what_is_already_destroyed_cannot_be_attacked():
    at = Position([hornet(300, MK82, area=Area.TARGET)], phase=Phase.ATTACK)
    at.mission.hits = at.mission.hits_needed
    assert at.options(attack(MK82).key) == [attack(MK82, None)]


def test_harms_fire_in_their_own_phase_and_a_site_that_they_destroy_never_fires():
    striker = hornet(300, HARM, HARM, MK82, area=Area.NORTH)
    at = Position([striker], phase=Phase.HARMS, sams={Area.NORTH: Sams(Site.SMALL)})
    assert list(at.questions()) == ["attack.300.harm.0", "attack.300.harm.1"]
    at.play(attack(HARM, SAMS[Area.NORTH]), rolls=[3], until=Phase.ATTACK)
    assert not at.seen(events.LockOnRolled)
    assert list(at.questions()) == ["attack.300.mk82.0", "attack.300.cannon.0"]


@pytest.mark.parametrize(
    ("first", "second", "allowed"),
    [
        (HARPOON, MAVERICK, True),
        (MK83, MK82, True),
        (HARPOON, MK83, False),
        (MAVERICK, MK82, False),
        (MAVERICK, CANNON, False),
        (MK82, CANNON, False),
    ],
)
def test_a_hornet_drops_bombs_or_fires_missiles_or_strafes(first, second, allowed):
    at = armed(first, second)
    assert at.refusal(attack(second)) is None
    assert (at.refusal(attack(second), attack(first)) is None) == allowed


def test_each_hornet_has_an_action_of_its_own():
    at = Position([hornet(300, MK82, area=Area.TARGET), hornet(301, area=Area.TARGET)], phase=Phase.ATTACK)
    assert at.refusal(Attack(301, CANNON, 0, TARGET), attack(MK82)) is None


@pytest.mark.parametrize(("later", "allowed"), [(MAVERICK, True), (HARPOON, True), (MK83, False), (CANNON, False)])
def test_after_a_harm_only_missiles_follow_until_the_next_step(later, allowed):
    at = Position([hornet(300, HARM, *filter(None, [later]), area=Area.TARGET)], phase=Phase.HARMS, card=NAVAL)
    at.mission.sams[Area.EAST] = Sams(Site.SMALL)
    at.play(attack(HARM, SAMS[Area.EAST]), rolls=[1], until=Phase.ATTACK)
    assert (at.refusal(attack(later)) is None) == allowed
    assert at.play(until=Phase.ATTACK).refusal(attack(later)) is None


def test_the_harm_question_warns_that_bombs_and_strafing_are_forfeit():
    assert "cannot bomb or strafe" in ready(HARM).decision.question
    (entry,) = ready(HARM, MK82).game.questions([attack(HARM, SAMS[Area.EAST])]).entries
    assert "forfeits his bombs" in entry.answer.label.warning
    (entry,) = ready(HARM, MK82, area=Area.EAST).game.questions([attack(HARM, SAMS[Area.EAST])]).entries
    assert entry.answer.label.warning == ""


def test_a_harm_fired_before_evading_stands():
    at = Position([hornet(300, HARM, area=Area.NORTH)], phase=Phase.HARMS, sams={Area.NORTH: Sams(Site.MEDIUM)})
    at.play(attack(HARM, SAMS[Area.NORTH]), Evade(300, Threat.SAMS, True), rolls=[3, 6, 1])
    assert at.mission.sams[Area.NORTH] == Sams(Site.SMALL)


def test_each_counter_has_its_own_aim_and_its_own_die_and_is_spent():
    at = armed(MK82, MK82, MK82, MK82)
    at.play(attack(MK82, TARGET), attack(MK82, AAA, 1), attack(MK82, SAMS[Area.TARGET], 2), rolls=[9, 5, 4])
    assert [(shot.aim, shot.hits) for shot in at.seen(events.GroundAttacked)] == [
        (TARGET, 2),
        (AAA, 1),
        (SAMS[Area.TARGET], 0),
    ]
    assert at.mission.hornet(300).count(MK82) == 1


@pytest.mark.parametrize(
    ("weapon", "hits"),
    [
        (MK82, [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]),
        (MK83, [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]),
        (CANNON, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]),
    ],
)
def test_the_hits_for_each_total_from_1_to_12(weapon, hits):
    assert [shot(armed(weapon, ground=total - 5, air=3), weapon, 5).hits for total in range(1, 13)] == hits


@pytest.mark.parametrize(("area", "needed"), [(Area.TARGET, (2, 4)), (Area.EAST, (2, 5)), (Area.EAST_PRE, (3, 6))])
def test_a_missile_has_thresholds_for_each_range(area, needed):
    assert shot(armed(HARPOON, area=area), HARPOON, 1).thresholds == needed


def test_a_hornet_strafes_once():
    assert list(armed().questions()) == ["attack.300.cannon.0"]


@pytest.mark.parametrize(
    ("weapon", "aim", "bonus"),
    [(MK82, TARGET, 2), (CANNON, AAA, 2), (HARM, SAMS[Area.TARGET], 2), (MAVERICK, SAMS[Area.EAST], 0)],
)
def test_high_visibility_helps_any_weapon_aimed_into_the_target_area(weapon, aim, bonus):
    assert shot(ready(weapon, high_visibility=True), weapon, 1, aim).roll.total == 1 + bonus


@pytest.mark.parametrize(
    ("load", "penalty"),
    [([MK82], -3), ([CANNON], -3), ([MK82, Store.N_POD], 0), ([MK82, Store.E_POD], -3), ([HARPOON], 0)],
)
def test_night_is_a_penalty_without_an_n_pod_or_an_all_weather_weapon(load, penalty):
    assert shot(armed(*load, day=briefing(night=True)), load[0], 5).roll.total == 5 + penalty


@pytest.mark.parametrize(("weapon", "change"), [(MK82, -3), (MK83, -1), (CANNON, -1)])
def test_a_card_modifies_all_ground_attacks_or_those_with_the_weapons_it_names(weapon, change):
    effects = [Modify(roll="ground attack", value=-1), Modify(roll="ground attack", value=-2, stores=[MK82])]
    assert shot(armed(weapon, effects=effects), weapon, 5).roll.total == 5 + change


def test_all_attacks_are_declared_first_and_overkill_scores_nothing_but_is_credited_to_each_aviator():
    flight = [hornet(number, MK83, area=Area.TARGET) for number in (300, 301, 302)]
    at = Position(flight, phase=Phase.ATTACK, card=target(hits=4), sams=EVERYWHERE, aaa=Density.LIGHT)
    at.play(*(Attack(flier.number, MK83, 0, TARGET) for flier in flight), rolls=[10, 10, 10])
    assert (at.mission.hits, at.mission.target_destroyed) == (4, True)
    assert [(flier.target_hits, flier.stores) for flier in flight] == [(3, {})] * 3
    assert (at.mission.sams, at.mission.aaa) == (EVERYWHERE, Density.LIGHT)


def test_hits_add_up_from_step_to_step_until_the_cards_total():
    at = Position(
        [hornet(300, MK83, MK83, area=Area.TARGET)],
        phase=Phase.ATTACK,
        card=target(hits=3),
        effects=[Toughness(value=1)],
    )
    assert not at.play(attack(MK83), rolls=[10]).mission.target_destroyed
    assert at.play(attack(MK83), rolls=[4]).mission.target_destroyed


def test_overkill_on_the_defences_never_reaches_the_target():
    at = armed(MK83, MK83)
    at.mission.aaa = Density.MINIMAL
    at.play(attack(MK83, SAMS[Area.TARGET]), attack(MK83, AAA, 1), rolls=[10, 10])
    assert (at.mission.hits, at.mission.hornet(300).target_hits, at.mission.aaa) == (0, 0, Density.NONE)
    assert at.mission.sams == EVERYWHERE | {Area.TARGET: Sams()}


def test_a_strafing_run_that_cannot_hit_is_offered_with_a_warning():
    at = armed()
    at.mission.aaa = Density.MODERATE
    assert at.game.questions([attack(CANNON, AAA)]).entries[0].answer.label.warning == "Cannot hit"
