"""`companion history`."""

import csv
import json
import sys
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec.structs import asdict
from rich.console import Console
from rich.table import Table
from rich.text import Text
from typer import Option

from companion.cli import options
from companion.disk import paths
from companion.errors import UserError
from companion.games.records import NameRecord, name_records
from companion.journal import FILE_NAME
from companion.journal.reader import reading
from companion.terminal.lines import printable, warn
from companion.words import counted

COLUMNS = ("number", "game", "began", "outcome", "score", "summary")
_NO_NAMES = "No player with a name has finished a game yet."


def history(
    game: Annotated[str | None, Option(help="Only this game.")] = None,
    names: Annotated[bool, Option("--names", help="Print each name's record instead.")] = False,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List past games, the oldest first."""
    if as_csv and as_json:
        raise UserError("--csv and --json cannot be printed together. Give one of them.")
    name = options.game_name(game)
    with reading(paths.home() / FILE_NAME) as store:
        sittings = sorted(store.sittings(name), key=lambda sitting: sitting.id)
    if store.unreadable:
        warn(f"Left out {counted(len(store.unreadable), 'game')} whose line could not be read.")
    if names:
        records = [asdict(each) for each in name_records(sitting.record for sitting in sittings)]
        _print(records, NameRecord.__struct_fields__, _names_table(records), as_csv=as_csv, as_json=as_json)
        return
    played = [(sitting, sitting.record.with_names()) for sitting in sittings if sitting.record]
    rows: list[dict[str, Any]] = [
        dict(zip(COLUMNS, (number, each.game, each.began, record.outcome, record.score, record.summary), strict=True))
        | record.figures
        for number, (each, record) in enumerate(played, 1)
    ]
    _print(rows, COLUMNS, _table(rows, [record.finished for _, record in played]), as_csv=as_csv, as_json=as_json)


def _print(rows: list[dict[str, Any]], first: Sequence[str], table: Table, *, as_csv: bool, as_json: bool) -> None:
    if as_json:
        print(json.dumps(rows, indent=2))
    elif as_csv:
        columns = dict.fromkeys([*first, *(name for row in rows for name in row)])
        writer = csv.DictWriter(sys.stdout, list(columns), lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: _escape_formula(value) for name, value in row.items()} for row in rows)
    else:
        Console().print(table if rows else "No games have been played yet." if first is COLUMNS else _NO_NAMES)


def _escape_formula(value: object) -> object:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")) else value


def _table(rows: list[dict[str, Any]], finished: list[bool]) -> Table:
    table = Table("", "Game", "Began", "Outcome", "Score", "", box=None)
    for row, over in zip(rows, finished, strict=True):
        outcome = row["outcome"] or ("ended" if over else "unfinished")
        shown = row | {"began": (row["began"] or "")[:16].replace("T", " "), "outcome": outcome}
        table.add_row(*(Text("" if shown[name] is None else printable(str(shown[name]))) for name in COLUMNS))
    return table


def _names_table(rows: list[dict[str, Any]]) -> Table:
    table = Table("Name", "Games", "Passes", "Best score", "Favourite call", box=None)
    for row in rows:
        table.add_row(*(Text("" if value is None else printable(str(value))) for value in row.values()))
    return table
