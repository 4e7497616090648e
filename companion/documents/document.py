"""A parsed file, which can name the line of any of its values."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from companion.documents.convert import Key, Mismatch, coerce, fold, merge_keys
from companion.errors import SecretError, UserError

T = TypeVar("T")

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=,]+)\]\]?\s*(#.*)?$")


@dataclass(frozen=True)
class Document:
    """A TOML file, or one table of it."""

    path: str = "settings.toml"
    data: dict[str, Any] = field(default_factory=dict)
    text: str = ""
    place: tuple[Key, ...] = ()
    secrets: frozenset[str] = frozenset()
    """The keys under which a mistake must not be shown to the table."""

    @property
    def is_json(self) -> bool:
        """A JSON file has no lines to point to."""
        return bool(self.data) and not self.text

    @property
    def stem(self) -> str:
        return Path(self.path).stem

    def section(self, name: str) -> "Document":
        """The table of that name, or an empty one."""
        try:
            table: object = next(
                iter(merge_keys([each for each in self.data.items() if fold(each[0]) == name]).values()), {}
            )
        except Mismatch as mismatch:
            raise self.error(mismatch.problem, *mismatch.keys) from None
        if not isinstance(table, dict):
            raise self.error(f'"{name}" must be a table. Write [{name}] on a line of its own.', name)
        return replace(self, data=table, place=(*self.place, name))

    def without(self, names: Iterable[str]) -> "Document":
        left_out = set(names)
        return replace(self, data={key: value for key, value in self.data.items() if fold(key) not in left_out})

    def convert(self, shape: type[T]) -> T:
        """The data as a msgspec struct. Keys and choices may be in any letter case; unknown ones are refused."""
        try:
            return msgspec.convert(coerce(self.data, msgspec.inspect.type_info(shape), ()), shape)
        except Mismatch as mismatch:
            raise self.error(mismatch.problem, *mismatch.keys) from None

    def where(self, *keys: Key) -> str:
        """The file and line of a value. A last key that is one of a list's strings finds that string."""
        line = _line_of(self.text, (*self.place, *keys))
        return f"{self.path}, line {line}" if line else self.path

    def error(self, problem: str, *keys: Key) -> UserError:
        where = self.where(*keys)
        if self.secrets & {fold(str(key)) for key in (*self.place, *keys)}:
            public = f"{where}: this has a mistake, which is not for the table to see. Nothing was loaded."
            return SecretError(f"{where}: {problem}", public)
        return UserError(f"{where}: {problem}")


def _line_of(text: str, keys: tuple[Key, ...]) -> int | None:
    """tomllib keeps no positions, so find the deepest heading or key that leads to the value."""
    wanted = tuple(fold(key) if isinstance(key, str) else key for key in keys)
    lines = text.split("\n")
    table: tuple[Key, ...] = ()
    repeats: dict[tuple[Key, ...], int] = {}
    best, depth = None, 0
    for number, line in enumerate(lines, 1):
        if header := _HEADER.match(line):
            table = ()
            for part in _dotted(header[2]):
                table = (*table, repeats[table], part) if table in repeats else (*table, part)
            if header[1] == "[[":
                repeats[table] = repeats.get(table, -1) + 1
                table = (*table, repeats[table])
            here = table
        elif "=" in line and not line.lstrip().startswith("#"):
            here = (*table, *_dotted(line.partition("=")[0]))
        else:
            continue
        shared = min(len(here), len(wanted))
        if shared > depth and here[:shared] == wanted[:shared]:
            best, depth = number, shared
    if best and depth < len(wanted) and isinstance(last := wanted[-1], str):
        for number, line in enumerate(lines[best - 1 :], best):
            if number > best and _HEADER.match(line):
                break
            if re.search(rf"(?<![^\W_]){re.escape(last)}(?![^\W_])", fold(line.partition("#")[0])):
                return number
    return best


def _dotted(key: str) -> list[str]:
    return [fold(part.strip().strip("\"'")) for part in key.split(".")]
