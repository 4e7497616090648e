"""A real table, loop and server for the page's tests and benchmark, with real Chromium to look at them."""

import shutil
import threading
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from companion.cues import Say
from companion.documents import parse_document
from companion.events import Announcement, Notice
from companion.games.game import TABLE, Opening
from companion.inputs import Line
from companion.journal import Journal
from companion.play.loop import Loop
from companion.play.page import open_page
from companion.play.request import Request
from companion.table.settings import setup_from

PHONE, TABLET = {"width": 390, "height": 780}, {"width": 1180, "height": 820}
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Box:
    """Live play without sound or pins, on a thread of its own."""

    def __init__(self, game="ninjas", *, journal=None, page="local", port=0, dice=(), settings="", **opening):
        self.said, self.notices, self.url = [], [], None
        self.loop = Loop()
        request = Request(game, Opening(**opening), tuple(dice), page=page, port=port, page_required=True)
        opened = Future()
        self._thread = threading.Thread(target=self._run, args=(request, settings, journal, opened), daemon=True)
        self._thread.start()
        opened.result(20)

    def _run(self, request, settings, path, opened):
        with ExitStack() as parts:
            try:
                journal = Journal(path)
                parts.callback(journal.close)
                self.table = request.table(setup_from(parse_document(settings, "settings.toml")), journal, [self])
                open_page(self.table, self.loop, request, None, parts)
            except Exception as error:
                opened.set_exception(error)
                return
            opened.set_result(None)
            self.loop.run(self.table)

    def show(self, event, at):
        match event:
            case Say():
                self.said.append(event.text)
            case Notice():
                self.notices.append(event.text)
            case Announcement(event="page"):
                self.url = event.fields["url"]

    @property
    def port(self):
        return urlsplit(self.url).port

    @property
    def path(self):
        return urlsplit(self.url).path

    def on_loop(self, act):
        done = Future()
        self.loop.put(lambda: done.set_result(act()))
        return done.result(10)

    def play(self, *lines):
        """Lines of a script, as if they were heard."""
        for line in lines:
            self.loop.put(Line(line))
        self.on_loop(lambda: None)

    def skip(self, seconds):
        """Move the game's clock on."""
        self.on_loop(lambda: setattr(self.table.ledger, "clock_s", self.table.ledger.clock_s + seconds))

    def view(self, seat=TABLE):
        return self.on_loop(lambda: self.table.view(seat))

    def close(self):
        self.loop.stop()
        self.loop.put(lambda: None)
        self._thread.join(10)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is not on PATH. script/test installs it."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield browser
        browser.close()


class Screen:
    """One device's page, with every byte that its socket brought and every error that it met."""

    def __init__(self, browser, url, size=TABLET, scale=1):
        # A window of its own, as a tab behind another is drawn only once a second.
        self.page = browser.new_page(viewport=size, device_scale_factor=scale)
        self.page.set_default_timeout(15_000)
        self.received, self.errors, self.requests = [], [], []
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda data: self.received.append(data)))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, label, value):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(str(value))

    def write(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        field.press("Enter")

    def part(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def sit(self, title):
        self.tap("Seats", f"Sit here: {title}")
        self.page.locator("main.at-seat > *").first.wait_for()
        return self

    @property
    def bytes_received(self):
        return "\n".join(self.received)
