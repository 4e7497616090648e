"""`companion replay` and `companion demo`."""

import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument

from companion.cli import options
from companion.disk import paths
from companion.documents import Document
from companion.games.game import Opening
from companion.play import replay as replaying
from companion.play.request import Request
from companion.table.settings import read_setup, setup_from
from companion.terminal.lines import JsonLines, PlainLines

DEMO = Path(__file__).parents[1] / "demo" / "exam"
DEMO_LEVEL = 3
DEMO_SPEED = 2.0


def replay(
    file: Annotated[Path, Argument(help="A recording (WAV, FLAC, Ogg, Opus, MP3, M4A) or a .txt script.")],
    game: options.GameName = None,
    level: options.Level = None,
    minutes: options.Minutes = None,
    started: options.Started = False,
    dice: options.Faces = None,
    load: options.Files = None,
    model: options.Model = None,
    json: options.Json = False,
    record: options.RecordTo = None,
) -> None:
    """Play a recording or a script, silently, leaving the saved games alone."""
    request = options.request(game, level, minutes, started, dice, load, model, json, record)
    setup = read_setup(paths.home())
    replaying.replay(file, setup, request, JsonLines() if json else PlainLines(setup.games))


def demo(model: options.Model = None, json: options.Json = False) -> None:
    """Watch a short exam, in synthetic voices, go through the real recognizer."""
    from companion.terminal.live_view import LiveView

    chosen = Request(model=model).chosen_model(read_setup(paths.home()).settings)
    file, request = DEMO.with_suffix(".opus"), Request(opening=Opening(level=DEMO_LEVEL), model=chosen)
    setup = setup_from(Document())  # a table's own rules would not fit the recording
    if json or not sys.stdout.isatty():
        replaying.replay(file, setup, request, JsonLines() if json else PlainLines(setup.games))
        return
    with closing(LiveView(setup.games, "A demo, in synthetic voices, at double speed. Ctrl-C ends it.")) as view:
        view.start()
        began = time.monotonic()
        replaying.replay(
            file, setup, request, view, lambda at: time.sleep(max(0.0, began + at / DEMO_SPEED - time.monotonic()))
        )
