"""Playing a script or a recording, on its own time and with nothing saved."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from companion.errors import UserError
from companion.events import Output
from companion.journal import Journal
from companion.play.playback import Pace, Playback
from companion.play.request import Request
from companion.table.script import Direction, Hear, Load, Wait, read_script
from companion.table.settings import Setup
from companion.table.table import Table


def replay(path: Path, setup: Setup, request: Request, output: Output, pace: Pace = lambda _: None) -> None:
    if path.suffix.lower() == ".toml":
        raise UserError(f"{path}: replay takes a recording or a .txt script. Give this file with --load.")
    table = request.table(setup, Journal(None), [output])
    with closing(Playback(table, request, pace)) as playback:
        script = read_script(path) if path.suffix.lower() == ".txt" else [Hear(path)]
        if first := next((direction for direction in script if isinstance(direction, Hear)), None):
            playback.open(first.path)  # so that a missing model or a bad file is refused before anything is shown
        table.refresh()
        play_script(table, [*map(Load, request.files), *script], pace, playback.play)
    table.finish()


def play_script(
    table: Table, script: Iterable[Direction], pace: Pace = lambda _: None, hear: Callable[[Path], None] | None = None
) -> None:
    for direction in script:
        if isinstance(direction, Wait):
            pace(table.announcer.now + direction.seconds)
            table.advance(table.announcer.now + direction.seconds)
        elif isinstance(direction, Hear) and hear:
            hear(direction.path)
        else:
            table.take(direction)
