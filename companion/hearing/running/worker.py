"""The recognizer's process."""

import time
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from companion.errors import UserError
from companion.grammar.attention import Attention
from companion.hearing.running.listener import BLOCK, Listener
from companion.hearing.running.messages import Feed, Refusal, Reply
from companion.hearing.signal.buffer import FPS, RATE
from companion.hearing.signal.declip import Declipper
from companion.hearing.signal.decoder import Model
from companion.hearing.signal.echo import Echo
from companion.hearing.signal.intake import Intake
from companion.hearing.whisper.background import WhisperThread
from companion.hearing.whisper.model import without_whisper
from companion.native.child import Parent


def serve(
    parent: Parent, folder: Path | None, recording: bool, whisper_folder: Path | None = None, live: bool = False
) -> None:
    try:
        whisper = WhisperThread(whisper_folder, live=live) if whisper_folder else None
        worker = Worker(Model(folder) if folder else None, recording, whisper, live=live)
        while True:
            parent.send(worker.answer(parent.receive()))
    except UserError as error:
        parent.send(Refusal(str(error)))


class Worker:
    """The first request must bring an attention."""

    listener: Listener

    def __init__(
        self, model: Model | None, recording: bool = False, whisper: WhisperThread | None = None, *, live: bool = False
    ) -> None:
        self._model, self._recording, self._whisper, self._live = model, recording, whisper, live
        self._saying, self._heard_until_s = "", 0.0
        self._whisper_fault: str | None = None
        self._attention: Attention | None = None
        self._intake = Intake()
        self._declipper = Declipper()
        self._echo = Echo()
        self._waiting = np.zeros(0, np.float32)

    def answer(self, request: Feed) -> Reply:
        reply = Reply()
        if request.attention:
            reply.lost_words = self._attend(request.attention)
        for update in request.updates:
            self.listener.shouts.speakers.update(update)
        if request.after_gap:
            self._waiting = self._waiting[:0]
            self.listener.audio.reset_floor()
            self.listener.interrupt()
        if sound := request.sound:
            self._saying, self._heard_until_s = request.saying, sound.at + sound.seconds
            self._echo.set_clock(sound.at, len(self._waiting))
            self._waiting = np.concatenate([self._waiting, self._intake.take(sound.samples, sound.rate)])
        for played in request.played:
            self._echo.play(played)
        taken = 0
        while len(self._waiting) - taken >= BLOCK and not (reply.caught or reply.told):
            cleaned = self._echo.clean(self._declipper.restore(self._waiting[taken : taken + BLOCK]))
            if self._echo.has_leaked():
                self.listener.interrupt(by_echo=True)
            if self._live:
                behind_s = time.monotonic() - self._heard_until_s + (len(self._waiting) - taken) / RATE
                self.listener.shouts.lag = round(behind_s * FPS)
            reply.caught = self.listener.step(cleaned, self._saying)
            reply.told, self.listener.told = [*self.listener.told], []
            taken += BLOCK
        if self._whisper and (fault := self._whisper.fault) and not self._whisper_fault:
            self._whisper_fault = fault
            reply.told.append(without_whisper(fault))
        if self._recording:
            reply.pcm = (np.clip(self._waiting[:taken], -1, 1) * 32767).astype("<i2").tobytes()
        self._waiting = self._waiting[taken:]
        reply.taken_s, reply.left_s, reply.more = taken / RATE, len(self._waiting) / RATE, len(self._waiting) >= BLOCK
        return reply

    def _attend(self, attention: Attention) -> list[str] | None:
        is_new = attention.grammar is not None and not (
            self._attention and attention.grammar is self._attention.grammar
        )
        if self._attention is None:
            self.listener = Listener(self._model, attention, self._whisper)
        else:
            attention = attention if is_new else replace(attention, grammar=self._attention.grammar)
            self.listener.attend(attention)
        self._attention = attention
        return self.listener.lost_words if is_new else None
