"""§5.0: what comes before what, read from the order in which the dice fall."""

from itertools import groupby

from rules.core.game import Game
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.mission.ground_attack import SAMS, TARGET
from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.orders import Attack, Jettison, Move
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density, Store
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial, random_policy
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import BUILT_IN, Position, briefing, content_with, hornet, mig, target


class NotingDice(ScriptedDice):
    """Rolls 10s, draws the first of everything, and notes the first word of each purpose."""

    def __init__(self):
        super().__init__([10] * 200, [0] * 200)
        self.purposes = []

    def _face(self, purpose, sides):
        self.purposes.append(purpose.split()[0])
        return super()._face(purpose, sides)

    def _index(self, purpose, items):
        self.purposes.append(purpose.split()[0])
        return super()._index(purpose, items)


def in_order(items):
    return [item for item, _ in groupby(items)]


def started(dice):
    card = target(target_sams="minimal", approach_sams="minimal", migs="light")
    decks = {"targets": {"1": card, "2": card}, "briefings": {"1": briefing(), "2": briefing()}}
    return Game.start(HORNET, HORNET_STAFF, content_with(**decks), "test", dice, AutoplaySettings(Pace.FULL))[0]


def test_the_briefing_is_target_briefing_card_special_and_sams_and_then_the_plan():
    dice = NotingDice()
    game = started(dice)
    assert in_order(dice.purposes) == ["target", "briefing", "special", "sams"]
    assert (game.decision.kind, game.state.current.aaa) == ("plan", Density.MINIMAL)
    assert not game.state.current.battle.migs


def test_after_the_plan_come_the_event_certainty_and_the_migs():
    dice = NotingDice()
    game = started(dice)
    dice.purposes.clear()
    game.play(game.canonical([]), dice)
    assert in_order(dice.purposes)[:5] == ["special", "certainty", "fighters", "mig", "positioning"]


def test_a_step_is_move_jettison_air_combat_harms_sams_aaa_and_the_other_attacks():
    striker = hornet(300, Store.HARM, Store.MAVERICK, Store.MK82, area=Area.NORTH)
    at = Position([striker], [mig()], phase=Phase.JOIN, sams={Area.TARGET: Sams(Site.SMALL)}, aaa=Density.MINIMAL)
    at.play(
        Move(300, Area.TARGET),
        Jettison(300, (Store.MK82,)),
        Attack(300, Store.HARM, 0, SAMS[Area.TARGET]),
        Attack(300, Store.MAVERICK, 0, TARGET),
        rolls=[1, 1, 6, 1, 1, 1],
    )
    assert [type(event) for event in at.events] == [
        events.Moved,
        events.Jettisoned,
        events.Engaged,
        events.FirePositionRolled,
        events.GroundAttacked,
        events.LockOnRolled,
        events.SamFired,
        events.AaaFired,
        events.GroundAttacked,
    ]


def test_all_four_steps_are_played_and_the_defences_outlive_the_target():
    at = Position([hornet(300, area=Area.NORTH)], step=1, sams={Area.NORTH: Sams(Site.SMALL)})
    at.mission.hits = at.mission.hits_needed
    at.play(rolls=[1] * 4, until=Phase.HOMEBOUND)
    assert [ended.scene.step for ended in at.seen(events.StepEnded)] == [1, 2, 3, 4]
    assert len(at.seen(events.LockOnRolled)) == 4


def test_once_there_is_nothing_to_weigh_only_full_pace_asks():
    at = Position([hornet(300, Store.MK82, area=Area.NORTH)], phase=Phase.JOIN)
    at.mission.hits = at.mission.hits_needed
    referee = at.game.referee(NotingDice())
    assert referee.run_to_vote().kind == "move"
    referee.autoplay = AutoplaySettings(Pace.BRISK)
    assert referee.run_to_vote().kind == "plan"
    assert len(at.state.log.entries) == 1


def test_every_roll_and_refusal_cites_a_heading_that_exists():
    """The rulebook's own cross-references, such as 7.41 and 10.21, lead nowhere."""
    headings = {f"{chapter}.0" for chapter in range(1, 20)} | {"6.1", "6.2", "6.3", "8.1", "8.2", "11.2"}
    headings |= {"7.1", "7.2", "7.3", "7.4"}
    cited = set()
    for game, happened in Trial(
        HORNET, HORNET_STAFF, BUILT_IN, "iran", random_policy, AutoplaySettings(Pace.FULL)
    ).positions(1):
        cited |= {event.roll.section for event in happened if hasattr(event, "roll")}
        entries = game.questions().entries if game.decision else []
        cited |= {option.refusal.section for entry in entries for option in entry.refused}
    assert {"7.3", "10.0", "14.0"} <= cited <= headings
