"""Fetching the models that live play lacks, while it plays."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias

from companion.disk.hub import NotFetched
from companion.errors import UserError
from companion.native.child import Child, ChildError, Parent

FIRST_RETRY_S, LAST_RETRY_S = 15.0, 900.0
"""A box often starts before its Wi-Fi does, so the first retry is soon. The wait then doubles."""

Finder: TypeAlias = Callable[..., Path | None]
"""Gives a model's path, and downloads it first if `fetch` is true. It must pickle."""


@dataclass
class _Download:
    find: Finder
    on_arrival: Callable[[Path], None]
    failed: bool = False


class Fetcher:
    """Downloads run one at a time in a child process. Callbacks are handed to `put`, which runs them on the loop."""

    def __init__(self, put: Callable[[Callable[[], None]], None], warn: Callable[[str], None]) -> None:
        self._put, self._warn = put, warn
        self._waiting: list[_Download] = []
        self._closed = threading.Event()
        self._child: Child | None = None

    def find(self, find: Finder, on_arrival: Callable[[Path], None]) -> Path | None:
        """The model, if it is at hand. Otherwise its download is queued, and `NotFetched` is raised."""
        try:
            return find(fetch=False)
        except NotFetched:
            self._waiting.append(_Download(find, on_arrival))
            raise

    def start(self) -> None:
        threading.Thread(target=self._work, name="fetcher", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        if self._child:
            self._child.kill()

    def _work(self) -> None:
        wait_s = FIRST_RETRY_S
        while self._waiting:
            self._waiting = [each for each in self._waiting if not (self._closed.is_set() or self._fetch(each))]
            self._closed.wait(wait_s if self._waiting else 0)
            wait_s = min(2 * wait_s, LAST_RETRY_S)

    def _fetch(self, download: _Download) -> bool:
        try:
            with Child(f"{__name__}:serve", download.find) as self._child:
                result = self._child.receive()
        except ChildError as error:
            result = f"A model could not be fetched ({error})."
        if isinstance(result, Path):
            self._put(partial(download.on_arrival, result))
            return True
        if not (download.failed or self._closed.is_set()):
            self._put(partial(self._warn, f"{result} Sensei keeps trying while you play."))
        download.failed = True
        return False


def serve(parent: Parent, find: Finder) -> None:
    """The child: sends the model's path, or why there is none."""
    try:
        parent.send(find(fetch=True))
    except UserError as error:
        parent.send(str(error))
