"""The models of live play. It starts with those that are at hand, and takes up each of the others when it arrives."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion.disk import hub
from companion.errors import UserError
from companion.events import Notice
from companion.hearing.running.live import LiveHearing
from companion.hearing.running.model import find_model, without_model
from companion.hearing.whisper.model import find_whisper, without_whisper
from companion.inputs import Health
from companion.play.fetching import Fetcher
from companion.play.loop import Job
from companion.play.preparing import Preparer
from companion.play.request import Request
from companion.table.settings import Settings
from companion.table.table import Table
from companion.understanding import interpreter
from companion.voice.piper import find_piper_voice
from companion.voice.voice import Voice

_COMING = "It will be fetched while you play."


class LiveModels:
    def __init__(self, settings: Settings, request: Request, put: Callable[[Job], None]) -> None:
        """A wrong --model is refused. Any other model that cannot be used is reported, and play goes on without it."""
        self.speech: Path | None = None
        self.whisper: Path | None = None
        self.piper_voice: Path | None = None
        self._fetcher = Fetcher(put, self._notice)
        try:
            self.speech = self._fetcher.find(partial(find_model, request.chosen_model(settings)), self._use_speech)
        except UserError as error:
            if request.model and not (request.model / "am").is_dir():
                raise
            put(without_model(_cure(error)))
        try:
            self.whisper = self._fetcher.find(partial(find_whisper, settings.whisper), self._use_whisper)
        except UserError as error:
            put(without_whisper(_cure(error)))
        self._can_learn = interpreter.chosen(settings.meaning) is not None
        if not self._can_learn:
            with suppress(hub.NotFetched):
                self._can_learn = bool(self._fetcher.find(_find_meaning_model, self._use_meaning_model))
        if settings.voice == "piper":
            try:
                self.piper_voice = self._fetcher.find(find_piper_voice, self._use_piper_voice)
            except UserError as error:
                put(Health("natural voice", "The natural voice is missing.", _cure(error), optional=True))

    def start(self, table: Table, hearing: LiveHearing, voice: Voice) -> None:
        self._table, self._hearing, self._voice = table, hearing, voice
        table.conversation.interpreter.online = False
        self._preparer = Preparer(table.conversation.interpreter)
        self._fetcher.start()

    def learn(self, game: str) -> None:
        """Get ready, in the background, to understand that game's requests."""
        if self._can_learn:
            self._preparer.prepare(game)

    def close(self) -> None:
        self._fetcher.close()
        self._preparer.close()

    def _use_speech(self, folder: Path) -> None:
        self.speech = folder
        self._hear_better("speech model", "I have my speech model. I can hear better now.")

    def _use_whisper(self, folder: Path) -> None:
        self.whisper = folder
        self._hear_better("free speech", "I can hear better now: you may ask me things in your own words.")

    def _hear_better(self, part: str, news: str) -> None:
        self._hearing.use_models(self.speech, self.whisper)
        self._table.announcer.health.note(Health(part))
        if self.speech:  # free speech is of no use without it
            self._table.announcer.say(news)
        self._table.refresh()

    def _use_meaning_model(self, _: Path) -> None:
        self._table.conversation.interpreter.reload()
        self._can_learn = True

    def _use_piper_voice(self, model: Path) -> None:
        self._voice.use_natural_voice(model)

    def _notice(self, text: str) -> None:
        self._table.announcer.emit(Notice(text))


def _find_meaning_model(*, fetch: bool) -> Path:
    return hub.fetch(interpreter.MODEL, online=fetch)


def _cure(error: UserError) -> str:
    return _COMING if isinstance(error, hub.NotFetched) else str(error)
