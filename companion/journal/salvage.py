"""Getting back what can still be read of a damaged journal. The damaged file itself is never changed."""

import hashlib
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from companion.journal.files import PAGE_BYTES
from companion.journal.packing import renumbered
from companion.journal.rows import Kind
from companion.journal.states import began_of, game_of
from companion.journal.store import STORAGE_ERRORS, Row, Store, check_schema, connect, is_damage

_MARK = "salvaged"
"""The preference that lists, by checksum, the damaged journals that this one has taken in."""
_PAGE_COUNT = slice(28, 32)
_LONGEST_GAP = 100_000
"""Rows, in a table whose end cannot be found. Ten years of weekly games have fewer."""


class _SittingRow(NamedTuple):
    """As it is stored. In a damaged file, a column can hold a value of any type."""

    id: Any
    game: Any
    head: Any
    clock_s: Any
    began: Any
    record: Any
    dropped: Any


class _EntryRow(NamedTuple):
    seq: Any
    sitting: Any
    kind: Any
    clock_s: Any
    command: Any
    faces: Any
    state: Any
    label: Any
    opened: Any
    undo_to: Any
    redo_to: Any


@dataclass
class _Rows:
    sittings: list[_SittingRow]
    entries: Callable[[], Iterator[_EntryRow]]
    """Each call reads them again, so that they are never all in memory."""
    preferences: list[Row]


def carry_over(damaged: Path, store: Store) -> None:
    """Fill a new journal. Every row keeps its number, so the game in play can still be undone."""
    with _readable_rows(damaged, damaged.parent) as found:
        store.insert(found.entries(), found.sittings, found.preferences)
    _mark(damaged, store)


def recover(damaged: Path, store: Store, scratch: Path) -> int:
    """Add to a journal in use the games that it lacks, as older than its own. Gives how many join the history."""
    if is_recovered(damaged, store):
        return 0
    before = store.sittings()
    with _readable_rows(damaged, scratch) as found:
        firsts: dict[int, _EntryRow] = {}
        lasts: dict[int, _EntryRow] = {}
        for entry in found.entries():
            firsts.setdefault(entry.sitting, entry)
            lasts[entry.sitting] = entry
        # Two games can share a number and a date, as on a box with no clock. Their first and last steps differ.
        others = {entry.sitting for entry in (*firsts.values(), *lasts.values()) if _differs(store, entry)}
        known = {(each.id, each.game, each.began) for each in before if each.began and each.id not in others}
        missing = {row.id: row for row in found.sittings if (row.id, row.game, row.began) not in known}
        if ends := [lasts[number].seq for number in missing if number in lasts]:
            lowest_seq, lowest_sitting = store.first_numbers()
            by = lowest_seq - 1 - max([*ends, *(row.head for row in missing.values())])
            sitting_by = lowest_sitting - 1 - max(missing)
            store.insert(
                (_moved(entry, by, sitting_by) for entry in found.entries() if entry.sitting in missing),
                [row._replace(id=row.id + sitting_by, head=row.head + by) for row in missing.values()],
                [],
            )
            store.drop_unplayed({row.game for row in missing.values()})
    _mark(damaged, store)
    return sum(each.record is not None for each in store.sittings()) - sum(each.record is not None for each in before)


def _differs(store: Store, entry: _EntryRow) -> bool:
    """Whether the store has another step under this one's number."""
    own = store.entry(entry.seq)
    return own is not None and (own.sitting, own.clock_s, own.label) != (entry.sitting, entry.clock_s, entry.label)


def is_recovered(damaged: Path, store: Store) -> bool:
    return _checksum(damaged) in (store.preference(_MARK) or ())


def _mark(damaged: Path, store: Store) -> None:
    store.write([], [], {_MARK: [*(store.preference(_MARK) or ()), _checksum(damaged)]})


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _moved(entry: _EntryRow, by: int, sitting_by: int) -> _EntryRow:
    undo_to, redo_to = (link + by if isinstance(link, int) else None for link in (entry.undo_to, entry.redo_to))
    seq, sitting, state = entry.seq + by, entry.sitting + sitting_by, renumbered(entry.state, by)
    return entry._replace(seq=seq, sitting=sitting, state=state, undo_to=undo_to, redo_to=redo_to)


