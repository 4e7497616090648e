"""Follows what is said to the box: "Sensei, ...", an answer to its question, or anything while its button is held.

    NAMED ──words──▶ SPEAKING ──a pause──▶ PARTIAL, with no command yet, or COMPLETE, with one that could change
                        ▲──────more words──────┘

It ends when a pause outlasts its stage's timeout, or at once when more words could change nothing. If Whisper is there,
words that match no phrase exactly are FREE speech, which ends at a long pause.
"""

from dataclasses import dataclass
from enum import Enum, auto

from companion.grammar.figures import numbers_in
from companion.hearing.commands.matching import LONG_PAUSE, Address, CommandMatcher, PhraseMatch, Progress
from companion.hearing.signal.buffer import FPS, AudioBuffer
from companion.hearing.signal.decoder import UNKNOWN
from companion.inputs import Command


class Stage(Enum):
    NAMED = auto()
    SPEAKING = auto()
    PARTIAL = auto()
    COMPLETE = auto()
    FREE = auto()


# Frames.
_TIMEOUTS = {
    Stage.NAMED: 220,
    Stage.SPEAKING: 24,
    Stage.PARTIAL: 120,
    Stage.COMPLETE: LONG_PAUSE,
    Stage.FREE: LONG_PAUSE,
}
_LONGEST, _LONGEST_ANSWER = 12 * FPS, 3 * FPS
_LONGEST_DOUBTED = 5 * FPS  # after a doubtful name, and with no phrase in sight
_WAITING = 60  # a pause after the name that is longer than a comma
_UNRELATED_AFTER = 5 * FPS  # talk that goes on this long after a command is no part of it
_BRIEF = 3 * FPS  # more than this after the name is a story, and gets no "Say that again?"
_NAME_RINGS = 25  # sound this soon after the name is its echo
_COMMA_LASTS = 24  # an "s" or a "t" is as quiet for less
_SOUNDING, _DECAY = 12, 8  # speech is judged by this many frames, and taken to have stopped this long before
_MOST_TRIES = 5
# Ratios of power.
_OVER_ROOM, _OVER_BACKGROUND = 3, 1.5
_SOFT, _INAUDIBLE, _COMMA = 1 / 8, 1 / 100, 1 / 30  # against the speaker's peak


@dataclass(frozen=True)
class Outcome:
    address: Address
    match: PhraseMatch | None
    end: int
    """Of the match, or else of the name."""
    spoke_until: int
    set_apart: bool
    """The name was surely said, with a pause on each side."""
    is_free_speech: bool
    """Whisper must hear it too: it has a number, or words that no exact match covers."""

    @property
    def start(self) -> int:
        return self.address.onset.start

    @property
    def ran_on(self) -> bool:
        """More was said after the match, or after the name if there is none."""
        return self.spoke_until > self.end + _NAME_RINGS

    @property
    def command(self) -> Command | None:
        """The command by Vosk's reading alone."""
        if self.match and UNKNOWN not in self.match.command.args.values():
            return self.match.command
        return Command("unclear") if self.set_apart and self.ran_on and self.spoke_until - self.end < _BRIEF else None


