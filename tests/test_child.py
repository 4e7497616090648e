import ctypes
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from companion.native.child import Child, ChildGone, ChildTimeout

HERE = "tests.test_child"


def echo(parent, greeting):
    print("noise on stdout")
    os.write(2, b"noise on stderr\n")
    parent.send((greeting, sys.stdin.read()))
    while True:
        parent.send(parent.receive())


def abort(parent):
    parent.send("last message")
    os.write(2, b"earlier\nthe graph is empty\n")
    os.abort()


def hang(parent):
    parent.send(os.getpid())
    ctypes.PyDLL(None).sleep(60)  # holds the interpreter's lock, as a stuck library may


def test_messages_pass_both_ways_and_nothing_is_printed(capfd):
    child = Child(f"{HERE}:echo", "hello")
    assert child.receive(10) == ("hello", "")
    os.kill(child.pid, signal.SIGINT)
    big = {"audio": bytes(1_000_000)}
    child.send(big)
    assert child.receive(10) == big
    child.close(10)
    with pytest.raises(ChildGone, match="status 0"):
        child.receive(10)
    assert "noise on stdout" in child.stderr_tail
    assert capfd.readouterr() == ("", "")


def test_a_crash_comes_after_the_last_message_and_quotes_the_last_words():
    with Child(f"{HERE}:abort") as child:
        assert child.receive(10) == "last message"
        for use in (child.receive, child.receive, lambda: child.send("more")):
            with pytest.raises(ChildGone, match="signal 6: the graph is empty"):
                use()


def test_a_missing_module_is_named():
    with Child("no_such_module:run") as child, pytest.raises(ChildGone, match="No module named 'no_such_module'"):
        child.receive(10)


@pytest.mark.live
def test_a_hung_child_never_blocks_its_parent():
    with Child(f"{HERE}:hang") as child:
        child.receive(10)
        with pytest.raises(ChildTimeout):
            child.receive(0.01)
        with pytest.raises(ChildTimeout):
            for _ in range(200):
                child.send(bytes(100_000))
    assert not running(child.pid)


@pytest.mark.live
def test_a_hung_child_dies_when_its_parent_is_killed():
    program = f"from companion.native.child import *; print(Child('{HERE}:hang').receive(), flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], cwd=Path(__file__).parents[1], **pipes) as parent:
        pid = int(parent.stdout.readline())
        assert running(pid)
        parent.kill()
    deadline = time.monotonic() + 5
    while running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False
