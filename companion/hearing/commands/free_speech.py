"""What is said to the box, and fits no phrase snugly, is written down by Whisper while the listening goes on.

Whisper invents words for noise, so it is asked only once the spotter has heard the name. Its words then show whether
that was a call, or a part of the story.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import NamedTuple

from companion.grammar import NAME, Grammar
from companion.hearing.commands.addresses import Outcome
from companion.hearing.commands.reading import REPLY, Reader
from companion.hearing.commands.rival import negates
from companion.hearing.commands.transcripts import Calling, part_from_name, prompt_for
from companion.hearing.signal.tape import HOP, Floats, Tape
from companion.hearing.whisper.scribe import Scribe
from companion.inputs import Command, Speech
from companion.words import words

_RUN_UP = 80  # frames before a name that rose out of talk, to show what it was part of
_RING_OUT = 50
_MOST_WAITING = 3
_AFTERTHOUGHT = 5  # words. More than this after a whole command is the table talking on.


class _Job(NamedTuple):
    outcome: Outcome
    samples: Floats
    """From the name on."""
    writing: Future[str | None]


class FreeSpeech:
    def __init__(self, tape: Tape, scribe: Scribe) -> None:
        self._tape, self._scribe = tape, scribe
        self._jobs: deque[_Job] = deque()

    @property
    def ready(self) -> bool:
        return not self._scribe.fault and len(self._jobs) < _MOST_WAITING

    def listen_for(self, grammar: Grammar, reader: Reader | None) -> None:
        self._grammar, self._reader, self._prompt = grammar, reader, prompt_for(grammar)

    def holds(self, frame: int) -> bool:
        """Whether this moment is part of what is being written down."""
        return any(job.outcome.start <= frame <= job.outcome.spoke_until for job in self._jobs)

    def take(self, outcome: Outcome) -> None:
        burst, end = outcome.address.burst, outcome.spoke_until + _RING_OUT
        first = burst.start - _RUN_UP if outcome.address.name and not burst.after_pause else burst.lead_in
        samples = self._tape.samples(first, end).copy()
        writing = self._scribe.write(samples, self._prompt)
        self._jobs.append(_Job(outcome, samples[(burst.lead_in - first) * HOP :], writing))

    def finished(self) -> Iterator[tuple[Outcome, Command | Speech | None]]:
        """In the order in which they were said. None is story, or noise."""
        while self._jobs and self._jobs[0].writing.done():
            job = self._jobs.popleft()
            text = job.writing.result()
            yield job.outcome, job.outcome.command if text is None else self._make_out(job, text)

    def _make_out(self, job: _Job, text: str) -> Command | Speech | None:
        outcome, (calling, rest) = job.outcome, part_from_name(text)
        name, allowed = outcome.address.name, outcome.address.allowed
        if not name:
            said = rest if calling is Calling.CALL else text
            command = self._as_phrase(job, said)
            if command and (allowed is None or command.call in allowed):
                return command
            return (
                Speech(said, named=allowed is None) if words(said) and (allowed is None or REPLY in allowed) else None
            )
        if calling is Calling.MENTION or (not name.sure and calling < Calling.SUBJECT):
            return None
        if command := self._as_phrase(job, rest):
            return command
        opens = outcome.address.burst.after_pause
        called = (calling is Calling.CALL and (name.sure or opens)) or (calling is Calling.MISHEARD and opens)
        if called or outcome.set_apart:
            return Speech(f"Sensei, {rest}" if rest else "")
        return Speech(f"Sensei {rest}", sure=False) if rest and calling is not Calling.NO_NAME else None

    def _as_phrase(self, job: _Job, said: str) -> Command | None:
        """The phrase that was said, if Vosk's guess holds up against Whisper's words."""
        guess, written = job.outcome.guess, words(said)
        exact, _ = self._grammar.read_command(said.rstrip(".?!"))
        if not self._reader:
            return exact if job.outcome.address.allowed else None
        if not guess or negates(written, guess.words):
            return None
        if guess.dictated and exact and exact.call == guess.command.call:
            return exact
        if guess.challenge.close and not guess.dictated:
            if job.outcome.ran_on:
                stands = len(written) > len(guess.words) + _AFTERTHOUGHT
            else:  # Whisper is poor at the games' words, so against a close guess it needs the rival on its side
                stands = not guess.challenge.others & {*written}
            if stands:
                return guess.command
        if exact and (exact.call, exact.args) == (guess.command.call, guess.values):
            return guess.command
        return self._reader.choose(job.samples, guess, written, [NAME] * bool(job.outcome.address.name))
