"""Reading a stored state, and what can be worked out from it when the rest of the journal is lost."""

from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.documents import Document
from companion.games import load_games
from companion.games.game import AnyGame, Record
from companion.house import House
from companion.journal.packing import as_json, with_fields


class _Added(msgspec.Struct):
    """The fields that the table adds to a game's state."""

    house: House = House()
    sitting_began: str | None = None
    """A copy, so that a history that is rebuilt from the steps has its dates."""


def encode_state(state: Any, house: House, began: str | None) -> bytes:
    return with_fields(as_json(state), as_json(_Added(house, began)))


def decode_house(stored: bytes) -> House | None:
    """What belonged to the table at that step, or None if it does not decode."""
    added = _added(stored)
    return added.house if added else None


def began_of(stored: bytes) -> str | None:
    added = _added(stored)
    return added.sitting_began if added else None


def _added(stored: bytes) -> _Added | None:
    try:
        return msgspec.json.decode(stored, type=_Added)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def decode_state(game: AnyGame, stored: bytes) -> Any:
    """The state in today's form, or None if it does not decode."""
    try:
        every = msgspec.json.decode(stored, type=dict)
        fields = {name: value for name, value in every.items() if name not in _Added.__struct_fields__}
        upgraded = msgspec.json.encode(game.upgrade(fields))
        return msgspec.json.decode(upgraded, type=game.state_type)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def record_of(name: str, stored: bytes) -> Record | None:
    """The line in the history that this state of that game has."""
    game = _games().get(name)
    state = game and decode_state(game, stored)
    record, house = game.record(state) if game and state is not None else None, decode_house(stored)
    return replace(record, names=house.names) if record and house else record


def game_of(stored: bytes) -> str | None:
    """The game whose state has most of these fields. An unplayed game's state may have none."""
    try:
        fields = msgspec.json.decode(stored, type=dict).keys()
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
    shared = {
        name: len(fields & {field.encode_name for field in msgspec.structs.fields(game.state_type)})
        for name, game in _games().items()
    }
    return max(shared, key=shared.__getitem__) if any(shared.values()) else None


@cache
def _games() -> dict[str, AnyGame]:
    """With default settings, on which neither a state's fields nor its record depend."""
    return load_games(Document())
