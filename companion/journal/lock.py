"""The lock that keeps a second companion from using the same journal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from companion.errors import UserError


class AlreadyRunning(UserError):
    pass


def is_in_use(home: Path) -> bool:
    try:
        with exclusive_use(home):
            return False
    except AlreadyRunning:
        return True


@contextmanager
def exclusive_use(home: Path) -> Iterator[None]:
    """The system drops the lock when its holder dies, so a kill leaves nothing stale."""
    lock = FileLock(home / "running.lock", blocking=False)
    try:
        home.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(
            f"Another companion is already running on {home}. Stop it first, or set COMPANION_HOME to another folder."
        ) from None
    except OSError:
        pass  # a folder that takes no lock takes no journal either, and the journal reports that
    try:
        yield
    finally:
        lock.release()
