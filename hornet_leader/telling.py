"""The words and pictures that Discord's players would get."""

from itertools import chain

from bot.campaigns.definition import AnyGame
from bot.narration.messages import parts_of
from bot.narration.narrator import PARAGRAPH_BREAK, Picture, Post
from hornet_leader.saving import Session
from rules.core.events import Event


def markdown(post: Post) -> str:
    return PARAGRAPH_BREAK.join(filter(None, [post.title and f"### {post.title}", *post.paragraphs]))


def report(session: Session, view: AnyGame) -> str:
    reports, unreported = _latest(session)
    narrator = session.definition.narrator
    parts = parts_of(narrator, view.content, [*chain(*reports)]) if reports else []
    so_far = narrator.so_far(view, unreported) if view.decision else ""
    return PARAGRAPH_BREAK.join(filter(None, [*map(markdown, parts), so_far]))


def pictures(session: Session, view: AnyGame) -> list[Picture]:
    """Of several with one name, the latest."""
    reports, _ = _latest(session)
    narrator = session.definition.narrator
    posts = [narrator.report(view.content, events) for events in reports]
    posts += [narrator.map(view), narrator.squadron(view)]
    return list({picture.name: picture for post in posts for picture in post.pictures}.values())


def _latest(session: Session) -> tuple[list[list[Event]], list[Event]]:
    """The events of each report that the last orders brought to an end, and those since."""
    reports, unreported = [], []
    for place, event in enumerate(session.events):
        if event.is_seen_by(session.seat):
            unreported.append(event)
            if session.definition.narrator.ends_report(event):
                if place >= session.latest:
                    reports.append(unreported)
                unreported = []
    return reports, unreported
