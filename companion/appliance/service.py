"""What the program tells systemd. Outside a service, all of it does nothing."""

import os
import socket
import time
from contextlib import suppress
from pathlib import Path


class Service:
    def __init__(self) -> None:
        self._address = os.environ.get("NOTIFY_SOCKET")
        self._feed_every_s = int(os.environ.get("WATCHDOG_USEC", 0)) / 1e6 / 3
        self._fed_at = 0.0

    def ready(self) -> None:
        self._notify("READY=1")

    def feed_watchdog(self) -> None:
        """Only the main loop may call this. Another thread would keep feeding it while the loop hangs."""
        if self._feed_every_s and time.monotonic() - self._fed_at >= self._feed_every_s:
            self._fed_at = time.monotonic()
            self._notify("WATCHDOG=1")

    def power_off(self) -> None:
        """The service has no right to do it, so it leaves a file that the unit acts on once the program has ended."""
        if flag := os.environ.get("COMPANION_POWER_OFF"):
            Path(flag).touch()

    def _notify(self, message: str) -> None:
        if self._address:
            address = "\0" + self._address[1:] if self._address.startswith("@") else self._address
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
                link.setblocking(False)
                link.sendto(message.encode(), address)
