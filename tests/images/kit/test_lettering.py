import pytest

from images.kit.lettering import BODY, LABEL, SMALLEST, TITLE, fit, legible, undrawable, width_of, wrap


@pytest.mark.parametrize("name", ["隼", "Viper 🐍", "   ", "\u200b"])
def test_a_name_that_the_font_cannot_draw_gives_way_to_its_stand_in(name):
    assert legible(name, "304") == "304"


@pytest.mark.parametrize("name", ["Шершни", "Ґедзь", "Żądło", "Şahin", "Đại Bàng", "Σφήκες", "**Ωmega**"])
def test_latin_greek_and_cyrillic_names_are_drawn_as_typed(name):
    assert (legible(name, "304"), undrawable(name)) == (name, "")


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("𝖂𝖆𝖘𝖕", "Wasp"),
        ("Ｗａｓｐ", "Wasp"),
        ("Ⓦⓐⓢⓟ", "Wasp"),
        ("🆆🅰\ufe0f🆂🅿\ufe0f", "WASP"),
        ("W\u0336a\u0336s\u200bp", "Wasp"),
        ("Zoe\u0308", "Zoë"),
        ("Big\n Bird", "Big Bird"),
    ],
)
def test_styled_letters_are_drawn_plain_on_one_line(typed, drawn):
    assert (legible(typed, "304"), undrawable(typed)) == (drawn, "")


def test_each_undrawable_character_is_named_once_as_it_was_typed():
    assert undrawable("隼 Ⓦasp 🐝🐝 ㊗ 隼") == "隼🐝㊗"


def test_words_are_set_smaller_then_narrower_and_only_then_cut():
    words = "Coastal Airfield"
    least = width_of(words, LABEL)
    assert fit(words, TITLE, 1000).type == TITLE
    assert fit(words, TITLE, least) == (words, LABEL, least)
    assert fit(words, TITLE, least - 20) == (words, LABEL, least - 20)
    cut = fit(words, TITLE, least // 2)
    assert cut.words.startswith("Coast")
    assert cut.words.endswith("…")
    assert cut.width <= least // 2
    assert cut.type.size == SMALLEST


def test_wrapping_loses_no_words():
    room = width_of("one two", BODY)
    assert wrap("one two six ten red", BODY, room, most_lines=3) == ["one two", "six ten", "red"]
    assert wrap("one two six ten red", BODY, room, most_lines=2) == ["one two", "six ten red"]
