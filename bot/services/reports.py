"""A stretch of the journal put into words. A worker does it, and hands back nothing that is slow to unpack."""

import json
import pickle
from dataclasses import dataclass, replace
from functools import partial

from bot.campaigns import journal
from bot.campaigns.definition import SerializedDefinition
from bot.narration.messages import parts_of
from bot.narration.narrator import Post
from rules.core.ruleset import SOLE_SEAT


@dataclass(frozen=True, slots=True)
class WordedReport:
    parts: list[Post]
    news: dict[str, str]
    """By aviator id."""
    rolls: int


def tell(serialized: SerializedDefinition, entries: list[str], start: int, seat: str = SOLE_SEAT) -> WordedReport:
    definition = serialized.parse()
    events = journal.events_of(map(json.loads, entries), start, definition.ruleset.events, seat)
    narrator, content = definition.narrator, definition.content
    parts = [_with_pickled_pictures(part) for part in parts_of(narrator, content, events)]
    return WordedReport(parts, narrator.news(events), len(narrator.dice(content, events)))


@dataclass(frozen=True, slots=True)
class ReplayPage:
    post: Post
    page: int
    pages: int


def replay_page(serialized: SerializedDefinition, entries: list[str], page: int) -> ReplayPage:
    """Of the whole truth: every event, whoever might know of it at the time."""
    definition = serialized.parse()
    events = [definition.ruleset.events.load(entry) for entry in map(json.loads, entries) if journal.is_event(entry)]
    posts = definition.narrator.replay(definition.content, events) or [Post("Replay", ("Nothing had happened yet.",))]
    page = min(page, len(posts) - 1)
    return ReplayPage(_with_pickled_pictures(posts[page]), page, len(posts))


def _with_pickled_pictures(post: Post) -> Post:
    pictures = tuple(replace(picture, draw=partial(_draw, pickle.dumps(picture.draw))) for picture in post.pictures)
    return replace(post, pictures=pictures)


def _draw(pickled: bytes) -> bytes:
    drawn: bytes = pickle.loads(pickled)()
    return drawn
