"""Coerces parsed data to the shape of a msgspec type, and says in a user's words what does not fit."""

import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import Meta
from msgspec import inspect as types

from companion.errors import suggest

Key: TypeAlias = str | int

COMMA_SEPARATED = Meta(extra={"commas": True})
"""Marks a list of names, which may be typed as one text with commas. A list of numbers or choices always may."""

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_COMMA = re.compile(r"[;、，]|,(?!\d{3}\b)|(?<!\d),")


class Mismatch(Exception):
    """A value that does not fit. `keys` lead to it, and its line is looked up only when it is reported."""

    def __init__(self, problem: str, *keys: Key) -> None:
        self.problem, self.keys = problem, keys


def fold(name: str) -> str:
    """A name as it is compared: letter case, and spaces against hyphens, do not matter."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def coerce(value: Any, shape: types.Type, keys: tuple[Key, ...], *, commas: bool = False) -> Any:
    name = next((f'"{key}"' for key in reversed(keys) if isinstance(key, str)), "the file")
    match shape:
        case types.Metadata():
            return coerce(value, shape.type, keys, commas="commas" in (shape.extra or ()))
        case types.UnionType():
            return _coerce_any(value, [t for t in shape.types if not isinstance(t, types.NoneType)], keys)
        case types.StructType() if isinstance(value, dict):
            return _coerce_struct(value, shape, keys)
        case types.DictType() if isinstance(value, dict):
            return {
                coerce(key, shape.key_type, (*keys, key)): coerce(item, shape.value_type, (*keys, key))
                for key, item in merge_keys(value.items(), keys, tables=False).items()
            }
        case types.CollectionType():
            items = value if isinstance(value, list) else [value]
            if commas or isinstance(shape.item_type, types.IntType | types.EnumType | types.LiteralType):
                items = [part for item in items for part in (separated(item) if isinstance(item, str) else [item])]
            if shape.max_length is not None and len(items) > shape.max_length:
                raise Mismatch(f"{name} has {len(items)} entries. Keep at most {shape.max_length}.", *keys)
            return [coerce(item, shape.item_type, (*keys, index)) for index, item in enumerate(items)]
        case types.EnumType() | types.LiteralType():
            choices, written = _choices(shape), str(value)[:40]
            if fold(written) not in choices:
                cure = suggest(written, map(str, choices.values()))
                raise Mismatch(f'{name} cannot be "{written}". {cure}', *keys, written)
            return choices[fold(written)]
    coerced = _scalar(value, shape)
    if coerced is None:
        raise Mismatch(f"{name} cannot be {str(value)[:40]!r}. Make it {_describe(shape)}.", *keys)
    return coerced


def _coerce_any(value: Any, shapes: list[types.Type], keys: tuple[Key, ...]) -> Any:
    mismatches = []
    for shape in shapes:
        try:
            return coerce(value, shape, keys)
        except Mismatch as mismatch:
            mismatches.append(mismatch)
    raise mismatches[-1 if isinstance(value, dict | list) else 0]


def _coerce_struct(table: dict[str, Any], shape: types.StructType, keys: tuple[Key, ...]) -> dict[str, Any]:
    fields = {fold(each.encode_name): each for each in shape.fields}
    coerced = {}
    for key, value in merge_keys(table.items(), keys).items():
        known = fields.get(fold(key))
        if known is None:
            raise Mismatch(f'"{key[:40]}" is not known here. {suggest(key[:40], fields)}', *keys, key)
        coerced[known.encode_name] = coerce(value, known.type, (*keys, key))
    for each in shape.fields:
        if each.required and each.encode_name not in coerced:
            raise Mismatch(f'"{each.encode_name}" is missing. Add a line: {each.encode_name} = ...', *keys)
    return coerced


def merge_keys(pairs: Iterable[tuple[str, Any]], keys: tuple[Key, ...] = (), *, tables: bool = True) -> dict[str, Any]:
    """TOML takes [ninjas] and [Ninjas] for two tables. Here they are one, and any other such pair is a mistake."""
    merged: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    for key, value in pairs:
        first = spellings.setdefault(fold(key), key)
        if first not in merged:
            merged[first] = value
        elif tables and isinstance(value, dict) and isinstance(merged[first], dict):
            merged[first] = merge_keys([*merged[first].items(), *value.items()], (*keys, key))
        else:
            raise Mismatch(f'"{key}" is given twice. Remove or rename one.', *keys, key)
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
