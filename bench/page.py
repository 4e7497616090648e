"""The table page: how soon a shout is on the screen, and what the server costs. It needs Linux and Chromium.

python -m bench.page             measure
python -m bench.page --pictures  remake docs/images/
"""

import argparse
import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

from aiohttp import web

from companion.inputs import Health, Line
from tests.page.served import PHONE, TABLET, Box, Screen, chromium
from tests.sound_card import wait_for

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOUTS = 48
IDLE_S = 10

# It notes the time once the frame that holds a change has been drawn.
WATCH = """selector => {
  window.drawn = [];
  const note = () => requestAnimationFrame(() => setTimeout(() => drawn.push(Date.now())));
  const changes = {subtree: true, childList: true, characterData: true};
  new MutationObserver(note).observe(document.querySelector(selector), changes);
}"""
BARE_PAGE = """<p>0</p><script>
new WebSocket(`ws://${location.host}/s`).onmessage = event => document.querySelector("p").textContent = event.data;
</script>"""
MEMORY = """
import re, companion.play.live
resident = lambda: int(re.search(r"VmRSS:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
before = resident()
import companion.play.page
print(before, resident())
"""


class Bare:
    """The baseline: a server that only pushes a number to a page that only shows it."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._socket = web.WebSocketResponse()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.url = asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()

    async def _start(self) -> str:
        async def page(_: web.Request) -> web.Response:
            return web.Response(text=BARE_PAGE, content_type="text/html")

        async def socket(request: web.Request) -> web.WebSocketResponse:
            await self._socket.prepare(request)
            await self._socket.receive()
            return self._socket

        app = web.Application()
        app.add_routes([web.get("/", page), web.get("/s", socket)])
        runner = web.AppRunner(app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        return f"http://127.0.0.1:{runner.addresses[0][1]}/"

    def push(self, number: int) -> None:
        asyncio.run_coroutine_threadsafe(self._socket.send_str(str(number)), self._loop)


def delay_ms(screen: Screen, act, *given) -> float:
    screen.page.evaluate("drawn.length = 0")
    began = time.time() * 1000
    act(*given)
    screen.page.wait_for_timeout(650)  # until the star has landed
    # Playwright's own wait_for_function polls with eval, which the page forbids.
    return wait_for(lambda: screen.page.evaluate("drawn[0]")) - began


def idle_percent() -> float:
    began = time.process_time()
    time.sleep(IDLE_S)
    return (time.process_time() - began) / IDLE_S * 100


def compare(title: str, box: Box, table: Screen, bare: Bare, plain: Screen) -> None:
    ours, baseline = [], []
    for count in range(SHOUTS):
        ours.append(delay_ms(table, box.loop.put, Line(f"{('Blue', 'Green', 'Red')[count % 3]}, Front!")))
        baseline.append(delay_ms(plain, bare.push, count + 1))
    print(f"{title}: the ratio of medians is {statistics.median(ours) / statistics.median(baseline):.1f}")
    for name, delays in (("the table view", ours), ("a bare socket", baseline)):
        late = statistics.quantiles(delays, n=20)[-1]
        print(f"  {name}: median {statistics.median(delays):.1f} ms, 95% within {late:.0f} ms", flush=True)


def measure(browser, home: Path) -> None:
    with closing(Box(journal=home / "journal", started=True)) as box:
        alone = idle_percent()
        bare = Bare()
        table, plain = (Screen(browser, url, real_time=True) for url in (box.url, bare.url))
        table.page.locator(".team").wait_for()
        table.page.evaluate(WATCH, ".team")
        plain.page.evaluate(WATCH, "p")
        compare("one page open", box, table, bare, plain)
        for seat in ("Red", "Blue", "Green"):
            Screen(browser, box.url, PHONE, real_time=True).sit(seat)
        watched = idle_percent()
        compare("three seats drawn on the same cores", box, table, bare, plain)
    print(f"the loop and the server between shouts: {alone:.1f}% of a core with no page open, {watched:.1f}% with four")
    before, after = map(float, subprocess.check_output([sys.executable, "-c", MEMORY]).split())
    print(f"memory after imports: {before:.0f} MB without the page, {after:.0f} MB with it")
    print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def pictures(browser) -> None:
    IMAGES.mkdir(exist_ok=True)
    with closing(Box(started=True)) as box:
        for part in ("microphone", "recognizer"):
            box.loop.put(Health(part))
        table = Screen(browser, box.url, TABLET, scale=0.8)
        box.play("Enemy", "Cheat", "Blue Front", "Goal", "green: Point", "Green Front", "Goal", "Enemy", "Blue Front")
        box.skip(462)
        box.play("Sensei, time", "Goal")
        table.page.get_by_text("22:1").wait_for()
        table.page.screenshot(path=IMAGES / "table.png", animations="disabled")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pictures", action="store_true")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["COMPANION_HOME"] = home
        pictures(browser) if wanted.pictures else measure(browser, Path(home))


if __name__ == "__main__":
    main()
