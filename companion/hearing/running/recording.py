"""Hears a sound file as live play hears a microphone, but as fast as it can."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

import numpy as np

from companion.errors import UserError
from companion.expectations import ShoutUpdate
from companion.grammar.attention import Attention
from companion.hearing.running.messages import Feed
from companion.hearing.running.recognizer import LOAD_S, Recognizer, cannot_hear, suspect
from companion.hearing.running.recorder import Facts, Recorder
from companion.hearing.signal.buffer import Sound
from companion.hearing.signal.sound_file import SoundFile
from companion.inputs import Command, Input
from companion.native.child import ChildError

_BLOCK_S = 0.48
_AFTERWARDS = 3  # blocks of silence after the end, so that a last word is decided


class Recording:
    def __init__(
        self,
        path: Path,
        model: Path | None,
        record_to: Path | None = None,
        facts: Facts = dict,
        whisper: Path | None = None,
    ) -> None:
        self._model = model
        self._updates: list[ShoutUpdate] = []
        self._after_gap = False
        self.length_s = 0.0
        """How much of the file has been read."""
        with ExitStack() as parts:
            self._file = parts.enter_context(SoundFile(path))
            self._recorder = parts.enter_context(closing(Recorder(record_to, facts))) if record_to else None
            self._recognizer = Recognizer(model, recording=bool(record_to), patience_s=LOAD_S, whisper=whisper)
            parts.callback(self._recognizer.close)
            self._parts = parts.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._parts.close()

    def correct(self, command: Command, updates: Sequence[ShoutUpdate] = ()) -> None:
        self._updates += updates
        if self._recorder:
            self._recorder.correct(command, updates)

    def go_on_with(self, path: Path) -> None:
        """Make another file the one to listen to. The voices stay learned."""
        self._file.close()
        self._file = self._parts.enter_context(SoundFile(path))
        self._after_gap = True

    def listen(self, attention: Callable[[], Attention]) -> Iterator[tuple[float, list[Command]]]:
        """How many seconds have been taken in, and the commands decided just then."""
        for seconds, inputs in self.inputs(attention):
            yield seconds, [each for each in inputs if isinstance(each, Command)]

    def inputs(self, attention: Callable[[], Attention]) -> Iterator[tuple[float, list[Input]]]:
        """The same, with free speech and all else that the table should know."""
        seconds = self.length_s = 0.0
        for sound, is_padding in self._sounds():
            self.length_s += 0 if is_padding else sound.seconds
            if attention().muted:
                self._after_gap = True
                if not is_padding:
                    yield (seconds := seconds + sound.seconds), []
                continue
            request = Feed(sound, updates=self._updates, after_gap=self._after_gap)
            self._updates, self._after_gap = [], False
            try:
                for reply in self._recognizer.ask(request, attention):
                    seconds += reply.taken_s
                    if reply.lost_words:
                        print(*cannot_hear(reply.lost_words), file=sys.stderr)
                    if self._recorder:
                        self._recorder.write(reply)
                    if reply.caught or reply.told or not is_padding:
                        yield round(seconds, 3), [*(caught.command for caught in reply.caught), *reply.told]
            except ChildError as error:
                raise UserError(f"The recognizer stopped ({error}). {suspect(self._model)}") from None

    def _sounds(self) -> Iterator[tuple[Sound, bool]]:
        rate = self._file.rate
        size, frames = round(rate * _BLOCK_S), 0
        for samples in self._file.blocks(size):
            yield Sound(samples, rate, frames / rate), False
            frames += len(samples)
        for block in range(_AFTERWARDS):
            yield Sound(np.zeros((size, self._file.channels), np.float32), rate, (frames + block * size) / rate), True
