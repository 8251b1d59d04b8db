"""A stand-in for Discord on 127.0.0.1: enough of its REST API and gateway for the real process to play against."""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count

from aiohttp import WSMsgType, web

from tests.bot import limits
from tests.loopback import payloads

PATIENCE = 120
"""Seconds to wait for something that should happen at once, on however busy a machine."""
DISPATCH, HEARTBEAT, IDENTIFY, HELLO, HEARTBEAT_ACK = 0, 1, 2, 10, 11
COMMAND, CLICK = 2, 3


@dataclass
class Message:
    id: int
    channel: int
    body: dict
    files: dict
    posted: float = field(default_factory=time.perf_counter)

    @property
    def text(self):
        parts = limits.walk(self.body.get("components"))
        return self.body.get("content") or "\n".join(part["content"] for part in parts if "content" in part)

    @property
    def is_ping(self):
        return bool(self.body.get("content"))

    def ids(self, prefix):
        parts = limits.walk(self.body.get("components"))
        return [part["custom_id"] for part in parts if part.get("custom_id", "").startswith(f"{prefix}:")]


@dataclass
class Call:
    """One interaction, and what the bot made of it."""

    id: int
    place: payloads.Place
    sent: float = field(default_factory=time.perf_counter)
    acknowledged: float | None = None
    replies: list[Message] = field(default_factory=list)


@dataclass
class Refusal:
    """Answers the next `times` requests that match with an error."""

    request: str
    """A pattern for "METHOD /path"."""
    status: int
    code: int
    times: int = 1
    only_uploads: bool = False


def _json(data, status=200):
    # discord.py reads a body as text if its type names a charset, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status, code):
    return _json({"code": code, "message": "Refused by the stand-in", "retry_after": 0.01}, status)


