"""A real table, loop and server for the page's tests and benchmark, with real Chromium to look at them."""

import shutil
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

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

PHONE, TABLET = {"width": 375, "height": 553}, {"width": 1024, "height": 768}
SIDEWAYS = {"width": 667, "height": 320}
"""The smallest screens that the page is made for, less their browsers' bars."""
WAIT_MS = 15_000
expect.set_options(timeout=WAIT_MS)
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A game by taps would spend most of its time waiting for controls to settle. Tests of that turn this off.
HURRY = """{
  const later = setTimeout;
  window.hurried = true;
  window.setTimeout = (act, ms, ...rest) => later(act, hurried && [500, 1500].includes(ms) ? 0 : ms, ...rest);
}"""
IN_SIGHT = """element => {
  const {left, right, top, bottom} = element.getBoundingClientRect();
  const frame = (element.closest("main") ?? document.documentElement).getBoundingClientRect();
  const across = left >= frame.left && right <= frame.right;
  return across && top >= frame.top && bottom <= Math.min(frame.bottom, innerHeight);
}"""
BROKEN_WORDS = """() => {
  const main = document.querySelector("main"), walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const found = main.scrollWidth > main.clientWidth ? ["(it scrolls sideways)"] : [];
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/[A-Za-z]{4,}/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(word[0]);
    }
  }
  return found;
}"""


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

    def dice(self, *faces):
        """The next faces to be rolled."""
        self.on_loop(lambda: self.table._faces.extend(faces))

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
    """The headless shell draws no window round a page, and so takes a third less processor time."""
    path = shutil.which("chromium-headless-shell")
    assert path, "chromium-headless-shell is not on PATH. script/test installs it."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield browser
        browser.close()


class Screen:
    """One device's page, with every byte that its socket brought and every error that it met."""

    def __init__(self, browser, url, size=TABLET, scale=1, *, real_time=False):
        # A window of its own, as a tab behind another is drawn only once a second.
        self.page = browser.new_page(viewport=size, device_scale_factor=scale)
        self.page.set_default_timeout(WAIT_MS)
        self.received, self.errors, self.requests = [], [], []
        self.page.on("websocket", self._watch)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        if not real_time:
            self.page.clock.install()
            self.page.add_init_script(HURRY)
        self.page.goto(url)

    def _watch(self, socket):
        self._socket = socket
        socket.on("framereceived", lambda data: self.received.append(data))

    def sending(self):
        """Waits, on leaving, until a tap is on its way."""
        return self._socket.expect_event("framesent", lambda data: '"tap"' in data)

    def _find(self, role, name):
        """In the dialog, if one is open."""
        return self.page.locator("#app > :not([inert])").get_by_role(role, name=name, exact=True)

    def button(self, name):
        return self._find("button", name)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def double_tap(self, name):
        """The second lands once the view has had time to change under the finger."""
        button = self.button(name)
        button.click(trial=True)
        box, frames = button.bounding_box(), len(self.received)
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.stop_time()
        self.page.mouse.click(*middle)
        deadline = time.monotonic() + WAIT_MS / 1000
        while not any('"frame"' in message for message in self.received[frames:]):
            assert time.monotonic() < deadline, f"nothing came of tapping {name}"
            self.page.wait_for_timeout(20)
        self.page.clock.run_for(300)
        self.page.mouse.click(*middle)
        self.start_time()

    def stop_time(self):
        """So that what a test does next comes at once by the page's clock, however busy the machine is."""
        self.page.clock.pause_at(self.page.evaluate("hurried = false, Date.now()") / 1000 + 3)

    def start_time(self):
        """The clock is put well ahead, as one that had fallen behind would make each tap look late."""
        self.page.clock.set_system_time(self.page.evaluate("hurried = true, Date.now()") / 1000 + 60)
        self.page.clock.resume()

    def choose(self, label, value):
        self._find("combobox", label).select_option(str(value))

    def field(self, label):
        return self._find("textbox", label)

    def write(self, label, text):
        self.field(label).fill(text)
        self.field(label).locator("xpath=ancestor::form").get_by_role("button").last.click()

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    def misfits(self, *names):
        """Each word that is broken across lines, and each of these buttons that is not wholly in sight."""
        for name in names:
            self.button(name).wait_for()
        hidden = [name for name in names if not self.button(name).evaluate(IN_SIGHT)]
        return hidden + self.page.evaluate(BROKEN_WORDS)

    def part(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def sit(self, title):
        self.tap("Seats", f"Sit here: {title}")
        self.page.locator("main.at-seat > *").first.wait_for()
        return self

    @property
    def bytes_received(self):
        return "\n".join(self.received)
