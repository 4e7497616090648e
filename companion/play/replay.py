"""Playing a script or a recording, on its own time and with nothing saved."""

from collections.abc import Callable, Iterable
from pathlib import Path

from companion.errors import UserError
from companion.events import Output
from companion.journal import Journal
from companion.play.request import Request
from companion.table.script import Direction, Load, Wait, read_script
from companion.table.settings import Setup
from companion.table.table import Table

Pace = Callable[[float], None]
"""Called with each time that the replay reaches. It may wait, to slow the replay down."""


def replay(path: Path, setup: Setup, request: Request, output: Output, pace: Pace = lambda _: None) -> None:
    if path.suffix.lower() == ".toml":
        raise UserError(f"{path}: replay takes a recording or a .txt script. Give this file with --load.")
    table = request.table(setup, Journal(None), [output])
    if path.suffix.lower() == ".txt":
        script = read_script(path)
        _open(table, request)
        play_script(table, script, pace)
    else:
        _play_recording(table, path, request, pace)
    table.finish()


def play_script(table: Table, script: Iterable[Direction], pace: Pace = lambda _: None) -> None:
    for direction in script:
        if isinstance(direction, Wait):
            pace(table.announcer.now + direction.seconds)
            table.advance(table.announcer.now + direction.seconds)
        else:
            table.take(direction)


def _open(table: Table, request: Request) -> None:
    table.refresh()
    play_script(table, map(Load, request.files))


def _play_recording(table: Table, path: Path, request: Request, pace: Pace) -> None:
    # Imported here because a script needs none of the audio libraries.
    from companion.hearing.running.model import find_model
    from companion.hearing.running.recording import Recording

    if not path.is_file():  # said before a model is fetched for it
        raise UserError(f"{path}: there is no such file. Name a recording or a .txt script.")
    model = find_model(request.chosen_model(table.setup.settings))
    with Recording(path, model, request.record_to, table.terms) as recording:
        table.box.on_command.append(recording.correct)
        _open(table, request)
        for seconds, commands in recording.listen(table.attention):
            pace(seconds)
            table.advance(seconds)
            for command in commands:
                table.take(command)
