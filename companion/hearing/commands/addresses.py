"""Follows what is said to the box: "Sensei, ...", an answer to its question, or anything while its button is held.

    NAMED ──words──▶ SPEAKING ──a pause──▶ HALF, with no command yet, or WHOLE, with one that could change
                        ▲──────more words──────┘

It ends when the pause outlasts its stage's patience, or at once when more words could change nothing. If free speech
can be heard, words that fit no phrase snugly are LOOSE, and wait for a long pause.
"""

from dataclasses import dataclass
from enum import Enum, auto

from companion.hearing.commands.reading import LONG_PAUSE, Address, Guess, Progress, Reader
from companion.hearing.signal.decoder import UNKNOWN
from companion.hearing.signal.tape import FPS, Tape
from companion.inputs import Command


class Stage(Enum):
    NAMED = auto()
    SPEAKING = auto()
    HALF = auto()
    WHOLE = auto()
    LOOSE = auto()


# Frames.
_PATIENCE = {Stage.NAMED: 220, Stage.SPEAKING: 24, Stage.HALF: 120, Stage.WHOLE: LONG_PAUSE, Stage.LOOSE: LONG_PAUSE}
_LONGEST, _LONGEST_ANSWER = 12 * FPS, 3 * FPS
_LONGEST_DOUBTED = 5 * FPS  # after a doubtful name, and with no phrase in sight
_WAITING = 60  # a pause after the name that is longer than a comma
_RAMBLE = 5 * FPS  # talk that goes on this long after a command is no part of it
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
    guess: Guess | None
    end: int
    """Of the guess, or else of the name."""
    spoke_until: int
    set_apart: bool
    """The name was surely said, with a pause on each side."""
    loose: bool
    """Words were said that a snug guess does not cover."""

    @property
    def start(self) -> int:
        return self.address.burst.start

    @property
    def ran_on(self) -> bool:
        """More was said after the guess, or after the name if there is none."""
        return self.spoke_until > self.end + _NAME_RINGS

    @property
    def command(self) -> Command | None:
        """What it comes to by Vosk alone."""
        if self.guess and UNKNOWN not in self.guess.command.args.values():
            return self.guess.command
        return Command("unclear") if self.set_apart and self.ran_on and self.spoke_until - self.end < _BRIEF else None


class _Turn:
    """One address, from its first sound to its outcome."""

    def __init__(self, tape: Tape, address: Address, free: bool) -> None:
        self._tape, self.address, self._free = tape, address, free
        self._stage = Stage.NAMED if address.name else Stage.SPEAKING
        self._peak = address.burst.peak
        self._spoke_until = self._heeded_until = tape.now
        self._tries = 0
        self._best: Guess | None = None
        self._best_until = 0
        self.strayed = False
        """No phrase can come of it any more."""
        if name := address.name:
            self._spoke_until, self._heeded_until = name.end, name.end + _NAME_RINGS
            for now in range(name.end, tape.now, _DECAY // 2):  # the name is ruled on a little after it was said
                self._follow(now)

    def step(self, reader: Reader | None, sensitivity: int) -> Outcome | None:
        now, address = self._tape.now, self.address
        self._follow(now)
        if now - address.burst.start > (_LONGEST if address.allowed is None else _LONGEST_ANSWER):
            return self._outcome(cut_short=True)
        if self.strayed and address.name and not address.name.sure and now - address.name.end > _LONGEST_DOUBTED:
            return self._outcome(cut_short=True)
        if self._best and self._spoke_until - self._best_until > _RAMBLE:
            return self._outcome()
        if now - self._spoke_until < _PATIENCE[self._stage]:
            return None
        if self._stage is Stage.SPEAKING:
            return None if self._read(reader, sensitivity, self._spoke_until) else self._outcome()
        if self._stage in (Stage.NAMED, Stage.HALF):  # the rest may have been too soft to count as speech
            self._read(reader, sensitivity, now - _PATIENCE[Stage.SPEAKING])
        return self._outcome()

    @property
    def waiting(self) -> bool:
        """The name was surely said, and its speaker seems to wait for a sign."""
        name = self.address.name
        return bool(name and name.sure and self._stage is Stage.NAMED and self._tape.now - name.end >= _WAITING)

    def _follow(self, now: int) -> None:
        tape = self._tape
        self._peak = max(self._peak, tape.peak(now - _DECAY, now))
        beneath = min(_OVER_BACKGROUND * self.address.burst.background, _SOFT * self._peak)
        if tape.mean(now - _SOUNDING, now) > max(_OVER_ROOM * tape.floor, beneath, _INAUDIBLE * self._peak):
            self._spoke_until = max(self._spoke_until, now - _DECAY)
        if self._spoke_until > self._heeded_until:
            self._stage = Stage.SPEAKING

    def _read(self, reader: Reader | None, sensitivity: int, end: int) -> bool:
        """Whether to listen on."""
        guess, can_change = Progress(None, False)
        if reader and not self.strayed:
            guess, can_change = reader.read(self.address, sensitivity, dictating=not self._free)
        if guess:
            self._best, self._best_until = guess, end
        self._tries += 1
        self._stage, self._heeded_until = Stage.WHOLE if self._best else Stage.HALF, self._tape.now
        self.strayed = not can_change or self._tries >= _MOST_TRIES
        if self.strayed and self._free and not (guess and guess.snug):
            self._stage = Stage.LOOSE
            return True
        return not self.strayed

    def _outcome(self, *, cut_short: bool = False) -> Outcome:
        """Talk that had to be `cut_short` is a story, whatever it began with."""
        address, best, name = self.address, self._best, self.address.name
        end = self._best_until if best else name.end if name else address.burst.start + 1
        uncovered = not (best and best.snug) or self._spoke_until > self._best_until + _NAME_RINGS
        spoke = bool(best) or not name or self._spoke_until > name.end + _NAME_RINGS
        loose = self._free and uncovered and spoke and (bool(best) or not cut_short)
        return Outcome(address, best, end, max(end, self._spoke_until), self._is_set_apart(), loose)

    def _is_set_apart(self) -> bool:
        name = self.address.name
        if not (name and name.sure and self.address.burst.after_pause):
            return False
        pauses = (self._tape.peak(at, at + _COMMA_LASTS) for at in range(name.end - 5, name.end + 15))
        return min(pauses) < _COMMA * self._peak


class Addresses:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._turn: _Turn | None = None
        self._closed = 0

    @property
    def listening(self) -> bool:
        """Whether someone seems to be in the middle of a command, whose words are then no shouts."""
        if not (turn := self._turn) or turn.address.allowed is not None:
            return False
        return not (turn.strayed and turn.address.name and not turn.address.name.sure)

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
        if address.burst.start >= self._closed and (not earlier or (name and (name.sure or not earlier.name))):
            self._turn = _Turn(self._tape, address, free)

    def step(self, reader: Reader | None, sensitivity: int) -> Outcome | None:
        """How the open address ended, if it has."""
        outcome = self._turn.step(reader, sensitivity) if self._turn else None
        if outcome:
            self._turn = None
            self._closed = outcome.spoke_until if outcome.loose else outcome.end
        return outcome
