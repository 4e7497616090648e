"""Reading a text file however it was saved."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from companion.errors import UserError

MAX_BYTES = 1_000_000

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_STRAYS = re.compile("[\udc80-\udcff]+")
"""Bytes that are not UTF-8, as Python escapes them."""
_SURELY_UTF_8 = re.compile("[\xa0-\u017f\u0370-\ud7ff\ue000-\U0010ffff]")
"""What is left out comes by chance of a capital with an accent, before a curly quote."""
_JAPANESE_WORD = re.compile("[ぁ-ヶ]{2}|(?<![A-Za-z\u3000-鿿])[\u3000-鿿]++(?![A-Za-z])")
_NOT_WESTERN = re.compile("[^\0-\x7f\xa0‘’“”–—…]{4}|\ufffd")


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
    text = _decode(raw, path)
    if "\0" in text:
        raise UserError(f"{path}: it is not a text file. Save it as plain text, in UTF-8.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def without_controls(text: str) -> str:
    """The text with nothing left that could steer a terminal, or that UTF-8 cannot hold."""
    return _CONTROLS.sub(" ", text)


def _decode(raw: bytes, path: str) -> str:
    """By rule, since charset-normalizer and chardet both misread files whose only clue is one name."""
    with suppress(UnicodeDecodeError):
        return raw.decode(next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8"))
    text = raw.decode(errors="surrogateescape")
    if _SURELY_UTF_8.search(text) and all(len(strays) == 1 for strays in _STRAYS.findall(text)):
        return _STRAYS.sub(lambda stray: _western(stray[0].encode(errors="surrogateescape")), text)  # pasted from Word
    if japanese := _shift_jis(raw):
        return japanese
    text = _western(raw)
    for number, line in enumerate(text.split("\n"), 1):
        if _NOT_WESTERN.search(line.partition("#")[0]) and "\0" not in text:
            raise UserError(f"{path}, line {number}: this is in an encoding that I cannot tell. Save it as UTF-8.")
    return text


def _western(raw: bytes) -> str:
    return raw.decode("cp1252", errors="replace")  # Notepad's "ANSI"


def _shift_jis(raw: bytes) -> str | None:
    """A curly apostrophe and the letter after it also make a kanji, but one that is stuck to Latin letters."""
    with suppress(UnicodeDecodeError):
        text = raw.decode("cp932")
        if any(word.encode("cp932")[0] < 0xA0 for word in _JAPANESE_WORD.findall(text)):  # above that, rare kanji
            return text
    return None
