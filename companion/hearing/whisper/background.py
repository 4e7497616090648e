"""Whisper on a thread of its own, so that the listening goes on while it thinks."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import soundfile
import soxr

from companion.hearing.signal.buffer import RATE, Floats
from companion.native.child import Parent

if TYPE_CHECKING:
    from companion.hearing.whisper.transcriber import Transcriber

TOO_SLOW_S = 5.0
"""A box that takes longer than this over a short request does without."""
_TRIALS = 2  # the first may meet the rush of a start
_SAMPLE, _SAMPLE_S = Path(__file__).parents[2] / "demo" / "exam.opus", (13.0, 16.5)


class WhisperThread:
    """A `live` one loads and times the model at once. Any other waits until it is needed, and takes its time."""

    def __init__(self, folder: Path, *, live: bool = False) -> None:
        self._folder, self._live = folder, live
        self._thread = ThreadPoolExecutor(1, "whisper")
        self.fault: str | None = None
        """Why it is of no use, with the cure."""
        self._trial = self._thread.submit(self._try_out) if live else None

    def write(self, samples: Floats, prompt: str) -> Future[list[str] | None]:
        """It ends in None if there is a fault. In a replay it has ended already, so a slow machine hears the same."""
        writing = self._thread.submit(self._write, samples.copy(), prompt)
        if not self._live:
            writing.result()
        return writing

    def model(self) -> "Transcriber | None":
        """For short work on the caller's thread. None while a live one is being tried out, and after a fault."""
        if self.fault or (self._trial and not self._trial.done()):
            return None
        try:
            return self._transcriber
        except Exception as error:
            self._fail(error)
            return None

    def time_a_request(self) -> float:
        """The seconds that a few spoken words take."""
        rate = soundfile.info(_SAMPLE).samplerate
        start, stop = (round(seconds * rate) for seconds in _SAMPLE_S)
        samples = soxr.resample(soundfile.read(_SAMPLE, start=start, stop=stop, dtype="float32")[0], rate, RATE)
        transcriber, began = self._transcriber, time.monotonic()
        transcriber.transcribe(samples)
        return time.monotonic() - began

    @cached_property
    def _transcriber(self) -> "Transcriber":
        from companion.hearing.whisper.transcriber import Transcriber

        return Transcriber(self._folder)

    def _try_out(self) -> None:
        try:
            if all(self.time_a_request() > TOO_SLOW_S for _ in range(_TRIALS)):
                self.fault = (
                    f"This box takes over {TOO_SLOW_S:g} s to write down a request. `companion doctor` times it."
                )
                del self._transcriber
        except Exception as error:  # native code has errors of its own
            self._fail(error)

    def _write(self, samples: Floats, prompt: str) -> list[str] | None:
        try:
            return None if self.fault else self._transcriber.transcripts(samples, prompt)
        except Exception as error:
            self._fail(error)
            return None

    def _fail(self, error: Exception) -> None:
        self.fault = f"The free-speech model does not work ({error}). Delete {self._folder}, and run: companion models"


def send_timing(parent: Parent, folder: Path) -> None:
    """For the doctor's child process."""
    whisper = WhisperThread(folder)
    parent.send(min(whisper.time_a_request() for _ in range(_TRIALS)))
