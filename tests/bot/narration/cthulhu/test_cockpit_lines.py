"""What a pilot's private card says in set positions."""

from bot.narration.cthulhu import CthulhuNarrator
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.mission import Threat
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Timing
from tests.rules.cthulhu.positions import LOW, flier, over_target, pilot


def card(table, aviator="otter"):
    return CthulhuNarrator().cockpit(table.game, (), aviator)


def test_a_pilot_is_told_his_state_his_weapons_the_job_and_what_can_reach_him():
    otter = flier(pilot("otter", stress=5), Area.N_APPROACH, LOW, {"mk-82": 2})
    table = over_target([otter], [("byakhee", Area.N_APPROACH), ("byakhee", Area.S_STAND_OFF)])
    table.mission.hits = 3
    assert card(table).paragraphs == (
        "✈️ You are in the North Approach (Low altitude, Shaken, Stress 5), with 2 Mk.82s, plus your cannon.",
        "🎯 The Target is 1 area away and needs 7 more hits. You are in range of Byakhee #1.",
    )


def test_an_unfit_pilot_is_not_told_of_weapons():
    table = over_target([flier(pilot("otter", stress=9))])
    assert card(table).paragraphs[0].endswith("Unfit, Stress 9), and in no state to fire.")


def test_an_attack_is_told_to_its_victim_and_to_those_who_could_stop_it():
    table = over_target([flier("otter"), flier("gull")], [("byakhee", Area.CENTER)], Phase.SUPPRESS)
    table.mission.threat = Threat(1, ["otter"])
    assert card(table, "gull").paragraphs[1] == "⚠️ Byakhee #1 is attacking Otter. A hit on it now would stop that."
    table.state.phase = Phase.EVADE
    assert card(table).paragraphs[1] == "⚠️ Byakhee #1 is attacking you."


def test_a_rescuer_is_shown_the_loadouts_and_told_who_is_down():
    gull = flier("gull", present=False, fell=Timing.OVER_TARGET)
    table = over_target([flier("otter", load={"mk-82": 1}), gull], phase=Phase.RESCUE, leg=Timing.HOME_BOUND)
    assert card(table).paragraphs[1].startswith("🎯 Gull is down.")
    assert [picture.name for picture in card(table).pictures] == ["loadouts.png"]
    assert card(table, "gull").paragraphs[0] == "Your aircraft is down."
