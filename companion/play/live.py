"""Live play: the real parts, put together around one table."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from companion.appliance.doctor.levels import MeteredHearing
from companion.appliance.service import Service
from companion.cues import Say
from companion.disk import paths
from companion.errors import UserError
from companion.events import Announcement, Notice, Output
from companion.games.game import Opening
from companion.grammar.attention import Attention
from companion.hearing.running.recording import Recording
from companion.journal import FILE_NAME, Journal
from companion.journal.lock import exclusive_use
from companion.panel.panel import Panel
from companion.panel.pinmap import load_pin_map
from companion.play.loop import Loop
from companion.play.models import LiveModels
from companion.play.request import Request
from companion.play.self_check import SelfCheck
from companion.table.script import Load
from companion.table.settings import Setup
from companion.table.table import Table
from companion.terminal.keyboard import read_keys, read_lines
from companion.terminal.lines import JsonLines, PlainLines
from companion.terminal.live_view import LiveView
from companion.voice.voice import Voice

READY_WITHIN_S = 30.0
"""If hearing has neither started nor failed by then, play begins without waiting for it."""
GOODBYE_S = 4.0
_CHECKED = "self_checked"


class LivePlay:
    def __init__(self, setup: Setup, request: Request) -> None:
        self._setup, self._request = setup, request
        self._loop = Loop()
        self._service = Service()
        self._parts = ExitStack()
        self._view: LiveView | None = None
        self._models: LiveModels
        self._self_check: SelfCheck
        self._attended: Attention
        """What hearing was last told to listen for."""
        self._ready = self._powering_off = False

    def run(self, on_start: Callable[[Table, Loop], None] = lambda *_: None) -> None:
        """Play until a signal, or a spoken shut-down. `on_start` is called once every part is in place."""
        settings, home = self._setup.settings, paths.home()
        pin_map = load_pin_map(settings.pins, home)
        with exclusive_use(home), self._parts:
            models = self._models = LiveModels(settings, self._request, self._loop.put)
            journal = self._parts.enter_context(closing(Journal(home / FILE_NAME)))
            table = self._request.table(self._setup, journal, [self._terminal()])
            for file in self._request.files:
                table.take(Load(file))
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: self._loop.stop())
            if self._request.page != "off":
                from companion.play.page import open_page  # the server is a large import for a box with no page

                open_page(table, self._loop, self._request, self._view, self._parts)
            # The panel goes first: lgpio changes the working directory for a moment, which no child may inherit.
            self._start(table, Panel(pin_map, self._loop.put))
            self._attended = table.attention()
            hearing = self._hearing(table)
            voice = Voice(
                self._loop.put,
                speaker=settings.speaker,
                piper_voice=models.piper_voice,
                on_play=hearing.playing,
                on_say=hearing.spoken.note,
            )
            self._start(table, voice)
            if self._view:
                self._start(table, self._view)
            voice.prepare(phrase for game in self._setup.games.values() for phrase in game.phrases)
            self._self_check = SelfCheck(table, hearing, voice)
            table.box.power_off, table.box.check = self._power_off, self._self_check.start
            self._loop.each_turn += [
                lambda: self._greet_when_ready(table, journal),
                self._self_check.tick,
                self._service.feed_watchdog,
            ]
            self._parts.enter_context(closing(models)).start(table, hearing, voice)
            self._loop.each_turn.append(lambda: models.learn(table.ledger.name) if self._ready else None)
            on_start(table, self._loop)
            self._loop.put(self._service.ready)  # the buttons, the timer, the dice and the page need no model
            self._loop.run(table)
            if self._powering_off:
                voice.drain(GOODBYE_S)
        if self._powering_off:
            self._service.power_off()

    def _start(self, table: Table, output: Panel | Voice | LiveView) -> None:
        self._parts.callback(output.close)
        output.start()
        table.attach(output)

    def _terminal(self) -> Output:
        if self._request.json:
            return JsonLines()
        if not sys.stdout.isatty():
            return PlainLines(self._setup.games)
        self._view = LiveView(self._setup.games)
        return self._view

    def _hearing(self, table: Table) -> MeteredHearing:
        record_to = self._request.record_to
        hearing = MeteredHearing(
            self._models.speech,
            lambda heard: self._loop.put(lambda: self._self_check.take(heard)),
            microphone=self._setup.settings.microphone,
            record_to=record_to,
            facts=table.terms,
            whisper=self._models.whisper,
        )

        def attend() -> None:
            if (attention := self._self_check.attention()) is not self._attended:
                self._attended = attention
                hearing.attend(attention)

        hearing.attend(self._attended)
        self._loop.each_turn.append(attend)
        table.box.on_shout_update.append(hearing.correct)
        self._parts.callback(hearing.close)
        hearing.start()
        if self._view:
            self._view.level = lambda: hearing.level
            self._view.badge = "● RECORDING" if record_to else ""
        return hearing

    def _greet_when_ready(self, table: Table, journal: Journal) -> None:
        hearing = table.announcer.hearing()
        if self._ready or (hearing is None and self._loop.now < READY_WITHIN_S):
            return
        self._ready = True
        table.announcer.emit(Announcement("ready", {"listening": bool(hearing)}))
        if self._request.headless and hearing and journal.is_new and not journal.preference(_CHECKED):
            self._check_first(table, journal)
        else:
            table.greet()
        if self._request.record_to:
            table.announcer.emit(Notice(f"Recording the microphone to {self._request.record_to}."))
            table.announcer.emit(Say("I am recording."))
        if table.ledger.resumed and self._request.opening != Opening():
            table.announcer.emit(
                Notice("The saved game was resumed, so --level, --minutes and --started were not used.")
            )
        if self._view and sys.stdin and sys.stdin.isatty():
            self._parts.enter_context(read_keys(self._loop.put, self._view))
        else:
            read_lines(self._loop.put, lambda path: self._hear_file(path, table))

    def _check_first(self, table: Table, journal: Journal) -> None:
        """A box with no screen proves its sound before its first game."""

        def greet() -> None:
            journal.prefer(_CHECKED, True)
            table.greet()

        self._self_check.start(then=greet)

    def _hear_file(self, path: Path, table: Table) -> None:
        """On stdin's thread, at the recording's own pace."""
        try:
            with Recording(path, self._models.speech, whisper=self._models.whisper) as recording:
                began = None
                for seconds, inputs in recording.inputs(lambda: self._attended):
                    began = began or time.monotonic() - seconds
                    time.sleep(max(0.0, began + seconds - time.monotonic()))
                    for each in inputs:
                        self._loop.put(each)
        except UserError as error:
            notice = Notice(str(error))
            self._loop.put(lambda: table.announcer.emit(notice))

    def _power_off(self) -> None:
        self._powering_off = True
        self._loop.stop()
