"""The words and pictures that Discord's players would get."""

from collections.abc import Sequence

from bot.campaigns.definition import AnyGame
from bot.narration.narrator import PARAGRAPH_BREAK, Picture, Post
from hornet_leader.saving import Session
from rules.core.events import Event


def markdown(post: Post) -> str:
    return PARAGRAPH_BREAK.join(filter(None, [post.title and f"### {post.title}", *post.paragraphs]))


def report(session: Session, view: AnyGame) -> str:
    finished, unreported = _latest(session)
    so_far = session.definition.narrator.so_far(view, unreported) if view.decision else ""
    return PARAGRAPH_BREAK.join(filter(None, [*map(markdown, finished), so_far]))


def pictures(session: Session, view: AnyGame) -> list[Picture]:
    """Of several with one name, the latest."""
    narrator = session.definition.narrator
    posts = [*_latest(session)[0], narrator.map(view), narrator.squadron(view)]
    return list({picture.name: picture for post in posts for picture in post.pictures}.values())


def _latest(session: Session) -> tuple[list[Post], Sequence[Event]]:
    """The reports that the last orders brought to an end, and the events since."""
    narrator, content = session.definition.narrator, session.definition.content
    posts: list[Post] = []
    told: list[Event] = []
    for place, event in enumerate(session.events):
        if event.is_seen_by(session.seat):
            told.append(event)
            if narrator.ends_report(event):
                posts += [narrator.report(content, told)] if place >= session.latest else []
                told = []
    return posts, told
