"""The overview's arrows: the fire that the report tells of and no other, and each where it can be seen."""

from collections import Counter

import pytest

from images.hornet.tactical_overview import overview_sheets
from images.kit.paint import along, arrowhead
from rules.hornet.model.areas import ADJACENT, DEFENDED, GROUND, Area
from rules.hornet.model.battle import Battle, Engagement
from rules.hornet.model.events import FirePositionRolled, ShotResolved, StepEnded
from rules.hornet.model.mission import Lock
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial
from tests.images.hornet.made_up import hornet, mig, scene
from tests.images.kit.faults import faults, words_in


def steps(seeds):
    """Each Step's scene, with the events of its air combat."""
    for seed in seeds:
        told = []
        for event in Trial(HORNET, HORNET_STAFF, HORNET.built_in_content, "iran").run(seed).events:
            if isinstance(event, StepEnded):
                yield event.scene, told
            told = [] if hasattr(event, "scene") else [*told, event]


def test_only_a_shot_that_was_rolled_for_its_result_is_traced():
    held = Counter()
    for position, told in steps(range(6)):
        if position.en_route:
            continue
        fired = [(event.by_mig, event.result) for event in told if isinstance(event, ShotResolved)]
        assert [(shot.by_mig, shot.result) for shot in position.air_shots] == fired
        held.update(event.by_mig for event in told if isinstance(event, FirePositionRolled) and not event.roll.made)
    assert held[True]
    assert held[False]


def arrowheads(sheet):
    """The tail, tip and colour of each arrow, the key's included."""
    return [brush.args[:3] for brush in sheet.brushes() if getattr(brush, "func", None) is arrowhead]


def hidden_heads(sheet):
    image = sheet.render().convert("RGB")
    middles = [(along(tip, tail, 14), colour) for tail, tip, colour in arrowheads(sheet)]
    return [middle for middle, colour in middles if image.getpixel(tuple(map(round, middle))) != colour]


def test_an_engagement_or_a_lock_is_a_line_and_not_fire():
    flight = [hornet(300, area=Area.AIR_COMBAT), hornet(301)]
    state = {"sams": {Area.SOUTH: Sams(Site.SMALL)}, "locks": [Lock(Area.SOUTH, Site.SMALL, 301)]}
    position = scene(step=2, hornets=flight, battle=Battle([mig()], engagements=[Engagement(300, 1)]), **state)
    (sheet,) = overview_sheets([position])
    assert arrowheads(sheet) == []
    assert {"Engaged", "SAM lock"} <= set(words_in(sheet))


@pytest.mark.parametrize("origin", GROUND)
@pytest.mark.parametrize("strikers", [1, 4, 12])
def test_every_move_shows_its_arrowhead_and_covers_no_word(origin, strikers):
    sams = dict.fromkeys(DEFENDED, Sams(Site.LARGE, Site.LONG))
    for area in (area for area in ADJACENT[origin] if area in GROUND):
        flight = [hornet(300 + place, area=area, came_from=origin) for place in range(strikers)]
        (sheet,) = overview_sheets([scene(step=2, hornets=flight, sams=sams, aaa=Density.HEAVY)])
        assert len(arrowheads(sheet)) == 2, "the move, and its sample in the key"
        assert faults(sheet) == hidden_heads(sheet) == [], area


def test_no_arrowhead_is_hidden_in_play():
    for position, _ in steps(range(4)):
        assert hidden_heads(overview_sheets([position])[0]) == []
