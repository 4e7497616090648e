"""What the journal holds."""

from enum import StrEnum

from msgspec import Struct

from companion.games.game import Record
from companion.inputs import Command


class Kind(StrEnum):
    STEP = "step"
    MINOR = "minor"
    UNDO = "undo"
    REDO = "redo"


class Entry(Struct, frozen=True):
    """One command and the state after it. Entries are only ever added: an undo is one more."""

    seq: int
    sitting: int
    kind: Kind
    clock_s: float
    command: Command | None
    faces: tuple[int, ...]
    state: bytes
    """The game's state as JSON, with the house and the date added. It is empty if what was stored is damaged."""
    label: str = ""
    """The name of the step that an undo from here takes back."""
    opened: bool = False
    """That step opened this sitting, so taking it back drops the sitting."""
    undo_to: int | None = None
    redo_to: int | None = None


class Sitting(Struct, frozen=True):
    """One game from its start to its end, over however many evenings."""

    id: int
    game: str
    head: int
    """Its latest entry."""
    clock_s: float = 0.0
    began: str | None = None
    """By the wall clock, which may be wrong. Nothing is ordered by it."""
    record: Record | None = None
    dropped: bool = False
