"""TOML files that people type: read forgivingly, and refused by line."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec import inspect as types

from companion.disk.textfile import read_text
from companion.errors import UserError, suggest

T = TypeVar("T")
Key: TypeAlias = str | int

MAX_REPAIRS = 200
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPOGRAPHY = str.maketrans("“”„‘’\xa0", '"""\'\' ')
_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=,]+)\]\]?\s*(#.*)?$")
_BARE_WORDS = re.compile(r"""(\s*[^=#"']+=\s*)(\w[\w' .-]*?)(\s*(?:#.*)?)$""")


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

    def section(self, name: str) -> "Document":
        """The table of that name, or an empty one."""
        table: object = next((value for key, value in self.data.items() if fold(key) == name), {})
        if not isinstance(table, dict):
            raise self.error(f'"{name}" must be a table. Write [{name}] on a line of its own.', name)
        return replace(self, data=table, place=(*self.place, name))

    def without(self, names: Iterable[str]) -> "Document":
        left_out = set(names)
        return replace(self, data={key: value for key, value in self.data.items() if fold(key) not in left_out})

    def convert(self, shape: type[T]) -> T:
        """The data as a msgspec struct. Keys and choices may be in any letter case; unknown ones are refused."""
        return msgspec.convert(self._fit(self.data, types.type_info(shape), ()), shape)

    def where(self, *keys: Key) -> str:
        """The file and line of a value. A last key that is one of a list's strings finds that string."""
        line = _line_of(self.text, (*self.place, *keys))
        return f"{self.path}, line {line}" if line else self.path

    def error(self, problem: str, *keys: Key) -> UserError:
        return UserError(f"{self.where(*keys)}: {problem}")

    def _fit(self, value: Any, shape: types.Type, keys: tuple[Key, ...]) -> Any:
        name = next((f'"{key}"' for key in reversed(keys) if isinstance(key, str)), "the file")
        match shape:
            case types.UnionType():
                return self._fit_any(value, [t for t in shape.types if not isinstance(t, types.NoneType)], keys)
            case types.StructType() if isinstance(value, dict):
                return self._fit_struct(value, shape, keys)
            case types.DictType() if isinstance(value, dict):
                return {
                    self._fit(key, shape.key_type, (*keys, key)): self._fit(item, shape.value_type, (*keys, key))
                    for key, item in value.items()
                }
            case types.CollectionType():
                items = value if isinstance(value, list) else [value]
                if shape.max_length is not None and len(items) > shape.max_length:
                    raise self.error(f"{name} has {len(items)} entries. Keep at most {shape.max_length}.", *keys)
                return [self._fit(item, shape.item_type, (*keys, index)) for index, item in enumerate(items)]
            case types.EnumType() | types.LiteralType():
                choices = _choices(shape)
                if fold(str(value)) not in choices:
                    cure = suggest(str(value), map(str, choices.values()))
                    raise self.error(f'{name} cannot be "{value}". {cure}', *keys, str(value))
                return choices[fold(str(value))]
        fitted = _scalar(value, shape)
        if fitted is None:
            raise self.error(f"{name} cannot be {str(value)[:40]!r}. Make it {_describe(shape)}.", *keys)
        return fitted

    def _fit_any(self, value: Any, shapes: list[types.Type], keys: tuple[Key, ...]) -> Any:
        errors = []
        for shape in shapes:
            try:
                return self._fit(value, shape, keys)
            except UserError as error:
                errors.append(error)
        raise errors[-1 if isinstance(value, dict | list) else 0]

    def _fit_struct(self, table: dict[str, Any], shape: types.StructType, keys: tuple[Key, ...]) -> dict[str, Any]:
        fields = {fold(each.encode_name): each for each in shape.fields}
        fitted = {}
        for key, value in table.items():
            known = fields.get(fold(key))
            if known is None:
                raise self.error(f'"{key}" is not known here. {suggest(key, fields)}', *keys, key)
            if known.encode_name in fitted:
                raise self.error(f'"{key}" is given twice. Remove one.', *keys, key)
            fitted[known.encode_name] = self._fit(value, known.type, (*keys, key))
        for each in shape.fields:
            if each.required and each.encode_name not in fitted:
                raise self.error(f'"{each.encode_name}" is missing. Add a line: {each.encode_name} = ...', *keys)
        return fitted


def read_document(path: Path) -> Document:
    return parse_document(read_text(path), str(path))


def parse_document(text: str, path: str) -> Document:
    lines = text.split("\n")
    for _ in range(MAX_REPAIRS):
        try:
            return Document(path, tomllib.loads("\n".join(lines)), "\n".join(lines))
        except RecursionError:
            raise UserError(f"{path}: its brackets nest too deeply. Flatten them.") from None
        except ValueError as error:
            found = re.search(r" \(at (?:line (\d+)|end).*", str(error))
            number = int(found[1]) if found and found[1] else len(text.rstrip().split("\n"))
            reason = str(error)[: found.start() if found else 80].lower()
        repaired = _repair(lines[number - 1])
        if repaired == lines[number - 1]:
            break
        lines[number - 1] = repaired
    cure = (
        "Give each key once" if "overwrite" in reason or "twice" in reason else 'Write it as name = "text" or name = 3'
    )
    raise UserError(
        f"{path}, line {number}: this is not valid TOML ({reason}). {cure}, and close every quote and bracket."
    )


def _repair(line: str) -> str:
    """Mend, in a line that did not parse, one slip that has only one reading."""
    if line.startswith("```"):  # copied along with an example
        return ""
    if (plain := line.translate(_TYPOGRAPHY)) != line:
        return plain
    if bare := _BARE_WORDS.match(line):
        return f'{bare[1]}"{bare[2]}"{bare[3]}'
    if (lowered := re.sub(r"(=\s*)(True|False|TRUE|FALSE)\b", lambda found: found[0].lower(), line)) != line:
        return lowered
    return re.sub(r'"([A-Za-z]:\\[^"\']*)"', r"'\1'", line)  # a Windows path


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
