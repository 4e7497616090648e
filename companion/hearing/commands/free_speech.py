"""Has Whisper transcribe whatever is said to the box and matches no phrase exactly, while the listening goes on.

Whisper invents words for noise, so it is asked only once the spotter has heard the name. Its words then show whether
that was a call, or a part of the story.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import NamedTuple

from msgspec.structs import replace

from companion.grammar import NAME, Grammar
from companion.hearing.commands.addresses import Outcome
from companion.hearing.commands.free_decoder import negates
from companion.hearing.commands.matching import REPLY, CommandMatcher
from companion.hearing.commands.numbers import hears_other_numbers
from companion.hearing.commands.transcripts import NameUse, part_from_name, prompt_for
from companion.hearing.signal.buffer import HOP, AudioBuffer, Floats
from companion.hearing.whisper.background import WhisperThread
from companion.inputs import Command, Speech
from companion.words import words

_RUN_UP = 80  # frames before a name that rose out of talk, to show what it was part of
_RING_OUT = 50
_MOST_WAITING = 3
_MOST_AFTER_A_DOUBTFUL_NAME = 8  # words. More may be story, since the prompt leads Whisper to write the name.
_AFTERTHOUGHT = 5  # words. More than this after a whole command is the table talking on.


class _Job(NamedTuple):
    outcome: Outcome
    samples: Floats
    """From the name on."""
    writing: Future[list[str] | None]


class FreeSpeech:
    def __init__(self, audio: AudioBuffer, whisper: WhisperThread) -> None:
        self._audio, self._whisper = audio, whisper
        self._jobs: deque[_Job] = deque()

    @property
    def ready(self) -> bool:
        return not self._whisper.fault and len(self._jobs) < _MOST_WAITING

    def listen_for(self, grammar: Grammar, matcher: CommandMatcher | None) -> None:
        self._grammar, self._matcher, self._prompt = grammar, matcher, prompt_for(grammar)

    def holds(self, frame: int) -> bool:
        """Whether this moment is part of what is being written down."""
        return any(job.outcome.start <= frame <= job.outcome.spoke_until for job in self._jobs)

    def take(self, outcome: Outcome) -> None:
        onset, end = outcome.address.onset, outcome.spoke_until + _RING_OUT
        first = onset.start - _RUN_UP if outcome.address.name and not onset.after_pause else onset.lead_in
        samples = self._audio.samples(first, end).copy()
        writing = self._whisper.write(samples, self._prompt)
        self._jobs.append(_Job(outcome, samples[(onset.lead_in - first) * HOP :], writing))

    def finished(self) -> Iterator[tuple[Outcome, Command | Speech | None]]:
        """In the order in which they were said. None is story, or noise."""
        while self._jobs and self._jobs[0].writing.done():
            job = self._jobs.popleft()
            if (transcripts := job.writing.result()) is None:
                yield job.outcome, job.outcome.command
            elif isinstance(heard := self._interpret(job, transcripts[0]), Speech) and not heard.phrase:
                yield job.outcome, replace(heard, others=tuple(part_from_name(each)[1] for each in transcripts[1:]))
            else:
                yield job.outcome, heard

    def _interpret(self, job: _Job, text: str) -> Command | Speech | None:
        outcome, (name_use, rest) = job.outcome, part_from_name(text)
        name, allowed, match = outcome.address.name, outcome.address.allowed, outcome.match
        if not name:
            said = rest if name_use is NameUse.CALL else text
            if not words(said):  # a noise, whatever Vosk made of it
                return None
            phrase = self._as_phrase(job, said)
            if allowed is None:
                return self._with_both_readings(job, said, phrase)
            if phrase and phrase.call in allowed:
                return phrase
            return Speech(said, named=False, doubtful=self._doubts(job, said)) if REPLY in allowed else None
        is_story = name_use is NameUse.MENTION or (not name.sure and name_use < NameUse.SUBJECT)
        if is_story and not (match and match.is_exact and not outcome.ran_on):
            return None
        phrase, opens = self._as_phrase(job, rest), outcome.address.onset.after_pause
        opens = opens and (name.sure or len(words(rest)) <= _MOST_AFTER_A_DOUBTFUL_NAME)
        called = (name_use is NameUse.CALL and (name.sure or opens)) or (name_use is NameUse.MISHEARD and opens)
        if phrase or called or outcome.set_apart:
            return self._with_both_readings(job, f"Sensei, {rest}", phrase) if rest else phrase or Speech("")
        if not rest or name_use is NameUse.NO_NAME:
            return None
        return Speech(f"Sensei {rest}", sure=False, doubtful=self._doubts(job, f"{NAME} {rest}"))

    def _with_both_readings(self, job: _Job, text: str, phrase: Command | None) -> Command | Speech:
        """Where the recognizers differ, the table decides, since it knows what Whisper's words mean."""
        if phrase is None:
            return Speech(text, doubtful=self._doubts(job, text))
        written = self._grammar.read_command(text.rstrip(".?!"))[0]
        return phrase if written and written.is_like(phrase) else Speech(text, phrase=phrase)

    def _doubts(self, job: _Job, text: str) -> bool:
        return self._matcher is not None and hears_other_numbers(self._matcher.decoders, job.samples, words(text))

    def _as_phrase(self, job: _Job, said: str) -> Command | None:
        """The phrase that may have been said, if Vosk's match holds up against Whisper's words."""
        match, written = job.outcome.match, words(said)
        exact, _ = self._grammar.read_command(said.rstrip(".?!"))
        if not self._matcher:
            return exact if job.outcome.address.allowed else None
        if not match or negates(written, match.words):
            return None
        if match.dictated and exact and exact.call == match.command.call:
            return exact
        if match.comparison.is_close and not match.dictated:
            if job.outcome.ran_on:
                stands = len(written) > len(match.words) + _AFTERTHOUGHT
            else:  # Whisper is poor at the games' words, so against a close match it needs the free decoder on its side
                stands = match.is_exact or not match.comparison.others & {*written}
            if stands:
                return match.command
        if exact and exact.is_like(match.command):
            return match.command
        return self._matcher.choose(job.samples, match, written, [NAME] * bool(job.outcome.address.name))
