import hashlib
import io
import tempfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from companion.disk import paths
from companion.disk.hub import NoModel
from companion.errors import UserError
from companion.hearing.running import model
from companion.hearing.running.model import find_model
from companion.hearing.signal import decoder
from tests.hearing.speech import MODEL

PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


def zipped(parts=PARTS):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for part in parts:
            archive.writestr(zipfile.ZipInfo(f"small/{part}"), "weights")
    return data.getvalue()


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    return tmp_path / "cache" / "models"


@pytest.fixture
def server(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            self.send_response(server.status)
            self.send_header("Content-Length", str(len(zipped())))
            self.end_headers()
            self.wfile.write(server.body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.body, server.requests = 200, zipped(), 0
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(model, "URL", f"http://127.0.0.1:{server.server_port}/model.zip")
        monkeypatch.setattr(model, "SHA256", hashlib.sha256(zipped()).hexdigest())
        yield server
        server.shutdown()


def test_it_is_fetched_once_with_progress_on_stderr(server, cache, capsys):
    assert find_model(None) == find_model(None) == cache / model.NAME
    assert server.requests == 1
    assert [path.name for path in cache.iterdir()] == [model.NAME]
    out, err = capsys.readouterr()
    assert (out, "100%" in err) == ("", True)


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [(403, zipped(), "answered 403"), (200, zipped()[::-1], "checksum"), (200, zipped()[:50], "connection broke")],
    ids=["refused", "altered", "cut short"],
)
def test_a_failed_download_leaves_nothing_and_says_what_to_do(server, cache, status, body, cause):
    server.status, server.body = status, body
    with pytest.raises(NoModel, match=f"{cause}.*--model") as error:
        find_model(None)
    assert "\n" not in str(error.value)
    assert not any(cache.iterdir())


def test_it_can_be_told_not_to_fetch(server):
    with pytest.raises(NoModel):
        find_model(None, fetch=False)
    assert server.requests == 0


def test_a_zip_and_the_folder_above_a_model_both_serve(tmp_path):
    (tmp_path / "model.zip").write_bytes(zipped())
    zipfile.ZipFile(tmp_path / "model.zip").extractall(tmp_path / "unzipped")
    assert (find_model(tmp_path / "model.zip") / PARTS[0]).read_text() == "weights"
    assert find_model(tmp_path / "unzipped") == tmp_path / "unzipped" / "small"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such"), (b"text", "neither"), (zipped()[:200], "neither"), (zipped(PARTS[:-1]), "Gr.fst is missing")],
    ids=["absent", "no zip", "cut short", "incomplete"],
)
def test_a_wrong_choice_is_an_error_and_not_a_missing_model(tmp_path, content, cause):
    if content:
        (tmp_path / "model.zip").write_bytes(content)
    with pytest.raises(UserError, match=f"model.zip: .*{cause}") as error:
        find_model(tmp_path / "model.zip")
    assert not isinstance(error.value, NoModel)


def test_vosk_is_given_no_path_that_it_could_not_open_on_windows(tmp_path, monkeypatch):
    def windows_model(path):
        assert path.isascii()
        return Path(path, "conf/model.conf").read_text(), Path(path, "am/final.mdl").exists()

    (tmp_path / "José").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "José"))
    monkeypatch.setattr(decoder.vosk, "Model", windows_model)
    before = Path.cwd()
    settings, has_parts = decoder.Model(MODEL).native
    assert ("--lattice-beam=7" in settings, has_parts, Path.cwd()) == (True, True, before)


def test_a_temporary_folder_that_cannot_be_written_is_done_without_or_else_named(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "a file"))
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "spare")
    assert decoder.Model(MODEL).knows("sensei")
    assert not list((tmp_path / "spare").iterdir())
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "a file")
    with pytest.raises(UserError, match=r"temporary folder .* can be written .*TMPDIR"):
        decoder.Model(MODEL)
