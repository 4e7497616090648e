"""Getting back what can still be read of a damaged journal. The damaged file itself is never changed."""

import hashlib
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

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


@dataclass
class _Rows:
    sittings: list[Row]
    entries: Iterator[Row]
    preferences: list[Row]


def carry_over(damaged: Path, store: Store) -> None:
    """Fill a new journal. Every row keeps its number, so the game in play can still be undone."""
    with _readable_rows(damaged, damaged.parent) as found:
        store.insert(found.entries, found.sittings, found.preferences)
    _mark(damaged, store)


def recover(damaged: Path, store: Store, scratch: Path) -> int:
    """Add to a journal in use the games that it lacks, as older than its own. Gives how many join the history."""
    if is_recovered(damaged, store):
        return 0
    before = store.sittings()
    known = {(each.id, each.game, each.began) for each in before if each.began}
    with _readable_rows(damaged, scratch) as found:
        steps = [*found.entries]
    # Two games can share a number and a date, as on a box with no clock. Their first and last steps tell them apart.
    ends = (*{row[1]: row for row in steps}.values(), *{row[1]: row for row in reversed(steps)}.values())
    others = {step[1] for step in ends if _differs(store, step)}
    sittings = {row[0]: row for row in found.sittings if row[0] in others or (row[0], row[1], row[4]) not in known}
    entries = [row for row in steps if row[1] in sittings]
    if entries:
        lowest_seq, lowest_sitting = store.first_numbers()
        by = lowest_seq - 1 - max(entries[-1][0], *(row[2] for row in sittings.values()))
        sitting_by = lowest_sitting - 1 - max(sittings)
        store.insert(
            (_moved(row, by, sitting_by) for row in entries),
            [(number + sitting_by, game, head + by, *rest) for number, game, head, *rest in sittings.values()],
            [],
        )
        store.drop_unplayed({row[1] for row in sittings.values()})
    _mark(damaged, store)
    return sum(each.record is not None for each in store.sittings()) - sum(each.record is not None for each in before)


def _differs(store: Store, step: Row) -> bool:
    """Whether the store has another step under this one's number."""
    seq, sitting, _, clock_s, _, _, _, label, *_ = step
    own = store.entry(seq)
    return own is not None and (own.sitting, own.clock_s, own.label) != (sitting, clock_s, label)


def is_recovered(damaged: Path, store: Store) -> bool:
    return _checksum(damaged) in (store.preference(_MARK) or ())


def _mark(damaged: Path, store: Store) -> None:
    store.write([], [], {_MARK: [*(store.preference(_MARK) or ()), _checksum(damaged)]})


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _moved(entry: Row, by: int, sitting_by: int) -> Row:
    seq, sitting, kind, clock_s, command, faces, state, label, opened, *links = entry
    links = [link + by if isinstance(link, int) else None for link in links]
    return seq + by, sitting + sitting_by, kind, clock_s, command, faces, renumbered(state, by), label, opened, *links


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
            entries = _rows(db, "entries", max((row[2] for row in sittings.values()), default=0))
            sound = (row for row in entries if row[1] in sittings and isinstance(row[6], bytes))
            yield _Rows([*sittings.values()], sound, list(_rows(db, "preferences", 0)))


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


def _sittings(db: sqlite3.Connection) -> dict[Any, Row]:
    """Each row that can be read, and for every other sitting one that is worked out from its steps."""
    indexed: dict[Any, tuple[Any, Any]] = {}
    with _ignoring_damage():
        for number, game, head in db.execute("SELECT id, game, head FROM sittings INDEXED BY sittings_by_game"):
            if isinstance(number, int) and isinstance(head, int):
                indexed[number] = game, head
    found = {row[0]: row for row in _rows(db, "sittings", max(indexed, default=0)) if isinstance(row[2], int)}
    last_seq = max([0, *(head for _, head in indexed.values()), *(row[2] for row in found.values())])
    for number, (head, clock_s, dropped) in _last_steps(_rows(db, "entries", last_seq)).items():
        if number not in found:
            with _ignoring_damage():
                state = Store(db).last_state(number, head)
                if game := indexed[number][0] if number in indexed else game_of(state):
                    # With no record, `Store` works one out from the last state.
                    found[number] = number, game, head, clock_s, began_of(state), None, dropped
    return found


def _last_steps(entries: Iterable[Row]) -> dict[int, tuple[int, float, bool]]:
    """By sitting: its last entry, the clock there, and whether an undo of its opening then dropped it."""
    last: dict[int, tuple[int, float, bool]] = {}
    just_opened = None
    for seq, sitting, kind, clock_s, *_, opened, _, _ in entries:
        if kind == Kind.UNDO and just_opened is not None and sitting != just_opened:
            last[just_opened] = *last[just_opened][:2], True
        if isinstance(sitting, int):
            last[sitting] = seq, clock_s, False
            just_opened = sitting if opened else None
    return last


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
