"""The journal as the table uses it. A failing disk is reported through `health`, and never raises."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from companion.inputs import Health
from companion.journal.files import set_aside, set_aside_from
from companion.journal.rows import Entry, Sitting
from companion.journal.salvage import carry_over
from companion.journal.store import STORAGE_ERRORS, Store, is_damage

T = TypeVar("T")


class Journal:
    """What cannot be written waits in memory, and goes to the disk with the first write that succeeds."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is saved."""
        self.health = Health("journal")
        self.set_aside_as: Path | None = None
        """Where a damaged journal went. Whoever reports that clears it."""
        self._path = path
        self._store = Store.in_memory()
        self._writable = path is None
        self._entries: dict[int, Entry] = {}
        self._sittings: dict[int, Sitting] = {}
        self._preferences: dict[str, Any] = {}
        self._current: tuple[Entry, Sitting] | None = None
        self._last_seq = self._last_sitting = self._saved_seq = 0
        self._scores: dict[str, dict[int, int | None]] = {}
        if path is not None:
            self._open(path)
        self._last_seq, self._last_sitting = self._read(lambda store: store.last_numbers(), (0, 0))
        self._saved_seq = self._last_seq
        for sitting in self.sittings():
            self._note_score(sitting)
            if sitting.id in self._store.rebuilt:
                self._sittings[sitting.id] = sitting  # saved with the next write, so that it is worked out once
        self._store.checkpoint()

    @property
    def is_new(self) -> bool:
        """Whether no game has been played here, nor lost with a damaged journal."""
        lost = self._path is not None and set_aside_from(self._path)
        return not lost and not any(sitting.record for sitting in self.sittings())

    def close(self) -> None:
        self._flush()
        self._store.close()

    def next_seq(self) -> int:
        return self._last_seq + 1

    def next_sitting(self) -> int:
        return self._last_sitting + 1

    def add(self, entry: Entry, sitting: Sitting, left: Sitting | None = None) -> None:
        """Commit an entry with its sitting, and the sitting that it leaves, if any."""
        self._last_seq, self._last_sitting = entry.seq, max(self._last_sitting, sitting.id)
        self._entries[entry.seq] = entry
        before, self._current = self._current, (entry, sitting)
        if left:
            self._sittings[left.id] = left
            self._note_score(left)
        self.update(sitting)
        if before is None or _stage(before[1]) != _stage(sitting):
            self._store.checkpoint()

    def update(self, sitting: Sitting) -> None:
        self._sittings[sitting.id] = sitting
        self._note_score(sitting)
        self._flush()

    def prefer(self, name: str, value: Any) -> None:
        self._preferences[name] = value
        self._flush()

    def preference(self, name: str) -> Any:
        return self._preferences.get(name) or self._read(lambda store: store.preference(name), None)

    def head(self) -> Entry | None:
        return self.entry(self._last_seq)

    def entry(self, seq: int | None) -> Entry | None:
        if seq is None:
            return None
        return self._entries.get(seq) or self._read(lambda store: store.entry(seq), None)

    def entry_before(self, seq: int, sitting: int) -> Entry | None:
        return self._read(lambda store: store.entry_before(seq, sitting), None)

    def sitting(self, number: int) -> Sitting | None:
        return self._sittings.get(number) or self._read(lambda store: store.sitting(number), None)

    def sittings(self, game: str | None = None, limit: int | None = None) -> list[Sitting]:
        """A game's sittings, or every game's, the last played first."""
        wanted = None if limit is None else limit + len(self._sittings)
        saved: list[Sitting] = self._read(lambda store: store.sittings(game, wanted), [])
        newest = {sitting.id: sitting for sitting in saved} | self._sittings
        kept = [sitting for sitting in newest.values() if game in (None, sitting.game) and not sitting.dropped]
        return sorted(kept, key=lambda sitting: -sitting.head)[:limit]

    def scores(self, game: str) -> Mapping[int, int | None]:
        """The score of each of a game's finished sittings. They are cached, so that ending a game reads nothing."""
        return self._scores.get(game, {})

    def start_over(self) -> None:
        """Set the damaged file aside, and begin a new one with what can be read of it, and the game in play."""
        self._swap(Store.in_memory(), writable=self._path is None)
        self._saved_seq = 0
        if self._current:
            entry, sitting = self._current
            self._entries.setdefault(entry.seq, entry)
            self._sittings.setdefault(sitting.id, sitting)
        if self._path is not None:
            try:
                self.set_aside_as = set_aside(self._path)
                self._swap(Store.for_writing(self._path), writable=True)
                with suppress(*STORAGE_ERRORS):  # the disk may be full. The doctor can do it later.
                    carry_over(self.set_aside_as, self._store)
                self._saved_seq = self._store.last_numbers()[0]
            except STORAGE_ERRORS as error:
                self._fail(error)

    def _note_score(self, sitting: Sitting) -> None:
        scores = self._scores.setdefault(sitting.game, {})
        if sitting.record and sitting.record.finished and not sitting.dropped:
            scores[sitting.id] = sitting.record.score
        else:
            scores.pop(sitting.id, None)

    def _open(self, path: Path) -> None:
        try:
            self._swap(Store.for_writing(path), writable=True)
        except STORAGE_ERRORS as error:
            if is_damage(error):
                self.start_over()
                return
            self._fail(error)
            try:
                self._swap(Store.for_reading(path), writable=False)
            except STORAGE_ERRORS:
                return  # there is nothing to resume, and `health` already says why

    def _swap(self, store: Store, *, writable: bool) -> None:
        self._store.close()
        self._store, self._writable = store, writable

    def _read(self, query: Callable[[Store], T], missing: T, *, retry: bool = True) -> T:
        try:
            return query(self._store)
        except STORAGE_ERRORS as error:
            if retry and is_damage(error):
                self.start_over()
                return self._read(query, missing, retry=False)
            self._fail(error)
            return missing

    def _flush(self, *, retry: bool = True) -> None:
        if not (self._entries or self._sittings or self._preferences):
            return
        try:
            if not self._writable and not self._reopen():
                return
            self._store.write(self._entries.values(), self._sittings.values(), self._preferences)
        except STORAGE_ERRORS as error:
            if retry and self._writable and is_damage(error):
                self.start_over()
                self._flush(retry=False)
            else:
                self._fail(error)
            return
        self._entries, self._sittings, self._preferences = {}, {}, {}
        self._saved_seq = self._last_seq
        self.health = Health("journal")

    def _reopen(self) -> bool:
        """The disk may have room again. Write only to the file that was read, so as never to overwrite a game."""
        if self._path is None:
            return False
        self._swap(Store.in_memory(), writable=False)  # a reader would lend the writer its read-only index
        try:
            return self._use_if_unchanged(Store.for_writing(self._path), writable=True)
        except STORAGE_ERRORS:
            with suppress(*STORAGE_ERRORS):
                self._use_if_unchanged(Store.for_reading(self._path), writable=False)
            raise

    def _use_if_unchanged(self, store: Store, *, writable: bool) -> bool:
        if store.last_numbers()[0] != self._saved_seq:
            store.close()
            return False
        self._swap(store, writable=writable)
        return True

    def _fail(self, error: Exception) -> None:
        cure = f"{self._path}: {error}. Free some space, or make the folder writable."
        self.health = Health("journal", "I am not saving the game, as I cannot write to the disk.", cure)


def _stage(sitting: Sitting) -> tuple[int, bool | None]:
    """It changes when a game starts or ends."""
    return sitting.id, sitting.record.finished if sitting.record else None
