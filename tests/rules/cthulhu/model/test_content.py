import pytest

from rules.cthulhu.model.pilots import pilots_in_service
from rules.cthulhu.model.vocabulary import Length
from rules.cthulhu.ruleset import CTHULHU
from tests.rules.cthulhu.positions import BUILT_IN, revised


def test_the_built_in_content_has_no_flaw():
    assert list(CTHULHU.flaws(BUILT_IN)) == []


def test_targets_61_to_104_are_all_in_some_campaign():
    used = {key for card in BUILT_IN.campaigns.values() for band in card.bands for key in band.targets}
    assert used == set(BUILT_IN.targets) == {str(number) for number in range(61, 105)}


def test_no_target_has_more_than_its_name_tagged_as_printed():
    printed = {key: card.printed for key, card in BUILT_IN.targets.items() if card.printed}
    assert printed == dict.fromkeys(("70", "79", "88"), ("name",))


def test_four_campaigns_are_offered_at_three_lengths():
    days = {offering.id: offering.missions for offering in CTHULHU.scenarios(BUILT_IN)}
    for campaign, short in {"hawaii": 2, "rlyeh": 3, "mediterranean": 4, "east-coast": 5}.items():
        assert [days.pop(f"cthulhu-{campaign}-{length}") for length in Length] == [short, 2 * short, 3 * short]
    assert not days


def test_the_roster_can_replace_the_longest_campaigns_squadron_twice_over():
    assert len(pilots_in_service(BUILT_IN, 2016)) >= 3 * len(BUILT_IN.lengths[Length.LONG].squadron)


@pytest.mark.parametrize(
    ("deck", "key", "changes", "complaint"),
    [
        ("pilots", "otter", {"aircraft": "fa-18"}, "Did you mean"),
        ("aircraft", "av-8b", {"weapons": ["harpoon"]}, 'no "harpoon"'),
        ("campaigns", "rlyeh", {"year": 1960}, "squadron needs 12 pilots"),
        ("campaigns", "rlyeh", {"bands": [{"name": "Sea", "targets": []}]}, "no Targets"),
        ("counters", "tower-none", {"site": "shan"}, "not a Site"),
        ("enemies", "shan", {"power": "summon"}, "Only a Site"),
        ("weapons", "mk-82", {"weight": 0}, "weigh nothing"),
        ("weapons", "mk-82", {"since": 2020, "until": 2000}, "before it enters"),
        ("pilots", "otter", {"call_sign": "BEAR"}, "[pilots.bear] has this call sign"),
        ("pilots", "otter", {"ranks": {"ace": {"okay": 6, "shaken": 3, "promotion": 9}}}, "cannot be below 6"),
    ],
)
def test_a_pack_that_could_not_be_played_is_told_why(deck, key, changes, complaint):
    cards = getattr(BUILT_IN, deck)
    content = revised(BUILT_IN, **{deck: {**cards, key: revised(cards[key], **changes)}})
    (flaw,) = CTHULHU.flaws(content)
    assert flaw.place[:2] == (deck, key)
    assert complaint in flaw.problem
