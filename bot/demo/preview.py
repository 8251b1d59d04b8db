"""Simcord's browser page, which is made for inspecting a test, adapted for play."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any, ClassVar

from PIL import Image
from simcord.backend.errors import BackendError
from simcord.preview import Preview
from simcord.preview._action_plans import _component_key, _component_paths
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo.simulator import Simulator

LOOK_SECONDS = 0.25
STATIC = Path(__file__).with_name("static")
WRAPPED = ("actions.js", "commands.js", "select-drafts.js", "session.js", "timeline.js", "preview.css")
"""Each is served in place of simcord's file of that name, which it imports as `simcord-NAME`."""
ANSWERED_AT_THE_END = ("click", "select", "modal_submit", "run_command", "send_message")


class _Server(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = {
        **PreviewServer._STATIC_FILES,
        **{f"/simcord-{name}": name for name in WRAPPED},
        **{f"/{file.name}": str(file) for file in STATIC.iterdir()},
    }
    _STATIC_CONTENT_TYPES: ClassVar[dict[str, str]] = {
        **PreviewServer._STATIC_CONTENT_TYPES,
        str(STATIC / "preview.css"): "text/css",
    }


class DemoPreview(Preview):
    """Taps and refreshes wait their turn, where simcord would refuse whichever came second."""

    env: Simulator
    _PAGE_LEASE_SECONDS = 24 * 3600

    def __init__(self, simulator: Simulator, port: int) -> None:
        super().__init__(
            simulator,
            simulator.channel,
            (*simulator.players, *simulator.rivals),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._turn = asyncio.Lock()

    async def follow_until_closed(self) -> None:
        """Keep the time, and show whatever the bot does of its own accord, such as odds and deadlines."""
        requests_shown = 0
        while True:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self.wait_closed(), LOOK_SECONDS)
            async with self._turn:
                await self.env.catch_up()
                if self._active and len(self.env.backend.http_requests) != requests_shown:
                    await self.refresh()
                    requests_shown = len(self.env.backend.http_requests)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            await self.env.catch_up()
            self._advance_presentation_time()
            if not isinstance(body, Mapping):
                return await super()._action(context_id, body)
            page = self._get_page(context_id)
            # Simcord knows one channel for all its pages.
            self.channel = self.env.channel_of(page.viewer)
            if body.get("kind") in ANSWERED_AT_THE_END:
                page.window_end_id = None
            current = {"published_revision": page.revision}
            return await super()._action(context_id, {**body, **current, **self._tapped_control(body)})

    def _tapped_control(self, body: Mapping[str, Any]) -> dict[str, str | None]:
        """Simcord names a control by its position, where an edit may since have put another."""
        if "custom_id" not in body:
            return {}
        with suppress(BackendError, ValueError):
            message = self.env.backend.get_message(self.channel.id, int(str(body.get("target_id"))))
            for index, root in enumerate(message.components):
                for path, component in _component_paths(root, str(index)):
                    if component.get("custom_id") == body["custom_id"]:
                        return {"control_key": _component_key(component, path, message.id)}
        return {"control_key": None}

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        """Show the viewer's channel, and give each picture's size in advance, so that nothing moves as it loads."""
        channel = self.env.channel_of(page.viewer).id
        if page.channel_id != channel:
            page.channel_id, page.window_end_id = channel, None
            page.target_id = self._initial_target(page.viewer, channel)
        super()._publish(page, reason=reason)
        for asset in page.assets.values():
            if asset.digest and not asset.validated and asset.contentType.startswith("image/"):
                with suppress(OSError), Image.open(BytesIO(self._blobs[asset.digest].data)) as picture:
                    asset.width, asset.height = picture.size
                    asset.validated = True

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **form: Any) -> tuple[str, bytes, str]:
        """Serve a picture as the bot drew it. Simcord would encode it again, and refuse more than eight at once."""
        return await super()._prepare_asset(context_id, asset_id, download=True)
