"""From a file's text to a `Document`."""

import json
import re
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from companion.disk.textfile import read_text, without_controls
from companion.documents.document import Document
from companion.documents.repair import repair
from companion.errors import UserError

MAX_LINE = 10_000
MAX_DOTS = 32
"""tomllib's memory grows with the square of a key's dots."""
MAX_REPAIRED = 100_000
"""Characters. A longer file must be strict TOML."""

_DOTS = re.compile(rf"""(?:\.\s*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+){{{MAX_DOTS}}}""")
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
    try:
        with suppress(ValueError):
            return _parse_toml(text, path)
        text = repair(text) if len(text) <= MAX_REPAIRED else text
        return _parse_toml(text, path)
    except RecursionError:
        raise UserError(f"{path}: its brackets nest too deeply. Flatten them.") from None
    except ValueError as error:
        found = re.search(r" \(at (?:line (\d+)|end).*", str(error))
        number = int(found[1]) if found and found[1] else len(text.rstrip().split("\n"))
        reason = str(error)[: found.start() if found else 80][:80].lower()
    cure = next(cure for signs, cure in _CURES.items() if re.search(signs, reason))
    cause = reason.partition(" (")[0]  # it may go on to name a key, such as a room in a placement
    raise UserError(f"{path}, line {number}: this is not valid TOML ({cause}). {cure}.")


def _parse_toml(text: str, path: str) -> Document:
    for number, line in enumerate(text.split("\n"), 1):
        if _DOTS.search(line):
            raise UserError(f"{path}, line {number}: a key may have at most {MAX_DOTS} dotted parts. Shorten it.")
        if len(line) > MAX_LINE:
            raise UserError(f"{path}, line {number}: it is over the limit of {MAX_LINE:,} characters. Shorten it.")
    return Document(path, _cleaned(tomllib.loads(text)), text)


def _cleaned(value: Any) -> Any:
    match value:
        case str():
            # macOS may store an accent apart from its letter, and web pages are full of no-break spaces.
            return unicodedata.normalize("NFC", without_controls(value)).replace("\xa0", " ")
        case list():
            return [_cleaned(item) for item in value]
        case dict():
            return {_cleaned(key): _cleaned(item) for key, item in value.items()}
    return value
