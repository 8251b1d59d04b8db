"""The named ace, in the air and between missions."""

import pytest

from rules.core.rolls import total_of
from rules.hornet.mission import odds
from rules.hornet.mission.aces import ace_mig
from rules.hornet.mission.fire_position import mig_modifiers
from rules.hornet.model.areas import Area
from rules.hornet.model.effects import Ace
from rules.hornet.model.events import Engaged, ShotResolved
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Result, Store, Style
from rules.hornet.theatres.operations import events
from tests.rules.hornet.position_builder import CONTENT, Position, hornet, mig
from tests.rules.hornet.theatres.operations.small_operation import Flown

ACE = 'ace = { name = "Major Crow", call_sign = "Crow", aircraft = "MiG-23", skill = 2, gain = 4 }'
MIGS = 'migs = "light"'


def crow(*hunts):
    return ace_mig(CONTENT, Ace(call_sign="Crow", aircraft="mig-23", skill=2, hunts=hunts), 0)


def test_he_joins_the_migs_at_the_target_under_his_call_sign():
    effect = Ace(call_sign="Crow", aircraft="mig-23", skill=2)
    position = Position([hornet(300)], phase=Phase.ARRIVAL, effects=[effect]).play(rolls=[1] * 5, until=None)
    [ace] = position.mission.battle.migs
    # A MiG-23 is printed as 2 at long range and 4, 3, 2 in the dogfight.
    assert (ace.name, ace.type.long_range, ace.type.dogfight, ace.defense) == ("Crow", 4, (6, 5, 4), -2)


def test_he_picks_an_old_victim_even_among_the_strikers_and_shoots_better_at_him():
    flight = [hornet(300), hornet(302, area=Area.TARGET), hornet(303, area=Area.TARGET)]
    position = Position(flight, [crow("303")], phase=Phase.ENGAGE).play(until=None)
    assert [engaged.hornet.id for engaged in position.seen(Engaged)] == ["303"]
    [ace] = position.mission.battle.migs
    stranger, victim = (total_of(mig_modifiers(CONTENT, position.mission, ace, each, True)) for each in flight[1:])
    assert victim == stranger + 1


def test_he_remembers_whom_he_damages():
    position = Position([hornet(300, style=Style.DEFENSIVE)], [crow()], phase=Phase.ENGAGE)
    position.play(rolls=[10, 6], until=Phase.HARMS)
    assert position.mission.battle.migs[0].ace.victims == ["300"]


def test_he_is_hard_to_finish_and_leaves_as_soon_as_he_is_damaged():
    flight = [hornet(300, Store.SIDEWINDER, style=Style.AGGRESSIVE, air=20)]
    position = Position(flight, [crow(), mig(present=False)], phase=Phase.ENGAGE)
    ace = position.mission.battle.migs[0]
    # The Sidewinder's +3 is cancelled, which leaves 9 and 10 to destroy him.
    assert odds.hornet_shot(CONTENT, position.mission, flight[0], ace).destroyed == pytest.approx(0.2)
    position.play(rolls=[10, 1, 7], until=Phase.JOIN)
    assert ([shot.result for shot in position.seen(ShotResolved)], ace.present) == ([Result.DAMAGED], False)


def test_he_covers_half_of_the_objectives_that_have_migs():
    covered = Flown(ACE, radar=MIGS, depot=MIGS, port=MIGS).board.ace.covers
    assert len(covered) == 2
    assert set(covered) < {"radar", "depot", "port"}


@pytest.fixture
def flown():
    """Only the radar has MiGs, so he is sure to be there."""
    return Flown(ACE, radar=f'{MIGS}\nbriefing.ace-scored = "He got {{who}}."', fort=f"finale = true\n{MIGS}")


def test_he_returns_with_his_grudges(flown):
    setup = flown.fly("radar", hits=2, ace=lambda mig: mig.ace.victims.append("wedge")).brief("radar")
    assert ([card.effects[0].hunts for card in setup.conditions], setup.story) == ([("wedge",)], ("He got Wedge.",))


def test_damage_keeps_him_out_of_one_mission(flown):
    flown.fly("radar", hits=2, ace=lambda mig: setattr(mig, "condition", Condition.DAMAGED))
    assert flown.board.ace.covers == []
    assert flown.fly("depot").board.ace.covers == ["radar"]


def test_shot_down_he_is_paid_for_and_never_seen_again(flown):
    def shoot_down(mig):
        mig.condition, mig.ace.downed_by = Condition.DESTROYED, "hunter"

    [downed] = flown.fly("radar", hits=2, ace=shoot_down).seen(events.AceShotDown)
    assert (downed.by.name, flown.awards) == ("Hunter", {"Crow shot down": 4})
    assert flown.fly("depot").fly("bridge").fly("port").brief("fort").conditions == []


def test_he_is_out_of_the_hangar_for_a_finale_that_comes_early():
    nothing_else = dict.fromkeys(("depot", "bridge", "port", "mill"))
    flown = Flown(ACE, radar=MIGS, fort=f"finale = true\n{MIGS}", **nothing_else)
    flown.fly("radar", ace=lambda mig: setattr(mig, "condition", Condition.DAMAGED))
    assert (flown.board.ace.covers, flown.scene.ace.in_repair) == (["fort"], False)
