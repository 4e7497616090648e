from contextlib import ExitStack, closing

import pytest

from tests.page.client import Client
from tests.page.seated import Pages
from tests.page.served import PHONE, TABLET, Box, Screen, chromium
from tests.runner import Sitting


@pytest.fixture
def pages(tmp_path):
    """A table with pages, but no server."""
    return lambda *args, **options: Pages(Sitting(*args, **options), tmp_path)


@pytest.fixture
def parts():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(parts):
    """Open a box. None may meet a bug in its loop."""

    def check(box):
        assert not [notice for notice in box.notices if notice.startswith("A bug")]

    def open_box(*args, **options):
        box = parts.enter_context(closing(Box(*args, **options)))
        parts.callback(check, box)
        return box

    return open_box


@pytest.fixture
def connect(parts):
    return lambda box, seat_key="": parts.enter_context(closing(Client(box.url, seat_key)))


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def look(browser):
    """Open a box's table view, or a seat on a phone. No page may meet an error, or ask anything of another site."""
    screens = []

    def open_screen(box, seat=None, url=None):
        screen = Screen(browser, url or box.url, PHONE if seat else TABLET)
        screens.append((f"http://127.0.0.1:{box.port}/", screen))
        return screen.sit(seat) if seat else screen

    yield open_screen
    for context in browser.contexts:
        context.close()
    for origin, screen in screens:
        assert not screen.errors
        assert all(url.startswith(origin) for url in screen.requests)
