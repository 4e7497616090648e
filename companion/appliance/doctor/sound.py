"""The speaker, the microphone, and the echo between them, through the same parts as live play."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from companion.appliance.doctor.findings import Finding, Person, fail, note, ok
from companion.appliance.doctor.levels import CLEAR_DB, Level, MeteredHearing, judge_level, measure
from companion.cues import Say
from companion.events import Scene
from companion.grammar.attention import Attention
from companion.hearing.running.microphone import Microphone
from companion.hearing.signal.buffer import Floats
from companion.inputs import Command, Health, HealthTracker, Input
from companion.table.settings import Settings
from companion.voice import piper
from companion.voice.voice import Voice

START_S = 30.0
ROOM_S = 0.6
SPEAK_S = 10.0
DECIDE_S = 1.0
PHRASE = "Sensei, score."
SPOKEN_TEST = f"This is a sound check. {PHRASE}"
"""It ends in a command, which must not be obeyed."""


class SoundCheck:
    def __init__(self, settings: Settings, person: Person | None) -> None:
        self._settings, self._person = settings, person
        self._changed = threading.Condition()
        self._health = HealthTracker()
        self._heard: list[Command] = []
        self._blocks: list[Floats] = []

    def run(self, model: Path | None, attention: Attention, scene: Scene) -> Iterator[Finding]:
        """Without a model it checks all that it can."""
        settings = self._settings
        piper_voice = piper.PUBLISHED.folder / piper.MODEL if settings.voice == "piper" else None
        with ExitStack() as parts:
            hearing = MeteredHearing(model, self._put, microphone=settings.microphone) if model else None
            if hearing:
                hearing.blocks = self._blocks
                hearing.attend(attention)
            listener = hearing or Microphone(
                settings.microphone, lambda block, *_: self._blocks.append(block), self._put
            )
            on_play = hearing.playing if hearing else None
            voice = Voice(self._put, speaker=settings.speaker, piper_voice=piper_voice, on_play=on_play)
            parts.enter_context(closing(listener)).start()
            parts.enter_context(closing(voice)).start()
            voice.show(scene, 0)
            wanted = ["microphone", "speaker", "voice", *["recognizer"] * bool(hearing)]
            wanted += ["natural voice"] * bool(piper_voice)
            self._wait(lambda: all(part in self._health.latest for part in wanted), START_S)
            faults = {part: finding for part in wanted if (finding := self._fault(part))}
            yield from faults.values()
            yield from self._try(voice, set(wanted) - set(faults))

    def _try(self, voice: Voice, working: set[str]) -> Iterator[Finding]:
        room = speech = self._listen(lambda: time.sleep(ROOM_S))
        if {"speaker", "voice"} <= working:
            speech = self._listen(lambda: self._speak(voice))
            echoed = speech.loudest_db - room.typical_db >= CLEAR_DB
            obeyed = bool(self._heard)
            yield self._judge_speaker(echoed)
            if {"microphone", "recognizer"} <= working:
                yield _judge_echo(speech, echoed=echoed, obeyed=obeyed)
        if "microphone" not in working:
            return
        if person := self._person:
            person.tell(f'From your seat, say as you would in play: "{PHRASE}"')
            speech = self._listen(lambda: self._wait(lambda: bool(self._heard), SPEAK_S))
        yield judge_level(room, speech, person_spoke=bool(person))
        if person and "recognizer" in working:
            cure = "Say it in one breath, after a short pause. If it stays so, try: companion settings sensitivity=7"
            yield ok("hearing", "It heard you.") if self._heard else fail("hearing", "It made out no command.", cure)

    def _speak(self, voice: Voice) -> None:
        voice.show(Say(SPOKEN_TEST), 0)
        voice.drain(START_S)
        time.sleep(DECIDE_S)

    def _judge_speaker(self, echoed: bool) -> Finding:
        cure = (
            "Turn it up, on its own dial and in alsamixer. If the sound went elsewhere, "
            "give a part of its name, as listed above: companion settings speaker=USB"
        )
        if self._person:
            heard = self._person.ask("Did you hear Sensei speak, clearly?")
            return ok("speaker", "You heard it.") if heard else fail("speaker", "You did not hear it.", cure)
        if echoed:
            return ok("speaker", "It spoke, and the microphone heard it.")
        return note("speaker", "It took the sound, but nothing shows that it was heard.", f"If it was not: {cure}")

    def _listen(self, meanwhile: Callable[[], object]) -> Level:
        self._blocks.clear()
        self._heard.clear()
        meanwhile()
        return measure(self._blocks.copy())

    def _fault(self, part: str) -> Finding | None:
        health = self._health.latest.get(part) or Health(part, "It did not start in time.", "Close other programs.")
        return fail(part, health.fault, health.cure) if health.fault else None

    def _wait(self, done: Callable[[], bool], timeout_s: float) -> None:
        with self._changed:
            self._changed.wait_for(done, timeout_s)

    def _put(self, given: Input) -> None:
        with self._changed:
            if isinstance(given, Health):
                self._health.note(given)
            elif isinstance(given, Command) and given.call != "unclear":
                self._heard.append(given)
            self._changed.notify_all()


def _judge_echo(speech: Level, *, echoed: bool, obeyed: bool) -> Finding:
    if obeyed:
        cure = "Turn the speaker down, move it away from the microphone, or use a speakerphone."
        return fail("echo", "Sensei took its own voice for a command.", cure)
    if echoed:
        return ok("echo", f"Its own voice comes back at {speech.loudest_db:.0f} dB, and is not taken for a command.")
    return ok("echo", "Its own voice does not reach the microphone.")
