"""`companion models`."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from companion.cli import options
from companion.disk import paths
from companion.terminal.lines import printable, warn

Whisper = Annotated[Path | None, Option(metavar="DIR", help="A copy of openai/whisper-tiny.en.")]
Piper = Annotated[bool, Option("--piper", help="The natural voice too.")]


def models(model: options.Model = None, natural_voice: Piper = False, whisper: Whisper = None) -> None:
    """Fetch the models now, or copy in those that you brought, so that play needs no network."""
    from companion.appliance.models import stock_up

    failed = False
    for stock in stock_up(paths.home(), model, whisper, natural_voice=natural_voice):
        (warn if stock.failed else print)(printable(stock.report))
        failed |= stock.failed and stock.needed
    raise Exit(failed)
