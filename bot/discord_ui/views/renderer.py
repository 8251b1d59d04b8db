"""Turns a card into what discord.py sends, drawing its pictures off the event loop."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord import ui

from bot.discord_ui.views.card import Card, Download, paragraph, shorten
from bot.narration.narrator import Picture

log = logging.getLogger(__name__)

MAX_CONTENT = 2000
PATIENCE_SECONDS = 30
"""A message goes without its pictures if they are not ready by then, as when other channels hold up the workers."""
PICTURE_SECONDS = 15
"""A worker is stopped after this. It is well short of the patience, so those who wait behind it lose nothing."""


@dataclass(frozen=True, slots=True)
class Rendering:
    card: Card
    uploads: dict[str, bytes]
    """By file name. A picture that is not here is left out of the message."""

    def to_post(self) -> dict[str, Any]:
        """The arguments for a new message in a channel. Only a ping makes a phone ring."""
        return self._as_ping() if self.card.pings else {**self.to_send(), "silent": True}

    def to_send(self) -> dict[str, Any]:
        """The arguments for a new answer to an interaction."""
        return {"view": self._view(), "allowed_mentions": discord.AllowedMentions.none(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return {"view": self._view(), "allowed_mentions": discord.AllowedMentions.none(), "attachments": self._files()}

    def _as_ping(self) -> dict[str, Any]:
        text = paragraph(*(block for block in self.card.blocks if isinstance(block, str)))
        pinged = [discord.Object(user) for user in self.card.pings]
        mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=pinged)
        return {"content": shorten(text, MAX_CONTENT), "allowed_mentions": mentions, "files": self._files()}

    def _files(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), name) for name, data in self.uploads.items()]

    def _view(self) -> ui.LayoutView:
        view, accent = ui.LayoutView(timeout=None), self.card.accent
        items = list(self._items())
        for item in items if accent is None else [ui.Container(*items, accent_colour=int(accent))]:
            view.add_item(item)
        # Clicks are routed by their custom_id alone. A stopped view is one that discord.py does not keep.
        view.stop()
        return view

    def _items(self) -> Iterator[ui.Item[Any]]:
        for block in self.card.blocks:
            match block:
                case str() if block:
                    yield ui.TextDisplay(block)
                case Picture() if block.name in self.uploads:
                    # A gallery each, since a shared one crops its pictures to thumbnails.
                    yield ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{block.name}", description=block.alt))
                case Download():
                    yield ui.File(f"attachment://{block.name}")
                case ui.Item():
                    yield block


def _draw_each(draws: Sequence[Callable[[], bytes]]) -> list[bytes | str]:
    """In a worker. A picture that fails gives its traceback, and costs the others nothing."""
    drawn: list[bytes | str] = []
    for draw in draws:
        try:
            drawn.append(draw())
        except Exception:
            drawn.append(traceback.format_exc())
    return drawn


class MessageRenderer:
    """A channel's messages are drawn one at a time, so that no campaign can hold every worker."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def render(self, card: Card, channel: int) -> Rendering:
        pictures = [block for block in card.blocks if isinstance(block, Picture)]
        uploads = await self._draw_if_able(pictures, channel) if pictures else {}
        return Rendering(card, uploads | dict(block for block in card.blocks if isinstance(block, Download)))

    async def draw(self, pictures: Sequence[Picture]) -> list[bytes | str]:
        draws = [picture.draw for picture in pictures]
        return await asyncio.get_running_loop().run_in_executor(self._executor, _draw_each, draws)

    async def _draw_if_able(self, pictures: Sequence[Picture], channel: int) -> dict[str, bytes]:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                drawn = await self._draw_in_turn(pictures, channel)
        except Exception:
            log.exception("A message goes without %s", ", ".join(picture.name for picture in pictures))
            return {}
        uploads = {}
        for picture, outcome in zip(pictures, drawn, strict=True):
            if isinstance(outcome, bytes):
                uploads[picture.name] = outcome
            else:
                log.error("%s could not be drawn, and is left out\n%s", picture.name, outcome)
        return uploads

    async def _draw_in_turn(self, pictures: Sequence[Picture], channel: int) -> list[bytes | str]:
        turn = self._turns.setdefault(channel, asyncio.Lock())
        await turn.acquire()
        drawing = asyncio.create_task(self.draw(pictures))
        # The turn lasts as long as the worker is busy, even if the message has stopped waiting.
        drawing.add_done_callback(lambda _: turn.release())
        return await asyncio.shield(drawing)
