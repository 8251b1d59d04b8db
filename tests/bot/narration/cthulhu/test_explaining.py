"""A report explains itself: what was spent, what each roll needed, and who is fit to fly."""

from bot.narration.cthulhu.reports import passages
from rules.core.events import Who
from rules.core.rolls import Roll
from rules.cthulhu.mission.stress import stress_flier
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.state import CampaignPlay
from rules.cthulhu.model.vocabulary import Occasion, Status, StressCause
from tests.bot.narration.cthulhu.test_telling import BUILT_IN, NARRATOR, flier, journals, over_target

OTTER, SHAN = Who("otter", "Otter"), Who("#1", "Shan #1")


def told(*events):
    return "\n".join(str(line) for passage in passages(BUILT_IN, events) for line in passage)


def test_suppression_names_the_weapons_that_it_spends_whether_or_not_it_works():
    def shot(die):
        return ev.Fired(OTTER, SHAN, "AIM-9", Occasion.SUPPRESSION, int(die >= 6), Roll.of(die, "", needed=6), [6])

    assert told(shot(2), shot(7), ev.Suppressed(SHAN, OTTER)).splitlines() == [
        "🛡️ **Otter** Suppresses Shan #1 with 2 AIM-9s.",
        "-# 🎲2 🎲7, needs 6",
    ]
    assert told(shot(2)).splitlines() == ["**Otter** fails to Suppress Shan #1 with AIM-9.", "-# 🎲2, needs 6"]


def test_stress_on_landing_labels_a_pilot_who_was_already_unfit():
    landed = ev.StressChanged(OTTER, 2, 12, StressCause.MISSION, None, Status.UNFIT)
    assert told(landed) == "Stress on landing: **Otter** 12 (Unfit)"


def test_an_insanity_roll_is_shown_as_a_roll_with_the_numbers_that_it_falls_on():
    hit, spared = (ev.InsanityRolled(who, Roll.of(die, "Insanity"), 4) for who, die in ((OTTER, 2), (None, 9)))
    lines = told(hit, spared, spared).splitlines()
    assert lines[0].startswith("🌙 Insanity roll: **Otter**")
    assert lines[1] == "-# 🎲2, falls on the pilot with that place in the flight, on 1–4"
    assert lines[2] == "🌙 2 Insanity rolls: nobody's number comes up."
    assert lines[3].startswith("-# 🎲9 🎲9, ")


def test_an_unfit_pilots_weapons_are_lost_before_the_turn_is_over():
    table = over_target([flier("otter")])
    otter, events = table.mission.flier("otter"), []
    otter.load = {"aim-9": 2}
    stress_flier(CampaignPlay(BUILT_IN, table.state, None, events), otter, 30, StressCause.NEAR_MISS)
    assert "**Otter** is now Unfit, at 30 Stress, and drops 2 AIM-9s." in NARRATOR.so_far(table.game, events)


def test_the_catch_up_tells_of_damage_on_a_mission_that_is_over():
    debriefed = next(event for event in next(iter(journals())) if isinstance(event, ev.Debriefed))
    assert "**Otter** was Damaged" in NARRATOR.catch_up([ev.AircraftDamaged(OTTER), debriefed])
