"""Looking at the saved games, even while a companion plays."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.errors import UserError
from companion.journal.files import keep_private
from companion.journal.store import STORAGE_ERRORS, Store, is_damage


@contextmanager
def reading(path: Path) -> Iterator[Store]:
    """A journal that does not exist yet reads as an empty one."""
    keep_private(path)
    try:
        with closing(Store.for_reading(path) if path.exists() else Store.in_memory()) as store:
            yield store
    except STORAGE_ERRORS as error:
        repair = "`companion play` will set it aside, and carry what can be read into a new one."
        cure = repair if is_damage(error) else "Check its permissions."
        raise UserError(f"{path}: the journal cannot be read ({error}). {cure}") from None
