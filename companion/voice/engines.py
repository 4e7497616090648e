"""The renderers' child processes. Each answers a sentence with the bytes of a sound file."""

import contextlib
import io
import os
import sys
import tempfile
import threading
import time
import wave
from collections.abc import Iterator
from pathlib import Path

from companion.native.child import Parent

WORDS_A_MINUTE = 170


def plain(parent: Parent) -> None:
    """The system's own voice, through pyttsx3, which is reliable only for one phrase at a time, written to a file."""
    import pyttsx3

    engine = pyttsx3.init()
    engine.setProperty("rate", WORDS_A_MINUTE)
    if sys.platform == "linux":
        engine.setProperty("voice", "gmw/en-US")
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    while True:
        sentence = parent.receive()
        finished.clear()
        with _scratch_file() as path:
            if sys.platform == "darwin":
                # As on the first run, so that the sentence waits for the loop, whose start would cut it off.
                engine.proxy.setBusy(True)
            engine.save_to_file(sentence, str(path))
            engine.runAndWait()
            if sys.platform == "linux" and not finished.is_set():  # espeak's first run returns early
                finished.wait()
                time.sleep(0.02)  # and its thread still has the engine's loop to end
            parent.send(path.read_bytes())


def natural(parent: Parent, model: str) -> None:
    """A Piper voice."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import
    if sys.platform != "win32":
        os.nice(10)  # it fills every core, and hearing matters more
    import onnxruntime
    from piper import PiperVoice

    onnxruntime.disable_telemetry_events()
    voice = PiperVoice.load(model)
    while True:
        sentence, file = parent.receive(), io.BytesIO()
        with wave.open(file, "wb") as sound:
            voice.synthesize_wav(sentence, sound)
        parent.send(file.getvalue())


@contextlib.contextmanager
def _scratch_file() -> Iterator[Path]:
    if sys.platform == "linux":
        # In memory: it works when the disk is full or read-only, and a kill leaves nothing behind.
        with os.fdopen(os.memfd_create("sentence")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Path(folder, "sentence.wav")