class Loopback:
    def __init__(self, checks_limits):
        self.channels = defaultdict(dict)
        """Each channel's messages by id, oldest first."""
        self.refusals, self.breaches, self.requests = [], [], []
        self.gateways = {}
        """The connected sockets, by (shard, shard count)."""
        self.guilds = [payloads.Place.numbered(number).guild for number in range(4)]
        """Those that the bot is a member of. It is told their ids and no more, as while Discord is loading them."""
        self.close_code = None
        """With which the gateway answers IDENTIFY, if set."""
        self.repeats = 0
        """Posts dropped for their nonce."""
        self.on_post = lambda message: None
        self.port = None
        self._checks_limits = checks_limits
        self._ids, self._calls, self._nonces, self._files = count(10**18), {}, {}, {}
        self._news = asyncio.Event()

    async def until(self, condition, seconds=PATIENCE):
        """The condition's value, once it is true. It is asked again after each request."""
        async with asyncio.timeout(seconds):
            while not (value := condition()):
                await self._news.wait()
        return value

    def stir(self):
        self._news.set()
        self._news = asyncio.Event()

    def attachment(self, name, data):
        number = str(next(self._ids))
        self._files[number] = data
        url = f"http://127.0.0.1:{self.port}/files/{number}"
        return {"id": number, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def command(self, place, player, name, options=(), **rights):
        return await self._interact(COMMAND, place, player, payloads.command(name, dict(options)), **rights)

    async def click(self, place, player, custom_id, message=None, **rights):
        shown = payloads.message(message.id if message else 1, place.channel, message.body if message else {})
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(CLICK, place, player, data, {"message": shown}, **rights)

    async def _interact(self, kind, place, player, data, more=(), **rights):
        """Raises ConnectionError if no process serves the place."""
        number = next(self._ids)
        event = payloads.interaction(number, kind, place, player, data, **rights) | dict(more)
        frame = json.dumps({"op": DISPATCH, "t": "INTERACTION_CREATE", "s": 2, "d": event})
        for (shard, shards), socket in self.gateways.items():
            if (place.guild >> 22) % shards == shard:
                call = self._calls[event["token"]] = Call(number, place)
                await socket.send_str(frame)
                return call
        raise ConnectionError("No shard is connected for that server")

    async def gateway(self, request):
        socket, shard = web.WebSocketResponse(compress=False), None
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                said = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if said["op"] == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif said["op"] == IDENTIFY and self.close_code:
                    await socket.close(code=self.close_code)
                elif said["op"] == IDENTIFY:
                    shard = tuple(said["d"].get("shard", (0, 1)))
                    ready = payloads.ready(self._gateway_address, shard, self.guilds)
                    await socket.send_json({"op": DISPATCH, "t": "READY", "s": 1, "d": ready})
                    self.gateways[shard] = socket
                    self.stir()
        if self.gateways.get(shard) is socket:
            del self.gateways[shard]
        self.stir()
        return socket

    @property
    def _gateway_address(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    async def file(self, request):
        return web.Response(body=self._files[request.match_info["id"]])

    async def rest(self, request):
        try:
            body, files = await _read(request)
        except (ConnectionError, ValueError):
            return _error(400, 0)  # The sender was killed in mid-request.
        line = f"{request.method} /{request.match_info['path']}"
        self.requests.append(line)
        if self._checks_limits and isinstance(body, dict):
            sizes = {name: len(data) for name, data in files.items()}
            self.breaches += [f"{line}: {breach}" for breach in limits.breaches(body, sizes)]
        try:
            return self._refuse(line, files) or self._answer(line.replace(" /", "/").split("/"), body, files)
        finally:
            self.stir()

    def _refuse(self, line, files):
        for refusal in self.refusals:
            if refusal.times and re.match(refusal.request, line) and (files or not refusal.only_uploads):
                refusal.times -= 1
                return _error(refusal.status, refusal.code)
        return None

    def _answer(self, route, body, files):
        match route:
            case ["POST", "interactions", _, token, "callback"]:
                return self._acknowledge(self._calls[token], body)
            case ["POST", "channels", channel, "messages"]:
                return self._post(int(channel), body, files)
            case [method, "channels", channel, "messages", number]:
                return self._change(method, self.channels[int(channel)], int(number), body)
            case ["POST" | "PATCH", "webhooks", _, token, *_]:
                return self._reply(self._calls[token], body, files)
            case ["DELETE", "webhooks", *_]:
                return web.Response(status=204)
            case ["POST", "users", "@me", "channels"]:
                # Its players all have their direct messages closed.
                return _error(403, 50007)
            case ["GET", "users", "@me"]:
                return _json(payloads.user(payloads.BOT))
            case ["GET", "oauth2", "applications", "@me"]:
                return _json(payloads.application())
            case ["GET", "gateway", "bot"]:
                return _json({"url": self._gateway_address, "shards": 1, "session_start_limit": {}})
            case ["PUT", "applications", _, "commands"]:
                return _json([])
        self.breaches.append(f"a request that the stand-in does not know: {route}")
        return _error(404, 0)

    def _acknowledge(self, call, body):
        if call.acknowledged:
            return _error(400, 40060)
        call.acknowledged = time.perf_counter()
        if "content" in (body.get("data") or {}) or "components" in (body.get("data") or {}):
            self._reply(call, body["data"], {})
        return _json({"interaction": {"id": str(call.id), "type": COMMAND}})

    def _reply(self, call, body, files):
        call.replies.append(Message(next(self._ids), call.place.channel, body, files))
        return _json(payloads.message(call.replies[-1].id, call.place.channel, body))

    def _post(self, channel, body, files):
        message = self._nonces.get(body["nonce"]) if body.get("enforce_nonce") else None
        if message:
            self.repeats += 1
        else:
            message = self._nonces[body["nonce"]] = Message(next(self._ids), channel, body, files)
            self.channels[channel][message.id] = message
            self.on_post(message)
        return _json(payloads.message(message.id, message.channel, message.body))

    def _change(self, method, messages, number, body):
        if number not in messages:
            return _error(404, 10008)
        if method == "DELETE":
            del messages[number]
            return web.Response(status=204)
        messages[number].body = body
        return _json(payloads.message(number, messages[number].channel, body))


async def _read(request):
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "null"), {}
    parts = {part.filename: bytes(await part.read()) async for part in await request.multipart()}
    return json.loads(parts.pop(None)), parts


@asynccontextmanager
async def loopback(checks_limits=True):
    server, app = Loopback(checks_limits), web.Application(client_max_size=2**25)
    app.router.add_get("/gateway", server.gateway)
    app.router.add_get("/files/{id}", server.file)
    app.router.add_route("*", "/api/v10/{path:.*}", server.rest)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        server.port = runner.addresses[0][1]
        yield server
    finally:
        await runner.cleanup()
