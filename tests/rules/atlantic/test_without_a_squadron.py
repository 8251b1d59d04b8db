"""The naval war runs on its own content and its own referee."""

from rules.atlantic.cards import WarContent
from rules.atlantic.events import DiceThrown
from rules.atlantic.opening import open_war
from rules.atlantic.referee import WarReferee
from rules.atlantic.turn import play_turn
from rules.core.dice import SeededDice
from tests.rules.atlantic.empty_ocean import CARD, ICELAND


def test_a_whole_war_is_fought_with_nothing_of_the_1991_game():
    content = WarContent.model_validate(CARD.model_dump(exclude={"missions", "squadron"}))
    war = open_war(content, ICELAND, level=3, carrier=CARD.missions.carrier, tempo=100)
    referee = WarReferee(content, war, SeededDice(1), [])
    for _ in range(content.wars[ICELAND].turns):
        play_turn(referee)
    assert any(isinstance(event, DiceThrown) for event in referee.events)
    assert {type(event).__module__ for event in referee.events} == {"rules.atlantic.events"}
