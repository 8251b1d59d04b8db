from pathlib import Path

import pytest

from bot.narration.hornet.manual.guides import COMMAND, guides
from bot.narration.hornet.manual.lessons import LESSONS
from bot.narration.hornet.manual.pages import MANUAL, PAGES, RULINGS
from bot.narration.lines import SHORTENED
from bot.narration.manual import MAX_LESSON_TEXT
from rules.hornet.content import Content
from tests.bot.narration.hornet.journals import BUILT_IN, NARRATOR, ordinary, worst_case
from tests.bot.narration.posts import text_of

DOCS = Path(__file__).parents[4] / "docs"


def topic(name, content=BUILT_IN):
    return text_of(NARRATOR.topic(content, name))


def with_values(table, **values):
    tables = BUILT_IN.model_dump(mode="json")
    tables[table] |= values
    return Content.model_validate(tables)


def test_every_card_and_counter_can_be_looked_up_in_full():
    topics = NARRATOR.topics(BUILT_IN)
    decks = ("campaigns", "targets", "briefings", "conditions", "events", "aviators", "stores", "aircraft")
    ids = {each.id for each in topics}
    assert len(ids) == len(topics)
    for deck in decks:
        assert {f"{deck.removesuffix('s')}:{key}" for key in getattr(BUILT_IN, deck)} <= ids
    assert [each.id for each in topics if SHORTENED in topic(each.id)] == []


def test_a_page_shows_the_campaigns_own_values_and_marks_the_house_ones():
    text = topic("fire-position", with_values("air_combat", versus_damaged=7))
    assert "+7† against a damaged aircraft" in text
    assert "+1 for the cannon" in text
    assert "† house value" in text


def test_a_table_marks_house_rows_but_not_printed_ones():
    light = ["none", "none", "Small", "Small", "Small", "Small*", "Medium", "Medium", "Medium", "Large"]
    rows = "**1:** none · **2:** none† · **3:** Small · **4–5:** Small† · **6:** Small + Long · **7–9:** Medium†"
    assert f"{rows} · **10:** Large\n" in topic("sam-density", with_values("sam_density", light=light))


def test_a_value_that_an_owner_typed_in_as_printed_is_not_marked():
    assert "†" not in topic("sam-density", with_values("sam_density", source="printed"))


def test_a_card_that_is_all_ours_says_so_once():
    text = topic("condition:low-clouds")
    assert "†" not in text
    assert "our own" in text


def test_a_ruling_that_changes_play_is_shown_as_a_ruling():
    assert "Ruling: Defense Value is added" in topic("fire-position")
    assert all(ruling.title in topic("rulings") for ruling in RULINGS if ruling.major)
    assert {each.page for each in (*RULINGS, *LESSONS.values())} <= set(PAGES)


def test_an_unknown_topic_is_answered():
    assert "No such topic" in topic("target:nowhere")


@pytest.mark.parametrize("kind", LESSONS)
def test_a_lesson_fits_whole(kind):
    text = text_of(MANUAL.teach(LESSONS[kind], BUILT_IN))
    assert len(text) <= MAX_LESSON_TEXT
    assert SHORTENED not in text


def test_every_vote_is_explained_by_the_lesson_for_its_kind():
    for journal in ordinary() + worst_case():
        for game, _ in journal.votes[:-1]:
            titles = [lesson.title for key, lesson in LESSONS.items() if key.split(".")[0] == game.decision.kind]
            assert NARRATOR.explain(game).title in titles


@pytest.mark.parametrize("name", guides(BUILT_IN))
def test_the_guides_match_the_content(name):
    assert (DOCS / name).read_text(encoding="utf-8") == guides(BUILT_IN)[name], f"Run: {COMMAND}"


def test_the_list_of_printed_values_writes_tables_and_dates_in_words():
    page = guides(BUILT_IN)["house-values.md"]
    assert "`endurance` Combat 60, Bombardment 60" in page
    assert "`early_from` 1 October" in page
