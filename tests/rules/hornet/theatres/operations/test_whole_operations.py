"""The built-in operations played to their ends, the staff's choices, and operations in packs."""

import pytest

from rules.core.packs import BadPack
from rules.core.ruleset import Tier
from rules.hornet.maps.orders import StrikeSite
from rules.hornet.ruleset import HORNET
from tests.rules.hornet.theatres.operations.small_operation import Flown, laid, pack_text
from tests.rules.invariants import play_checked

OPERATIONS = HORNET.built_in_content.operations


def test_there_is_one_for_each_of_three_tiers_and_the_shortest_is_recommended():
    listed = [each for each in HORNET.scenarios(HORNET.built_in_content) if each.id.startswith("operation-")]
    assert [(each.tier, each.missions, each.recommended) for each in listed] == [
        (Tier.INTRODUCTORY, 4, True),
        (Tier.STANDARD, 6, False),
        (Tier.ADVANCED, 8, False),
    ]


@pytest.mark.parametrize("key", OPERATIONS)
def test_nobody_can_fly_every_objective(key):
    card = OPERATIONS[key]
    assert sum(not objective.finale for objective in card.objectives.values()) > card.missions


@pytest.mark.parametrize(
    ("key", "rules"),
    [
        ("operation-lamplighter", ("air-defence", "friction")),
        ("operation-saltgrass", ()),
        ("operation-cold-harbour", ("air-defence",)),
    ],
)
def test_an_operation_is_played_to_an_ending_and_can_be_saved_at_every_vote(key, rules):
    game = play_checked(HORNET, key, seed=3, rules=rules, staff_share=0.7)
    assert game.state.theatre.ending in [ending.name for ending in OPERATIONS[key].endings]


def test_the_crew_gets_a_vote_even_when_one_objective_is_plainly_best():
    first, *rivals = Flown(port="gain = 20").advice
    assert (first.orders, bool(rivals)) == ([StrikeSite("port")], True)


@pytest.mark.parametrize(
    ("more", "port", "title"),
    [
        ("", "cost = 3\nlasts = 1", "Now or never: Port"),
        ("", 'reward = [{ effect = "payload", value = 2 }]', "Ease the way: Port"),
        ('clocks.it = { name = "It", length = 1, cost = 2, stopped_by = "port" }', "", "Stop the clock: Port"),
    ],
)
def test_the_staff_argues_from_what_an_objective_does_for_the_war(more, port, title):
    assert Flown(more, port=port).advice[0].title == title


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (pack_text(port='after = ["radr"]'), "objectives.port.after", 'Did you mean "radar"?'),
        (pack_text(port='briefing.radar-destroid = "x"'), "objectives.port.briefing.radar-destroid", "radar-destroyed"),
        (pack_text(port='briefing.won = "x"'), "objectives.port.briefing.won", "nothing that can have happened"),
        (pack_text(port='briefing.all-home = "{who}"'), "objectives.port.briefing.all-home", "about no aviator"),
        (pack_text(port="success = [1, 2]"), "objectives.port.success", "4 numbers"),
        (
            pack_text(port='reward = [{ effect = "more migs", enemies = ["F-5"] }]'),
            "objectives.port.reward.1.enemies",
            "f-5",
        ),
        (pack_text(rescue=""), "objectives.rescue", "captured aviator"),
        (pack_text('clocks.it = { name = "It", length = 2 }'), "clocks.it", "does nothing"),
        (
            pack_text('ace = { name = "A", call_sign = "A", aircraft = "Su-24" }', port='migs = "light"'),
            "ace.aircraft",
            "flies a fighter",
        ),
        (pack_text().replace('["lost"]', '["lost", "all-home"]'), "endings", 'when = ["lost"]'),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_a_mistake_in_an_operation_is_refused_with_its_place(text, place, words):
    with pytest.raises(BadPack) as refused:
        laid(text)
    [mistake] = refused.value.mistakes
    assert (mistake.entry, mistake.field) == ("operations.small", place)
    assert words in mistake.problem


OLD_CAMPAIGN = """
[campaigns.operation-saltgrass]
name = "Mine"
tier = "standard"
carrier = "USS Test"
missions = 3
enemy = { quality = "normal" }
outcomes = [1, 2, 3, 4]
"""


def test_a_pack_from_before_the_operations_keeps_an_id_that_one_of_them_took():
    content = laid(OLD_CAMPAIGN)
    assert [each.name for each in HORNET.scenarios(content) if each.id == "operation-saltgrass"] == ["Mine"]
    assert list(content.operations) == ["operation-lamplighter", "operation-cold-harbour"]


def test_a_pack_that_knows_of_the_operations_is_told_of_the_clash():
    with pytest.raises(BadPack, match="too like that of another campaign"):
        laid(f"format = 2\n{OLD_CAMPAIGN}")
