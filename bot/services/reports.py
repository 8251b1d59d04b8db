"""A stretch of the journal put into words. A worker does it, and hands back nothing that is slow to unpack."""

import json
import pickle
from dataclasses import dataclass, replace
from functools import partial

from bot.campaigns import journal
from bot.campaigns.definition import SerializedDefinition
from bot.narration.narrator import Post
from rules.core.ruleset import SOLE_SEAT


@dataclass(frozen=True, slots=True)
class WordedReport:
    post: Post
    news: dict[str, str]
    """By aviator id."""
    rolls: int


def tell(serialized: SerializedDefinition, entries: list[str], start: int, seat: str = SOLE_SEAT) -> WordedReport:
    definition = serialized.parse()
    events = journal.events_of(map(json.loads, entries), start, definition.ruleset.events, seat)
    post = definition.narrator.report(definition.content, events)
    pictures = tuple(replace(picture, draw=partial(_draw, pickle.dumps(picture.draw))) for picture in post.pictures)
    return WordedReport(
        replace(post, pictures=pictures), definition.narrator.news(events), len(definition.narrator.dice(events))
    )


def _draw(pickled: bytes) -> bytes:
    drawn: bytes = pickle.loads(pickled)()
    return drawn
