"""The keys in the page's links. They are saved, so that a tablet's link outlasts a restart."""

import os
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from companion.inputs import Health

FILE_NAME = "page-keys.json"
VERSION = 1
KEY_BYTES = 16
MAX_FILE_BYTES = 65_536


class _Saved(Struct):
    version: int
    table: str
    sitting: int = 0
    entry: int = 0
    """How far the journal had come, to tell when it has been replaced by one that numbers its sittings afresh."""
    seats: dict[str, str] = {}
    """An older file's keys by seat, which held for `sitting` alone."""
    players: dict[str, dict[str, str]] = {}
    """By game, the key of each player. One phone has the same key in every game."""


def same(given: str, key: str) -> bool:
    """Compare in a time that tells nothing of the key."""
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())


def _new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


class Keys:
    """Only the table's loop changes these. The server's thread reads `table`."""

    def __init__(self, path: Path, report: Callable[[Health], None]) -> None:
        self._path, self._report = path, report
        saved = self._read()
        self._saved = saved or _Saved(VERSION, _new_key())
        self._game = ""
        self._players: Mapping[str, str] = {}
        if saved is None:
            self._save()

    @property
    def table(self) -> str:
        return self._saved.table

    def follow(self, sitting: int, entry: int, players: Mapping[str, str], game: str) -> None:
        """Note who plays in each seat. A seat that has left the game is freed, as it may be someone else's next."""
        saved = self._saved
        self._game, self._players = game, players
        same_journal = entry >= saved.entry
        older = saved.seats if same_journal and sitting == saved.sitting else {}
        games = saved.players if same_journal else {}
        keys = games.get(game, {}) | {self._players.get(seat, ""): key for seat, key in older.items()}
        games = games | {game: {player: key for player, key in keys.items() if player in self._players.values()}}
        games = {name: kept for name, kept in games.items() if kept}
        saved.sitting, saved.entry = sitting, entry
        if games != saved.players or saved.seats:
            saved.players, saved.seats = games, {}
            self._save()

    def seat_of(self, key: str) -> str | None:
        return next((seat for seat, its_key in self._held().items() if same(key, its_key)), None)

    def taken(self, seat: str) -> bool:
        return seat in self._held()

    def claim(self, seat: str, key: str = "") -> str:
        """A phone whose key holds a seat in another game keeps that key."""
        if not any(same(key, known) for keys in self._saved.players.values() for known in keys.values()):
            key = _new_key()
        self._saved.players.setdefault(self._game, {})[self._players.get(seat, seat)] = key
        self._save()
        return key

    def free(self, seat: str) -> None:
        del self._saved.players[self._game][self._players.get(seat, seat)]
        self._save()

    def renew(self) -> None:
        """End every link that has been given out."""
        self._saved.table, self._saved.seats, self._saved.players = _new_key(), {}, {}
        self._save()

    def _held(self) -> dict[str, str]:
        seats = {player: seat for seat, player in self._players.items()}
        return {seats.get(player, player): key for player, key in self._saved.players.get(self._game, {}).items()}

    def _read(self) -> _Saved | None:
        """A file that is damaged, or of another version, only costs the table its old links."""
        try:
            with self._path.open("rb") as file:
                saved = msgspec.json.decode(file.read(MAX_FILE_BYTES), type=_Saved)
        except (OSError, ValueError):
            return None
        keys = saved.table, *(key for held in (saved.seats, *saved.players.values()) for key in held.values())
        valid = all(len(key) > KEY_BYTES and key.isascii() for key in keys)
        return saved if saved.version == VERSION and valid else None

    def _save(self) -> None:
        draft = self._path.with_suffix(".new")
        try:
            with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(msgspec.json.encode(self._saved))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        except OSError as error:
            fault = "Changes to the page's links and seats will not outlast a restart."
            cure = f"{self._path}: {error.strerror}. Free some space, or make the folder writable."
            self._report(Health("saving of links", fault, cure, optional=True))
        else:
            self._report(Health("saving of links"))
