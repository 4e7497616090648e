"""Runs a function in a child process, so that native code which crashes or hangs can be restarted.

The parent makes `Child("package.module:function", *args)`. A fresh interpreter imports that module, and nothing else of
the program, and calls `function(parent, *args)` with a `Parent`. The two then exchange anything that pickles.
"""

import contextlib
import importlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import IO, Any, Self

BACKLOG = 64
"""How many messages may wait in each direction. Past that the sender waits, so a slow reader cannot fill the memory."""
_STDERR_BYTES = 4000
_POLL_S = 0.25
_PR_SET_PDEATHSIG = 1
_END = object()


class ChildError(Exception):
    """The child failed. The message says why, in one line."""


class ChildGone(ChildError):
    """It returned, crashed, was killed, or never started."""


class ChildTimeout(ChildError):
    """It is alive, but did not take or send a message in time."""


class Child:
    """The parent's end. Making one does not wait for the child, and any thread may use it."""

    def __init__(self, target: str, *args: object) -> None:
        self._inbox: queue.Queue[Any] = queue.Queue(BACKLOG)
        self._outbox: queue.Queue[bytes | None] = queue.Queue(BACKLOG)
        self._stderr = b""
        self._killed = False
        self._gone = threading.Event()
        self._outbox.put(pickle.dumps((target, args)))
        launched: queue.Queue[subprocess.Popen[bytes] | OSError] = queue.Queue()
        _thread(self._supervise, launched)
        if isinstance(process := launched.get(), OSError):
            raise ChildGone(f"it could not be started ({process.strerror})")
        self._process = process

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def stderr_tail(self) -> str:
        """The last few thousand bytes that it printed."""
        return self._stderr.decode(errors="replace").strip()

    def send(self, message: object, timeout_s: float = 0.0) -> None:
        """Queue a message. Only when `BACKLOG` of them are unread does this wait, and then for `timeout_s` at most."""
        if self._gone.is_set():
            raise ChildGone(self._exit_reason())
        try:
            self._outbox.put(pickle.dumps(message), timeout=timeout_s)
        except queue.Full:
            raise ChildTimeout("it stopped taking messages") from None

    def receive(self, timeout_s: float | None = None) -> Any:
        """The next message. All that the child sent before it ended is delivered before `ChildGone` is raised."""
        try:
            message = self._inbox.get(timeout=0 if self._gone.is_set() else timeout_s)
        except queue.Empty:
            if not self._gone.is_set():
                raise ChildTimeout(f"it gave no answer for {timeout_s:g} s") from None
            message = _END
        if message is _END:
            raise ChildGone(self._exit_reason())
        return message

    def kill(self) -> None:
        """End it now. A thread that waits in `receive` gets `ChildGone`."""
        self._killed = True
        self._process.kill()
        self._gone.wait(2)

    def close(self, timeout_s: float = 1.0) -> None:
        """Let it read what was sent and finish, and kill it if that takes too long."""
        with contextlib.suppress(queue.Full):
            self._outbox.put_nowait(None)
        self._gone.wait(timeout_s)
        self.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def _supervise(self, launched: "queue.Queue[subprocess.Popen[bytes] | OSError]") -> None:
        # Linux kills the child when the *thread* that started it ends, so that thread is this one, which outlives it.
        try:
            process = _launch()
        except OSError as error:
            launched.put(error)
            return
        launched.put(process)
        assert process.stdout
        _thread(self._write, process.stdin)
        listener = _thread(self._keep_stderr, process.stderr)
        # A stream that is cut short can raise nearly anything, and it always means the end.
        with process.stdout, contextlib.suppress(Exception):
            while True:
                self._deliver(pickle.load(process.stdout))
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(1)
        process.kill()
        process.wait()
        listener.join(_POLL_S)
        self._gone.set()
        with contextlib.suppress(queue.Full):
            self._outbox.put_nowait(None)
        with contextlib.suppress(queue.Full):
            self._inbox.put_nowait(_END)

    def _deliver(self, message: object) -> None:
        while not self._killed:
            with contextlib.suppress(queue.Full):
                return self._inbox.put(message, timeout=_POLL_S)
        return None

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while (data := self._outbox.get()) is not None:
                pipe.write(data)
                pipe.flush()

    def _keep_stderr(self, pipe: IO[bytes]) -> None:
        with pipe:
            while data := os.read(pipe.fileno(), _STDERR_BYTES):
                self._stderr = (self._stderr + data)[-_STDERR_BYTES:]

    def _exit_reason(self) -> str:
        code = self._process.returncode
        ending = f"it was ended by signal {-code}" if code < 0 else f"it exited with status {code}"
        last_line = self.stderr_tail.rpartition("\n")[2][:200]
        return f"{ending}: {last_line}" if last_line else ending


class Parent:
    """The child's end."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.Lock()

    def send(self, message: object) -> None:
        data = pickle.dumps(message)
        with self._sending:
            self._outgoing.write(data)
            self._outgoing.flush()

    def receive(self) -> Any:
        """Wait for the next message. Once the parent has closed this raises EOFError, which may be left uncaught."""
        return pickle.load(self._incoming)


def _thread(work: Callable[..., None], *args: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=args, daemon=True)
    thread.start()
    return thread


def _launch() -> "subprocess.Popen[bytes]":
    path = os.pathsep.join(folder or os.curdir for folder in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as child; child._serve({os.getpid()})"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        # Either one keeps the terminal's Ctrl-C away from it.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _serve(parent_pid: int) -> None:
    """The child process's entry point."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _exit_with_parent(parent_pid)
    # The messages move to private descriptors, out of reach of libraries that read or print.
    parent = Parent(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    status = 0
    try:
        target, args = parent.receive()
        module, _, function = target.partition(":")
        getattr(importlib.import_module(module), function)(parent, *args)
    except (EOFError, BrokenPipeError):
        pass
    except Exception:
        traceback.print_exc()
        status = 1
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)  # a native library's own clean-up may hang


def _exit_with_parent(parent_pid: int) -> None:
    if sys.platform == "linux":
        import ctypes

        # The kernel does it, so it works even when native code hangs with the interpreter's lock held.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent_pid:
            os._exit(1)
    else:
        _thread(_poll_parent, parent_pid)


def _poll_parent(parent_pid: int) -> None:
    if sys.platform == "win32":
        import _winapi

        _winapi.WaitForSingleObject(_winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent_pid), _winapi.INFINITE)
    while os.getppid() == parent_pid and sys.platform != "win32":
        time.sleep(_POLL_S)
    os._exit(1)
