"""A stretch of the journal put into words. A worker does it, and hands back nothing that is slow to unpack."""

import json
import pickle
from dataclasses import dataclass, replace
from functools import partial

from bot.narration.narrator import Post
from bot.table import journal
from bot.table.box import SealedBox


@dataclass(frozen=True, slots=True)
class Telling:
    post: Post
    news: dict[str, str]
    """By aviator id."""
    rolls: int


def tell(sealed: SealedBox, entries: list[str], start: int) -> Telling:
    box = sealed.open()
    events = journal.events_of(map(json.loads, entries), start, box.ruleset.events)
    post = box.narrator.report(box.content, events)
    pictures = tuple(replace(picture, draw=partial(_draw, pickle.dumps(picture.draw))) for picture in post.pictures)
    return Telling(replace(post, pictures=pictures), box.narrator.news(events), len(box.narrator.dice(events)))


def _draw(pickled: bytes) -> bytes:
    drawn: bytes = pickle.loads(pickled)()
    return drawn
