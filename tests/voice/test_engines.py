import io
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import pyttsx3
import soundfile

from companion.disk import paths
from companion.voice import engines, renderer


class MacDriver:
    """pyttsx3's driver for macOS, as its source reads: the loop begins by declaring the driver idle."""

    def __init__(self, proxy):
        self._proxy, self._speaking, self._looping = proxy, None, False

    def save_to_file(self, text, filename):
        self._proxy.setBusy(True)
        self._speaking = Path(filename), text
        Path(filename).touch()

    def startLoop(self):  # noqa: N802
        self._looping = True
        self._proxy.setBusy(False)
        while self._looping:
            path, text = self._speaking
            path.write_text(text)
            self._proxy.notify("finished-utterance", completed=True)
            self._proxy.setBusy(False)

    def endLoop(self):  # noqa: N802
        self._looping = False

    def stop(self):
        self._speaking = None

    def setProperty(self, name, value):  # noqa: N802
        pass


def test_on_macos_every_sentence_is_rendered_and_not_only_the_first(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyttsx3.drivers.nsss", SimpleNamespace(buildDriver=MacDriver))
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("nsss", debug=True))
    monkeypatch.setattr(engines, "sys", SimpleNamespace(platform="darwin"))
    files = []
    with pytest.raises(StopIteration):
        engines.plain(SimpleNamespace(receive=iter(["Red.", "Blue.", "Green."]).__next__, send=files.append))
    assert files == [b"Red.", b"Blue.", b"Green."]


def test_a_sentence_that_comes_out_silent_is_a_fault_and_is_not_kept(monkeypatch, tmp_path):
    silence = io.BytesIO()
    soundfile.write(silence, np.zeros(0), 22050, format="AIFF")
    child = SimpleNamespace(send=len, receive=lambda _: silence.getvalue(), kill=lambda: None)
    monkeypatch.setattr(renderer, "Child", lambda *_: child)
    monkeypatch.setattr(paths, "cache", lambda: tmp_path)
    reports = []
    voice = renderer.Renderer(renderer.plain_engine(), reports.append)
    rendering = voice.render("Red.")
    voice.start()
    assert rendering.result(5) is None
    voice.close()
    assert "only silence" in reports[0].cure
    assert not list(tmp_path.rglob("*.clip"))
