"""Follows what is said to the box: "Sensei, ...", an answer to its question, or anything while its button is held.

    NAMED ──words──▶ SPEAKING ──a pause──▶ HALF, with no command yet, or WHOLE, with one that could change
                        ▲──────more words──────┘

It ends when the pause outlasts its stage's patience, or at once when more words could change nothing.
"""

from dataclasses import dataclass
from enum import Enum, auto

from companion.hearing.commands.reading import LONG_PAUSE, Address, Reader
from companion.hearing.signal.tape import FPS, Tape
from companion.inputs import Command


class Stage(Enum):
    NAMED = auto()
    SPEAKING = auto()
    HALF = auto()
    WHOLE = auto()


# Frames.
_PATIENCE = {Stage.NAMED: 220, Stage.SPEAKING: 24, Stage.HALF: 120, Stage.WHOLE: LONG_PAUSE}
_LONGEST, _LONGEST_ANSWER = 12 * FPS, 3 * FPS
_RAMBLE = 5 * FPS  # talk that goes on this long after a command is no part of it
_BRIEF = 3 * FPS  # more than this after the name is a story, and gets no "Say that again?"
_NAME_RINGS = 25  # sound this soon after the name is its echo
_SOUNDING, _DECAY = 12, 8  # speech is judged by this many frames, and taken to have stopped this long before
_MOST_TRIES = 5
# Ratios of power.
_OVER_ROOM, _OVER_BACKGROUND = 3, 1.5
_SOFT, _INAUDIBLE, _COMMA = 1 / 8, 1 / 100, 1 / 30  # against the speaker's peak


@dataclass(frozen=True)
class Outcome:
    command: Command | None
    start: int
    end: int


class _Turn:
    """One address, from its first sound to its outcome."""

    def __init__(self, tape: Tape, address: Address) -> None:
        self._tape, self.address = tape, address
        self._stage = Stage.NAMED if address.name else Stage.SPEAKING
        self._peak = address.burst.peak
        self._spoke_until = self._heeded_until = tape.now
        self._tries = 0
        self._best: Outcome | None = None
        if name := address.name:
            self._spoke_until, self._heeded_until = name.end, name.end + _NAME_RINGS
            for now in range(name.end, tape.now, _DECAY // 2):  # the name is ruled on a little after it was said
                self._follow(now)

    def step(self, reader: Reader, sensitivity: int) -> Outcome | None:
        now, address = self._tape.now, self.address
        self._follow(now)
        if now - address.burst.start > (_LONGEST if address.allowed is None else _LONGEST_ANSWER):
            return self._outcome()
        if self._best and self._spoke_until - self._best.end > _RAMBLE:
            return self._outcome()
        if now - self._spoke_until < _PATIENCE[self._stage]:
            return None
        if self._stage is Stage.SPEAKING:
            return None if self._read(reader, sensitivity, self._spoke_until) else self._outcome()
        if self._stage is not Stage.WHOLE:  # the rest may have been too soft to count as speech
            self._read(reader, sensitivity, now - _PATIENCE[Stage.SPEAKING])
        return self._outcome()

    def _follow(self, now: int) -> None:
        tape = self._tape
        self._peak = max(self._peak, tape.peak(now - _DECAY, now))
        beneath = min(_OVER_BACKGROUND * self.address.burst.background, _SOFT * self._peak)
        if tape.mean(now - _SOUNDING, now) > max(_OVER_ROOM * tape.floor, beneath, _INAUDIBLE * self._peak):
            self._spoke_until = max(self._spoke_until, now - _DECAY)
        if self._spoke_until > self._heeded_until:
            self._stage = Stage.SPEAKING

    def _read(self, reader: Reader, sensitivity: int, end: int) -> bool:
        """Whether to listen on."""
        command, can_change = reader.read(self.address, sensitivity)
        if command:
            self._best = Outcome(command, self.address.burst.start, end)
        self._tries += 1
        self._stage, self._heeded_until = Stage.WHOLE if self._best else Stage.HALF, self._tape.now
        return can_change and self._tries < _MOST_TRIES

    def _outcome(self) -> Outcome:
        start, name = self.address.burst.start, self.address.name
        return self._best or Outcome(
            Command("unclear") if self._was_called() else None, start, name.end if name else start + 1
        )

    def _was_called(self) -> bool:
        """Whether the name was surely said, with a pause on each side, and a few words followed it."""
        name = self.address.name
        if not (name and name.sure and self.address.burst.after_pause):
            return False
        comma = min(self._tape.mean(at, at + 10) for at in range(name.end - 5, name.end + 15)) < _COMMA * self._peak
        return comma and _NAME_RINGS < self._spoke_until - name.end < _BRIEF


class Addresses:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._turn: _Turn | None = None
        self._closed = 0

    @property
    def listening(self) -> bool:
        """Whether someone seems to be in the middle of a command, whose words are then no shouts."""
        return self._turn is not None and self._turn.address.allowed is None

    def open(self, address: Address) -> None:
        """The name takes over from an address without it. A second name starts over, but only a sure one."""
        name, earlier = address.name, self._turn.address if self._turn else None
        if address.burst.start >= self._closed and (not earlier or (name and (name.sure or not earlier.name))):
            self._turn = _Turn(self._tape, address)

    def step(self, reader: Reader, sensitivity: int) -> Outcome | None:
        """How the open address ended, if it has."""
        outcome = self._turn.step(reader, sensitivity) if self._turn else None
        if outcome:
            self._turn, self._closed = None, outcome.end
        return outcome
