"""What a game tells of its past, for the chronicle and the recap."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

State = TypeVar("State")
View = TypeVar("View")


class Fact(Struct, frozen=True):
    """A sentence that is true of a view. The step that made it true is a turning point."""

    text: str
    weight: int = 1
    """From 1 to 5. A recap has room only for the weightiest."""
    lasting: bool = True
    """Only a correction can make it false again, and then it never happened."""


class TurningPoint(Struct, frozen=True):
    when: str
    text: str
    weight: int


class Row(Struct, frozen=True, omit_defaults=True):
    """One step of a game. The chart is drawn from these."""

    at: float
    """Seconds into a timed game, or else the number of the step."""
    when: str
    text: str
    figures: dict[str, int] = {}
    """The value of each of the chart's lines after the step."""
    leader: str | None = None
    """The line that is shaded from here on."""
    by: str | None = None
    """The line on which the step is marked."""
    kind: str = ""
    """Steps of one kind have the same mark."""


class Account(Struct, frozen=True):
    turning_points: list[TurningPoint]
    rows: list[Row]
    timed: bool = False


class Chronicler(Generic[State, View]):
    """A game overrides what it can tell. Each view is the table's, so nothing secret can get into a chronicle."""

    chart_title: ClassVar[str] = ""
    leader_title: ClassVar[str] = ""
    """What the game calls `Row.leader`."""
    corrections: ClassVar[tuple[str, ...]] = ()
    """Calls that correct a mistake. Any fact that one of them makes false never happened."""
    reopens: ClassVar[bool] = False
    """Whether a new sitting may take up an earlier one where it was left."""

    def players(self, view: View, /) -> list[str]:
        """Who played, as a sentence would list them. With none, the table's names are used."""
        return []

    def standing(self, view: View, /) -> str:
        """How far they got, in at most 20 words. Without it, the game's report is used."""
        return ""

    def chapter(self, view: View, /) -> str:
        """Where in the game a step falls, such as "Turn 3"."""
        return ""

    def facts(self, view: View, /) -> Iterable[Fact]:
        return ()

    def figures(self, view: View, /) -> Mapping[str, int]:
        """The value of each of the chart's lines. A player's is keyed by colour."""
        return {}

    def line_title(self, view: View, line: str, /) -> str:
        return line.capitalize()

    def account(self, state: State, /) -> Account | None:
        """For a game with no secrets whose state holds its whole past. It is used in place of the journal's steps."""
        return None
