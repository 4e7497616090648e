"""The one loop of live play. Every other thread only queues."""

import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from typing import TypeAlias

from companion.cues import Say
from companion.errors import SecretError, UserError
from companion.events import Notice
from companion.inputs import Input
from companion.table.table import Table

Job: TypeAlias = Input | Callable[[], None]

TICK_S = 0.1
"""The most that an alarm can be late. An input never waits for it."""


class Loop:
    def __init__(self) -> None:
        self.each_turn: list[Callable[[], None]] = []
        self.stopping = False
        self._jobs: Queue[Job] = Queue()
        self._began = time.monotonic()
        self.bugs: dict[str, str] = {}
        """What was reported of each, by its place in the code."""

    @property
    def now(self) -> float:
        return time.monotonic() - self._began

    def put(self, job: Job) -> None:
        """Queue an input, or a function to call on the loop's thread. Any thread may do this."""
        self._jobs.put(job)

    def stop(self) -> None:
        self.stopping = True

    def run(self, table: Table) -> None:
        table.announcer.now = self.now  # starting up is not play time
        while not self.stopping:
            self._turn(table)
        with self._isolated(table):
            table.advance(self.now)
        table.finish()

    def _turn(self, table: Table) -> None:
        try:
            job = self._jobs.get(timeout=TICK_S)
        except Empty:
            job = None
        with self._isolated(table):
            table.advance(self.now)
        with self._isolated(table):
            if callable(job):
                job()
            elif job is not None:
                table.take(job)
        for task in self.each_turn:
            with self._isolated(table):
                task()

    @contextmanager
    def _isolated(self, table: Table) -> Iterator[None]:
        """An exception in one alarm, command or task is reported, and play goes on."""
        with suppress(Exception):  # the fault may be in the very output that would tell of it
            try:
                yield
            except UserError as error:
                table.announcer.emit(Notice(error.public if isinstance(error, SecretError) else str(error)))
            except Exception as error:
                self._report(table, error)

    def _report(self, table: Table, error: Exception) -> None:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{frame.filename}, line {frame.lineno}"
        if place not in self.bugs:
            kind = type(error).__name__  # its message might quote a Secret
            self.bugs[place] = f"A bug: {kind} at {place}."
            table.announcer.emit(Notice(f"{self.bugs[place]} Please report it. The game is unharmed."))
            table.announcer.emit(Say("Something went wrong with that. The game is safe."))
