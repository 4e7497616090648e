"""`companion phrases`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.table import Table
from rich.text import Text
from typer import Argument, Option

from companion.appliance.card import cards
from companion.cli import options
from companion.disk import paths
from companion.errors import UserError
from companion.grammar import Phrase, build_grammar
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
        _write_card(card, cards(games))
        return
    console = Console()
    for name in games:
        grammar = build_grammar(name, {})
        title = setup.games[name].title
        _print(console, f"{title}: shouts", "", grammar.shout_phrases)
        _print(console, f"{title}: commands", "Sensei, ", grammar.game_phrases)
    _print(console, "In every game", "Sensei, ", grammar.common_phrases)


def _write_card(path: Path, page: str) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{path}: the card is a web page. End its name in .html; a browser prints it, or makes a PDF.")
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise UserError(f"{path}: it cannot be written ({error.strerror}). Name a file in a folder of yours.") from None
    print(f"Wrote {path}. Open it in a browser, and print it on A4 or Letter.")


def _print(console: Console, title: str, lead: str, listed: Mapping[str, Phrase]) -> None:
    if not listed:
        return
    table = Table.grid(padding=(0, 2))
    table.add_column(width=44)
    table.add_column(style="dim")
    for phrase in listed.values():
        table.add_row(Text("\n".join(lead + example for example in phrase.examples)), Text(phrase.help))
    console.print(Text(title, "bold underline"), table, "", sep="\n")
