"""Turns TOML as people type it, with curly quotes and unquoted words, into strict TOML with the same line numbers."""

import json
import re
import tomllib
from contextlib import suppress

_TYPOGRAPHY = str.maketrans("“”„‘’\xa0\u3000＝［］＂", '"""\'\'  =[]"')
_STRING = r""""(?:[^"\\]|\\.)*+"|'[^']*+'"""
_COMMENT = r"#(?!\d).*"
"""The "#" of "agent #7" is part of the words."""
_LINE = re.compile(r"""(?:"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|#(?!\d).*|.)++""")
_HEADING = re.compile(r"(\s*+\[\[?)([^\[\]=]++)(\]\]?\s*+(?:#.*)?)")
_PAIR = re.compile(rf"""(\s*+)((?:{_STRING}|[^=#"'\[{{])(?:{_STRING}|[^=#])*+)=((?s:.*))""")
_KEY_PART = re.compile(rf"\s*+({_STRING}|[^.]++)")
_WORDS = re.compile(rf"""\s*+([^\s"'\[{{#](?:[^#]|#(?=\d))*+)({_COMMENT})?""")
_STRINGS = re.compile(rf"\s*+((?:{_STRING})(?:\s*+,\s*+(?:{_STRING}))++)\s*+,?\s*+(#.*)?")
_ITEM = re.compile(rf"""{_STRING}|[#"'].*|(?P<bare>[^\s"'\[\]{{}},=#][^"\[\]{{}},=#]*+)(?P<key>=)?""")
_LITERAL = re.compile(r"true|false|[+-]?(0|[1-9][0-9]*)(\.[0-9]+)?")


def repair(text: str) -> str:
    """A line that is valid as it stands is left alone, and so is a string of several lines."""
    return _LINE.sub(lambda line: _repair_line(line[0]), text)


def _repair_line(line: str) -> str:
    if line.startswith("```"):  # copied along with an example
        return ""
    for step in (lambda line: line.translate(_TYPOGRAPHY), _quote_windows_paths, _quote_words):
        if _is_valid(line):
            break
        line = step(line)
    return line


def _is_valid(line: str) -> bool:
    """Whether it is a whole statement, or the start, the middle or the end of a list."""
    for context in ("{}", "{}\n]", "a = [{}\n]", "a = [{}"):
        with suppress(ValueError):
            tomllib.loads(context.format(line))
            return True
    return False


def _quote_windows_paths(line: str) -> str:
    return re.sub(r'"([A-Za-z]:\\[^"\']*)"', r"'\1'", line)


def _quote_words(line: str) -> str:
    if heading := _HEADING.fullmatch(line):
        return f"{heading[1]}{_key(heading[2])}{heading[3]}"
    if pair := _PAIR.fullmatch(line):
        return f"{pair[1]}{_key(pair[2])}={_value(pair[3])}"
    return _items(line)


def _key(written: str) -> str:
    parts = [part.strip() for part in _KEY_PART.findall(written)]
    if all(re.fullmatch(rf"[A-Za-z0-9_-]*|{_STRING}", part) for part in parts):
        return written
    return ".".join(part if re.fullmatch(_STRING, part) else _quoted(part) for part in parts)


def _value(written: str) -> str:
    if words := _WORDS.fullmatch(written):
        text = words[1].strip()
        return written if _LITERAL.fullmatch(text) else f" {_bare(text)}{f'  {words[2]}' if words[2] else ''}"
    if strings := _STRINGS.fullmatch(written):
        return f" [{strings[1]}]{f'  {strings[2]}' if strings[2] else ''}"
    return _items(written)


def _items(written: str) -> str:
    """The bare words of a list, or of a table in braces, in quotes."""

    def quote(found: re.Match[str]) -> str:
        if not found["bare"]:
            return found[0]
        text = found["bare"].rstrip()
        return f"{_key(found['bare'])}=" if found["key"] else _bare(text) + found["bare"][len(text) :]

    return _ITEM.sub(quote, written)


def _bare(text: str) -> str:
    return text.lower() if _LITERAL.fullmatch(text.lower()) else _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
