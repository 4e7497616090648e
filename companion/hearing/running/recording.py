"""Hears a sound file as live play hears a microphone, but as fast as it can."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

import numpy as np
import soundfile

from companion.errors import UserError
from companion.expectations import Mend
from companion.grammar.attention import Attention
from companion.hearing.running.messages import Feed, Sound
from companion.hearing.running.model import BY_HAND
from companion.hearing.running.recognizer import LOAD_S, Recognizer, cannot_hear
from companion.hearing.running.recorder import Facts, Recorder
from companion.inputs import Command
from companion.native.child import ChildError

_BLOCK_S = 0.48
_AFTERWARDS = 3  # blocks of silence after the end, so that a last word is decided
_FORMATS = "Give a WAV, FLAC, Ogg, Opus or MP3 recording, or a .txt script."


class Recording:
    def __init__(self, path: Path, model: Path, record_to: Path | None = None, facts: Facts = dict) -> None:
        self._path, self._model = path, model
        self._mends: list[Mend] = []
        self._after_gap = False
        self.length_s = 0.0
        """How much of the file has been read."""
        with ExitStack() as parts:
            self._file = parts.enter_context(_open(path))
            self._recorder = parts.enter_context(closing(Recorder(record_to, facts))) if record_to else None
            self._recognizer = Recognizer(model, recording=bool(record_to), patience_s=LOAD_S)
            parts.callback(self._recognizer.close)
            self._parts = parts.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._parts.close()

    def correct(self, command: Command, mends: Sequence[Mend] = ()) -> None:
        self._mends += mends
        if self._recorder:
            self._recorder.correct(command, mends)

    def go_on_with(self, path: Path) -> None:
        """Make another file the one to listen to. The voices stay learned."""
        self._file.close()
        self._path, self._file = path, self._parts.enter_context(_open(path))
        self._after_gap = True

    def listen(self, attention: Callable[[], Attention]) -> Iterator[tuple[float, list[Command]]]:
        """How many seconds have been taken in, and the commands decided just then."""
        seconds = self.length_s = 0.0
        for sound, is_padding in self._sounds():
            self.length_s += 0 if is_padding else sound.seconds
            if attention().muted:
                self._after_gap = True
                if not is_padding:
                    yield (seconds := seconds + sound.seconds), []
                continue
            request = Feed(sound, mends=self._mends, after_gap=self._after_gap)
            self._mends, self._after_gap = [], False
            try:
                for reply in self._recognizer.ask(request, attention):
                    seconds += reply.taken_s
                    if reply.lost_words:
                        print(*cannot_hear(reply.lost_words), file=sys.stderr)
                    if self._recorder:
                        self._recorder.write(reply)
                    if reply.caught or not is_padding:
                        yield round(seconds, 3), [caught.command for caught in reply.caught]
            except ChildError as error:
                raise UserError(
                    f"{self._model}: the recognizer stopped, so the model may be damaged ({error}). {BY_HAND}"
                ) from None

    def _sounds(self) -> Iterator[tuple[Sound, bool]]:
        rate = self._file.samplerate
        size, frames = round(rate * _BLOCK_S), 0
        try:
            while len(samples := self._file.read(size, "float32", always_2d=True)):
                yield Sound(samples, rate, frames / rate), False
                frames += len(samples)
        except soundfile.SoundFileError:
            raise UserError(f"{self._path}: it is damaged after {frames / rate:.1f} s. Save it again.") from None
        if not frames:
            raise UserError(f"{self._path}: there is no sound in it. {_FORMATS}")
        for block in range(_AFTERWARDS):
            yield Sound(np.zeros((size, self._file.channels), np.float32), rate, (frames + block * size) / rate), True


def _open(path: Path) -> soundfile.SoundFile:
    try:
        with path.open("rb"):
            pass
        return soundfile.SoundFile(path)
    except OSError as error:
        raise UserError(f"{path}: it cannot be read ({error.strerror}). {_FORMATS}") from None
    except (soundfile.SoundFileError, TypeError):
        raise UserError(f"{path}: this is not a recording, or it is damaged. {_FORMATS}") from None
