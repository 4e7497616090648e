"""The checks that every request must pass before its key is looked at."""

import re
import time
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from companion.page.address import LOOPBACK, own_names

REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 30, 300
MAX_ADDRESSES = 256
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


class RateLimit:
    """A token bucket."""

    def __init__(self, a_second: float, at_once: int) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left, self._at = float(at_once), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._at_once, self._left + (now - self._at) * self._a_second), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def guard(*, lan: bool) -> Middleware:
    names = {"localhost", LOOPBACK, *(own_names() if lan else ())}
    limits: dict[str, RateLimit] = {}

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        peer = request.remote
        if peer is None or ip_address(peer).is_global:
            raise web.HTTPForbidden(text="The page is only for the home network.")
        if peer not in limits:
            if len(limits) >= MAX_ADDRESSES:
                del limits[next(iter(limits))]
            limits[peer] = RateLimit(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        if not limits[peer].spend():
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment.", headers={"Retry-After": "1"})
        # A foreign Host is a stranger's name pointed at this box; a foreign Origin is a stranger's page.
        host = request.headers.get("Host", "").lower()
        name, _, port = host.partition(":")
        reached_at = request.get_extra_info("sockname", ("",))[0]
        if name not in {*names, reached_at} or (port and not port.isdecimal()):
            raise web.HTTPForbidden(text="Open the page by the address that Sensei gives.")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
            raise web.HTTPForbidden(text="Other sites may not use this page.")
        return await handler(request)

    return check


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    """The browser is told to load nothing from elsewhere, and to pass no link on."""
    host = request.headers.get("Host", "")
    own_socket = f" ws://{host}" if _HOST.fullmatch(host) else ""  # 'self' leaves it out on iOS 15: WebKit bug 201591
    policy = (
        f"default-src 'self'; connect-src 'self'{own_socket}; img-src 'self' data:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    response.headers.setdefault("Content-Security-Policy", policy)
    response.headers.setdefault("Cache-Control", "no-cache")
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Server"] = "Sensei"