class _Turn:
    """One address, from its first sound to its outcome."""

    def __init__(self, audio: AudioBuffer, address: Address, free: bool) -> None:
        self._audio, self.address, self._free = audio, address, free
        self._stage = Stage.NAMED if address.name else Stage.SPEAKING
        self._peak = address.onset.peak
        self._spoke_until = self._decoded_until = audio.now
        self._tries = 0
        self._best: PhraseMatch | None = None
        self._best_until = 0
        self.off_grammar = False
        """No phrase can come of it any more."""
        if name := address.name:
            self._spoke_until, self._decoded_until = name.end, name.end + _NAME_RINGS
            for now in range(name.end, audio.now, _DECAY // 2):  # the name is ruled on a little after it was said
                self._follow(now)

    def step(self, matcher: CommandMatcher | None, sensitivity: int) -> Outcome | None:
        now, address = self._audio.now, self.address
        self._follow(now)
        if now - address.onset.start > (_LONGEST if address.allowed is None else _LONGEST_ANSWER):
            return self._outcome(cut_short=True)
        if self.off_grammar and address.name and not address.name.sure and now - address.name.end > _LONGEST_DOUBTED:
            return self._outcome(cut_short=True)
        if self._best and self._spoke_until - self._best_until > _UNRELATED_AFTER:
            return self._outcome()
        if now - self._spoke_until < _TIMEOUTS[self._stage]:
            return None
        if self._stage is Stage.SPEAKING:
            return None if self._read(matcher, sensitivity, self._spoke_until) else self._outcome()
        if self._stage in (Stage.NAMED, Stage.PARTIAL):  # the rest may have been too soft to count as speech
            self._read(matcher, sensitivity, now - _TIMEOUTS[Stage.SPEAKING])
        return self._outcome()

    @property
    def waiting(self) -> bool:
        """The name was surely said, and its speaker seems to wait for a sign."""
        name = self.address.name
        return bool(name and name.sure and self._stage is Stage.NAMED and self._audio.now - name.end >= _WAITING)

    def _follow(self, now: int) -> None:
        audio = self._audio
        self._peak = max(self._peak, audio.peak(now - _DECAY, now))
        beneath = min(_OVER_BACKGROUND * self.address.onset.background, _SOFT * self._peak)
        if audio.mean(now - _SOUNDING, now) > max(_OVER_ROOM * audio.floor, beneath, _INAUDIBLE * self._peak):
            self._spoke_until = max(self._spoke_until, now - _DECAY)
        if self._spoke_until > self._decoded_until:
            self._stage = Stage.SPEAKING

    def _read(self, matcher: CommandMatcher | None, sensitivity: int, end: int) -> bool:
        """Whether to listen on."""
        match, can_change = Progress(None, False)
        if matcher and not self.off_grammar:
            match, can_change = matcher.read(self.address, sensitivity, dictating=not self._free)
        if match:
            self._best, self._best_until = match, end
        self._tries += 1
        self._stage, self._decoded_until = Stage.COMPLETE if self._best else Stage.PARTIAL, self._audio.now
        self.off_grammar = not can_change or self._tries >= _MOST_TRIES
        if self.off_grammar and self._free and not (match and match.is_exact):
            self._stage = Stage.FREE
            return True
        return not self.off_grammar

    def _outcome(self, *, cut_short: bool = False) -> Outcome:
        """Talk that had to be `cut_short` is a story, whatever it began with."""
        address, best, name = self.address, self._best, self.address.name
        end = self._best_until if best else name.end if name else address.onset.start + 1
        uncovered = not (best and best.is_exact) or self._spoke_until > self._best_until + _NAME_RINGS
        spoke = bool(best) or not name or self._spoke_until > name.end + _NAME_RINGS
        has_number = bool(best and numbers_in(" ".join(best.words)))  # both recognizers must agree on it
        is_free = self._free and (uncovered or has_number) and spoke and (bool(best) or not cut_short)
        return Outcome(address, best, end, max(end, self._spoke_until), self._is_set_apart(), is_free)

    def _is_set_apart(self) -> bool:
        name = self.address.name
        if not (name and name.sure and self.address.onset.after_pause):
            return False
        pauses = (self._audio.peak(at, at + _COMMA_LASTS) for at in range(name.end - 5, name.end + 15))
        return min(pauses) < _COMMA * self._peak


class Addresses:
    def __init__(self, audio: AudioBuffer) -> None:
        self._audio = audio
        self._turn: _Turn | None = None
        self._closed = 0

    @property
    def listening(self) -> bool:
        """Whether someone seems to be in the middle of a command, whose words are then no shouts."""
        if not (turn := self._turn) or turn.address.allowed is not None:
            return False
        name, onset = turn.address.name, turn.address.onset
        return not (turn.off_grammar and name and not name.sure and not onset.after_pause)

    @property
    def waiting(self) -> Address | None:
        """The address whose speaker has said the name, and paused."""
        return self._turn.address if self._turn and self._turn.waiting else None

    def is_open(self, address: Address | None) -> bool:
        return self._turn is not None and self._turn.address is address

    def open(self, address: Address, *, free: bool = False) -> None:
        """The name takes over from an address without it. A second name starts over, but only a sure one.

        `free` says that words of any kind can be heard.
        """
        name, earlier = address.name, self._turn.address if self._turn else None
        if address.onset.start >= self._closed and (not earlier or (name and (name.sure or not earlier.name))):
            self._turn = _Turn(self._audio, address, free)

    def step(self, matcher: CommandMatcher | None, sensitivity: int) -> Outcome | None:
        """How the open address ended, if it has."""
        outcome = self._turn.step(matcher, sensitivity) if self._turn else None
        if outcome:
            self._turn = None
            self._closed = outcome.spoke_until if outcome.is_free_speech else outcome.end
        return outcome
