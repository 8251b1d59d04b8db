"""§2.0 to §3.0: the die, the squadron, and the campaign's decks."""

from rules.core.dice import SeededDice, SystemDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.hornet.model import events
from rules.hornet.model.orders import Assign, FlightSize
from rules.hornet.model.phase import Phase
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import CONTENT, Position, briefing, campaign, content_with, revised, target

TARGETS = {key: target(name=key) for key in "abc"}
BRIEFINGS = {key: briefing(name=key) for key in "xyz"}


def scrubbed_campaign(card):
    """The setups of a campaign in which every mission is scrubbed and every draw takes the first card left."""
    patient = revised(CONTENT.careers, {"relieved_after_failures": 20})
    content = content_with(campaigns={"test": card}, targets=TARGETS, briefings=BRIEFINGS, careers=patient)
    dice = ScriptedDice([10] * 20, [0] * 40)
    game, _ = Game.start(HORNET, HORNET_STAFF, content, "test", dice, AutoplaySettings())
    setups = []
    while game.decision:
        setups.append(game.state.current.setup)
        game.play([FlightSize(0)], dice)
    return setups


def test_the_die_runs_from_one_to_ten():
    for dice in (SeededDice(1), SystemDice()):
        assert {dice.roll("test") for _ in range(1000)} == set(range(1, 11))


def test_any_campaign_card_can_be_chosen():
    content = content_with(campaigns={"near": campaign(name="Near"), "far": campaign(name="Far")})
    assert {"near", "far"} <= {offering.id for offering in HORNET.scenarios(content)}
    assert HORNET.begin(content, "far", "", ()).log.name == "Far"


def test_the_campaign_card_fixes_the_number_of_missions():
    assert [setup.number for setup in scrubbed_campaign(campaign(missions=4))] == [1, 2, 3, 4]


def test_removed_targets_never_come_up():
    setups = scrubbed_campaign(campaign(missions=4, removed_targets=["a"]))
    assert [setup.target.name for setup in setups] == ["b", "c", "b", "c"]


def test_the_target_and_briefing_decks_last_the_campaign_and_are_remade_when_empty():
    setups = scrubbed_campaign(campaign(missions=5))
    assert [setup.target.name + setup.briefing.name for setup in setups] == ["ax", "by", "cz", "ax", "by"]


def test_the_campaigns_enemy_is_that_of_every_mission():
    card = campaign(missions=2, enemy={"quality": "veteran"})
    assert [setup.enemy.quality for setup in scrubbed_campaign(card)] == ["veteran", "veteran"]


def test_the_squadron_is_named_by_its_crew_and_the_carrier_is_only_flavour():
    def opening(carrier):
        content = content_with(campaigns={"test": campaign(carrier=carrier)})
        return Game.start(HORNET, HORNET_STAFF, content, "test", SeededDice(3), AutoplaySettings(), squadron="Stingers")

    (game, happened), (other, _) = opening("USS One"), opening("USS Two")
    assert (happened[0].squadron, happened[0].log.carrier) == ("Stingers", "USS One")
    assert game.state.mission == other.state.mission


def test_a_squadron_begins_with_twelve_hornets_and_fifteen_aviators():
    (setup,) = scrubbed_campaign(campaign(missions=1))
    assert [airframe.number for airframe in setup.airframes] == list(range(300, 312))
    assert len({aviator.call_sign for aviator in setup.aviators}) == 15


def test_an_aviator_flies_on_the_side_of_his_card_that_is_up():
    sides = {
        "steady": {"style": "aggressive", "air": 2, "ground": 1, "cool": 3},
        "shaken": {"style": "defensive", "air": -1, "ground": -2, "cool": 0},
    }
    content = content_with(aviators=revised(CONTENT.aviators, {"wedge": sides}))
    for shaken, side in enumerate(sides.values()):
        state = HORNET.begin(content, "test", "", ())
        state.squadron.career("wedge").shaken = bool(shaken)
        game = Game(HORNET, HORNET_STAFF, content, state, AutoplaySettings())
        game.referee(SeededDice(1)).run_to_vote()
        flier = next(flier for flier in game.preview([Assign(0, "wedge")]).current.hornets if flier.name == "Wedge")
        assert {rating: getattr(flier.aviator, rating) for rating in side} == side


def test_the_leader_need_not_fly():
    at = Position(phase=Phase.PLAN)
    at.play(FlightSize(2), Assign(0, "wedge"), Assign(1, "hunter"), until=Phase.OUTBOUND)
    assert [who.name for who in at.seen(events.Launched)[0].flight] == ["Wedge", "Hunter"]
