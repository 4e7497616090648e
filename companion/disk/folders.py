"""Folders that are built in the cache, such as an unpacked model. Each appears whole, and damage to it is noticed."""

import json
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from companion.disk import paths

_CHECKSUMS = "checksums.json"


def locked(folder: Path) -> FileLock:
    """Held by the one process that is writing that folder."""
    return FileLock(paths.cache() / "locks" / f"{folder.name}.lock")


@contextmanager
def building(folder: Path) -> Iterator[Path]:
    """An empty folder to fill. It takes the place of `folder` if the block ends without an error."""
    scratch = folder.with_name(f"{folder.name}.part")
    with locked(folder):
        shutil.rmtree(scratch, ignore_errors=True)  # a kill may have left one
        scratch.mkdir(parents=True)
        try:
            yield scratch
            files = [path for path in scratch.rglob("*") if path.is_file() and path.name != _CHECKSUMS]
            checksums = {path.relative_to(scratch).as_posix(): _crc32(path) for path in files}
            (scratch / _CHECKSUMS).write_text(json.dumps(checksums))
            shutil.rmtree(folder, ignore_errors=True)
            scratch.rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def first_missing(folder: Path, parts: Iterable[str]) -> str | None:
    """The first of these files that is absent or empty."""
    return next((part for part in parts if not ((folder / part).is_file() and (folder / part).stat().st_size)), None)


def is_whole(folder: Path, parts: Iterable[str]) -> bool:
    """Whether it has these files, and, if `building` made it, nothing in it has changed since."""
    listing = folder / _CHECKSUMS
    try:
        checksums = json.loads(listing.read_bytes()) if listing.exists() else {}
        return not first_missing(folder, parts) and all(_crc32(folder / name) == crc for name, crc in checksums.items())
    except (OSError, ValueError):
        return False


def _crc32(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return crc
