"""Vosk, used on one short stretch of sound at a time. Only the recognizer's child process imports this."""

import contextlib
import ctypes
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk

from companion.disk import paths
from companion.errors import UserError
from companion.hearing.signal.buffer import FPS, RATE, Floats

UNKNOWN = "[unk]"
_SETTINGS = {
    # Whole stretches are decoded at once, so big chunks cost no delay. The wide lattice keeps the runners-up.
    "model.conf": ("--frames-per-chunk=69", "--beam=11", "--lattice-beam=7", "--max-active=1000"),
    "mfcc.conf": ("--dither=0",),
}
_LEVEL = 2300  # of 32768. The model hears best near it, and scaling to it makes the microphone's gain irrelevant.
_HISS = np.random.default_rng(0).normal(0, 4, RATE).astype(np.float32)  # the model never met digital silence
_RENEW_AFTER = 200  # a recognizer's search graph grows with use


class Word(NamedTuple):
    text: str
    start: int
    end: int
    """In frames, from the start of the stretch."""


class Hypothesis(NamedTuple):
    """One sequence of words that a stretch of sound may hold."""

    words: tuple[Word, ...]
    score: float
    """A log likelihood. Scores of the same stretch can be compared, also between decoders."""

    @property
    def texts(self) -> list[str]:
        return [word.text for word in self.words]


class Model:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        # It is entered, and not named: on Windows Vosk cannot open a path with letters beyond ASCII.
        with contextlib.ExitStack() as cleanup, _inside(_mirror(folder.resolve(), cleanup)):
            self.native = vosk.Model(".")
        release_memory()

    def knows(self, word: str) -> bool:
        return bool(self.native.vosk_model_find_word(word) > 0)


class Decoder:
    """Reads sound as words of `phrases`, in any order but best in theirs. Repeating a phrase makes it likelier.

    Without phrases it takes dictation, at ten times the cost.
    """

    def __init__(self, model: Model, phrases: Sequence[str] | None, hypotheses: int) -> None:
        self._model = model
        self._grammar = () if phrases is None else (json.dumps(list(phrases) or [UNKNOWN], ensure_ascii=False),)
        self._readings = hypotheses
        self._native: Any = None
        self._uses = 0
        self._seconds = 0.0

    def read(self, samples: Floats) -> list[Hypothesis]:
        """The best hypotheses, best first. There is always one, though it may have no words."""
        if self._uses % _RENEW_AFTER == 0:
            self._native = vosk.KaldiRecognizer(self._model.native, RATE, *self._grammar)
            self._native.SetWords(True)
            self._native.SetMaxAlternatives(self._readings)
            self._seconds = 0.0
            release_memory()
        self._uses += 1
        scaled = samples * (_LEVEL / max(float(samples.std()), 1e-6)) + np.resize(_HISS, len(samples))
        self._native.AcceptWaveform(np.clip(scaled, -32767, 32767).astype("<i2").tobytes())
        found = json.loads(self._native.FinalResult()).get("alternatives", [])
        # Vosk's clock runs on from one stretch to the next.
        began, self._seconds = self._seconds, self._seconds + len(samples) / RATE
        return [_hypothesis(alternative, began) for alternative in found] or [Hypothesis((), 0.0)]


def _hypothesis(alternative: dict[str, Any], began_s: float) -> Hypothesis:
    words = (
        Word(word["word"], round((word["start"] - began_s) * FPS), round((word["end"] - began_s) * FPS))
        for word in alternative.get("result", ())
    )
    return Hypothesis(tuple(words), alternative["confidence"])


def _mirror(folder: Path, cleanup: contextlib.ExitStack) -> Path:
    """Vosk takes settings only from the model's folder, so it gets a folder of links with our settings in it."""
    settings = {path.name: path.read_bytes() for path in (folder / "conf").iterdir() if path.is_file()}
    for name, lines in _SETTINGS.items():
        settings[name] += "\n".join(["", *lines, ""]).encode()
    for place in (None, paths.cache()):
        try:
            if place:
                place.mkdir(parents=True, exist_ok=True)
            private = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="sensei-model-", dir=place)))
            (private / "conf").mkdir()
            for name, text in settings.items():
                (private / "conf" / name).write_bytes(text)
            for part in ("am", "graph", "ivector"):
                _link(private / part, folder / part)
        except OSError as error:
            cause = error.strerror or "the disk may be full"
        else:
            return private
    raise UserError(
        f"The speech model cannot be loaded, because neither the temporary folder nor {paths.cache()} can be written "
        f"({cause}). Free some space, or set TMPDIR to a folder that can."
    )


@contextlib.contextmanager
def _inside(folder: Path) -> Iterator[None]:
    """Unlike `contextlib.chdir`, it bears a working directory that is gone or closed to this user."""
    before = folder.parent
    with contextlib.suppress(OSError):
        before = Path.cwd() if os.access(Path.cwd(), os.X_OK) else before
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)


def _link(link: Path, folder: Path) -> None:
    if folder.is_dir():
        try:
            link.symlink_to(folder, target_is_directory=True)
        except OSError:  # Windows allows links only in developer mode
            shutil.copytree(folder, link)


def release_memory() -> None:
    """Hand back what Vosk has freed. glibc would keep it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
