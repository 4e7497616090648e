"""The course that a game took: its steps in the journal, less those that were undone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from companion.games.game import TABLE, AnyGame, Moment
from companion.house import House
from companion.journal import Entry, Journal, Sitting
from companion.journal.states import decode_house, decode_state, record_of
from companion.journal.store import Store

Saved: TypeAlias = Journal | Store


@dataclass(frozen=True)
class Stage:
    """One step, and what it led to. A state is decoded only when it is wanted."""

    game: AnyGame
    step: Entry
    """The entry that the step's command made."""
    result: Entry
    """The last entry before the next step. It includes any minor changes that followed."""
    house: House

    @cached_property
    def state(self) -> Any:
        """None if it cannot be read."""
        return decode_state(self.game, self.result.state)

    @cached_property
    def view(self) -> Any:
        return self.game.view(self.state, TABLE, Moment(0.0))


def course(saved: Saved, game: AnyGame, sitting: Sitting) -> list[Stage]:
    """The first step comes first. It may be in an earlier sitting that this one took up."""
    earlier = earlier_part(saved, game, sitting)
    return [*(course(saved, game, earlier) if earlier else ()), *_stages(saved, game, sitting)]


def earlier_part(saved: Saved, game: AnyGame, sitting: Sitting) -> Sitting | None:
    """The sitting that was left just as this one begins, in a game whose stories can be put away and reopened."""
    first = game.chronicler.reopens and next(iter(_stages(saved, game, sitting)), None)
    record = first and record_of(sitting.game, first.step.state)
    for each in saved.sittings(sitting.game) if record else ():
        left = each.record if each.id < sitting.id else None
        if left and record and (left.summary, left.figures) == (record.summary, record.figures):
            return each
    return None


def _stages(saved: Saved, game: AnyGame, sitting: Sitting) -> list[Stage]:
    found = []
    for result in _undo_chain(saved, sitting):
        step = result if result.undo_to is None else saved.entry(result.undo_to + 1) or result
        if (house := decode_house(result.state)) is not None:
            found.append(Stage(game, step, result, house))
    return found[::-1]


def _undo_chain(saved: Saved, sitting: Sitting) -> Iterator[Entry]:
    """The entries that undo would go back through, the latest first, passing over any visit to another game."""
    seq, entry = sitting.head, saved.entry(sitting.head)
    while entry := entry if entry and entry.sitting == sitting.id else saved.entry_before(seq, sitting.id):
        yield entry
        if entry.opened or entry.undo_to is None or entry.undo_to >= entry.seq:
            return
        seq, entry = entry.undo_to, saved.entry(entry.undo_to)
