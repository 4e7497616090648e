"""The journal's files on the disk: who may read them, and where a damaged one goes."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

PAGE_BYTES = 4096
ENDINGS = ("", "-wal", "-shm")
"""A journal is the file, its log and the log's index."""


@contextmanager
def creating(path: Path) -> Iterator[Path]:
    """A private, empty file to set up. It then becomes the journal, so an empty journal is always a damaged one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.new")
    for stale in (draft, Path(f"{path}-wal"), Path(f"{path}-shm")):
        stale.unlink(missing_ok=True)
    draft.touch(0o600)  # SQLite would let everyone read it, and gives the log the file's own permissions
    yield draft
    draft.replace(path)


def is_cut_short(path: Path) -> bool:
    """SQLite takes an empty file for a new one, and deletes its log. It fills up a partial last page with zeros."""
    size, log = path.stat().st_size, Path(f"{path}-wal")
    return size < PAGE_BYTES or bool(size % PAGE_BYTES and not (log.exists() and log.stat().st_size))


def keep_private(path: Path) -> None:
    """It holds the Secrets. Only a folder like the service's, which is one group's alone, lets that group read."""
    with suppress(OSError):
        for_a_group = path.parent.stat().st_mode & (stat.S_ISGID | stat.S_IRWXO) == stat.S_ISGID
        for journal in (path, *set_aside_from(path)):
            for ending in ENDINGS:
                with suppress(OSError):  # it is absent, or another's, or on a disk that has no permissions
                    part = Path(f"{journal}{ending}")
                    own = part.stat().st_mode & stat.S_IRWXU
                    part.chmod(own | stat.S_IRGRP if for_a_group else own)


def set_aside(path: Path) -> Path:
    """Give a damaged journal, and its log, a name that nothing else has."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ENDINGS:
        if (part := Path(f"{path}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return aside


def set_aside_from(path: Path) -> list[Path]:
    """The latest comes first."""
    found = path.parent.glob(f"{path.stem}.damaged-*{path.suffix}")
    return sorted(found, key=lambda aside: (len(aside.name), aside.name), reverse=True)
