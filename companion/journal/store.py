"""The journal's SQLite file. docs/developers/architecture.md describes the format."""

import re
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from companion.errors import UserError
from companion.games.game import Record
from companion.inputs import Command
from companion.journal import files
from companion.journal.packing import Packer, as_json, unpack
from companion.journal.rows import Entry, Kind, Sitting
from companion.journal.states import record_of

Row: TypeAlias = tuple[Any, ...]

FORMAT_VERSION = 2
"""Format 1 is the same, except that it stores no patches."""

_SCHEMA = f"""
BEGIN;
CREATE TABLE sittings (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, head INTEGER NOT NULL, clock_s REAL NOT NULL,
    began TEXT, record TEXT, dropped INTEGER NOT NULL
);
CREATE INDEX sittings_by_game ON sittings (game, head);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, sitting INTEGER NOT NULL, kind TEXT NOT NULL, clock_s REAL NOT NULL,
    command TEXT, faces TEXT NOT NULL, state BLOB NOT NULL,
    label TEXT NOT NULL, opened INTEGER NOT NULL, undo_to INTEGER, redo_to INTEGER
);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""

STORAGE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError)
"""All that a bad disk or a bad file can raise. `is_damage` tells the two apart."""
_BAD_SCHEMA = re.compile(
    "no such (table|column|index)|unsupported file format|table .* columns|it is (not a journal|empty)"
)


def is_damage(error: Exception) -> bool:
    """Whether the file itself is broken. A row that does not decode is no damage: it is skipped."""
    if isinstance(error, UnicodeDecodeError):  # SQLite's own message, quoting a damaged schema
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or bool(_BAD_SCHEMA.match(str(error)))


def connect(target: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(target, uri=uri, timeout=1)
    db.text_factory = lambda raw: raw.decode(errors="replace")
    return db


class Store:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.unreadable: set[int] = set()
        """The sittings read so far whose line in the history is lost."""
        self.rebuilt: set[int] = set()
        """Those whose line was lost, and was worked out again from their steps."""
        self._db = db
        self._packer = Packer()

    @classmethod
    def in_memory(cls) -> "Store":
        db = connect(":memory:")
        db.executescript(_SCHEMA)
        return cls(db)

    @classmethod
    def for_writing(cls, path: Path) -> "Store":
        if not path.exists():
            with files.creating(path) as draft, closing(connect(draft)) as blank:
                blank.executescript(f"PRAGMA page_size = {files.PAGE_BYTES}; {_SCHEMA}")
        files.keep_private(path)
        _check_length(path)
        db = connect(path)
        try:
            version = _check_format(db, path)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")  # NORMAL may lose the last commits in a power cut
            db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync stops at the drive's cache
            if version != FORMAT_VERSION:
                db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        except BaseException:
            db.close()
            raise
        return cls(db)

    @classmethod
    def for_reading(cls, path: Path) -> "Store":
        """It works beside a writer, and on a disk that cannot hold the log's index."""
        _check_length(path)
        for how in ("mode=ro", "mode=ro&readonly_shm=1"):  # the second builds that index in memory
            with suppress(sqlite3.OperationalError):
                return cls._read_only(path, how)
        return cls._read_only(path, "immutable=1")  # last, as it ignores the log

    @classmethod
    def _read_only(cls, path: Path, how: str) -> "Store":
        db = connect(f"{path.resolve().as_uri()}?{how}", uri=True)
        try:
            _check_format(db, path)
        except BaseException:
            db.close()
            raise
        return cls(db)

    def close(self) -> None:
        self._db.close()

    def checkpoint(self) -> None:
        """Copy the log into the main file, so that a copy of that file alone has every game. It waits for no reader."""
        with suppress(sqlite3.Error):  # the log still has it all, and the next write reports a failing disk
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def write(self, entries: Iterable[Entry], sittings: Iterable[Sitting], preferences: Mapping[str, Any]) -> None:
        """All or nothing, and on the disk when it returns."""
        try:
            self._insert(
                "REPLACE",
                map(self._row, entries),
                [(s.id, s.game, s.head, s.clock_s, s.began, _json(s.record), s.dropped) for s in sittings],
                [(name, _json(value)) for name, value in preferences.items()],
            )
        except BaseException:
            self._packer = Packer()  # its base may be among what was not written
            raise

    def insert(self, entries: Iterable[Row], sittings: Iterable[Row], preferences: Iterable[Row]) -> None:
        """Add another journal's rows as they are. Any that lacks a required value is left out."""
        self._insert("IGNORE", entries, sittings, preferences)

    def drop_unplayed(self, games: Iterable[str]) -> None:
        """A game that was opened and never played must not hide the one that is recovered beneath it."""
        unplayed = """
            UPDATE sittings SET dropped = 1 WHERE game = ?1 AND id > 0 AND record = 'null' AND 1 = (
                SELECT count(DISTINCT state) FROM entries
                WHERE sitting IN (SELECT id FROM sittings WHERE game = ?1 AND id > 0)
            )"""
        with self._db:
            self._db.executemany(unplayed, [(game,) for game in games])

    def first_numbers(self) -> tuple[int, int]:
        """The lowest entry and sitting numbers, 0 at the most. Recovered games go below them."""
        seq, sitting = self._db.execute("SELECT (SELECT min(seq) FROM entries), min(id) FROM sittings").fetchone()
        return min(seq or 0, 0), min(sitting or 0, 0)

    def last_numbers(self) -> tuple[int, int]:
        """The highest entry and sitting numbers, also of entries that were lost."""
        highest = """
            SELECT (SELECT max(seq) FROM entries), max(head) FILTER (WHERE typeof(head) = 'integer'), max(id)
            FROM sittings NOT INDEXED"""
        seq, head, sitting = self._db.execute(highest).fetchone()
        return max(seq or 0, head or 0, 0), max(sitting or 0, 0)

    def entry(self, seq: int) -> Entry | None:
        """One that does not decode has an empty state."""
        row = self._db.execute("SELECT * FROM entries WHERE seq = ?", (seq,)).fetchone()
        if row is None:
            return None
        fields = dict(zip(Entry.__struct_fields__, row, strict=True))
        fields |= {
            "command": _decoded(fields["command"], Command | None),
            "faces": _decoded(fields["faces"], tuple[int, ...]) or (),
            "state": unpack(_blob(fields["state"]), self._blob_of),
        }
        try:
            return msgspec.convert(fields, Entry, strict=False)
        except msgspec.ValidationError:
            undo_to = fields["undo_to"] if isinstance(fields["undo_to"], int) else None
            return Entry(seq, 0, Kind.STEP, 0.0, None, (), b"", undo_to=undo_to)

    def entry_before(self, seq: int, sitting: int) -> Entry | None:
        earlier = "SELECT seq FROM entries WHERE seq < ? AND sitting = ? ORDER BY seq DESC"
        row = self._db.execute(earlier, (seq, sitting)).fetchone()
        return self.entry(row[0]) if row else None

    def last_state(self, sitting: int, head: int) -> bytes:
        """The sitting's latest state that can be read, or no bytes."""
        entry = self.entry(head) or self.entry_before(head, sitting)
        while entry and not entry.state:
            entry = self.entry_before(entry.seq, sitting)
        return entry.state if entry else b""

    def sitting(self, number: int) -> Sitting | None:
        return next(iter(self._sittings("WHERE id = ?", number)), None)

    def sittings(self, game: str | None = None, limit: int | None = None) -> list[Sitting]:
        """The last played come first."""
        most = -1 if limit is None else limit
        if game is None:
            return self._sittings("WHERE NOT dropped ORDER BY head DESC LIMIT ?", most)
        return self._sittings("WHERE game = ? AND NOT dropped ORDER BY head DESC LIMIT ?", game, most)

    def preference(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM preferences WHERE name = ?", (name,)).fetchone()
        return _decoded(row[0], Any) if row else None

    def _insert(
        self, or_else: str, entries: Iterable[Row], sittings: Iterable[Row], preferences: Iterable[Row]
    ) -> None:
        with self._db:
            self._db.executemany(f"INSERT OR {or_else} INTO entries VALUES (?,?,?,?,?,?,?,?,?,?,?)", entries)
            self._db.executemany(f"INSERT OR {or_else} INTO sittings VALUES (?,?,?,?,?,?,?)", sittings)
            self._db.executemany(f"INSERT OR {or_else} INTO preferences VALUES (?,?)", preferences)

    def _row(self, entry: Entry) -> Row:
        head = entry.seq, entry.sitting, entry.kind.value, entry.clock_s, _json(entry.command), _json(entry.faces)
        state = self._packer.pack(entry.seq, entry.sitting, entry.state)
        label = entry.label.encode(errors="replace").decode()
        return *head, state, label, entry.opened, entry.undo_to, entry.redo_to

    def _blob_of(self, seq: int) -> bytes:
        row = self._db.execute("SELECT state FROM entries WHERE seq = ?", (seq,)).fetchone()
        return _blob(row and row[0])

    def _sittings(self, clause: str, *values: object) -> list[Sitting]:
        found = []
        for row in self._db.execute(f"SELECT * FROM sittings {clause}", values):
            fields = dict(zip(Sitting.__struct_fields__, row, strict=True))
            record = _decoded(fields["record"], Record | None)
            if record is None and fields["record"] != "null":
                state = self.last_state(fields["id"], fields["head"])
                record = record_of(fields["game"], state)
                (self.rebuilt if state else self.unreadable).add(fields["id"])
            try:
                found.append(msgspec.convert(fields | {"record": record}, Sitting, strict=False))
            except msgspec.ValidationError:
                self.unreadable.add(fields["id"])
        return found


def check_schema(db: sqlite3.Connection) -> None:
    columns = db.execute("SELECT * FROM sittings, entries, preferences LIMIT 0").description
    if [name for name, *_ in columns] != [*Sitting.__struct_fields__, *Entry.__struct_fields__, "name", "value"]:
        raise sqlite3.DatabaseError("it is not a journal")


def _check_length(path: Path) -> None:
    if files.is_cut_short(path):
        raise sqlite3.DatabaseError("it is empty or cut short")


def _check_format(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not 0 < version < 2**16:  # a higher number is a damaged header, not a release
        raise sqlite3.DatabaseError("it is not a journal")
    if version > FORMAT_VERSION:
        raise UserError(
            f"{path}: a newer companion wrote this journal (format {version}; this one reads {FORMAT_VERSION}). "
            "Upgrade the companion, or set COMPANION_HOME to another folder."
        )
    check_schema(db)
    return version


def _json(value: object) -> str:
    return as_json(value).decode()


def _decoded(text: Any, shape: Any) -> Any:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, TypeError, UnicodeDecodeError):
        return None


def _blob(value: object) -> bytes:
    return value if isinstance(value, bytes) else b""
