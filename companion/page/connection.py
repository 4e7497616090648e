"""One browser's WebSocket. It runs on the server's thread, so a slow phone holds up only itself."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from companion.page.guard import RateLimit
from companion.page.host import Browser, Host
from companion.page.messages import BrowserMessage, Ping, Reply, Tap, Tell

MAX_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 10, 40
HEARTBEAT_S = 20.0
LATE_S = 3.0
"""A tap that took longer to reach the table is refused, because the player may have repeated it by voice."""
PINGS_KEPT = 4

_MESSAGES: msgspec.json.Decoder[BrowserMessage] = msgspec.json.Decoder(BrowserMessage)

Put = Callable[[Callable[[], None]], None]


class BrowserClock:
    """Converts a browser's time to the box's, using the quickest of its last few pings."""

    def __init__(self) -> None:
        self._offsets_s: deque[float] = deque(maxlen=PINGS_KEPT)

    def note(self, at_ms: float) -> None:
        self._offsets_s.append(time.monotonic() - at_ms / 1000)

    def monotonic(self, at_ms: float) -> float:
        return at_ms / 1000 + min(self._offsets_s) if self._offsets_s else time.monotonic()


class Connection:
    def __init__(self, host: Host, put: Put, table_key: str, seat_key: str) -> None:
        self._host, self._put = host, put
        self._loop = asyncio.get_running_loop()
        self._socket = web.WebSocketResponse(
            timeout=1.0, heartbeat=HEARTBEAT_S, max_msg_size=MAX_MESSAGE_BYTES, compress=False
        )
        self._limit = RateLimit(MESSAGES_A_SECOND, MESSAGES_AT_ONCE)
        self._clock = BrowserClock()
        self._waiting: dict[str, bytes] = {}
        self._closing = False
        self._changed = asyncio.Event()
        self._browser = Browser(
            table_key,
            seat_key,
            post=lambda kind, message: self._on_server_thread(lambda: self._queue(kind, message)),
            close=lambda: self._on_server_thread(self._close),
        )

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self._socket.prepare(request)
        self._put(lambda: self._host.connect(self._browser))
        sender = asyncio.create_task(self._send_updates())
        try:
            with suppress(ConnectionError):
                async for message in self._socket:
                    if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                        await self._send(msgspec.json.encode(await self._answer(message.data)))
        finally:
            sender.cancel()
            self._put(lambda: self._host.disconnect(self._browser))
        return self._socket

    async def _answer(self, data: str | bytes) -> Reply:
        """The next message is not read until this one is done, so no page can fill the table's queue."""
        if not self._limit.spend():
            await asyncio.sleep(1 / MESSAGES_A_SECOND / MESSAGES_AT_ONCE)
            return Reply("That was too fast. Try it again.")
        try:
            message = _MESSAGES.decode(data)
        except (ValueError, RecursionError):
            return Reply("That message was not understood. Reload the page.")
        if isinstance(message, Ping):
            self._clock.note(message.at_ms)
            return Reply()
        seen = message.seen if isinstance(message, Tap | Tell) else None
        tapped_at = self._clock.monotonic(seen.at_ms) if seen else None
        answer: asyncio.Queue[Reply] = asyncio.Queue()

        def handle() -> None:
            reply = Reply("Something went wrong with that. The game is safe.")
            try:
                if tapped_at is not None and time.monotonic() - tapped_at > LATE_S:
                    reply = Reply("That took too long to reach Sensei, so it was not done. Try it again.")
                else:
                    reply = self._host.handle(self._browser, message)
            finally:
                self._on_server_thread(lambda: answer.put_nowait(reply))

        self._put(handle)
        return await answer.get()

    async def _send_updates(self) -> None:
        with suppress(ConnectionError):
            while not self._closing:
                await self._changed.wait()
                self._changed.clear()
                while self._waiting:
                    await self._send(self._waiting.pop(next(iter(self._waiting))))
            await asyncio.shield(self._socket.close())

    async def _send(self, message: bytes) -> None:
        await self._socket.send_frame(message, WSMsgType.TEXT)

    def _queue(self, kind: str, message: bytes) -> None:
        self._waiting[kind] = message
        self._changed.set()

    def _close(self) -> None:
        self._closing = True
        self._changed.set()

    def _on_server_thread(self, act: Callable[[], None]) -> None:
        """Cross from the table's thread to the server's, unless that has stopped."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(act)
