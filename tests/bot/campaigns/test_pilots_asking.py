"""How a pilot's options read."""

from dataclasses import replace

from bot.campaigns.pilots.asking import summary_of
from rules.core.pilots import own_entries
from rules.hornet.mission.ground_attack import TARGET
from rules.hornet.mission.preflight import orders_for
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.orders import Attack, Engage
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Slot, Store, Style
from tests.rules.hornet.position_builder import Position, hornet, mig


def summary(at, aviator, orders):
    return summary_of(own_entries(at.game.questions(orders), aviator, [aviator]))


def test_a_load_reads_the_same_however_it_is_hung_and_leaves_out_the_airframe():
    at = Position(phase=Phase.PLAN)
    (lead, mate, *_), (one, two, *_) = at.mission.setup.aviators, at.mission.setup.airframes
    wingman, jet = Hornet(two.number, mate, 0, Area.NORTH, {}), Hornet(one.number, lead, 0, Area.NORTH, {})
    for left, right in ((Store.MK83, Store.HARM), (Store.HARM, Store.MK83)):
        flight = [replace(jet, stores={Slot.LEFT_1: left, Slot.RIGHT_1: right}), wingman]
        assert summary(at, lead.id, orders_for(at.mission, flight)) == ("HARM, Mk.83 · North Approach",)


def test_the_only_mig_that_is_left_to_him_is_still_told():
    migs = [mig(style=Style.DEFENSIVE), mig(style=Style.DEFENSIVE)]
    at = Position([hornet(300), hornet(301)], migs, phase=Phase.WINGMEN)
    assert summary(at, "301", [Engage(300, 1)])[0] == "MiG-23 #2"


def test_the_odds_of_several_bombs_are_given_as_those_of_each():
    at = Position([hornet(300, Store.MK82, Store.MK82, area=Area.TARGET)], phase=Phase.ATTACK)
    phrase, odds = summary(at, "300", [Attack(300, Store.MK82, nth, TARGET) for nth in range(2)])
    assert phrase == "2 Mk.82 at Target"
    assert odds.endswith("hits expected each")
