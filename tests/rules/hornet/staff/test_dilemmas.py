"""A vote is held where there is a trade to make, and each proposal is the best at its aim."""

from dataclasses import replace

import pytest

from rules.core.decisions import Advice, Aim, of_kind
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.referee import Referee
from rules.core.ruleset import Play
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.model.areas import APPROACHES, DEFENDED, Area
from rules.hornet.model.mission import Lock
from rules.hornet.model.orders import Assign, Evade, Move
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density, Store, Threat
from rules.hornet.ruleset import HORNET, HORNET_STAFF, HornetStaff
from rules.hornet.staff.advice import DECIDERS
from rules.hornet.staff.dilemmas import Course, Forecast, Scale, shortlist
from rules.hornet.staff.projection import project
from rules.hornet.staff.wear import wear_on
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import BUILT_IN, Position, hornet, target

SCALE = Scale(Forecast(job=0.1, loss=0.1, points=1, wear=1), max_cost=3)


def pair(area, *stores):
    return [hornet(number, *stores, area=area) for number in (300, 301)]


def aims(position):
    return {proposal.aim for proposal in position.game.proposals()}


@pytest.mark.parametrize(
    ("rival", "worth", "offered"),
    [
        (Forecast(job=0.5, loss=0.1), 9, True),
        (Forecast(job=0.5, loss=0.3), 9, False),
        (Forecast(job=0.75, loss=0.25), 9, False),
        (Forecast(job=0.5, loss=0.1), 6, False),
    ],
    ids=["a trade", "a decoy", "much the same", "ruinous"],
)
def test_a_rival_must_gain_something_and_pay_something_bearable(rival, worth, offered):
    courses = [
        Course(Advice("bold", "Bold", "", ()), Forecast(job=0.8, loss=0.3), 10),
        Course(Advice("wary", "Wary", "", ()), rival, worth),
    ]
    kept = [course.advice for course in shortlist(courses, SCALE)]
    assert len(kept) == 1 + offered
    if offered:
        assert [(advice.aim, advice.why) for advice in kept] == [
            (Aim.JOB, "Likeliest to finish (about 80%), but the risk of a loss is about 30%."),
            (Aim.SAFETY, "Least risk of a loss (about 10%), but the chance to finish is about 50%."),
        ]


def test_a_second_rival_may_cost_half_as_much_as_the_first():
    def offered(cost):
        courses = [
            Course(Advice("bold", "Bold", "", ()), Forecast(job=0.8, loss=0.3, wear=3), 10),
            Course(Advice("wary", "Wary", "", ()), Forecast(job=0.5, loss=0.1, wear=3), 9),
            Course(Advice("light", "Light", "", ()), Forecast(job=0.5, loss=0.3, wear=1), 10 - cost),
        ]
        return len(shortlist(courses, SCALE))

    assert (offered(1.4), offered(1.6)) == (3, 2)


def test_idle_escorts_come_down_beside_a_target_that_still_stands():
    position = Position(pair(Area.AIR_COMBAT), phase=Phase.MOVE, step=2, aaa=Density.HEAVY, content=BUILT_IN)
    [order] = HORNET_STAFF.decide(BUILT_IN, position.state)
    assert order.area in APPROACHES


@pytest.mark.parametrize(("aaa", "strafes"), [(Density.NONE, True), (Density.MODERATE, False)])
def test_a_hopeless_strafing_pass_is_made_only_where_it_is_free(aaa, strafes):
    card = target(hits=8, points=2, bonus=4)
    position = Position(pair(Area.NORTH), phase=Phase.MOVE, step=3, aaa=aaa, card=card, content=BUILT_IN)
    assert (Move(300, Area.TARGET) in HORNET_STAFF.decide(BUILT_IN, position.state)) is strafes


def test_the_projection_of_a_last_undefended_attack_is_exact():
    """Two cannon that each hit on a 10 (§11.0), at a Target that needs one hit."""
    position = Position(pair(Area.TARGET), phase=Phase.ATTACK, step=3, card=target(hits=1))
    forecast = project(position.content, position.mission)
    assert (forecast.job, forecast.loss) == (pytest.approx(1 - 0.9**2), 0)


def test_an_undefended_target_is_no_dilemma():
    position = Position(pair(Area.NORTH, Store.MK83, Store.MK83), phase=Phase.MOVE, content=BUILT_IN)
    [only] = position.game.proposals()
    assert Move(300, Area.TARGET) in only.orders


def locked_on(step):
    flight = [hornet(300, Store.MK82, area=Area.TARGET)]
    sams = {Area.TARGET: Sams(Site.LARGE)}
    card = target(hits=2, points=1, bonus=1)
    position = Position(flight, phase=Phase.EVADE_SAMS, step=step, sams=sams, card=card, content=BUILT_IN)
    position.mission.locks = [Lock(Area.TARGET, Site.LARGE, 300)]
    return position


def test_the_last_bomber_under_a_missile_may_press_on_or_give_up():
    presses, evades = locked_on(step=3).game.proposals()
    assert (presses.aim, presses.gives_up) == (Aim.JOB, False)
    assert (evades.aim, evades.gives_up) == (Aim.SAFETY, True)


