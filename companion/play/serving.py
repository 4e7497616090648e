"""Live play as the service runs it: it starts even with wrong settings, and obeys the control socket."""

import os
import signal
import threading
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from companion.appliance import control
from companion.appliance.control import Caller, LoadFile, Order
from companion.appliance.service import Service
from companion.documents import Document, parse_game_file
from companion.errors import UserError
from companion.inputs import Health
from companion.journal.lock import AlreadyRunning, exclusive_use
from companion.panel.pinmap import load_pin_map
from companion.play.live import LivePlay
from companion.play.loading import load_into
from companion.play.loop import Loop
from companion.play.request import Request
from companion.table.settings import Settings, Setup, read_setup, setup_from
from companion.table.table import Table

NO_PINS = os.devnull
"""An empty pin map. A guessed one could drive a pin that an audio board has."""


class Serving:
    def __init__(self, home: Path, *, model: Path | None, json: bool) -> None:
        self._home, self._model, self._json = home, model, json
        self._playing = threading.Event()
        self._borrower: Caller | None = None

    def run(self) -> None:
        with exclusive_use(self._home):  # before the socket is taken from whoever has it
            pass
        with control.listening(self._home, self._take):
            try:
                self._play(read_setup(self._home), None)
            except AlreadyRunning:
                raise
            except UserError as error:  # with no screen, a refusal would be a box that is dead for no known reason
                fault = Health("settings", "Something is wrong in my settings, so I am using the defaults.", str(error))
                self._play(self._fallback_setup(), fault)
        if self._borrower:
            self._wait_for(self._borrower)

    def _play(self, setup: Setup, fault: Health | None) -> None:
        def begin(table: Table, loop: Loop) -> None:
            self._table, self._loop = table, loop
            if fault:
                loop.put(fault)
            self._playing.set()

        request = Request(
            model=self._model, json=self._json, page=setup.settings.page, port=setup.settings.port, headless=True
        )
        LivePlay(setup, request).run(begin)

    def _fallback_setup(self) -> Setup:
        """The defaults, with as much of the table's own settings as can be read."""
        setup = setup_from(Document())
        settings = Settings(pins=NO_PINS)
        with suppress(UserError):
            setup = read_setup(self._home)
            settings = replace(setup.settings, pins=NO_PINS)
            load_pin_map(setup.settings.pins, self._home)
            settings = replace(settings, pins=setup.settings.pins)
        return Setup(settings, setup.games, {})

    def _take(self, order: Order, caller: Caller) -> None:
        self._playing.wait()
        self._loop.put(
            partial(self._load, order, caller) if isinstance(order, LoadFile) else partial(self._lend, caller)
        )

    def _load(self, order: LoadFile, caller: Caller) -> None:
        with closing(caller):
            try:
                caller.reply(load_into(self._table, order.game, parse_game_file(order.text, order.path)))
            except UserError as error:
                caller.reply([control.REFUSED, str(error)])

    def _lend(self, caller: Caller) -> None:
        self._borrower = caller
        self._loop.stop()

    def _faults(self) -> list[str]:
        """For the doctor's report. Other notices are left out, as they may quote what a player typed."""
        reports = self._table.announcer.health.latest.values()
        return [*(f"{each.fault} {each.cure}".strip() for each in reports if each.fault), *self._loop.bugs.values()]

    def _wait_for(self, borrower: Caller) -> None:
        """When the borrower hangs up, the program ends and systemd starts it again."""
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        service = Service()
        service.ready()
        with closing(borrower):
            borrower.reply(self._faults())
            while not borrower.has_hung_up(within_s=1):
                service.feed_watchdog()
