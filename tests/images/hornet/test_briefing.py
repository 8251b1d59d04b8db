"""The briefing card agrees with the briefing's words."""

from images.hornet.briefing import briefing_card_alt, briefing_sheet
from rules.hornet.mission.scenes import briefing_of, scene_of
from rules.hornet.model.cards import ConditionCard
from rules.hornet.model.effects import Payload
from rules.hornet.model.phase import Phase
from tests.images.kit.faults import words_in
from tests.rules.hornet.position_builder import CONTENT, Position


def test_a_special_condition_says_what_it_does():
    mission = Position(phase=Phase.PLAN).mission
    mission.conditions = [ConditionCard(name="Hot Day", text="Thin air.", effects=(Payload(value=-2),))]
    shown = scene_of(CONTENT, mission), briefing_of(CONTENT, mission)
    assert "2 to each Hornet's weight limit." in " ".join(words_in(briefing_sheet(*shown)))
    assert "2 to each Hornet's weight limit." in briefing_card_alt(*shown)
