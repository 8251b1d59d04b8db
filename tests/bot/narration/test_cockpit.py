"""The private card's two lines and marked picture, for everyone who has a question in a vote."""

from itertools import islice

import pytest

from bot.narration.cthulhu.narrator import CthulhuNarrator
from bot.narration.hornet.narrator import HornetNarrator
from bot.narration.markup import escape
from images import cthulhu as cthulhu_images
from images import hornet as hornet_images
from images.cthulhu import arming as cthulhu_arming
from images.cthulhu import tactical_display
from images.hornet import arming as hornet_arming
from images.hornet import tactical_overview
from images.kit.marking import YOU
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.ruleset import CTHULHU
from rules.hornet.ruleset import HORNET
from rules.simulation import Trial, random_policy, staff_policy
from tests.images.kit.faults import faults, words_in
from tests.rules.invariants import STAFF

NARRATORS = {HORNET.id: HornetNarrator(), CTHULHU.id: CthulhuNarrator()}
LAYOUTS = {
    hornet_images.overview: lambda scene, marked: tactical_overview.overview_sheets([scene], marked)[0],
    hornet_images.loadouts: hornet_arming.loadouts_sheet,
    cthulhu_images.overview: lambda content, scene, marked: tactical_display.overview_sheets(content, [scene], marked)[
        0
    ],
    cthulhu_images.loadouts: cthulhu_arming.loadouts_sheet,
}
MAX_VOTES = 50
MAX_LINE = 150


def cards(ruleset, scenario, rules=(), policy=staff_policy, seed=1):
    """At each vote, the game, an owner of a question, and his card under the staff's orders."""
    trial = Trial(
        ruleset, STAFF[ruleset.id], ruleset.built_in_content, scenario, policy, AutoplaySettings(Pace.FULL), rules
    )
    for game, _ in islice(trial.positions(seed), MAX_VOTES):
        orders = game.merge({}).orders if game.decision else ()
        entries = game.questions(orders).entries if game.decision else []
        for owner in dict.fromkeys(owner for entry in entries for owner in entry.owners):
            yield game, owner, NARRATORS[ruleset.id].cockpit(game, orders, owner)


@pytest.mark.parametrize("policy", [staff_policy, random_policy])
@pytest.mark.parametrize(
    ("ruleset", "scenario", "rules"),
    [
        pytest.param(HORNET, "syria", ("air-defence", "friction"), id="options"),
        pytest.param(HORNET, "desert-storm", (), id="storm"),
        pytest.param(HORNET, "north-atlantic-86-qr44", (), id="atlantic"),
        pytest.param(CTHULHU, "cthulhu-hawaii-short", (), id="cthulhu"),
    ],
)
def test_every_owner_gets_two_short_lines_and_a_clean_picture_with_his_mark(ruleset, scenario, rules, policy):
    shown = set()
    for number, (game, owner, post) in enumerate(cards(ruleset, scenario, rules, policy)):
        name = dict(ruleset.roster(game.state))[owner]
        assert post.title == escape(name)
        assert [0 < len(line) <= MAX_LINE and "\n" not in line for line in post.paragraphs] == [True, True]
        (picture,) = post.pictures
        assert f"Your aircraft, {name}, is marked YOU" in picture.alt
        sheet = LAYOUTS[picture.draw.func](*picture.draw.args)
        assert YOU in words_in(sheet)
        assert name not in words_in(sheet) or picture.name == "loadouts.png"
        if number % 3 == 0:
            assert faults(sheet) == []
        shown.add(picture.name)
    assert shown == {"loadouts.png", "overview.png"}


@pytest.mark.parametrize(("ruleset", "scenario"), [(HORNET, "iran"), (CTHULHU, "cthulhu-hawaii-short")])
def test_a_call_sign_stays_text_and_only_those_in_the_plan_get_a_picture(ruleset, scenario):
    game, owner, _ = next(cards(ruleset, scenario))
    ruleset.rename_aviator(game.state, owner, "**@here**")
    orders, narrator = game.merge({}).orders, NARRATORS[ruleset.id]
    post = narrator.cockpit(game, orders, owner)
    assert post.title == "\\*\\*@\u200bhere\\*\\*"
    assert post.pictures[0].name == "loadouts.png" and post.pictures[0].draw().startswith(b"\x89PNG")

    flying = {owner for entry in game.questions(orders).entries for owner in entry.owners}
    resting = next(who.id for who in ruleset.roster(game.state) if who.id not in flying)
    post = narrator.cockpit(game, orders, resting)
    assert (post.paragraphs[0], post.pictures) == ("You are on the carrier.", ())
