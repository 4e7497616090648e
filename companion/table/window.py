"""The table as the page may know it: views, offers and verdicts, and never the state."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from companion.documents import Document
from companion.events import Scene
from companion.expectations import Expectations
from companion.games.offer import Offer
from companion.games.records import NameRecord
from companion.grammar import Grammar
from companion.inputs import Command
from companion.journal import Sitting
from companion.story.chronicle import Chronicle
from companion.table.announcer import Announcer
from companion.table.preferences import Preferences
from companion.table.response import Message, Response
from companion.table.settings import Setup


class Position(Struct, frozen=True):
    """Where play has got to."""

    game: str
    sitting: int
    entry: int
    """The number of the journal's latest entry."""
    clock_runs: bool
    under_way: bool
    """Something has happened in this sitting, and it has not finished."""
    finished: bool
    last_step: str
    """What undo would call it, aloud."""
    teaching: bool


class Window(Protocol):
    """`Table` is one. What the page needs of the state is added here, as an answer that gives no secret away."""

    setup: Setup
    announcer: Announcer
    preferences: Preferences

    @property
    def position(self) -> Position: ...

    def scene(self, seat: str) -> Scene: ...

    def seats(self) -> Mapping[str, str]: ...

    def grammar(self) -> Grammar: ...

    def expectations(self) -> Expectations: ...

    def offers(self, seat: str) -> Sequence[Offer]: ...

    def players(self) -> Mapping[str, str]: ...

    def seating(self, seat: str) -> Command | None: ...

    def unseating(self, seat: str) -> Command | None: ...

    def objection(self, seat: str, command: Command) -> str | None: ...

    def refusal(self, command: Command) -> str | None: ...

    def overtaken(self, tap: Command, seen: int) -> bool: ...

    def quote(self, command: Command) -> str: ...

    def read_file(self, seat: str, document: Document) -> Command: ...

    def history(self, game: str, limit: int) -> tuple[list[Sitting], int | None]: ...

    def past_sittings(self, limit: int | None) -> list[Sitting]: ...

    def chronicle(self, sitting: int) -> Chronicle | None: ...

    def records(self) -> list[NameRecord]: ...

    def with_names(self, text: str) -> str: ...

    def understand(self, message: Message) -> Response: ...

    def take(self, given: Command) -> None: ...
