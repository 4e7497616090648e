"""The page's requests and socket without a browser, for what a browser would never send."""

import asyncio
import json
import threading
from contextlib import closing
from http.client import HTTPConnection

import aiohttp

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def fetch(box, path, body=None, headers=None):
    with closing(HTTPConnection("127.0.0.1", box.port, timeout=10)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


class WebSocket:
    """Its event loop has a thread of its own, as Playwright keeps one running on the test's."""

    def __init__(self, url, patience_s=15):
        self._patience_s = patience_s
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._open(url))

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(self._patience_s)

    async def _open(self, url):
        self._session = aiohttp.ClientSession()
        self._socket = await self._session.ws_connect(url)

    def receive(self):
        """The next message. A closing has the type "closed"."""
        message = self._run(self._socket.receive())
        return json.loads(message.data) if message.type is aiohttp.WSMsgType.TEXT else {"type": "closed"}

    def send(self, text):
        self._run(self._socket.send_str(text))

    def close(self):
        self._run(self._session.close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class Client(WebSocket):
    def __init__(self, url, seat_key=""):
        super().__init__(f"{url}socket?seat={seat_key}")
        self.frame = None
        self.until(lambda frame: True)

    def receive(self):
        found = super().receive()
        if found["type"] == "frame":
            self.frame = found
        return found

    def reply(self):
        while (message := self.receive())["type"] not in ("reply", "closed"):
            pass
        return message

    def ask(self, kind, **fields):
        self.send(json.dumps({"type": kind, **fields}))
        return self.reply()

    def tell(self, line):
        """Its refusal, if any."""
        return self.ask("tell", line=line).get("refusal")

    def sit(self, seat):
        self.key = self.ask("claim", seat=seat)["key"]
        self.until(lambda frame: frame["seat"] == seat)
        return self

    def until(self, condition):
        while self.frame is None or not condition(self.frame):
            assert self.receive()["type"] != "closed"
        return self.frame
