"""Reading a stored state, and what can be worked out from it when the rest of the journal is lost."""

from functools import cache
from typing import Any

import msgspec

from companion.documents import Document
from companion.games import load_games
from companion.games.game import AnyGame, Record
from companion.house import House
from companion.journal.packing import as_json, with_field

_HOUSE = "house"
"""The field that the table adds to a game's state. It is left out while the house is empty."""


class _WithHouse(msgspec.Struct):
    house: House = House()


def encode_state(state: Any, house: House) -> bytes:
    return as_json(state) if house == House() else with_field(as_json(state), _HOUSE, as_json(house))


def decode_house(stored: bytes) -> House | None:
    """What belonged to the table at that step, or None if it does not decode."""
    try:
        return msgspec.json.decode(stored, type=_WithHouse).house
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def decode_state(game: AnyGame, stored: bytes) -> Any:
    """The state in today's form, or None if it does not decode."""
    try:
        fields = msgspec.json.decode(stored, type=dict)
        fields.pop(_HOUSE, None)
        upgraded = msgspec.json.encode(game.upgrade(fields))
        return msgspec.json.decode(upgraded, type=game.state_type)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def record_of(name: str, stored: bytes) -> Record | None:
    """The line in the history that this state of that game has."""
    game = _games().get(name)
    state = game and decode_state(game, stored)
    return game.record(state) if game and state is not None else None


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