def test_a_close_call_under_a_missile_is_a_vote_at_brisk_pace():
    game = replace(locked_on(step=3).game, autoplay=AutoplaySettings(Pace.BRISK))
    assert (game.run_to_vote(ScriptedDice([], [])), game.decision.standing_order) == ([], "evade-sams")


@pytest.mark.parametrize(("step", "evades"), [(2, True), (3, False)])
def test_a_standing_order_to_follow_the_staff_never_evades_away_the_last_chance(step, evades):
    position = locked_on(step)
    orders = HORNET_STAFF.obey(position.content, position.state, "staff")
    assert (Evade(300, Threat.SAMS, True) in orders) is evades


def test_pulling_back_from_a_target_that_could_still_fall_is_put_to_a_vote():
    defences = {"sams": {Area.TARGET: Sams(Site.VERY_LARGE)}, "aaa": Density.HEAVY}
    position = Position(pair(Area.NORTH), phase=Phase.MOVE, step=3, card=target(hits=1, points=1, bonus=1), **defences)
    game = replace(position.game, autoplay=AutoplaySettings(Pace.BRISK))
    assert game.run_to_vote(ScriptedDice([], [])) == []
    gives_up, presses_on = game.proposals()
    assert gives_up.gives_up
    assert Move(300, Area.TARGET) in presses_on.orders
    assert presses_on.aim is Aim.JOB


def briefed():
    sams = dict.fromkeys(DEFENDED, Sams(Site.SMALL))
    return Position(phase=Phase.PLAN, content=BUILT_IN, card=BUILT_IN.targets["1"], sams=sams)


def test_nobody_is_rested_for_a_mission_that_will_not_come():
    position = briefed()
    assert Aim.REST in aims(position)
    position.mission.setup.number = position.mission.setup.of
    assert Aim.REST not in aims(position)


def test_every_plan_flies_the_aviators_asked_for_who_are_fit():
    position = briefed()
    setup = position.mission.setup
    setup.aviators = [aviator for aviator in setup.aviators if aviator.id != "pilgrim"]
    plans = list(HORNET_STAFF.advise_flying(BUILT_IN, position.state, ["pilgrim", "rookie", "sprocket"]))
    assert len(plans) > 1
    for plan in plans:
        assert {"rookie", "sprocket"} <= {order.aviator for order in of_kind(plan.orders, Assign)}
        assert position.game.check(position.game.canonical(plan.orders)) == []


def test_wear_counts_those_who_flew_and_came_home():
    squadron = HORNET.begin(BUILT_IN, "iran", "", ()).squadron
    flew, stayed = squadron.aviators[:2]
    flew.in_a_row, flew.shaken, stayed.shaken = 2, True, True
    damaged, lost = squadron.jets[:2]
    damaged.in_a_row, damaged.out_for = 1, 3
    lost.in_a_row, lost.out_for, lost.lost = 1, 3, True
    assert wear_on(BUILT_IN, squadron) == pytest.approx((1 + 2 * 0.1) + (1 + 2 * 0.5))


@pytest.mark.parametrize(
    ("scenario", "rules", "pace"),
    [
        ("iran", (), Pace.BRISK),
        ("cuba", ("air-defence", "friction"), Pace.FULL),
        ("desert-storm", (), Pace.BRISK),
        ("north-atlantic-86-qr44", (), Pace.BRISK),
    ],
)
def test_in_whole_campaigns_the_aims_of_a_vote_differ_and_giving_up_has_a_rival(scenario, rules, pace):
    dice, autoplay = SeededDice(scenario), AutoplaySettings(pace, holds_every_vote=True)
    game, _ = Game.start(HORNET, HORNET_STAFF, BUILT_IN, scenario, dice, autoplay, rules=rules)
    while game.decision:
        proposals = game.proposals()
        assert all(proposal.aim and proposal.why for proposal in proposals)
        assert len({proposal.aim for proposal in proposals}) == len(proposals)
        assert len({proposal.title for proposal in proposals}) == len(proposals)
        assert not all(proposal.gives_up for proposal in proposals)
        game.play(proposals[dice.used % len(proposals)].orders, dice)


@pytest.mark.parametrize("rules", [(), ("air-defence", "friction")])
def test_play_outs_fly_the_first_advice(rules):
    phases = set()

    class Checker(HornetStaff):
        def decide(self, content, view):
            phases.add(view.current.phase)
            orders = super().decide(content, view)
            assert list(orders) == list(next(self.advise(content, view)).orders)
            return orders

    # Two singles seldom meet, so joining up takes a few campaigns to come round.
    for seed in range(1, 60):
        play = Play(BUILT_IN, HORNET.begin(BUILT_IN, "syria", "", rules), SeededDice(seed))
        referee = Referee(HORNET, Checker(), play, AutoplaySettings())
        for flown in range(5):
            referee.fly_out(flown)
        if phases >= set(DECIDERS):
            break
    assert phases >= set(DECIDERS)
