"""How a view is shown. A game marks the fields of its view once, and the terminal and the page both draw them.

    class View(Struct):
        score: Annotated[int, Figure("Score")]
        lives: Annotated[int, Track("Lives", length=3)]

A marked field that holds a dict is a column, with a row for each key. Columns with the same keys share a table.
Every field of the view, marked or not, is in the JSON lines.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, get_type_hints

from msgspec import Struct
from msgspec.structs import replace


@dataclass(frozen=True)
class Shown:
    """A field whose value is None, or is empty, is left out."""

    label: str = ""
    when: Callable[[Any], object] = field(default=lambda view: True, kw_only=True)
    """Given the view, whether the field applies now."""

    def text(self, value: Any) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)


class Heading(Shown):
    """A sentence that says where the game stands."""


class Figure(Shown):
    """A number or a word."""


class Name(Shown):
    """A word that is shown with a capital letter."""

    def text(self, value: Any) -> str:
        return str(value).title()


class Clock(Shown):
    """A number of seconds."""

    def text(self, value: Any) -> str:
        return clock_text(value)


@dataclass(frozen=True)
class Track(Shown):
    """A count, as a row of marks. Empty marks fill it up to `length`."""

    length: int = 0
    mark: str = "●"

    def text(self, value: Any) -> str:
        return " ".join(self.mark * value + "○" * (self.length - value))


class Items(Shown):
    """A list of short texts. Inside `Rows`, it may be a dict of counts."""

    def text(self, value: Any) -> str:
        if isinstance(value, Mapping):
            value = (f"{count} {thing}" for thing, count in value.items() if count)
        return " · ".join(map(str, value))


class Rows(Shown):
    """A dict of structs, as a table. The structs' own marked fields are its columns."""


class Part(Struct, frozen=True):
    """One marked field, ready to draw."""

    kind: str
    """The name of its marker, in lower case."""
    name: str
    label: str
    text: str


class Grid(Struct, frozen=True):
    columns: list[str]
    rows: dict[str, list[str]]
    """The cells of each row, by its key."""


class Layout(Struct, frozen=True):
    parts: list[Part]
    tables: list[Grid]

    def reworded(self, reword: Callable[[str], str]) -> "Layout":
        parts = [replace(part, text=reword(part.text)) for part in self.parts]
        grids = ((grid, {key: [*map(reword, cells)] for key, cells in grid.rows.items()}) for grid in self.tables)
        return Layout(parts, [replace(grid, rows=rows) for grid, rows in grids])


def lay_out(view: Struct) -> Layout:
    parts = []
    tables: dict[tuple[str, ...], Grid] = {}
    for name, shown, value in _shown_fields(view):
        if isinstance(value, Mapping):
            rows = {str(key): [str(key).title()] * (not isinstance(shown, Rows)) for key in value}
            table = tables.setdefault((*rows,), Grid([""] * (not isinstance(shown, Rows)), rows))
            _add_columns(table, shown, value)
        elif value is not None and (text := shown.text(value)):
            parts.append(Part(type(shown).__name__.lower(), name, shown.label, text))
    return Layout(parts, [table for table in tables.values() if table.rows])


def clock_text(seconds: int) -> str:
    return f"{seconds // 60:02}:{seconds % 60:02}"


def _add_columns(table: Grid, shown: Shown, values: Mapping[Any, Any]) -> None:
    cells: list[tuple[Shown, Any]] = []
    for row, value in zip(table.rows.values(), values.values(), strict=True):
        cells = [each[1:] for each in _shown_fields(value)] if isinstance(shown, Rows) else [(shown, value)]
        row += ("" if cell is None else column.text(cell) for column, cell in cells)
    table.columns.extend(column.label for column, _ in cells)


def _shown_fields(view: Struct) -> Iterator[tuple[str, Shown, Any]]:
    return ((name, shown, getattr(view, name)) for name, shown in _markers(type(view)) if shown.when(view))


@cache
def _markers(view_type: Any) -> list[tuple[str, Shown]]:
    hints = get_type_hints(view_type, include_extras=True).items()
    marked = ((name, extra) for name, hint in hints for extra in getattr(hint, "__metadata__", ()))
    return [(name, extra) for name, extra in marked if isinstance(extra, Shown)]
