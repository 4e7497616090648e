"""Reading a text file however it was saved."""

import codecs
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
    text = _decode(raw)
    if "\0" in text:
        raise UserError(f"{path}: it is not a text file. Save it as plain text, in UTF-8.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(raw: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8")
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")  # Notepad's "ANSI"
