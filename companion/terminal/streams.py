"""stdout and stderr when they are closed, or on a full disk."""

import io
import os
import sys
from contextlib import suppress
from typing import Any

from companion.errors import UserError


def guard_streams(*, playing: bool) -> None:
    """Live play goes on without them. Any other command has nothing else to give, so it ends with the reason."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)  # it takes the closed one's number before the journal can
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, "w" if number else "r", closefd=False))
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if not stream.isatty():
                file = io.BufferedWriter(LossyFile(stream.fileno(), name, needed=name == "stdout" and not playing))
                setattr(sys, name, io.TextIOWrapper(file, stream.encoding, "replace", line_buffering=True))


class LossyFile(io.FileIO):
    """Drops what cannot be written, and reports the first failure. It keeps trying, as the disk may get room."""

    def __init__(self, number: int, title: str, *, needed: bool) -> None:
        super().__init__(number, "w", closefd=False)
        self._title, self._needed = title, needed
        self._told = self._failing = self._mid_line = False

    def write(self, data: Any, /) -> int:
        try:
            if self._failing and self._mid_line:
                super().write(b"\n")
                self._mid_line = False
            written = super().write(data)
        except OSError as error:
            self._failing = True
            self._tell(error)
            return len(data)
        self._failing, self._mid_line = False, bool(written) and data[written - 1] != ord("\n")
        return written

    def _tell(self, error: OSError) -> None:
        if self._told:
            return
        self._told = True
        problem = f"{self._title} cannot be written ({error.strerror})."
        if self._needed and isinstance(error, BrokenPipeError):  # as after `| head`
            sys.exit(0)
        if self._needed:
            raise UserError(f"{problem} Free some space, or send it elsewhere.")
        with suppress(OSError):
            os.write(2, f"{problem} Play goes on without it.\n".encode())
