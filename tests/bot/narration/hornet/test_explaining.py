"""A report explains itself: what each roll needed, what a site earns, and which points add up."""

import re

import pytest

from bot.narration.arithmetic import bands
from bot.narration.hornet import scoring
from bot.narration.paragraphs import all_of
from images.hornet.scoring import debrief_card_alt
from rules.core.rolls import Roll
from rules.hornet.model import events as ev
from rules.hornet.model.vocabulary import Result
from rules.hornet.options.friction.events import EngineIdled
from rules.hornet.theatres.storm.events import StormReported
from tests.bot.narration.hornet.journals import BUILT_IN, NARRATOR, ordinary
from tests.bot.narration.hornet.test_telling import HUNTER, MIG, WEDGE, kill_by, told
from tests.bot.narration.posts import text_of

A_NEED = re.compile(r"needs|≤−?\d|\(always|on (?:an? \w+ )?\d|on no roll")


@pytest.mark.parametrize(
    ("table", "wording"),
    [("aabbbcdd", "≤2 a, 3–5 b, 6 c, 7+ d"), ("aaa", "always a"), (["none", "2 MiGs"], "≤1 none, 2+: 2 MiGs")],
)
def test_a_table_is_told_in_bands(table, wording):
    assert bands(table) == wording


def test_every_roll_behind_the_dice_button_says_what_it_needed():
    for journal in ordinary():
        # The die for an idling engine is itself the number of Steps.
        rolled = [event for event in journal.events if hasattr(event, "roll") and type(event) is not EngineIdled]
        assert [line for line in NARRATOR.dice(BUILT_IN, rolled) if not A_NEED.search(line)][:3] == []


def test_a_shot_that_won_its_position_and_missed_shows_why():
    position, *_ = kill_by(WEDGE)
    line, rolls = told(position, ev.ShotResolved(WEDGE, MIG, False, Roll.of(1, "10.0"), Result.MISS)).splitlines()
    assert line == "**Wedge** fires at MiG-21 #4, and misses."
    assert re.search(r"= 11, needs 11 · result 🎲1 \(≤\d Miss, .* Destroyed\)", rolls)


def debriefs():
    return [event for journal in ordinary() for event in all_of(journal.events, ev.Debriefed) if event.entry.flight]


@pytest.mark.parametrize("loss", ["aviators_lost", "hornets_lost"])
def test_nobody_is_pleased_after_a_loss(loss):
    debriefed = debriefs()[0]

    def remarks(**changes):
        entries = (debriefed.entry._replace(grade=3, number=number, **changes) for number in range(3))
        return {scoring.score(ev.Debriefed(entry, debriefed.log))[0][-1].text for entry in entries}

    cheerful = remarks(aviators_lost=0, hornets_lost=0)
    assert "*The CAG is pleased.*" in cheerful
    assert not cheerful & remarks(**{loss: 1})


def test_the_catch_up_tells_of_damage_on_a_mission_that_is_over():
    landed = ev.LandedDamaged(HUNTER, 301, Roll.of(5, "14.0", needed=10), 2)
    text = NARRATOR.catch_up([ev.HornetDamaged(HUNTER, ()), landed, debriefs()[0]])
    assert "**Hunter** was damaged" in text
    assert "Hornet 301 (2 missions)" in text


def test_desert_storms_map_says_what_each_site_earns():
    card = BUILT_IN.desert_storm
    first = next(event for journal in ordinary() for event in all_of(journal.events, StormReported))
    earnings = text_of(NARRATOR.report(BUILT_IN, [first])).partition("Destroying a site")[2]
    assert all(site.target.name in earnings for site in card.sites.values())
    assert "**Nukhayb Radar**: on later missions: −1 to SAM lock-ons" in earnings
    assert f"saves {card.target.cost} Campaign Points" in earnings


def test_a_log_of_victory_points_lists_no_campaign_points():
    debriefed = debriefs()[0]
    war = ev.Debriefed(debriefed.entry, debriefed.log._replace(unit="Victory Point"))

    def said(event):
        lines = [*scoring.score(event)[0], *scoring.log_lines(event.log)]
        return "\n".join([*(line.text for line in lines), NARRATOR.catch_up([event]), debrief_card_alt(event.log)])

    points = re.compile(r"Campaign Point|\*\* \([+−]?\d+\)")
    assert len(points.findall(said(debriefed))) >= 4
    assert points.findall(said(war)) == []
