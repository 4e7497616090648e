"""Turns a detected shout into the commands that it stands for, and says who made each."""

from collections.abc import Iterator
from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace

from companion.expectations import Expectations
from companion.hearing.running.messages import Recognized
from companion.hearing.shouts.detector import Detection
from companion.hearing.shouts.speakers import Speakers
from companion.hearing.signal.buffer import FPS, AudioBuffer
from companion.hearing.signal.onsets import onset_at
from companion.hearing.signal.timbre import voiceprint
from companion.hearing.signal.vocabulary import Words
from companion.inputs import Command, Source

_AS_LOUD = 6  # the ratio of power within which a shout is said twice in one breath
# Frames.
_PATIENCE = 55  # a player who shouts again sooner than this was not waiting for the tone, and means two throws
_REACTION = 30  # a player who hears the tone can stop a repeat this much later


class _Counted(NamedTuple):
    words: Words
    end: int
    tone_at: int


def recognized(command: Command, start: int, end: int, now: int) -> Recognized:
    spoken = replace(command, source=Source.SPEECH, sure=False, age_s=(now - start) / FPS)
    return Recognized(spoken, (end - start) / FPS)


class ShoutCommands:
    def __init__(self, audio: AudioBuffer) -> None:
        self._audio = audio
        self._last: _Counted | None = None
        self.speakers = Speakers()
        self.lag = 0
        """How many frames the listening is behind the microphone."""

    def of(self, detection: Detection, shout: Command, expectations: Expectations) -> Iterator[Recognized]:
        audio, expected = self._audio, expectations.of(shout.call, shout.args.get("who"))
        if expected is None or self._repeats_a_late_call(detection):
            return
        self._last = _Counted(detection.words, detection.end, audio.now + self.lag)
        over_talk = not onset_at(audio, detection.start).after_pause
        spans = detection.spans if len(detection.spans) > 1 else [(detection.start, detection.end)]
        loudest = max(audio.peak(*span) for span in spans)
        for start, end in spans:
            if audio.peak(start, end) < loudest / _AS_LOUD:  # the story's last word, read as the same shout
                continue
            number = uuid4().int >> 80  # the journal keeps it, so it must not recur after a restart
            if expected.whispered:  # a whisper has no voice to go by
                by = next((who for who, share in expected.by.items() if share > 0.6), None)
            else:
                voice = voiceprint(audio, start, end)
                by = self.speakers.name(voice, expected.by, expectations.talker, clean=not over_talk, shout=number)
            caught = recognized(replace(shout, by=by, shout=number), start, end, audio.now)
            yield caught._replace(is_shout=True, whispered=expected.whispered, over_talk=over_talk)

    def _repeats_a_late_call(self, detection: Detection) -> bool:
        """Its player heard no tone in time, and shouted again."""
        if not (last := self._last) or last.words != detection.words:
            return False
        return last.end + _PATIENCE <= detection.start < last.tone_at + _REACTION
