"""Debian's Firefox, driven over WebDriver BiDi, as Playwright drives only its own build."""

import json
import shutil
import subprocess
from contextlib import closing, contextmanager
from itertools import count

from tests.page.client import WebSocket
from tests.sound_card import wait_for

PATIENCE_S = 60
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
ONE_PROCESS = {"fission.autostart": False, "dom.ipc.processCount": 1, "dom.ipc.processPrelaunch.enabled": False}
# The middle of the button with this name, once nothing covers it.
MIDDLE = """name => {
  const named = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim() === name;
  const button = [...(document.querySelector("dialog") ?? document).querySelectorAll("button")].find(named);
  if (!button) return null;
  button.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = button.getBoundingClientRect();
  const middle = {x: Math.round(x + width / 2), y: Math.round(y + height / 2)};
  return button.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}"""


@contextmanager
def firefox(profile):
    path = shutil.which("firefox-esr")
    assert path, "firefox-esr is not on PATH. script/test installs it."
    settings = (OFFLINE | ONE_PROCESS).items()
    (profile / "user.js").write_text("".join(f'user_pref("{name}", {json.dumps(to)});\n' for name, to in settings))
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, env={"HOME": str(profile), "PATH": "/usr/bin:/bin"}, **quiet) as process:
        try:
            note = profile / "WebDriverBiDiServer.json"
            port = json.loads(wait_for(lambda: note.exists() and note.read_text(), PATIENCE_S))["ws_port"]
            with closing(WebSocket(f"ws://127.0.0.1:{port}/session", PATIENCE_S)) as socket:
                yield Tab(socket)
        finally:
            process.kill()


class Tab:
    def __init__(self, socket):
        self.errors = []
        self._socket, self._numbers = socket, count()
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._context = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := self._socket.receive()).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url, size):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")
        self._call("browsingContext.setViewport", context=self._context, viewport=size)

    def run(self, function, *given):
        code = f"JSON.stringify(({function})(...{json.dumps(given)}))"
        answer = self._call("script.evaluate", expression=code, target={"context": self._context}, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def shows(self, selector, text):
        read = "selector => document.querySelector(selector)?.textContent ?? ''"
        wait_for(lambda: text in self.run(read, selector), PATIENCE_S)

    def tap(self, *names):
        for name in names:
            middle = wait_for(lambda name=name: self.run(MIDDLE, name), PATIENCE_S)
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            finger = {"type": "pointer", "id": "finger", "actions": [{"type": "pointerMove", **middle}, *press]}
            self._call("input.performActions", context=self._context, actions=[finger])
