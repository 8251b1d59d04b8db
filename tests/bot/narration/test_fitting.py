from bot.narration.budget import clip, fit, fit_latest, pages
from bot.narration.lines import SHORTENED, Line, Weight, tell

LINES = ["first line", "second line", "third line", "fourth line"]


def test_clip_never_leaves_half_an_escape():
    assert clip("abcd", 4) == "abcd"
    assert clip("abcde", 4) == "abc…"
    assert clip(r"ab\*cd", 4) == "ab…"


def test_fit_keeps_whole_lines_and_counts_the_rest():
    assert fit(LINES, 45) == "\n".join(LINES)
    assert fit(LINES, 34) == "first line\nsecond line\n…and 2 more"
    assert fit(LINES, 6) == "first…"


def test_fit_latest_keeps_the_end():
    assert fit_latest(LINES, 24) == "…\nthird line\nfourth line"


def test_pages_lose_no_line():
    assert pages(LINES, 22) == ["first line\nsecond line", "third line\nfourth line"]


def test_a_crowded_story_gives_up_routine_lines_then_small_print_then_the_rest():
    kill, move, miss = Line("kill", Weight.VITAL, "d" * 40), Line("m" * 40), Line("r" * 40, Weight.ROUTINE)
    story = [[miss, kill], [move]]
    assert tell(story, 200) == [f"{miss}\n{kill}", str(move)]
    assert tell(story, 120) == [str(kill), str(move), SHORTENED]
    assert tell(story, 80) == ["kill", str(move), SHORTENED]
    assert tell(story, 30) == ["kill", SHORTENED]


def test_an_emoji_counts_twice_and_is_never_cut_in_half():
    assert clip("🐝" * 5, 10) == "🐝" * 5
    assert clip("🐝" * 6, 10) == "🐝" * 4 + "…"
    assert pages(["🐝" * 3, "🐝" * 3], 10) == ["🐝" * 3, "🐝" * 3]
