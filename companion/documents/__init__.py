"""TOML files that people type: read forgivingly, and refused by line."""

import json
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta
from msgspec import inspect as types

from companion.disk.mending import mended
from companion.disk.textfile import read_text, without_controls
from companion.errors import SecretError, UserError, suggest

T = TypeVar("T")
Key: TypeAlias = str | int

MAX_LINE = 10_000
MAX_DOTS = 32
"""tomllib's memory grows with the square of a key's dots."""
MAX_REPAIRS = 1_000
MAX_REREAD = 2_000_000
"""Characters. Each repair means reading the file again, as far as the next slip."""
COMMA_SEPARATED = Meta(extra={"commas": True})
"""Marks a list of names, which may be typed as one text with commas. A list of numbers or choices always may."""

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=,]+)\]\]?\s*(#.*)?$")
_DOTS = re.compile(rf"""(?:\.\s*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+){{{MAX_DOTS}}}""")
_COMMA = re.compile(r"[;、，]|,(?!\d{3}\b)|(?<!\d),")
_JSON = re.compile(r"(\{.*)|[\w.]++\((\{.*)\);?", re.DOTALL)
"""Bare, or inside the call that a web service wraps it in."""
_CURES = {
    "overwrite|twice|duplicate": "Give each key once, and each [heading]",
    "unclosed array": "Put a comma between the items of a list, and close it with ]",
    "inline table": "Keep a table in braces on one line, with commas between its parts",
    "declaration": "Write a heading as [name], or [[name]], on a line of its own",
    "unescaped|hex value": "Write a backslash twice, or put the text in 'single quotes'",
    "illegal character|unterminated|invalid character": 'Close every quote, and put text of several lines in """',
    "newline or end": 'Give one value a line. Write a quote within quotes as \\"',
    "": 'Write it as name = "text" or name = 3, and close every quote and bracket',
}


class _Misfit(Exception):
    """A value that does not fit. Its line is sought only if no other reading of it does."""

    def __init__(self, problem: str, *keys: Key) -> None:
        self.problem, self.keys = problem, keys


def fold(name: str) -> str:
    """A name as it is compared: letter case, and spaces against hyphens, do not matter."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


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
        """Then it has no lines to point to."""
        return bool(self.data) and not self.text

    @property
    def stem(self) -> str:
        return Path(self.path).stem

    def section(self, name: str) -> "Document":
        """The table of that name, or an empty one."""
        try:
            table: object = next(
                iter(_merged([each for each in self.data.items() if fold(each[0]) == name]).values()), {}
            )
        except _Misfit as misfit:
            raise self.error(misfit.problem, *misfit.keys) from None
        if not isinstance(table, dict):
            raise self.error(f'"{name}" must be a table. Write [{name}] on a line of its own.', name)
        return replace(self, data=table, place=(*self.place, name))

    def without(self, names: Iterable[str]) -> "Document":
        left_out = set(names)
        return replace(self, data={key: value for key, value in self.data.items() if fold(key) not in left_out})

    def convert(self, shape: type[T]) -> T:
        """The data as a msgspec struct. Keys and choices may be in any letter case; unknown ones are refused."""
        try:
            return msgspec.convert(_fit(self.data, types.type_info(shape), ()), shape)
        except _Misfit as misfit:
            raise self.error(misfit.problem, *misfit.keys) from None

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


def read_document(path: Path) -> Document:
    parse = parse_document if path.suffix.lower() == ".toml" else parse_game_file
    return parse(read_text(path), without_controls(str(path)))


def parse_game_file(text: str, path: str) -> Document:
    """TOML, or the JSON that another program exported."""
    found = _JSON.fullmatch(text.strip())
    if not found:
        return parse_document(text, path)
    try:
        return Document(path, _cleaned(json.loads(found[1] or found[2], strict=False)))
    except RecursionError:
        raise UserError(f"{path}: its brackets nest too deeply. Export it again.") from None
    except ValueError as error:
        where = f"{path}, line {error.lineno}" if isinstance(error, json.JSONDecodeError) else path
        raise UserError(f"{where}: this is not valid JSON. Export it again, and save all of it.") from None


def parse_document(text: str, path: str) -> Document:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise UserError(f"{path}, line {number}: it is over the limit of {MAX_LINE:,} characters. Shorten it.")
        _check_dots(line, f"{path}, line {number}")
    reread = 0
    for _ in range(MAX_REPAIRS):
        try:
            return Document(path, _cleaned(tomllib.loads("\n".join(lines))), "\n".join(lines))
        except RecursionError:
            raise UserError(f"{path}: its brackets nest too deeply. Flatten them.") from None
        except ValueError as error:
            found = re.search(r" \(at (?:line (\d+)|end).*", str(error))
            number = int(found[1]) if found and found[1] else len(text.rstrip().split("\n"))
            reason = str(error)[: found.start() if found else 80][:80].lower()
        reread += sum(map(len, lines[:number])) + len(lines)
        repaired = mended(lines[number - 1], in_list=reason in ("invalid value", "unclosed array"))
        if repaired == lines[number - 1] or reread > MAX_REREAD:
            break
        _check_dots(repaired, f"{path}, line {number}")
        lines[number - 1] = repaired
    cure = next(cure for signs, cure in _CURES.items() if re.search(signs, reason))
    cause = reason.partition(" (")[0]  # it may go on to name a key, such as a room in a placement
    raise UserError(f"{path}, line {number}: this is not valid TOML ({cause}). {cure}.")


def _check_dots(line: str, where: str) -> None:
    if _DOTS.search(line):
        raise UserError(f"{where}: a key may have at most {MAX_DOTS} dotted parts. Shorten it.")


def _cleaned(value: Any) -> Any:
    match value:
        case str():
            return without_controls(value)
        case list():
            return [_cleaned(item) for item in value]
        case dict():
            return {_cleaned(key): _cleaned(item) for key, item in value.items()}
    return value


def _fit(value: Any, shape: types.Type, keys: tuple[Key, ...], *, commas: bool = False) -> Any:
    name = next((f'"{key}"' for key in reversed(keys) if isinstance(key, str)), "the file")
    match shape:
        case types.Metadata():
            return _fit(value, shape.type, keys, commas="commas" in (shape.extra or ()))
        case types.UnionType():
            return _fit_any(value, [t for t in shape.types if not isinstance(t, types.NoneType)], keys)
        case types.StructType() if isinstance(value, dict):
            return _fit_struct(value, shape, keys)
        case types.DictType() if isinstance(value, dict):
            return {
                _fit(key, shape.key_type, (*keys, key)): _fit(item, shape.value_type, (*keys, key))
                for key, item in _merged(value.items(), keys, tables=False).items()
            }
        case types.CollectionType():
            items = value if isinstance(value, list) else [value]
            if commas or isinstance(shape.item_type, types.IntType | types.EnumType | types.LiteralType):
                items = [part for item in items for part in (separated(item) if isinstance(item, str) else [item])]
            if shape.max_length is not None and len(items) > shape.max_length:
                raise _Misfit(f"{name} has {len(items)} entries. Keep at most {shape.max_length}.", *keys)
            return [_fit(item, shape.item_type, (*keys, index)) for index, item in enumerate(items)]
        case types.EnumType() | types.LiteralType():
            choices, written = _choices(shape), str(value)[:40]
            if fold(written) not in choices:
                cure = suggest(written, map(str, choices.values()))
                raise _Misfit(f'{name} cannot be "{written}". {cure}', *keys, written)
            return choices[fold(written)]
    fitted = _scalar(value, shape)
    if fitted is None:
        raise _Misfit(f"{name} cannot be {str(value)[:40]!r}. Make it {_describe(shape)}.", *keys)
    return fitted


def _fit_any(value: Any, shapes: list[types.Type], keys: tuple[Key, ...]) -> Any:
    misfits = []
    for shape in shapes:
        try:
            return _fit(value, shape, keys)
        except _Misfit as misfit:
            misfits.append(misfit)
    raise misfits[-1 if isinstance(value, dict | list) else 0]


def _fit_struct(table: dict[str, Any], shape: types.StructType, keys: tuple[Key, ...]) -> dict[str, Any]:
    fields = {fold(each.encode_name): each for each in shape.fields}
    fitted = {}
    for key, value in _merged(table.items(), keys).items():
        known = fields.get(fold(key))
        if known is None:
            raise _Misfit(f'"{key[:40]}" is not known here. {suggest(key[:40], fields)}', *keys, key)
        fitted[known.encode_name] = _fit(value, known.type, (*keys, key))
    for each in shape.fields:
        if each.required and each.encode_name not in fitted:
            raise _Misfit(f'"{each.encode_name}" is missing. Add a line: {each.encode_name} = ...', *keys)
    return fitted


def _merged(pairs: Iterable[tuple[str, Any]], keys: tuple[Key, ...] = (), *, tables: bool = True) -> dict[str, Any]:
    """TOML takes [ninjas] and [Ninjas] for two tables. Here they are one, and any other such pair is a slip."""
    merged: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    for key, value in pairs:
        first = spellings.setdefault(fold(key), key)
        if first not in merged:
            merged[first] = value
        elif tables and isinstance(value, dict) and isinstance(merged[first], dict):
            merged[first] = _merged([*merged[first].items(), *value.items()], (*keys, key))
        else:
            raise _Misfit(f'"{key}" is given twice. Remove or rename one.', *keys, key)
    return merged


def separated(text: str) -> list[str]:
    """The items of a list that was typed as one text. The comma of 1,800 is no separator."""
    return [part.strip() for part in _COMMA.split(text) if part.strip()]


def _choices(shape: types.EnumType | types.LiteralType) -> dict[str, Any]:
    values = shape.values if isinstance(shape, types.LiteralType) else [member.value for member in shape.cls]
    return {fold(str(value)): value for value in values}


def _scalar(value: Any, shape: types.Type) -> Any:
    """The value as that type, or None if it cannot be."""
    match shape:
        case types.AnyType():
            return value
        case types.BoolType():
            return _TRUTH.get(str(value).strip().lower())
        case types.StrType() if isinstance(value, str):
            text = value.strip()
            return text if (shape.min_length or 0) <= len(text) <= (shape.max_length or len(text)) else None
        case types.IntType() | types.FloatType() if re.fullmatch(r"\s*[+-]?\d{1,12}(\.\d+)?\s*", str(value)):
            number = float(value)
            if isinstance(shape, types.IntType) and not number.is_integer():
                return None
            if (shape.ge is not None and number < shape.ge) or (shape.le is not None and number > shape.le):
                return None
            return int(number) if isinstance(shape, types.IntType) else number
    return None


def _describe(shape: types.Type) -> str:
    match shape:
        case types.BoolType():
            return "true or false"
        case types.StrType():
            return "text in quotes" + (f", of 1 to {shape.max_length} characters" if shape.max_length else "")
        case types.IntType() | types.FloatType():
            kind = "a whole number" if isinstance(shape, types.IntType) else "a number"
            return (
                kind + (f" from {shape.ge}" if shape.ge is not None else "") + (f" to {shape.le}" if shape.le else "")
            )
    return "a table, under a [heading] of its own"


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
