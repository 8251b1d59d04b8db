"""The votes that are worth holding, and what the staff puts on the ballot paper."""

import pytest

from rules.core.game import Game
from rules.core.standing import ASK, AutoplaySettings, Pace
from rules.hornet.mission.ground_attack import TARGET
from rules.hornet.model.areas import DEFENDED, Area
from rules.hornet.model.effects import Branch, Choice, Dogfight, Modify, Points, RollKind, SupportStrike
from rules.hornet.model.mission import CardFrame
from rules.hornet.model.orders import Move
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Density, Store
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import BUILT_IN, NORMAL_ENEMY, Position, briefing, hornet, mig, target

LARGE = Sams(normal=Site.LARGE)


def pair(area, *stores):
    return [hornet(number, *stores, area=area) for number in (300, 301)]


def with_the_target_gone(hornets, migs=(), **layout):
    position = Position(hornets, migs, **{"phase": Phase.MOVE, "step": 3} | layout)
    position.mission.hits = position.mission.hits_needed
    return position


def is_voted_on(position, pace=Pace.BRISK, **standing):
    phase = position.mission.phase, position.mission.step
    game = Game(HORNET, HORNET_STAFF, position.content, position.state, AutoplaySettings(pace, standing))
    game.referee(ScriptedDice([1] * 200, [0] * 200)).run_to_vote()
    return (position.mission.phase, position.mission.step) == phase


def titles(position):
    return [proposal.title for proposal in position.game.proposals()]


def test_a_flight_out_of_reach_with_its_job_done_is_asked_to_move_only_at_full_pace():
    for pace in Pace:
        position = with_the_target_gone(pair(Area.SOUTH), sams={Area.NORTH: LARGE})
        assert is_voted_on(position, pace, egress=ASK) is (pace is Pace.FULL)


@pytest.mark.parametrize(
    ("pace", "standing", "asked"), [(Pace.BRISK, {}, False), (Pace.BRISK, {"egress": ASK}, True), (Pace.FULL, {}, True)]
)
def test_the_way_out_from_under_the_sams_is_a_standing_order(pace, standing, asked):
    position = with_the_target_gone(pair(Area.NORTH), sams={Area.NORTH: LARGE})
    assert is_voted_on(position, pace, **standing) is asked


@pytest.mark.parametrize(("store", "asked"), [(Store.MK83, False), (Store.MAVERICK, True)])
def test_the_last_move_is_voted_on_only_if_the_target_can_still_be_hit(store, asked):
    assert is_voted_on(Position(pair(Area.TARGET, store), phase=Phase.MOVE, step=4, sams={Area.NORTH: LARGE})) is asked


@pytest.mark.parametrize("step", [1, 3])
def test_weapons_in_reach_of_the_target_are_all_aimed_at_it(step):
    position = Position(pair(Area.NORTH, Store.MAVERICK), phase=Phase.ATTACK, step=step, sams={Area.NORTH: LARGE})
    [only] = position.game.proposals()
    assert [order.aim for order in only.orders if order.aim] == [TARGET, TARGET]


def test_harms_that_cost_no_bomb_run_are_all_fired():
    position = Position(pair(Area.NORTH, Store.HARM), phase=Phase.HARMS, step=1, sams={Area.NORTH: LARGE})
    assert titles(position) == ["2 HARMs at the North SAMs"]


def test_a_move_names_whoever_stays_over_the_target():
    hornets = [*pair(Area.TARGET), hornet(302, area=Area.TARGET), hornet(303, area=Area.TARGET)]
    position = Position(hornets, phase=Phase.MOVE, step=3, sams={Area.TARGET: LARGE})
    summary = position.game.summary([Move(300, Area.NORTH), Move(302, Area.TARGET)])
    assert summary[:2] == ["300 and 301 to North Approach", "Staying in the Target Area: 302 and 303"]


def test_leaving_a_destroyed_target_is_a_standing_order_even_with_migs_about():
    """§7.4: the Target Area does not touch Air Combat, so joining the fight is not on offer."""
    assert not is_voted_on(with_the_target_gone(pair(Area.TARGET), [mig()]))
    assert is_voted_on(with_the_target_gone(pair(Area.TARGET), [mig()]), Pace.FULL)


