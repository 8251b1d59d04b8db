"""Results that are remembered for each content."""

import weakref

from rules.cthulhu.mission.arming import price
from rules.cthulhu.model.memo import per_content
from tests.rules.cthulhu.positions import BUILT_IN, revised


def test_a_pack_does_not_get_the_results_of_the_content_that_it_changes():
    dearer = revised(BUILT_IN, costs=revised(BUILT_IN.costs, special_weapon=3))
    assert [price(content, "hawaii", "aim-120") for content in (BUILT_IN, dearer, BUILT_IN)] == [1, 3, 1]


def test_results_are_kept_only_while_their_content_is():
    content, remembered = revised(BUILT_IN), per_content(lambda content: set())
    result = weakref.ref(remembered(content))
    assert remembered(content) is result()
    del content
    assert result() is None