@contextmanager
def _readable_rows(damaged: Path, scratch: Path) -> Iterator[_Rows]:
    """The copy is not made in the system's temporary folder, which is small under the service."""
    with TemporaryDirectory(dir=scratch) as folder:
        copy = Path(folder, damaged.name)
        shutil.copyfile(damaged, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{damaged}-wal", f"{copy}-wal")
        if copy.stat().st_size < PAGE_BYTES:  # or SQLite would delete the log
            _rebuild_first_page(copy)
        with _ignoring_damage(), closing(connect(copy)) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if not _has_schema(copy):
            _rebuild_first_page(copy)
        with closing(connect(copy)) as db:
            db.execute("PRAGMA writable_schema = ON")  # or a file that was cut short is refused outright
            sittings = _sittings(db)
            last_seq = max((row.head for row in sittings.values()), default=0)

            def entries() -> Iterator[_EntryRow]:
                return (
                    row for row in _entries(db, last_seq) if row.sitting in sittings and isinstance(row.state, bytes)
                )

            yield _Rows([*sittings.values()], entries, list(_rows(db, "preferences", 0)))


def _has_schema(copy: Path) -> bool:
    with _ignoring_damage(), closing(connect(copy)) as db:
        check_schema(db)
        return True
    return False


def _rebuild_first_page(copy: Path) -> None:
    """It holds only the header and the schema, which are the same in every journal."""
    blank = copy.with_name("blank")
    Store.for_writing(blank).close()
    page = bytearray(blank.read_bytes()[:PAGE_BYTES])
    page[_PAGE_COUNT] = bytes(4)  # so SQLite goes by the file's size
    with copy.open("r+b") as file:
        file.write(page)


def _sittings(db: sqlite3.Connection) -> dict[Any, _SittingRow]:
    """Each row that can be read, and for every other sitting one that is worked out from its steps."""
    indexed: dict[Any, tuple[Any, Any]] = {}
    with _ignoring_damage():
        for number, game, head in db.execute("SELECT id, game, head FROM sittings INDEXED BY sittings_by_game"):
            if isinstance(number, int) and isinstance(head, int):
                indexed[number] = game, head
    rows = map(_SittingRow._make, _rows(db, "sittings", max(indexed, default=0)))
    found = {row.id: row for row in rows if isinstance(row.head, int)}
    last_seq = max([0, *(head for _, head in indexed.values()), *(row.head for row in found.values())])
    for number, (head, clock_s, dropped) in _last_steps(_entries(db, last_seq)).items():
        if number not in found:
            with _ignoring_damage():
                state = Store(db).last_state(number, head)
                if game := indexed[number][0] if number in indexed else game_of(state):
                    # With no record, `Store` works one out from the last state.
                    found[number] = _SittingRow(number, game, head, clock_s, began_of(state), None, dropped)
    return found


def _last_steps(entries: Iterable[_EntryRow]) -> dict[int, tuple[int, float, bool]]:
    """By sitting: its last entry, the clock there, and whether an undo of its opening then dropped it."""
    last: dict[int, tuple[int, float, bool]] = {}
    just_opened = None
    for entry in entries:
        if entry.kind == Kind.UNDO and just_opened is not None and entry.sitting != just_opened:
            last[just_opened] = *last[just_opened][:2], True
        if isinstance(entry.sitting, int):
            last[entry.sitting] = entry.seq, entry.clock_s, False
            just_opened = entry.sitting if entry.opened else None
    return last


def _entries(db: sqlite3.Connection, last: int) -> Iterator[_EntryRow]:
    return map(_EntryRow._make, _rows(db, "entries", last))


def _rows(db: sqlite3.Connection, table: str, last: int) -> Iterator[Row]:
    """In order. A scan ends at a bad page, so the rows beyond it, as far as `last`, are sought one by one."""
    after = None
    while True:
        with _ignoring_damage():
            start = -(2**63) if after is None else after
            for number, *row in db.execute(f"SELECT rowid, * FROM {table} WHERE rowid > ?", (start,)):
                if after is None or number > after:
                    after = number
                    yield tuple(row)
            return
        first = (after or 0) + 1
        for after in range(first, min(last, first + _LONGEST_GAP) + 1):
            with _ignoring_damage():
                if row := db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (after,)).fetchone():
                    yield tuple(row)
                    break
        else:
            return


@contextmanager
def _ignoring_damage() -> Iterator[None]:
    try:
        yield
    except STORAGE_ERRORS as error:
        if not is_damage(error):
            raise
