"""States as the journal stores them: whole, or as a patch to an earlier one that is whole."""

import json
import zlib
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

import msgspec
from msgspec import Raw, Struct

WHOLE_BYTES = 2_000
"""A state that packs into this is stored whole, so that no bad row can take another with it."""
_PATCH = b"P"
"""No zlib stream begins so."""
_FIELDS = msgspec.json.Decoder(dict[str, Raw])


class _Patch(Struct, array_like=True):
    base: int
    checksum: int
    fields: dict[str, tuple[int, bytes, int]]
    """For each field: how many bytes to keep of its start, what comes next, and how many to keep of its end."""


@dataclass
class _Base:
    seq: int
    sitting: int
    fields: dict[str, bytes]
    allowance: int
    """Bytes left for patches. Once they have taken as much room as the base, a new base is cheaper."""


class Packer:
    """Stores large states as patches. Stored whole, a state that grows each step would take quadratic space."""

    def __init__(self) -> None:
        self._base: _Base | None = None

    def pack(self, seq: int, sitting: int, state: bytes) -> bytes:
        base = self._base
        if base and base.sitting == sitting and base.seq < seq and base.allowance > 0:
            fields = {name: _edit(base.fields.get(name, b""), value) for name, value in _fields(state).items()}
            blob = _PATCH + zlib.compress(msgspec.msgpack.encode(_Patch(base.seq, zlib.crc32(state), fields)))
            base.allowance -= len(blob)
            return blob
        blob = zlib.compress(state)
        patchable = len(blob) > WHOLE_BYTES and state.startswith(b"{") and _joined(_fields(state)) == state
        self._base = _Base(seq, sitting, _fields(state), len(blob)) if patchable else None
        return blob


def unpack(blob: bytes, blob_of: Callable[[int], bytes]) -> bytes:
    """The state, or no bytes at all if it is damaged."""
    try:
        if not blob.startswith(_PATCH):
            return zlib.decompress(blob)
        patch = msgspec.msgpack.decode(zlib.decompress(blob[1:]), type=_Patch)
        old = _fields(zlib.decompress(blob_of(patch.base)))
    except (zlib.error, ValueError):
        return b""
    state = _joined({name: _edited(old.get(name, b""), *edit) for name, edit in patch.fields.items()})
    return state if zlib.crc32(state) == patch.checksum else b""


def renumbered(blob: bytes, shift: int) -> bytes:
    """The same state, for a journal in which every entry's number has moved by `shift`."""
    if not blob.startswith(_PATCH):
        return blob
    try:
        patch = msgspec.msgpack.decode(zlib.decompress(blob[1:]), type=_Patch)
    except (zlib.error, ValueError):
        return blob
    patch.base += shift
    return _PATCH + zlib.compress(msgspec.msgpack.encode(patch))


def as_json(value: object) -> bytes:
    """Text that UTF-8 cannot hold, such as a file's name in another encoding, gets question marks."""
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False, separators=(",", ":")).encode(
            errors="replace"
        )


def with_fields(state: bytes, more: bytes) -> bytes:
    return _joined(_fields(state) | _fields(more))


def _fields(state: bytes) -> dict[str, bytes]:
    return {name: bytes(value) for name, value in _FIELDS.decode(state).items()}


def _joined(fields: dict[str, bytes]) -> bytes:
    return msgspec.json.encode({name: Raw(value) for name, value in fields.items()})


def _edit(old: bytes, new: bytes) -> tuple[int, bytes, int]:
    view, most = memoryview(old), min(len(old), len(new))
    start = _longest(most, lambda size: new.startswith(view[:size]))
    end = _longest(most - start, lambda size: new.endswith(view[len(old) - size :]))
    return start, new[start : len(new) - end], end


def _edited(old: bytes, start: int, middle: bytes, end: int) -> bytes:
    return old[:start] + middle + old[len(old) - end :]


def _longest(most: int, matches: Callable[[int], bool]) -> int:
    return bisect_left(range(1, most + 1), True, key=lambda size: not matches(size))
