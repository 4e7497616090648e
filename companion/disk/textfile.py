"""Reading a text file however it was saved."""

import codecs
import re
from pathlib import Path

from chardetng_py import detect

from companion.errors import UserError

MAX_BYTES = 1_000_000

# The encodings of the manual, by the detector's names. In a short text it cannot tell one Latin code page from another.
_LATIN = (
    "windows-1250",
    "windows-1252",
    "windows-1254",
    "windows-1257",
    "windows-1258",
    "ISO-8859-2",
    "ISO-8859-4",
    "ISO-8859-13",
)
_CODECS = {"UTF-8": "utf-8", "Shift_JIS": "cp932"} | dict.fromkeys(_LATIN, "cp1252")
# Western text all but never has these marks, and a Japanese name that was taken for Western text is full of them.
_UNREADABLE_OUTSIDE_A_COMMENT = re.compile("^[^#\n]*([\ufffd‚ƒˆ‰‹Žž˜¹]|”[À-ÿ])", re.MULTILINE)
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def read_text(path: Path) -> str:
    """The file's text, with plain newlines and no byte-order mark."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise UserError(f"{path}: there is no such file. Check its name and folder.") from None
    except OSError as error:
        raise UserError(f"{path}: it cannot be read ({error.strerror}). Name a file that you may read.") from None
    if len(raw) > MAX_BYTES:
        raise UserError(f"{path}: it is over the limit of {MAX_BYTES // 1_000_000} MB. Shorten it or split it.")
    return decode_text(raw, str(path))


def decode_text(raw: bytes, path: str) -> str:
    is_utf_16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    codec = "utf-16" if is_utf_16 else _CODECS.get(detect(raw, allow_utf8=True), "ascii")
    text = raw.decode(codec, errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise UserError(f"{path}: it is not a text file. Save it as plain text, in UTF-8.")
    if not codec.startswith("utf") and (unreadable := _UNREADABLE_OUTSIDE_A_COMMENT.search(text)):
        line = text.count("\n", 0, unreadable.end()) + 1
        raise UserError(f"{path}, line {line}: this is in an encoding that I cannot tell. Save it as UTF-8.")
    return text.replace("\ufeff", "").rstrip("\x1a")


def without_controls(text: str) -> str:
    """The text with nothing left that could steer a terminal, or that UTF-8 cannot hold."""
    return _CONTROLS.sub(" ", text)
