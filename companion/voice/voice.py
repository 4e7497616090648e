"""The output that speaks and sounds tones."""

import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from companion.cues import Say, Tone
from companion.events import Event, Scene
from companion.inputs import Input
from companion.voice.backlog import Backlog, Speech
from companion.voice.clips import Clip
from companion.voice.pronounce import sentences
from companion.voice.renderer import Renderer, natural_engine, plain_engine
from companion.voice.speaker import OnPlay, Speaker

PIPER_TIMEOUT_S = 1.5
"""How long the table waits for the natural voice. Then the plain one speaks, and Piper's is kept for next time."""


class Voice:
    """`speaker` is a part of a device's name, or None for the likeliest one.

    `on_play(samples, rate, at)` gets each mono block of the mix, with the `time.monotonic()` at which it will sound.
    It runs on the speaker's own thread. `on_say` gets each sentence as it begins, and None when it has ended.
    """

    def __init__(
        self,
        put: Callable[[Input], None],
        *,
        speaker: str | None = None,
        piper_voice: Path | None = None,
        on_play: OnPlay | None = None,
        on_say: Callable[[str | None], None] = lambda sentence: None,
    ) -> None:
        self._put, self._on_say = put, on_say
        self._changed = threading.Condition()
        self._backlog = Backlog()
        self._closed = False
        self._speaker = Speaker(speaker, put, on_play, self._changed)
        self._renderers = [Renderer(plain_engine(), put)]
        """The best first."""
        if piper_voice:
            self._renderers.insert(0, Renderer(natural_engine(piper_voice), put))
        self._thread = threading.Thread(target=self._speak, name="speech", daemon=True)

    def start(self) -> None:
        self._speaker.start()
        for renderer in self._renderers:
            renderer.start()
        self._thread.start()

    def use_natural_voice(self, model: Path) -> None:
        """Switch to a Piper voice that was downloaded after the start."""
        renderer = Renderer(natural_engine(model), self._put)
        renderer.start()
        self._renderers = [renderer, *self._renderers]

    def close(self) -> None:
        """Fall silent at once. To finish speaking, `drain` first."""
        with self._changed:
            self._closed = True
            self._backlog.clear()
            self._changed.notify_all()
        self._speaker.close()
        for renderer in self._renderers:
            renderer.close()

    def show(self, event: Event, at: float) -> None:
        match event:
            case Tone():
                self._speaker.play_tone(event)
            case Scene():
                self._speaker.set_volume(event.volume)
            case Say() if pieces := sentences(event.text):
                with self._changed:
                    # With no speaker nothing is queued: it would be out of date by the time one is plugged in.
                    if not self._speaker.missing and not self._closed:
                        self._backlog.add(pieces, event.urgent, time.monotonic())
                        self._changed.notify_all()

    def prepare(self, texts: Iterable[str]) -> None:
        """Render these when there is nothing else to do, so that they are ready when they are said."""
        for sentence in dict.fromkeys(sentence for text in texts for sentence in sentences(text)):
            self._renderers[0].prepare(sentence)

    def drain(self, timeout_s: float) -> bool:
        """Wait until all has sounded or been dropped. False if the time ran out first."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._backlog.first and not self._speaker.sounding, timeout_s)

    def _speak(self) -> None:
        while speech := self._await_turn():
            clip = self._render(speech)
            if clip and (opened := self._speaker.opened):
                self._sound(speech, clip, opened.rate)
            with self._changed:
                if self._backlog.first is speech:
                    speech.sentences.popleft()

    def _await_turn(self) -> Speech | None:
        with self._changed:
            while not self._closed:
                if self._speaker.missing:
                    self._backlog.clear()
                if not (speech := self._backlog.next(time.monotonic())):
                    self._changed.notify_all()  # for `drain`
                elif self._speaker.opened:
                    return speech
                self._changed.wait()
            return None

    def _render(self, speech: Speech) -> Clip | None:
        """The sound of its first sentence. None if no engine can make it, or if another speech now comes first."""
        for renderer in self._renderers:
            rendering = renderer.render(speech.sentences[0])
            rendering.add_done_callback(self._wake)
            timeout_s = None if renderer is self._renderers[-1] else 0 if speech.urgent else PIPER_TIMEOUT_S
            self._wait(speech, rendering.done, timeout_s)
            if self._backlog.first is not speech:
                break
            if rendering.done() and (clip := rendering.result()):
                return clip
        return None

    def _sound(self, speech: Speech, clip: Clip, rate: int) -> None:
        samples = clip.at_rate(rate)
        with self._changed:
            if self._backlog.first is not speech:
                return
            speech.begun = True
            self._on_say(speech.sentences[0])
            number = self._speaker.play(samples)
        if len(speech.sentences) > 1:
            self._renderers[0].render(speech.sentences[1])  # into the cache, while this one sounds
        self._wait(speech, lambda: number not in self._speaker.sounding)
        if number in self._speaker.sounding:
            self._speaker.cut(number)
        self._on_say(None)

    def _wait(self, speech: Speech, done: Callable[[], bool], timeout_s: float | None = None) -> None:
        """Wait for something, but only while it is this speech's turn."""
        with self._changed:
            self._changed.wait_for(lambda: done() or self._backlog.first is not speech, timeout_s)

    def _wake(self, _: object) -> None:
        with self._changed:
            self._changed.notify_all()
