"""Keys for buttons at a terminal, and lines from anything else."""

import codecs
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.errors import UserError
from companion.inputs import BUTTONS, Action, Gesture, Input, Line
from companion.table.script import MAX_LINE, Hear, Wait, parse_line
from companion.terminal.live_view import LiveView

_BUTTON_OF = {button[0]: button for button in BUTTONS}
_ESCAPE_SEQUENCE = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]")


def read_lines(put: Callable[[Input], None], hear: Callable[[Path], None] | None = None) -> None:
    """Queue each line of stdin, keeping its waits and hearing its recordings, until it ends."""

    def read() -> None:
        for line in _lines():
            direction = None
            with suppress(UserError):  # the table reports it
                direction = parse_line(line)
            if isinstance(direction, Wait):
                time.sleep(direction.seconds)
            elif isinstance(direction, Hear) and hear:
                hear(direction.path)
            else:
                put(Line(line))

    threading.Thread(target=read, name="stdin", daemon=True).start()


@contextmanager
def read_keys(put: Callable[[Input], None], view: LiveView) -> Iterator[None]:
    def read() -> None:
        for chunk in _keys():
            for key in _ESCAPE_SEQUENCE.sub("", chunk):
                press_key(key, view, put)

    with _key_by_key():
        threading.Thread(target=read, name="keys", daemon=True).start()
        yield


def press_key(key: str, view: LiveView, put: Callable[[Input], None]) -> None:
    """`?` opens the help page, and the key that closes it does nothing else."""
    if view.helping or (key == "?" and view.typing is None):
        view.helping = not view.helping
    else:
        view.typing = take_key(key, view.typing, put)


def take_key(key: str, typing: str | None, put: Callable[[Input], None]) -> str | None:
    """Act on a key, and give the line being typed after it, or None if no line is open."""
    if typing is None:
        if button := _BUTTON_OF.get(key.lower()):
            put(Gesture(button, Action.HOLD if key.isupper() else Action.PRESS))
        return "" if key in "\r\n" else None
    if key in "\r\n":
        if typing.strip():
            put(Line(typing, addressed=True))
        return None
    if key == "\x1b":
        return None
    if key in "\x7f\b":
        return typing[:-1]
    return (typing + key)[:MAX_LINE] if key.isprintable() else typing


def _chunks() -> Iterator[str]:
    # Not sys.stdin: a thread left waiting on its lock aborts the interpreter at exit.
    decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
    with suppress(OSError):
        while raw := os.read(0, 4096):
            yield decoder.decode(raw)


def _lines() -> Iterator[str]:
    rest = ""
    for chunk in _chunks():
        *lines, rest = re.split(r"[\r\n]", rest + chunk)
        rest = rest[: MAX_LINE + 1]
        yield from filter(None, lines)
    if rest:
        yield rest


if sys.platform == "win32":
    import msvcrt
    from contextlib import nullcontext as _key_by_key

    def _keys() -> Iterator[str]:
        while True:
            if not msvcrt.kbhit():  # a blocked getwch would swallow Ctrl-C
                time.sleep(0.02)
            elif (key := msvcrt.getwch()) in "\0\xe0":
                msvcrt.getwch()  # the second half of an arrow or a function key
            else:
                yield key

else:
    import termios
    import tty

    _keys = _chunks

    @contextmanager
    def _key_by_key() -> Iterator[None]:
        before = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            yield
        finally:
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(0, termios.TCSADRAIN, before)
