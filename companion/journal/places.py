"""Finding a saved state again. A step that does not decode is skipped and noted, and the rest stays."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from companion.games.game import AnyGame
from companion.house import House
from companion.journal.journal import Journal
from companion.journal.rows import Entry, Sitting
from companion.journal.states import decode_house, decode_state
from companion.journal.store import Store
from companion.words import counted


@dataclass(frozen=True)
class Place:
    """An entry, with its sitting, its state and its house."""

    entry: Entry
    sitting: Sitting
    state: Any
    house: House


class Places:
    def __init__(self, games: Mapping[str, AnyGame], journal: Journal | Store) -> None:
        self._games, self._journal = games, journal
        self._skipped: set[int] = set()
        self._reported: set[int] = set()

    def last(self, game: str | None = None) -> Place | None:
        """Where a game was left, or else the one played last."""
        for sitting in self._sittings(game):
            seq, entry = sitting.head, self._journal.entry(sitting.head)
            while not (place := self._load(seq, entry)) and (entry := self._journal.entry_before(seq, sitting.id)):
                seq = entry.seq
            if place:
                return place
        return None

    def following(self, start: Entry, link: Callable[[Entry], int | None]) -> Place | None:
        """The first place along undo's links, or redo's."""
        entry: Entry | None = start
        passed = set()
        while entry and (seq := link(entry)) is not None and seq not in passed:
            passed.add(seq)
            if place := self._load(seq, entry := self._journal.entry(seq)):
                return place
        return None

    def news(self) -> str | None:
        """What has been skipped since this was last asked, for printing."""
        new, self._skipped = self._skipped - self._reported, set()
        self._reported |= new
        if not new:
            return None
        return f"Skipped {counted(len(new), 'saved step')} that could not be read. The rest of the journal is kept."

    def _sittings(self, game: str | None) -> Iterator[Sitting]:
        latest = self._journal.sittings(game, limit=1)
        yield from latest
        yield from (sitting for sitting in self._journal.sittings(game) if sitting not in latest)

    def _load(self, seq: int, entry: Entry | None) -> Place | None:
        sitting = self._journal.sitting(entry.sitting) if entry else None
        if entry and sitting and (game := self._games.get(sitting.game)):
            state, house = decode_state(game, entry.state), decode_house(entry.state)
            if state is not None and house is not None:
                return Place(entry, sitting, state, house)
        self._skipped.add(seq)
        return None
