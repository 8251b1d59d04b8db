"""Before an air battle, the overview shows what the Target card may send."""

from images.hornet.briefing import briefing_card_alt
from images.hornet.tactical_overview import overview_sheets
from rules.hornet.mission.scenes import briefing_of, scene_of
from rules.hornet.model.phase import Phase
from tests.images.kit.faults import faults, words_in
from tests.rules.hornet.position_builder import CONTENT, NORMAL_ENEMY, Position, target

RAID = target(
    type="fleet air defense",
    points=1,
    values={"mig-27": 3, "su-24": 4},
    enemies={"1-5": ["su-24"] * 4 + ["mig-21"] * 2, "6-10": ["su-24"] * 2 + ["mig-27"] * 3},
)


def briefed(**swaps):
    enemy = NORMAL_ENEMY.model_copy(update={"migs": {kind.replace("_", "-"): new for kind, new in swaps.items()}})
    mission = Position(phase=Phase.PLAN, step=0, card=RAID, enemy=enemy).mission
    mission.confirmed = False
    return scene_of(CONTENT, mission), briefing_of(CONTENT, mission)


def test_each_type_is_shown_with_its_numbers_and_its_worth():
    scene, _ = briefed()
    [sheet] = overview_sheets([scene])
    text = "|".join(words_in(sheet))
    assert "Su-24|2 to 4|Raider: never fires on us|+4" in text
    assert "MiG-21|up to 2|no shot|2 / 2 / 1|+1" in text
    assert faults(sheet) == []


def test_a_type_that_this_enemy_does_not_fly_is_neither_expected_nor_priced():
    scene, briefing = briefed(su_24="mig-27")
    assert [(kind.type.name, kind.fewest, kind.most) for kind in scene.expected] == [("MiG-27", 4, 5), ("MiG-21", 0, 2)]
    assert "1 to 3 points" in briefing_card_alt(scene, briefing)
