import ast
import pickle
import re
from functools import cache
from pathlib import Path

import pytest

from bot.narration.cthulhu import CthulhuNarrator, situation
from bot.narration.cthulhu.manual import guide
from bot.narration.cthulhu.manual.lookup import LESSONS, MANUAL
from bot.narration.manual import MAX_LESSON_TEXT
from bot.narration.narrator import MAX_POST_TEXT, MAX_SO_FAR_TEXT
from bot.narration.paragraphs import stretches
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.mission.scenes import board_of, scene_of
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Duty, Evade, Task
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import TARGET, Timing
from rules.cthulhu.model.wording import defences
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.simulation import Trial, random_policy, staff_policy
from tests.bot.narration.posts import text_of
from tests.rules.cthulhu import test_sample_game as sample
from tests.rules.cthulhu.positions import (
    BUILT_IN,
    LOW,
    attack,
    event_drawn,
    flier,
    on_deck,
    over_target,
    pilot,
    revised,
    target,
    under_fire,
)

NARRATOR = CthulhuNarrator()
ROOT = Path(__file__).parents[4]
HOSTILE = "@everyone **x**"


@cache
def journals():
    games = [(staff_policy, "east-coast-medium", 1), (random_policy, "mediterranean-medium", 2)]
    return [
        Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, f"cthulhu-{name}", policy).run(seed).events
        for policy, name, seed in games
    ]


def test_the_sample_games_first_turn_is_told_with_its_arithmetic():
    table = sample.set_up()
    sample.fly_out(table)
    sample.first_turn(table)
    turn = next(one for one in stretches(table.events, NARRATOR.ends_report) if type(one[-1]) is ev.TurnEnded)
    post = NARRATOR.report(BUILT_IN, turn)
    for told in (
        "**Boston** destroys SA-10 #5 with 2 AGM-88s.\n-# 🎲3 🎲9, needs 4",
        "**Wedge** misses Mi-go #8 with AIM-120.",
        "**Bear** Suppresses Column #1 with AGM-65E2.",
        "**Lightning** Suppresses Blupes #7 with 2 AIM-7s.",
        "**Boston**'s **Monophobia** worsens: Shaken when alone in an area.\n-# Level 2 of 4, Neurosis · +2 Experience",
        "**Bear** Evades MiG-23 #9.",
        "**Bear** is suddenly in the Northeast Pre-Approach (d20: 11).",
        "Closing in: Hunting Horror #12",
        "E Approach: **Bear** (High), **Boston** (High, Shaken), **Lightning** (High)",
    ):
        assert told in text_of(post)
    assert [picture.name for picture in post.pictures] == ["overview.png", "loadouts.png"]
    bear = "**Bear**'s AGM-65E2 to Suppress Column #1: 🎲3 +1 skill +3 AGM-65E2 +1 In Tune with the Chaos = 8, needs 7"
    assert f"{bear} → hit (Reactions)" in NARRATOR.dice(BUILT_IN, turn)
    assert NARRATOR.news(turn)["wedge"] == "**Wedge** made 2 kills (Byakhee, Shan)."


def test_an_open_reaction_says_who_is_under_attack():
    table = under_fire([flier("otter")], [("byakhee", Area.CENTER)])
    assert re.fullmatch(r"⚠️ Byakhee #1 [a-z ]+ \*\*Otter\*\*\.", NARRATOR.so_far(table.game, table.events))


def so_far(table):
    return NARRATOR.so_far(table.game, table.events)


def test_a_second_damage_shows_its_numbers_and_says_why_it_destroys():
    stress, damage = BUILT_IN.enemies["byakhee"].numbers
    table = under_fire([flier("otter", damaged=True), flier("gull", Area.N_STAND_OFF)], [("byakhee", Area.CENTER)])
    told = so_far(table.play(Evade("otter", True), rolls=[10, damage]))
    assert f"The lower of {damage} and 10: 🎲{damage} (Stress on {stress}+, Damaged on {damage}+)" in told
    assert "**Otter**, Damaged a second time, is shot down." in told


def test_stress_is_told_once_after_the_attacks_that_caused_it():
    table = under_fire([flier("otter")], [("byakhee", Area.CENTER)] * 2)
    for _ in range(2):
        table.play(Evade("otter", True), rolls=[1, 1])
    assert so_far(table).splitlines()[-1] == "Stress now: **Otter** 4"
    assert so_far(table).count("Stress now") == 1


