"""The side timers. They belong to the table, not to a game, so they run through a pause and a change of game."""

import math
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.events import TimerView
from companion.journal import Journal

MOST_TIMERS = 8
LONGEST_S = 24 * 3600
SAVE_S = 3.0
"""At most this much of a timer's run is forgotten in a power cut."""
JUST_RUNG_S = 60.0
"""For this long after a timer rings, "the timer" still means that one."""
LONG_S, WARNING_S = 300, 60
"""A timer that has had at least the first to run gives a warning when the second is left."""


class Timer(Struct, frozen=True):
    name: str
    """What the players called it, or else its length: "5 minute"."""
    left_s: Annotated[float, Meta(ge=0, le=LONGEST_S)]
    named: bool = False
    paused: bool = False
    length_s: Annotated[int, Meta(ge=0, le=LONGEST_S)] = 0
    """What it was set for. A timer saved by an earlier release has 0."""
    warns: bool = False

    @property
    def next_s(self) -> float:
        """How long it is until its warning, or else until it rings."""
        if self.paused:
            return math.inf
        return self.left_s - WARNING_S if self.warns and self.left_s > WARNING_S else self.left_s

    def after(self, seconds: float) -> "Timer":
        return self if self.paused else replace(self, left_s=max(0.0, round(self.left_s - seconds, 6)))


class _Saved(Struct):
    timers: tuple[Timer, ...] = ()


class _Change(NamedTuple):
    """What undo or redo would bring back."""

    timers: tuple[Timer, ...]
    clock_s: float
    label: str
    place: object


class Timers:
    """They are saved as time left, among the journal's preferences: a Pi's wall clock cannot be trusted."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        try:
            self.all = msgspec.convert(journal.preference("timers") or {}, _Saved).timers
        except msgspec.ValidationError:
            self.all = ()
        self.revision = 0
        """Grows with each change, and not with the mere passing of time."""
        self.ended: tuple[Timer, ...] = ()
        """The last few that rang, the latest last."""
        self._clock_s = self._saved_s = self._rung_s = 0.0
        self._changes: dict[str, list[_Change]] = {"undo": [], "redo": []}

    def __iter__(self) -> Iterator[Timer]:
        return iter(self.all)

    @property
    def at_hand(self) -> tuple[Timer, ...]:
        """Those that "the timer" could mean: the ones that are set, and then one that has just rung."""
        return self.all + (self.ended[-1:] if self.just_rung else ())

    @property
    def just_rung(self) -> bool:
        return bool(self.ended) and self._clock_s - self._rung_s <= JUST_RUNG_S

    def views(self) -> tuple[TimerView, ...]:
        return tuple(TimerView(timer.name, math.ceil(timer.left_s), timer.paused) for timer in self)

    def names(self) -> dict[str, str]:
        """What the grammar must know. A lone timer with no name needs none, which spares hearing a new grammar."""
        return {timer.name: timer.name for timer in self if timer.named or len(self.all) > 1}

    def next_s(self) -> float:
        """How long it is until one warns or rings."""
        return min((timer.next_s for timer in self), default=math.inf)

    def run(self, seconds: float) -> list[Timer]:
        """Let time pass, and give those that warn or ring."""
        self._clock_s += seconds
        before, self.all = self.all, tuple(timer.after(seconds) for timer in self)
        pairs = zip(before, self.all, strict=True)
        warning = [new for old, new in pairs if new.warns and 0 < new.left_s <= WARNING_S < old.left_s]
        if rung := [timer for timer in self if not timer.left_s and not timer.paused]:
            self.ended, self._rung_s = (*self.ended, *rung)[-MOST_TIMERS:], self._clock_s
            self._changes = {"undo": [], "redo": []}
            self._keep(timer for timer in self if timer not in rung)
        elif self._clock_s - self._saved_s >= SAVE_S:
            self.save()
        return [*warning, *rung]

    def change(self, timers: Iterable[Timer], label: str, place: object) -> None:
        """`place` is where the game stands, so that undo takes timers and the game's steps back in their order."""
        self._changes = {"undo": [*self._changes["undo"], _Change(self.all, self._clock_s, label, place)], "redo": []}
        self._keep(replace(timer, warns=timer.warns or timer.left_s >= LONG_S) for timer in timers)

    def can(self, call: str, place: object) -> bool:
        """Whether an `undo` or a `redo` would be of a timer."""
        return bool(self._changes[call]) and self._changes[call][-1].place == place

    def revert(self, call: str) -> str:
        """Undo or redo a change, and give its name. No time is given back."""
        change = self._changes[call].pop()
        self._changes["redo" if call == "undo" else "undo"].append(
            change._replace(timers=self.all, clock_s=self._clock_s)
        )
        self._keep(timer.after(self._clock_s - change.clock_s) for timer in change.timers)
        return change.label

    def save(self) -> None:
        """Write down how far they have run."""
        if self.next_s() < math.inf:
            self._write()

    def _keep(self, timers: Iterable[Timer]) -> None:
        self.all, self.revision = tuple(timers), self.revision + 1
        self.ended = tuple(old for old in self.ended if all(old.name != timer.name for timer in self))
        self._write()

    def _write(self) -> None:
        self._saved_s = self._clock_s
        self._journal.prefer("timers", msgspec.to_builtins(_Saved(self.all)))
