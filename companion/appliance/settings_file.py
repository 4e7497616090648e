"""Changing `settings.toml`. What is written has been checked, and keeps the file's comments."""

import os
import tomllib
from collections.abc import Iterable, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from companion.disk.textfile import read_text
from companion.documents import fold, parse_document
from companion.errors import UserError
from companion.games import NAMES
from companion.panel.pinmap import load_pin_map
from companion.table.settings import FILE_NAME, setup_from

_DEVICES = ("microphone", "speaker")
"""A part of a device's name may be a number, such as its model's."""


def current_text(home: Path) -> str:
    path = home / FILE_NAME
    return read_text(path) if path.exists() else ""


def changed(text: str, changes: Iterable[str]) -> str:
    """Each change is `name=value` or `game.name=value`. With no value, the setting is taken out."""
    try:
        document = tomlkit.parse(parse_document(text, FILE_NAME).text)  # repaired, as play reads it
    except TOMLKitError as error:
        raise UserError(f"{FILE_NAME} is not strict TOML ({error}). Change it with --edit.") from None
    for change in changes:
        name, equals, value = (part.strip() for part in change.partition("="))
        *sections, key = name.split(".")
        if not (equals and key and all(sections)):
            raise UserError(f'"{change}" is not a change. Write a name, "=" and a value, as in: volume=8')
        table: MutableMapping[str, Any] = document
        for section in sections:
            table = table.setdefault(_as_written(section, table), tomlkit.table())
            if not isinstance(table, MutableMapping):
                raise UserError(f'"{change}": {section} holds no settings of its own. Write {section}=VALUE.')
        if value:
            table[_as_written(key, table)] = value if fold(name) in _DEVICES else _typed(value)
        else:
            table.pop(_as_written(key, table), None)
    return tomlkit.dumps(document)


def check(text: str, home: Path) -> None:
    setup = setup_from(parse_document(text, str(home / FILE_NAME)))
    load_pin_map(setup.settings.pins, home)


def changes_a_game(before: str, after: str) -> bool:
    try:
        old, new = (parse_document(text, FILE_NAME) for text in (before, after))
        return any(old.section(game).data != new.section(game).data for game in NAMES)
    except UserError:  # the old file had a mistake
        return False


def write(text: str, home: Path) -> None:
    """Rewrite the file in place, because the service's administrators may write it, but not its folder."""
    path = home / FILE_NAME
    try:
        home.mkdir(parents=True, exist_ok=True)
        with path.open("r+b" if path.exists() else "wb") as file:
            file.write(text.encode())
            file.truncate()
            os.fsync(file)
    except OSError as error:
        raise UserError(f"{path}: it cannot be written ({error.strerror}). Free some space, or use sudo.") from None


def _as_written(key: str, table: Iterable[str]) -> str:
    return next((written for written in table if fold(written) == fold(key)), key)


def _typed(value: str) -> object:
    try:
        return tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return value
