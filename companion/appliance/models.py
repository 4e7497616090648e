"""Putting the models where the service finds them, so that it never needs the network."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.errors import UserError
from companion.games import NAMES
from companion.hearing.running.model import keep_speech_model
from companion.hearing.whisper.model import find_whisper, keep_whisper
from companion.table.settings import Settings, read_setup
from companion.understanding.interpreter import chosen, prepare
from companion.voice.piper import find_piper_voice


class Stock(NamedTuple):
    report: str
    failed: bool
    needed: bool
    """Play cannot do without it, or it was asked for."""


def stock_up(home: Path, vosk: Path | None, whisper: Path | None, *, natural_voice: bool) -> Iterator[Stock]:
    """Each model in turn. One that cannot be had does not stop the others."""
    settings = Settings()
    with suppress(UserError):  # an upgrade must not wait for a slip in them
        settings = read_setup(home).settings
    yield _stock("speech model", lambda: keep_speech_model(vosk), needed=True)
    yield _stock(
        "free-speech model",
        lambda: keep_whisper(whisper) if whisper else find_whisper(settings.whisper),
        needed=bool(whisper),
    )
    yield _stock("meaning model", lambda: prepare(chosen(settings.meaning), NAMES), needed=False)
    if natural_voice:
        yield _stock("natural voice", lambda: find_piper_voice().parent, needed=True)


def _stock(title: str, keep: Callable[[], Path | None], *, needed: bool) -> Stock:
    try:
        folder = keep()
    except UserError as error:
        return Stock(str(error) if needed else f"{error} Sensei plays without it.", True, needed)
    return Stock(f"The {title} is {f'in {folder}' if folder else 'switched off'}.", False, needed)
