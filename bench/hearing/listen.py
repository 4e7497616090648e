"""Plays sound to the real listener and the real table, in this process."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bench.hearing.voices import RATE
from companion.documents import Document
from companion.games.game import Opening
from companion.hearing.running.messages import Feed, Sound
from companion.hearing.running.worker import Worker
from companion.hearing.signal.decoder import Model
from companion.hearing.whisper.background import WhisperThread
from companion.inputs import Command, Input, Speech
from companion.journal import Journal
from companion.table.response import Message
from companion.table.settings import setup_from
from companion.table.table import Table

load_model, _whisper = cache(Model), cache(WhisperThread)


def lay_table(game: str, opening: Opening, **settings: Any) -> Table:
    table = Table(setup_from(Document("the benchmark", settings)), Journal(None), [], game, opening)
    table.refresh()
    return table


def listen(
    model: Path | None, sound: np.ndarray, table: Table, *, obey: bool = True, whisper: Path | None = None
) -> Iterator[tuple[float, Command]]:
    """Each command, and when it was decided. Unless it is to `obey`, the table stays as it is.

    A "Say that again?" comes as the call `unclear`. With `whisper`, what is understood of free speech comes too.
    """
    worker = Worker(load_model(model) if model else None, whisper=_whisper(whisper) if whisper else None)
    told, now = None, 0.0
    for first in range(0, len(sound), RATE // 2):
        request = Feed(Sound(sound[first : first + RATE // 2, None].astype(np.float32), RATE, first / RATE))
        while request:
            if table.attention() is not told:
                request.attention = told = table.attention()
            reply = worker.answer(request)
            now += reply.taken_s
            table.advance(now)
            for command in (*(caught.command for caught in reply.caught), *_meant(reply.told, table)):
                yield now, command
                if obey:
                    table.take(command)
            request = Feed() if reply.more else None


def _meant(told: Iterable[Input], table: Table) -> Iterator[Command]:
    for speech in told:
        if isinstance(speech, Speech) and speech.named and speech.text:
            yield from table.understand(Message(speech.text, addressed=True, speech=speech)).commands
