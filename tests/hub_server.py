"""A model hub on loopback, which serves one body for every file and can misbehave."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from companion.disk import paths


class HubServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.body, self.status = b"", 200
        self.revisions = None
        """The only ones that it has, as on a mirror. None is all of them."""
        self.breaks_after = None
        """Bytes. Then the connection breaks, and every later request gets a 404."""
        self.open = threading.Event()
        """While this is clear, downloads stall."""
        self.open.set()
        self.downloads = []
        """The path and first byte of each."""

    def publish(self, model, body, monkeypatch):
        self.body = body
        for file in model.files:
            monkeypatch.setitem(model.files, file, hashlib.sha256(body).hexdigest())


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server
        revision = self.path.partition("/resolve/")[2].partition("/")[0]
        status = hub.status if hub.revisions is None or revision in hub.revisions else 404
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        body = hub.body[start:] if status == 200 else b""
        self.send_response(206 if start and status == 200 else status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return start, body

    def do_GET(self):
        hub = self.server
        hub.open.wait()
        start, body = self.do_HEAD()
        hub.downloads.append((self.path, start))
        if hub.breaks_after is not None:
            hub.status = 404
        self.wfile.write(body[: hub.breaks_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub_server(monkeypatch, tmp_path):
    """This process, with an empty cache, and any that it starts fetch from it."""
    from huggingface_hub import constants

    with HubServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)  # the library reads them on import
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
        yield server
        server.open.set()
        server.shutdown()
