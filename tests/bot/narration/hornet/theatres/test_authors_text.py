"""Whatever an operation's author writes stays text, and every post still fits."""

import re
from functools import cache

from bot.narration.narrator import MAX_POST_TEXT
from tests.bot.narration.hornet.journals import NARRATOR, play
from tests.bot.narration.posts import text_of
from tests.rules.authored_operations import ID, TAINT, overloaded, with_operation


@cache
def posts():
    content = with_operation(overloaded())
    journal = play(content, ID, 0)
    said = [NARRATOR.report(content, events) for events in journal.reports]
    for game, _ in journal.votes:
        said += [ask(game) for ask in (NARRATOR.status, NARRATOR.log, NARRATOR.squadron, NARRATOR.briefing)]
    said.append(NARRATOR.aviator(game, "a0"))
    return said + [NARRATOR.topic(content, topic.id) for topic in NARRATOR.topics(content) if "peration" in topic.id]


def test_every_post_fits():
    assert max(len(text_of(post)) for post in posts()) <= MAX_POST_TEXT
    assert max(len(picture.alt) for post in posts() for picture in post.pictures) <= 1024


def test_every_text_is_escaped_exactly_once():
    text = "\n".join(map(text_of, posts()))
    assert f"{TAINT}\\*" in text
    assert [line[:200] for line in re.findall(f".*{TAINT}(?:\\*|\\\\\\\\).*", text)][:3] == []
