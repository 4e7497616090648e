"""`companion phrases`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace
from rich.console import Console
from rich.table import Table
from rich.text import Text
from typer import Argument, Option

from companion.appliance.phrasebook import Phrasebook, phrasebook
from companion.cli import options
from companion.disk import paths
from companion.errors import UserError
from companion.grammar import Phrase
from companion.table.settings import read_setup


def phrases(
    game: Annotated[str | None, Argument(help="One game. Without it, all of them.")] = None,
    card: Annotated[Path | None, Option(metavar="FILE", help="Write a card to print, a page a game, as HTML.")] = None,
) -> None:
    """Print what can be said."""
    setup = read_setup(paths.home())
    chosen = options.game_name(game)
    games = {chosen: setup.games[chosen]} if chosen else setup.games
    if card:
        from companion.appliance.card import cards

        _write_card(card, cards(games))
        return
    console = Console()
    books = {games[name].title: phrasebook(name, games[name]) for name in games}
    for title, book in books.items():
        briefly = {call: replace(phrase, examples=phrase.examples[:1]) for call, phrase in book.first.items()}
        _print(console, f"{title}: start with these", book, briefly)
    for title, book in books.items():
        _print(console, f"{title}: shouts", book, book.shouts)
        _print(console, f"{title}: commands", book, book.commands)
    _print(console, "In every game", book, book.common)


def _write_card(path: Path, page: str) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{path}: the card is a web page. End its name in .html; a browser prints it, or makes a PDF.")
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise UserError(f"{path}: it cannot be written ({error.strerror}). Name a file in a folder of yours.") from None
    print(f"Wrote {path}. Open it in a browser, and print it on A4 or Letter.")


def _print(console: Console, title: str, book: Phrasebook, listed: Mapping[str, Phrase]) -> None:
    if not listed:
        return
    table = Table.grid(padding=(0, 2))
    table.add_column(width=44)
    table.add_column(style="dim")
    for call, phrase in listed.items():
        table.add_row(Text("\n".join(book.spoken(call, example) for example in phrase.examples)), Text(phrase.help))
    console.print(Text(title, "bold underline"), table, "", sep="\n")
