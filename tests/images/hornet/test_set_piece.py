from images.hornet.tactical_overview import overview_sheets
from rules.hornet.model.events import StepEnded
from tests.images.kit.faults import faults, words_in
from tests.rules.hornet.options.friction.test_set_piece import PACK
from tests.rules.hornet.position_builder import flown_by_default
from tests.rules.packing import packed


def test_all_six_steps_of_a_set_piece_are_legible():
    scenes = [event.scene for event in flown_by_default(packed(PACK), "bounce") if isinstance(event, StepEnded)]
    sheets = overview_sheets(scenes)
    assert [faults(sheet) for sheet in sheets] == [[]] * 6
    assert "STEP 6 OF 6" in words_in(sheets[-1])