def test_an_attack_is_told_before_what_evading_it_did_to_the_pilot():
    table = under_fire([flier(pilot("otter", stress=3))], [("byakhee", Area.CENTER)] * 2)
    told = so_far(table.play(Evade("otter", True), rolls=[1, 1]))
    assert told.startswith("**Otter** Evades Byakhee #1.\n**Otter** is now Shaken, at 5 Stress.")
    assert "Stress now" not in told


def test_a_pilot_driven_from_his_altitude_is_seen_to_leave_it():
    otter = flier(pilot("otter", "acrophobia", 2))
    table = under_fire([otter], [("mi-go", Area.CENTER)] * 2).play(Evade("otter", False), rolls=[10])
    assert "**Otter** flees to Low altitude." in so_far(table)


def test_an_events_move_on_a_track_is_added_to_the_targets():
    photographs = {"name": "Photographs", "effects": [{"effect": "track", "track": "recon", "value": 1}]}
    table = event_drawn(photographs, [flier("otter")], Timing.HOME_BOUND, card=target(tracks={"recon": 1}))
    table.mission.hits = table.mission.hits_needed
    events = table.step().step().step().events
    assert "Tracks: Recon +2" in text_of(NARRATOR.report(BUILT_IN, events))


@pytest.mark.parametrize(
    ("risen", "scramble", "warning"),
    [(2, False, ""), (3, False, "Destroy one today."), (3, True, "no time"), (4, False, "will not be enough")],
)
def test_the_days_targets_warn_of_overlords_that_would_end_the_campaign(risen, scramble, warning):
    table = on_deck([pilot("otter")], phase=Phase.TASKING)
    overlords = [key for key, card in BUILT_IN.targets.items() if card.overlord][:risen]
    table.state.card, table.state.in_play = "east-coast", overlords
    band = {"name": "All", "targets": [*overlords, "t"]}
    sheet = revised(BUILT_IN.campaigns["east-coast"], bands=[band])
    table.game.content = revised(table.game.content, campaigns={"east-coast": sheet})
    table.state.scramble = "t" if scramble else None
    text = text_of(NARRATOR.briefing(table.game))
    assert ("the campaign is lost" in text) == bool(warning) and warning in text


def test_the_briefing_names_the_improvements_that_hamper_the_mission():
    table = on_deck([pilot("otter")], phase=Phase.TASKING)
    table.state.in_play = [key for key, card in BUILT_IN.targets.items() if card.name == "Storm Engine"]
    text = text_of(NARRATOR.report(table.game.content, table.step(Task(Duty.STRIKE, "t")).events))
    assert "in 4 turns" in text and "While Storm Engine stands: 1 fewer turn over the Target." in text


def test_a_bomb_that_can_score_twice_shows_both_its_numbers():
    table = over_target([flier("otter", altitude=LOW, load={"mk-82": 1})])
    assert "🎲10, a hit for each of 7/10 reached" in so_far(
        table.step(*attack("otter", TARGET, {"mk-82": 1}), rolls=[10])
    )


@pytest.mark.parametrize(
    ("effect", "rolls", "told"),
    [
        ({"effect": "toughness", "value": 2}, [], "It has no effect on Shrine."),
        ({"effect": "insanity", "who": "random", "value": -1}, [], "It has no effect on Otter."),
        ({"effect": "awareness", "who": "random", "value": 2}, [], "+2 Situational Awareness: **Otter**"),
        ({"effect": "ambush", "count": 1, "numbers": [4, 8]}, [1], "The attack falls on **Otter**: a miss."),
    ],
)
def test_an_event_says_what_came_of_it(effect, rolls, told):
    table = event_drawn({"name": "Omen", "effects": [effect]}, [flier("otter")], card=target(objective="site"))
    assert told in text_of(NARRATOR.report(BUILT_IN, table.step(rolls=rolls).events))


def test_the_briefing_spells_out_the_targets_notes_and_the_missions_cost():
    card = target(insanity={"number": 4, "exposure": "if low"}, traits=["hardened"], stress=1)
    table = over_target([], card=card, band={"payload": -2, "stress": 2, "insanity_rolls": 3})
    text = text_of(NARRATOR.briefing(table.game))
    assert "each pilot at Low altitude rolls a die plus Cool, and gains a Level on 4 or less" in text
    assert "Hardened: each weapon's first hit is ignored." in text
    assert "each aircraft 2 Weight Points, each pilot 3 Stress and the flight 3 Insanity rolls" in text


