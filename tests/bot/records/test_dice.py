"""`/campaign dice`."""

import re
from collections import Counter

import pytest

from bot.campaigns.records.fairness import chi_squared_tail, tallies
from bot.discord_ui.views.records.fairness import verdict
from bot.games import built_in_definitions
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.rolls import Face, Thrower
from rules.core.standing import AutoplaySettings
from tests.bot.records.playing import play_on


@pytest.mark.parametrize(
    ("value", "freedom", "tail"), [(16.919, 9, 0.05), (21.666, 9, 0.01), (4.168, 9, 0.9), (9.488, 4, 0.05), (0, 9, 1)]
)
def test_the_chances_are_those_of_a_printed_chi_squared_table(value, freedom, tail):
    assert chi_squared_tail(value, freedom) == pytest.approx(tail, abs=1e-4)


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ([10] * 10, "100 rolls, averaging 5.5 against 5.5. Nothing unusual"),
        ([4] * 10, "Too few to judge"),
        (
            [17, 3, 10, 10, 10, 10, 10, 10, 3, 17],
            "fair dice are this uneven in about 1 campaign of 49",
        ),
        ([14] * 5 + [6] * 5, "averaging 4.5 against 5.5. Very unusually low"),
    ],
)
def test_it_says_in_plain_words_how_unusual_they_are(counts, words):
    [tally] = tallies(Face(Thrower.US, face) for face, count in enumerate(counts, 1) for _ in range(count))
    assert words in verdict(tally)


class WatchedDice(SeededDice):
    def __init__(self, seed):
        super().__init__(seed)
        self.shown = Counter()

    def roll(self, purpose, sides=10):
        face = super().roll(purpose, sides)
        self.shown[sides, face] += sides in (10, 20, 100)
        return face


@pytest.mark.parametrize(
    ("ruleset", "scenario", "rules"),
    [
        ("hornet", "desert-storm", ()),
        ("hornet", "cuba", ("air-defence", "friction")),
        ("cthulhu", "cthulhu-rlyeh-short", ()),
    ],
)
def test_every_die_that_fell_is_counted_once(ruleset, scenario, rules):
    definition, dice = built_in_definitions()[ruleset], WatchedDice(1)
    parts = (definition.ruleset, definition.advisor, definition.content)
    game, events = Game.start(*parts, scenario, dice, AutoplaySettings(), rules=rules)
    while game.decision:
        events += game.play(game.proposals()[0].orders, dice)
    faces = [face for event in events for face in game.ruleset.faces(event)]
    assert Counter((face.sides, face.shown) for face in faces) == +dice.shown
    assert {face.thrower for face in faces} == set(Thrower)


async def test_the_command_counts_the_rolls_that_the_reports_show(room):
    await room.launch(campaign="libya")
    await play_on(room, missions=2)
    snapshot = await room.snapshot()
    events = await room.bot.campaigns.events(snapshot, 0, snapshot.campaign.journal_length)
    rolled = Counter(event.roll.die for event in events if hasattr(event, "roll"))
    rows = re.findall(r"^(\d+) +([\d ]+)$", (await room.command(room.bob, "campaign dice")).text, re.MULTILINE)
    assert {int(face): sum(map(int, counts.split())) for face, counts in rows} == {
        face: rolled[face] for face in range(1, 11)
    }
