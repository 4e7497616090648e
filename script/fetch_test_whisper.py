"""Fetch and convert the free-speech model into the folder given, for the tests and benchmarks."""

import sys
from pathlib import Path

from companion.errors import UserError
from companion.hearing.whisper.model import is_converted, keep_whisper

if __name__ == "__main__" and not is_converted(Path(sys.argv[1])):
    try:
        keep_whisper(None, Path(sys.argv[1]))
    except UserError as error:
        sys.exit(str(error))