def test_every_report_of_whole_campaigns_fits_and_every_roll_has_a_line():
    for journal in journals():
        for events in stretches(journal, NARRATOR.ends_report):
            post = NARRATOR.report(BUILT_IN, events)
            assert post.paragraphs and len(text_of(post)) <= MAX_POST_TEXT
            assert len(NARRATOR.dice(BUILT_IN, events)) == sum(hasattr(event, "roll") for event in events)
        for events in stretches(journal, lambda event: event.ends_mission):
            if events[-1].ends_mission:
                assert len(text_of(NARRATOR.debrief(BUILT_IN, events))) <= MAX_POST_TEXT
        assert 0 < len(NARRATOR.catch_up(journal)) <= MAX_SO_FAR_TEXT
        assert pickle.loads(pickle.dumps(post.pictures[0].draw))().startswith(b"\x89PNG")


def test_every_screen_works_at_every_kind_of_vote_and_keeps_call_signs_as_text():
    trial = Trial(
        CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-east-coast-short", random_policy, AutoplaySettings(Pace.FULL)
    )
    seen, texts = set(), []
    for game, events in trial.positions(5):
        for one in game.state.pilots:
            CTHULHU.rename_aviator(game.state, one.id, HOSTILE)
        CTHULHU.rename_squadron(game.state, HOSTILE)
        texts += [NARRATOR.so_far(game, events), NARRATOR.catch_up(events), *NARRATOR.dice(BUILT_IN, events)]
        if (kind := game.decision and game.decision.kind) in seen:
            continue
        seen.add(kind)
        screens = (NARRATOR.status, NARRATOR.log, NARRATOR.squadron, NARRATOR.briefing, NARRATOR.map, NARRATOR.explain)
        posts = [screen(game) for screen in screens] + [NARRATOR.aviator(game, one.id) for one in game.state.pilots]
        texts += [*map(text_of, posts), NARRATOR.heading(game)]
        assert kind is None or NARRATOR.draft(game, game.proposals()[0].orders)
    assert {"muster", "tasking", "plan", "attack", "suppress", "evade", "move", None} <= seen
    assert any("everyone" in text for text in texts)
    assert not any("@everyone" in text or "**x**" in text for text in texts)


def test_every_kind_of_decision_has_a_lesson_and_every_citation_a_page():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "rules/cthulhu").rglob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]

    def given(function, place):
        arguments = [
            [*call.args, *(word.value for word in call.keywords)]
            for call in calls
            if ast.unparse(call.func) == function
        ]
        return {each[place].value for each in arguments if isinstance(each[place], ast.Constant)}

    assert given("Decision", 0) == set(LESSONS)
    cited = given("Refusal", 1) | given("Roll.of", 1)
    assert {"Phobias", "Attacks", "Rescue"} <= cited <= {page.name for page in MANUAL.pages.values()}


@pytest.mark.parametrize("kind", LESSONS)
def test_a_lesson_fits_whole(kind):
    text = text_of(MANUAL.teach(LESSONS[kind], BUILT_IN))
    assert len(text) <= MAX_LESSON_TEXT and "Shortened" not in text


def test_every_topic_fits_whole_and_house_values_are_marked():
    posts = {topic.id: text_of(NARRATOR.topic(BUILT_IN, topic.id)) for topic in NARRATOR.topics(BUILT_IN)}
    assert [key for key, text in posts.items() if "Shortened" in text or "{" in text] == []
    assert re.search(r"Advances Insanity on 4 or more, range \d†", posts["enemy:mi-go"])
    assert "Level 2: will not fly against a Target of 17 hits or more." in posts["phobia:megalophobia"]
    assert "house value" in posts["target:104"]


def test_the_guide_is_what_the_pages_and_the_content_make():
    assert (ROOT / guide.PATH).read_text(encoding="utf-8") == guide.guide(BUILT_IN), f"Run {guide.COMMAND}"


def test_the_text_has_the_enemies_powers_and_the_targets_defences_that_pictures_leave_out():
    table = over_target([flier("otter")], [("blupes", Area.CENTER), ("blupes", Area.N_APPROACH)])
    scene = scene_of(table.mission)
    for lines in (situation.battle(table.game.content, scene), situation.briefing(table.game.content, scene)[1]):
        told = "\n".join(map(str, lines))
        assert told.count("Blupes (Bandit): Explodes on all in its area, on 3/6/10, +2 to hit it") == 1
        assert "Stress / Damaged / Destroyed" in told
    board = board_of(on_deck([pilot("otter")]).state)
    key = BUILT_IN.campaigns["east-coast"].bands[0].targets[0]
    board = board._replace(card="east-coast", offered=(key,))
    assert defences(BUILT_IN.targets[key]) in str(situation.targets(BUILT_IN, board)[0])
