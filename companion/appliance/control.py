"""How an administrator's commands reach the running service: one request and one reply, on a socket in its folder."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

import msgspec
from msgspec import Struct

from companion.disk import paths
from companion.errors import UserError

SOCKET_NAME = "control.socket"
MAX_BYTES = 8_000_000
ANSWER_S = 90.0
"""Time for a Pi that has only just started the service."""
RESTART_S = 15.0
"""Time for systemd to bring the service back, as far as its socket."""


class LoadFile(Struct, tag=True):
    """Go to a game, and give it a file. The reply is what was said, or `REFUSED` and why."""

    game: str
    path: str
    text: str


REFUSED = "refused:"


class StepAside(Struct, tag=True):
    """Release the sound card and the pins, and restart when the caller hangs up or dies."""


Order: TypeAlias = LoadFile | StepAside


class NotRunning(UserError):
    pass


class Caller:
    """The service's end of one connection."""

    def __init__(self, link: socket.socket) -> None:
        self._link = link

    def reply(self, lines: list[str]) -> None:
        with suppress(OSError):
            self._link.sendall(msgspec.json.encode(lines) + b"\n")

    def has_hung_up(self, within_s: float) -> bool:
        self._link.settimeout(within_s)
        try:
            return not self._link.recv(1)
        except OSError as error:
            return not isinstance(error, TimeoutError)

    def close(self) -> None:
        self._link.close()


@contextmanager
def listening(home: Path, take: Callable[[Order, Caller], None]) -> Iterator[None]:
    """`take` runs on a thread of its own. In a folder that cannot be written, play goes on with no socket."""
    path = home / SOCKET_NAME
    with socket.socket(socket.AF_UNIX) as server:
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            server.bind(str(path))
            path.chmod(0o660)  # the folder gives it the administrators' group
            server.listen()
            threading.Thread(target=_accept, args=(server, take), name="control", daemon=True).start()
        try:
            yield
        finally:
            with suppress(OSError):
                server.shutdown(socket.SHUT_RDWR)  # closing alone leaves the thread accepting


def is_running(home: Path) -> bool:
    try:
        _connect(home, 0).close()
    except NotRunning:
        return False
    return True


def wait_for_restart(home: Path) -> None:
    """Wait for the service to listen again after a `StepAside`."""
    _connect(home, RESTART_S).close()


@contextmanager
def sending(home: Path, order: Order) -> Iterator[list[str]]:
    """Send an order, and give the service's reply. The connection stays open for the length of the block."""
    with _connect(home, RESTART_S if paths.at_service() else 0) as link:
        try:
            link.settimeout(ANSWER_S)
            link.sendall(msgspec.json.encode(order) + b"\n")
            reply = msgspec.json.decode(_line(link), type=list[str])
        except (OSError, msgspec.DecodeError):
            raise UserError("The service did not answer. Try again, or see why with: journalctl -u sensei") from None
        yield reply


def _connect(home: Path, wait_s: float) -> socket.socket:
    deadline = time.monotonic() + wait_s
    while hasattr(socket, "AF_UNIX"):
        with ExitStack() as unless_connected, suppress(OSError):
            link = unless_connected.enter_context(socket.socket(socket.AF_UNIX))
            link.settimeout(1)
            link.connect(str(home / SOCKET_NAME))
            unless_connected.pop_all()
            return link
        if time.monotonic() >= deadline:
            break
        time.sleep(0.2)
    cure = "Start it with: sudo systemctl start sensei" if paths.at_service() else "systemd/install sets one up."
    raise NotRunning(f"No service is running on {home}. {cure}")


def _accept(server: socket.socket, take: Callable[[Order, Caller], None]) -> None:
    with suppress(OSError):  # the server was closed
        while True:
            link, _ = server.accept()
            try:
                link.settimeout(2)
                order = msgspec.json.decode(_line(link), type=Order)
            except (OSError, msgspec.DecodeError):
                link.close()
            else:
                take(order, Caller(link))


def _line(link: socket.socket) -> bytes:
    with link.makefile("rb") as file:
        return file.readline(MAX_BYTES)
