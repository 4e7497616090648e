"""Recordings, played to the table through the recognizer."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from companion.errors import UserError
from companion.play.request import Request
from companion.table.table import Table

if TYPE_CHECKING:
    from companion.hearing.running.recording import Recording

Pace = Callable[[float], None]
"""Called with each time that the replay reaches. It may wait, to slow the replay down."""


class Playback:
    """The recognizer starts with the first recording, so a script without one needs no model and no audio library."""

    def __init__(self, table: Table, request: Request, pace: Pace) -> None:
        self._table, self._request, self._pace = table, request, pace
        self._recording: Recording | None = None

    def open(self, path: Path) -> "Recording":
        from companion.disk.hub import NoModel
        from companion.hearing.running.model import find_model, without_model
        from companion.hearing.running.recording import Recording
        from companion.hearing.whisper.model import whisper_if_any

        table = self._table
        if not path.is_file():  # said before a model is fetched for it
            raise UserError(f"{path}: there is no such file. Name a recording or a .txt script.")
        if self._recording:
            self._recording.go_on_with(path)
        else:
            try:
                model = find_model(self._request.chosen_model(table.setup.settings))
            except NoModel as error:
                model = None
                table.announcer.report(without_model(error))
            whisper = whisper_if_any(table.setup.settings.whisper, table.announcer.report)
            self._recording = Recording(path, model, self._request.record_to, table.terms, whisper)
            table.box.on_shout_update.append(self._recording.correct)
        return self._recording

    def play(self, path: Path) -> None:
        """It takes its own length of time, or a little more if its last words are decided after it ends."""
        table, recording, began = self._table, self.open(path), self._table.announcer.now
        for seconds, inputs in recording.inputs(table.attention):
            self._pace(began + seconds)
            table.advance(began + seconds)
            for each in inputs:
                table.take(each)
        table.advance(max(table.announcer.now, began + recording.length_s))

    def close(self) -> None:
        if self._recording:
            self._recording.__exit__()
