"""The web server. It has a thread of its own, and only ever queues work for the table."""

import asyncio
import io
import logging
import socket
import threading
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qs

import segno
from aiohttp import web

from companion.page.address import Address
from companion.page.connection import Connection, Put
from companion.page.guard import add_headers, guard
from companion.page.host import Host
from companion.page.keys import Keys, same
from companion.page.pairing import Pairing

STATIC = Path(__file__).parent / "static"
DEFAULT_PAGE = STATIC / "games" / "default"
"""The page.js and page.css of a game that has none of its own."""
MAX_BODY_BYTES = 1024
MAX_PAGES = 24
BODY_WITHIN_S = 10.0

_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FORM_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'"
)
_WRONG_CODE = "That code is wrong, or too old. Ask Sensei for another."
_WRONG_LINK = "That link does not open this table."

# A malformed request is no news for the players' terminal.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


def page_files(game_names: Iterable[str]) -> dict[str, Path]:
    """Every file that can be served, by its path after the key. No path is ever built from a request."""
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in _TYPES}
    for name in game_names:
        package = Path(*import_module(f"companion.games.{name}").__path__)
        own = *DEFAULT_PAGE.iterdir(), *package.glob("page*.*")
        files |= {f"games/{name}/{path.name}": path for path in own if path.suffix in _TYPES}
    return files | {"": files["index.html"]}


class Server:
    def __init__(
        self, address: Address, files: dict[str, Path], keys: Keys, pairing: Pairing, host: Host, put: Put
    ) -> None:
        self._address, self._files, self._keys, self._pairing = address, files, keys, pairing
        self._host, self._put = host, put
        self._pages = 0
        self._stopping = asyncio.Event()
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._thread: threading.Thread | None = None

    def start(self, listener: socket.socket) -> None:
        def run() -> None:
            with self._runner:
                self._runner.run(self._serve(listener))

        self._thread = threading.Thread(target=run, name="page", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread:
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join(2.0)

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[guard(lan=self._address.lan)], client_max_size=MAX_BODY_BYTES)
        app.on_response_prepare.append(add_headers)
        app.router.add_post("/", self._pair)
        app.router.add_get("/{path:.*}", self._get)
        runner = web.AppRunner(
            app, access_log=None, logger=_LOG, shutdown_timeout=0.05, keepalive_timeout=30, auto_decompress=False
        )
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._stopping.wait()
        await runner.cleanup()

    async def _get(self, request: web.Request) -> web.StreamResponse:
        key, slash, name = request.match_info["path"].partition("/")
        if not same(key, self._keys.table):
            return self._form(403, _WRONG_LINK) if key else self._form(200)
        if not slash:
            raise web.HTTPFound(f"/{key}/")
        if name == "socket":
            return await self._open_socket(request, key)
        if name == "link.svg":
            picture = io.BytesIO()
            segno.make(self._address.link(key)).save(picture, kind="svg", omitsize=True, light="#fff")
            return web.Response(body=picture.getvalue(), content_type=_TYPES[".svg"])
        if name not in self._files:
            raise web.HTTPNotFound
        path = self._files[name]
        return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")

    async def _open_socket(self, request: web.Request, key: str) -> web.StreamResponse:
        if self._pages >= MAX_PAGES:
            raise web.HTTPServiceUnavailable(text=f"{MAX_PAGES} pages are open already. Close one.")
        self._pages += 1
        try:
            return await Connection(self._host, self._put, key, request.query.get("seat", "")).serve(request)
        finally:
            self._pages -= 1

    async def _pair(self, request: web.Request) -> web.StreamResponse:
        try:
            body = await asyncio.wait_for(request.read(), BODY_WITHIN_S)
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        if self._pairing.accepts(parse_qs(body.decode(errors="replace")).get("code", [""])[0]):
            raise web.HTTPSeeOther(f"/{self._keys.table}/")
        return self._form(403, _WRONG_CODE)

    def _form(self, status: int, problem: str = "") -> web.Response:
        text = self._files["pair.html"].read_text(encoding="utf-8").replace("<!-- problem -->", problem)
        headers = {"Content-Security-Policy": _FORM_POLICY}
        return web.Response(status=status, text=text, content_type="text/html", headers=headers)
