"""Folders that are built in the cache, such as an unpacked model. They are written atomically, with checksums."""

import json
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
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
            checksums = {path.relative_to(scratch).as_posix(): zlib.crc32(path.read_bytes()) for path in files}
            (scratch / _CHECKSUMS).write_text(json.dumps(checksums))
            shutil.rmtree(folder, ignore_errors=True)
            scratch.rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def first_missing(folder: Path, parts: Iterable[str]) -> str | None:
    """The first of these files that is absent or empty."""
    return next((part for part in parts if not ((folder / part).is_file() and (folder / part).stat().st_size)), None)


def first_damaged(folder: Path, parts: Iterable[str]) -> str | None:
    """The first of these files that is absent or empty, or else the first that has changed since `building`."""
    if missing := first_missing(folder, parts):
        return missing
    name = _CHECKSUMS
    try:
        listing = (folder / name).read_bytes() if (folder / name).exists() else b"{}"
        for name, crc in msgspec.json.decode(listing, type=dict[str, int]).items():
            if zlib.crc32((folder / name).read_bytes()) != crc:
                return name
    except (OSError, msgspec.DecodeError):
        return name
    return None


def is_whole(folder: Path, parts: Iterable[str]) -> bool:
    return not first_damaged(folder, parts)
