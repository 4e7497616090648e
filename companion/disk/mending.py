"""Mending a line of TOML that did not parse, where what was meant has only one reading."""

import json
import re

_TYPOGRAPHY = str.maketrans("“”„‘’\xa0\u3000＝［］＂", '"""\'\'  =[]"')
_STRING = r""""(?:[^"\\]|\\.)*+"|'[^']*+'"""
_COMMENT = r"#(?!\d).*"
"""The "#" of "agent #7" is part of the words."""
_HEADING = re.compile(r"(\s*+\[\[?)([^\[\]=]++)(\]\]?\s*+(?:#.*)?)")
_PAIR = re.compile(rf"""(\s*+)((?:{_STRING}|[^=#"'\[{{])(?:{_STRING}|[^=#])*+)=(.*)""")
_KEY_PART = re.compile(rf"\s*+({_STRING}|[^.]++)")
_WORDS = re.compile(rf"""\s*+([^\s"'\[{{#](?:[^#]|#(?=\d))*+)({_COMMENT})?""")
_STRINGS = re.compile(rf"\s*+((?:{_STRING})(?:\s*+,\s*+(?:{_STRING}))++)\s*+,?\s*+(#.*)?")
_ITEM = re.compile(rf"""{_STRING}|[#"'].*|(?P<bare>[^\s"'\[\]{{}},=#][^"\[\]{{}},=#]*+)(?P<key>=)?""")
_LITERAL = re.compile(r"true|false|[+-]?(0|[1-9][0-9]*)(\.[0-9]+)?")


def mended(line: str, *, in_list: bool) -> str:
    """The line with one kind of slip put right, or else as it was."""
    if line.startswith("```"):  # copied along with an example
        return ""
    if (plain := line.translate(_TYPOGRAPHY)) != line:
        return plain
    if (pathed := re.sub(r'"([A-Za-z]:\\[^"\']*)"', r"'\1'", line)) != line:  # a Windows path
        return pathed
    if heading := _HEADING.fullmatch(line):
        return f"{heading[1]}{_key(heading[2])}{heading[3]}"
    if pair := _PAIR.fullmatch(line):
        return f"{pair[1]}{_key(pair[2])}={_value(pair[3])}"
    return _items(line) if in_list else line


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
