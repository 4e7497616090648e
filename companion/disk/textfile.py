"""Reading a text file however it was saved."""

import re
from pathlib import Path

from companion.errors import UserError

MAX_BYTES = 1_000_000
_OTHER_ENCODINGS = ["utf_16", "utf_32", "cp1252", "cp932"]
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
    try:
        text = raw.decode()  # never left to the detector, which takes some valid UTF-8 for something else
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        text = str(from_bytes(raw, cp_isolation=_OTHER_ENCODINGS, threshold=1).best() or "")
    if "\0" in text or (raw and not text):
        raise UserError(f"{path}: it is not a text file in an encoding that I know. Save it as plain text, in UTF-8.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def without_controls(text: str) -> str:
    """The text with nothing left that could steer a terminal, or that UTF-8 cannot hold."""
    return _CONTROLS.sub(" ", text)
