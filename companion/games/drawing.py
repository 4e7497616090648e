"""Draws a view's layout in the terminal."""

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from companion.games.layout import Grid, Layout, Part, clock_text

INK = {
    "red": "red1",
    "blue": "dodger_blue1",
    "green": "green3",
    "yellow": "gold1",
    "purple": "medium_purple1",
    "orange": "orange1",
}

_DIGITS = {
    "0": ("█▀█", "█ █", "█▄█"),
    "1": ("▄█ ", " █ ", "▄█▄"),
    "2": ("▀▀█", "█▀▀", "█▄▄"),
    "3": ("▀▀█", " ▀█", "▄▄█"),
    "4": ("█ █", "▀▀█", "  █"),
    "5": ("█▀▀", "▀▀█", "▄▄█"),
    "6": ("█▀▀", "█▀█", "█▄█"),
    "7": ("▀▀█", "  █", "  █"),
    "8": ("█▀█", "█▀█", "█▄█"),
    "9": ("█▀█", "▀▀█", "▄▄█"),
    ":": ("▄", " ", "▀"),
}


def draw(layout: Layout, picture: RenderableType | None) -> RenderableType:
    """The heading, figures and lists come first, on one line if they fit. The picture and the tables follow."""
    parts = sorted(layout.parts, key=lambda part: part.kind != "heading")
    rows = (Text(" · ", "dim").join(map(_part, parts)), picture, *map(_table, layout.tables))
    return Group(*(Align.center(row) for row in rows if row))


def big_clock(seconds: int, style: str) -> Text:
    """Three rows high, with each cell doubled, so that it can be read from across the table."""
    glyphs = [_DIGITS[character] for character in clock_text(seconds)]
    rows = ("  ".join("".join(cell * 2 for cell in glyph[row]) for glyph in glyphs) for row in range(3))
    return Text("\n".join(rows), style, no_wrap=True)


def _part(part: Part) -> Text:
    text = printable(part.text), "not dim" if part.kind == "items" else "not dim bold"
    pieces = (text, (part.label, "dim")) if part.kind == "clock" else ((part.label, "dim"), text)
    return Text(" ").join(Text(*piece) for piece in pieces if piece[0])


def _table(grid: Grid) -> Table:
    table = Table(*grid.columns, box=None, header_style="dim")
    for key, (name, *cells) in grid.rows.items():
        table.add_row(Text(printable(name), "bold"), *(Text(printable(cell)) for cell in cells), style=INK.get(key))
    return table


def printable(text: str) -> str:
    """Players' text must not be able to send control codes to the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
