"""Live hearing: the microphone, and a recognizer that is replaced whenever it fails."""

import math
import queue
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from companion.errors import UserError
from companion.expectations import ShoutUpdate
from companion.grammar.attention import Attention
from companion.hearing.running.messages import Feed, Reply
from companion.hearing.running.microphone import Microphone
from companion.hearing.running.own_speech import SpokenSentences
from companion.hearing.running.recognizer import Recognizer, cannot_hear, suspect
from companion.hearing.running.recorder import Facts, Recorder
from companion.hearing.running.sound_queue import SoundQueue
from companion.hearing.signal.buffer import Floats, Sound
from companion.inputs import Command, Health, HealthTracker, Input
from companion.native.child import ChildError

HUNG_S = 8.0
"""No answer for this long is a hang. Dictation on a Pi is the slowest honest work."""
LATE_SHOUT_S, LATE_COMMAND_S = 2.0, 6.0
"""What is decided this long after its sound arrived is not acted on."""
FIRST_RETRY_S, LAST_RETRY_S = 0.2, 30.0
STEADY_S = 10.0
"""A recognizer that fails again within this time has not recovered. Nor has one that drops sound again."""
_METER_DB = 60


class LiveHearing:
    """No method blocks, and any thread may call them."""

    def __init__(
        self,
        model: Path | None,
        put: Callable[[Input], None],
        *,
        microphone: str | None,
        record_to: Path | None = None,
        facts: Facts = dict,
        whisper: Path | None = None,
    ) -> None:
        self._model, self._whisper, self._put = model, whisper, put
        self._recorder = Recorder(record_to, facts) if record_to else None
        self._microphone = Microphone(microphone, self.hear, put)
        self._backlog = SoundQueue()
        self.spoken = SpokenSentences()
        self._corrections: queue.Queue[tuple[Command, Sequence[ShoutUpdate]]] = queue.Queue()
        self._attention: Attention | None = None
        self._attending, self._closed = threading.Event(), threading.Event()
        self._outdated = threading.Event()
        self._thread = threading.Thread(target=self._keep, name="recognizer", daemon=True)
        self._health = HealthTracker()
        self._lost_words: set[str] = set()
        self._level, self._level_at = 0.0, 0.0
        self._dropped_at = self._worked_until = -math.inf
        self.recognizer: Recognizer | None = None

    def start(self) -> None:
        self._thread.start()
        self._microphone.start()

    def close(self) -> None:
        self._closed.set()
        self._attending.set()
        self._microphone.close()
        if self.recognizer:
            self.recognizer.close()
        if self._thread.is_alive():
            self._thread.join(2)
        self._record(None)
        if self._recorder:
            self._recorder.close()

    @property
    def level(self) -> float:
        """From 0 to 1, for a meter."""
        return max(0.0, self._level - (time.monotonic() - self._level_at))

    def use_models(self, model: Path | None, whisper: Path | None) -> None:
        """Replace the recognizer with one that has these models."""
        self._model, self._whisper = model, whisper
        self._outdated.set()

    def attend(self, attention: Attention) -> None:
        self._attention = attention
        self._attending.set()
        if attention.muted:
            self._backlog.forget()

    def correct(self, command: Command, updates: Sequence[ShoutUpdate] = ()) -> None:
        self._backlog.update(updates)
        if self._recorder:
            self._corrections.put((command, updates))

    def playing(self, samples: Floats, rate: int, at_monotonic: float) -> None:
        """The next block that the speaker plays, and when it does."""
        self._backlog.play(Sound(samples.copy(), rate, at_monotonic))

    def hear(self, samples: Floats, rate: int, at_monotonic: float) -> None:
        """The microphone's next block."""
        if self._attention and not self._attention.muted and len(samples):
            swing = float((samples.max(0) - samples.min(0)).max()) / 2
            now = min(1.0, 1 + 20 * math.log10(swing) / _METER_DB) if swing > 0 else 0.0
            self._level, self._level_at = max(self.level, now), time.monotonic()
            self._backlog.hear(Sound(samples, rate, at_monotonic))

    def _keep(self) -> None:
        self._attending.wait()
        failures = 0
        while not self._closed.is_set():
            began = time.monotonic()
            self._outdated.clear()
            try:
                self.recognizer = Recognizer(
                    self._model, recording=bool(self._recorder), patience_s=HUNG_S, whisper=self._whisper, live=True
                )
                self._listen(self.recognizer, on_trial=failures > 1)
            except UserError as error:
                self._report("recognizer", "I cannot listen for this game's words.", str(error))
            except Exception as error:  # whatever it was, the thread must outlive it
                detail = error if isinstance(error, ChildError) else repr(error)
                cure = f"It is being restarted ({detail}). If that fails: {suspect(self._model)}"
                self._report("recognizer", "My hearing has stopped.", cure)
            if self.recognizer:
                self.recognizer.close()
            recovered = self._worked_until - began > STEADY_S or self._outdated.is_set()
            failures = 1 if recovered else failures + 1
            self._closed.wait(min(FIRST_RETRY_S * 3 ** min(failures - 1, 9), LAST_RETRY_S))

    def _listen(self, recognizer: Recognizer, *, on_trial: bool) -> None:
        """One that keeps failing is `on_trial`: it must work for a while before that is announced."""
        self._ask(recognizer, Feed())
        self._backlog.forget()
        trusted_at = time.monotonic() + STEADY_S * on_trial
        while not (self._closed.is_set() or self._outdated.is_set()):
            self._worked_until = now = time.monotonic()
            if now >= trusted_at:
                self._report("recognizer", None)
            request, dropped = self._backlog.take(0.25)
            request.saying = self.spoken.during(request.sound) if request.sound else ""
            if dropped:
                self._fall_behind()
            elif self._health.working("hearing") is False and now > self._dropped_at + STEADY_S:
                self._report("hearing", None)
            self._ask(recognizer, request)

    def _ask(self, recognizer: Recognizer, request: Feed) -> None:
        asked, backlog_s = time.monotonic(), request.sound.seconds if request.sound else 0.0
        for reply in recognizer.ask(request, self._attended):
            late_s = time.monotonic() - asked + min(reply.left_s, backlog_s)
            if words := sorted(set(reply.lost_words or ()) - self._lost_words):
                self._lost_words.update(words)
                self._put(Health(f"name {words[0]}", *cannot_hear(words), optional=True))
            if self._attended().muted:
                continue
            self._record(reply)
            for caught in reply.caught:
                if late_s > (LATE_SHOUT_S if caught.is_shout else LATE_COMMAND_S):
                    self._fall_behind()
                else:
                    self._put(replace(caught.command, age_s=caught.command.age_s + late_s))
            for told in reply.told:
                self._put(told)

    def _attended(self) -> Attention:
        assert self._attention
        return self._attention

    def _fall_behind(self) -> None:
        self._dropped_at = time.monotonic()
        cure = "Old sound was dropped. Close other programs, and check that the box is not too hot."
        self._report("hearing", "I fell behind, and may have missed a call.", cure)

    def _record(self, reply: Reply | None) -> None:
        if (recorder := self._recorder) is None:
            return
        try:
            while not self._corrections.empty():
                recorder.correct(*self._corrections.get())
            if reply:
                recorder.write(reply)
        except OSError as error:
            self._recorder = None
            recorder.close()
            self._report("recording", "The recording has stopped.", f"{recorder.path}: {error.strerror}.")

    def _report(self, part: str, fault: str | None, cure: str = "") -> None:
        if not self._closed.is_set() and self._health.note(health := Health(part, fault, cure)):
            self._put(health)
