"""The one shape of every message: a card of text, pictures and buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import IntEnum
from typing import Any, NamedTuple

from discord import ButtonStyle, ui
from discord.utils import format_dt

from bot.narration.budget import head, length
from bot.narration.narrator import Picture, Post

MAX_TEXT = 3900
"""Discord allows 4000 in a message. The rest is a margin for characters that it may count twice."""
MAX_CHOICES = 25
MAX_CHOICE_LENGTH = 100


class Accent(IntEnum):
    VOTE = 0xF0B232
    REPORT = 0x3B82C4
    QUIET = 0x6D7480


class Download(NamedTuple):
    name: str
    data: bytes


Block = str | Picture | Download | ui.Item[Any]


@dataclass(frozen=True, slots=True)
class Card:
    blocks: Sequence[Block]
    """Empty strings are left out."""
    accent: Accent | None = Accent.QUIET
    """None for bare text with no frame."""
    pings: Sequence[int] = ()
    """The users whom it fetches. It is then sent as plain text, since a card's push notification is blank."""
    secret: bool = False
    """Only the player who asked may ever see it."""


def line(text: str, *blocks: Block) -> Card:
    return Card([text, *blocks], accent=None)


def post_card(post: Post, *after: Block) -> Card:
    return Card([f"### {post.title}", *post.pictures, "\n\n".join(post.paragraphs), *after], Accent.REPORT)


def with_footnote(card: Card, footnote: str) -> Card:
    """The card's longest text gives way if the two do not fit."""
    texts = [block for block in card.blocks if isinstance(block, str)]
    fitted = iter(share_out(texts, MAX_TEXT - length(footnote)))
    return replace(
        card, blocks=[*(next(fitted) if isinstance(block, str) else block for block in card.blocks), footnote]
    )


def custom_id(prefix: str, campaign: int, *arguments: object) -> str:
    return ":".join(map(str, (prefix, campaign, *arguments)))


def button(label: str, action: str, style: ButtonStyle = ButtonStyle.secondary, off: bool = False) -> ui.Button[Any]:
    """`action` is a `custom_id`."""
    return ui.Button(label=label, custom_id=action, style=style, disabled=off)


def row(*items: ui.Item[Any] | None) -> Block:
    present = [item for item in items if item is not None]
    return ui.ActionRow(*present) if present else ""


def question(text: str, yes: str, action: str, no: str) -> Card:
    """Asks before something that cannot be undone."""
    return line(text, row(button(yes, action, ButtonStyle.danger), button(no, custom_id("cancel", 0))))


def pager(action: str, page: int, pages: int) -> Block:
    """Back and Next buttons, which add a page number to the `custom_id` in `action`."""
    if pages < 2:
        return ""
    return row(
        button("Back", f"{action}:{page - 1}", off=page == 0),
        button(f"Next ({page + 1}/{pages})", f"{action}:{page + 1}", off=page == pages - 1),
    )


def when(moment: datetime) -> str:
    """A countdown that each reader's Discord keeps up to date."""
    return format_dt(moment, "R")


def paragraph(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def share_out(texts: Sequence[str], room: int) -> list[str]:
    """Shorten the longest texts, and only those, until all fit in `room`."""
    allowance = room
    for done, size in enumerate(sorted(map(length, texts))):
        allowance = room // (len(texts) - done)
        if size > allowance:
            break
        room -= size
    return [shorten(text, allowance) for text in texts]


def shorten(text: str, most: int) -> str:
    """Cut at a space if there is one, so that no mention or escape is split."""
    if length(text) <= most:
        return text
    kept = head(text, most - 1)
    return (kept.rpartition(" ")[0] or kept).rstrip("\\ ") + "…"