@pytest.mark.parametrize(("aaa", "first"), [(Density.HEAVY, "Guns"), (Density.NONE, "Target")])
def test_support_is_not_sent_after_guns_that_are_not_there(aaa, first):
    def strike(aim, attacks):
        return [SupportStrike(aircraft="A-10", aim=aim, attacks=attacks, hits=(5, 9))]

    options = [Branch(label="Guns", effects=strike("aaa", 2)), Branch(label="Target", effects=strike("target", 1))]
    position = Position(pair(Area.NORTH, *[Store.MK83] * 4), phase=Phase.CARD, step=0, aaa=aaa)
    position.mission.frames = [CardFrame("Card", [Choice(options=options)], Phase.ARRIVAL)]
    assert titles(position)[0] == first


def test_movement_is_voted_on_while_migs_are_about():
    assert is_voted_on(with_the_target_gone(pair(Area.SOUTH), [mig()]))


@pytest.mark.parametrize(("site", "asked"), [(Area.EAST, False), (Area.NORTH, True), (Area.TARGET, True)])
def test_harms_are_voted_on_only_when_a_sam_is_in_the_way(site, asked):
    position = Position(pair(Area.NORTH, Store.HARM, Store.MK83), phase=Phase.HARMS, step=1, sams={site: LARGE})
    assert position.decision.matters
    assert is_voted_on(position) is asked


def test_with_two_sites_in_the_way_the_harms_are_shared_between_them():
    sams = {Area.NORTH: Sams(normal=Site.SMALL), Area.TARGET: Sams(normal=Site.SMALL)}
    position = Position(pair(Area.NORTH, Store.HARM, Store.MK83), phase=Phase.HARMS, step=1, sams=sams)
    [only] = position.game.proposals()
    assert {order.aim.label for order in only.orders if order.aim} == {"North SAMs", "Target SAMs"}


@pytest.mark.parametrize(("load", "fights"), [((), False), ((Store.SIDEWINDER,) * 2, True)])
def test_strikers_with_the_job_done_join_the_dogfight_if_they_have_missiles(load, fights):
    escort = [hornet(number, Store.SIDEWINDER) for number in (302, 303)]
    position = with_the_target_gone([*pair(Area.NORTH, *load), *escort], [mig()])
    assert (Move(300, Area.AIR_COMBAT) in position.game.proposals()[0].orders) is fights


def test_the_last_bombs_are_never_offered_to_the_defences_alone():
    position = Position(
        [hornet(300, Store.MK83, area=Area.TARGET)], phase=Phase.ATTACK, step=3, sams={Area.TARGET: LARGE}
    )
    assert "needs 6 hits" in position.decision.question
    for proposal in position.game.proposals():
        assert TARGET in [getattr(order, "aim", None) for order in proposal.orders]


def test_nobody_is_advised_to_keep_bombs_for_a_destroyed_target():
    position = with_the_target_gone(pair(Area.AIR_COMBAT, Store.MK83), [mig()], phase=Phase.JETTISON)
    assert "Keep the stores" not in titles(position)


def test_a_plan_that_cannot_come_near_the_targets_hits_is_not_offered():
    card = target(hits=15, hornets=6, points=1, bonus=6, success=(7, 12, 19, 22))
    sams = dict.fromkeys(DEFENDED, Sams(normal=Site.MEDIUM))
    position = Position(phase=Phase.PLAN, content=BUILT_IN, card=card, day=briefing(weight=6), sams=sams)
    ideas = titles(position)
    assert len(ideas) > 1
    assert not any("Mavericks" in idea for idea in ideas)


def test_a_card_choice_names_the_aircraft_that_this_enemy_flies():
    enemy = NORMAL_ENEMY.model_copy(update={"migs": {"mig-29": "mig-25"}})
    position = Position(pair(Area.NORTH), phase=Phase.CARD, enemy=enemy)
    fight = Branch(label="Fight", effects=(Dogfight(enemies=("mig-29",)),))
    choice = Choice(options=(fight, Branch(label="Run", effects=(Points(value=-1),))))
    position.mission.frames.append(CardFrame("Ace", [choice], Phase.ARRIVAL))
    assert "MiG-25" in position.game.summary([])[0]


@pytest.mark.parametrize(("condition", "first"), [(Condition.INTACT, "Worse landings"), (Condition.DAMAGED, "Tired")])
def test_the_staff_minds_the_landing_roll_only_when_someone_must_make_it(condition, first):
    choice = Choice(
        options=[
            Branch(label="Tired", effects=[Modify(roll=RollKind.PILOT_CHECK, value=-1)]),
            Branch(label="Worse landings", effects=[Modify(roll=RollKind.LANDING, value=2)]),
        ]
    )
    position = Position([hornet(300, condition=condition), hornet(301)], phase=Phase.CARD, step=4)
    position.mission.frames = [CardFrame("Card", [choice], Phase.RECOVERY)]
    assert titles(position)[0] == first
