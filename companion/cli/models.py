"""`companion models`."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from companion.cli import options
from companion.disk import paths
from companion.errors import UserError
from companion.games import NAMES
from companion.table.settings import Settings, read_setup
from companion.terminal.lines import printable, warn

Whisper = Annotated[Path | None, Option(metavar="DIR", help="A copy of openai/whisper-tiny.en.")]
Piper = Annotated[bool, Option("--piper", help="The natural voice too.")]


def models(model: options.Model = None, natural_voice: Piper = False, whisper: Whisper = None) -> None:
    """Fetch the models now, or copy in those that you brought, so that play needs no network."""
    from companion.hearing.running.model import keep_speech_model
    from companion.hearing.whisper.model import find_whisper, keep_whisper
    from companion.understanding.interpreter import chosen, prepare
    from companion.voice.piper import find_piper_voice

    settings = Settings()
    with suppress(UserError):  # a mistake in them must not stop an upgrade
        settings = read_setup(paths.home()).settings
    succeeded = [
        _report("speech model", lambda: keep_speech_model(model)),
        _report("free-speech model", lambda: keep_whisper(whisper))
        if whisper
        else _report("free-speech model", lambda: find_whisper(settings.whisper), optional=not settings.whisper),
        _report("meaning model", lambda: prepare(chosen(settings.meaning), NAMES), optional=not settings.meaning),
        not natural_voice or _report("natural voice", lambda: find_piper_voice().parent),
    ]
    raise Exit(not all(succeeded))


def _report(title: str, fetch: Callable[[], Path | None], *, optional: bool = False) -> bool:
    """Fetch one model and say where it is. False if it failed and play cannot do without it."""
    try:
        folder = fetch()
    except UserError as error:
        warn(printable(f"{error} Sensei plays without it." if optional else str(error)))
        return optional
    print(printable(f"The {title} is {f'in {folder}' if folder else 'switched off'}."))
    return True
