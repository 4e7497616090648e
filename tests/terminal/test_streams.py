"""stdout that is closed, broken or full, in a real process."""

import subprocess
import sys

import pytest

PLAY = """
import sys
from companion.terminal.streams import guard_streams
guard_streams(playing=True)
for _ in range(3000):
    print(sys.stdout.isatty(), "a line of play" * 9, flush=True)
print("played on", file=sys.stderr)
"""


def run(redirection, *args):
    line = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, *args]
    return subprocess.run(line, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("redirection", "warnings"), [(">&-", 0), (">/dev/full", 1), ("| head -1", 1)])
def test_play_goes_on(redirection, warnings):
    done = run(redirection, "-c", PLAY)
    *told, last = done.stderr.splitlines()
    assert (done.returncode, last) == (0, "played on")
    assert [line.startswith("stdout cannot be written") for line in told] == [True] * warnings


def test_a_command_that_only_prints_says_why_it_could_not():
    done = run(">/dev/full", "-m", "companion", "history")
    assert done.returncode == 1
    assert done.stderr == "stdout cannot be written (No space left on device). Free some space, or send it elsewhere.\n"
