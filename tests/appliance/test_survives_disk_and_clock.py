"""The running program against the wall clock, the disk and a second copy of itself."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from tests.appliance.exam import assert_play_goes_on, seconds_left, shows_fault, timed_exam
from tests.program import Program

pytestmark = pytest.mark.live

WEEK_S = 7 * 24 * 3600
WALL_CLOCK = """
import datetime, time
off_by = {}
true_time, true_ns = time.time, time.time_ns
time.time = lambda: true_time() + off_by
time.time_ns = lambda: true_ns() + off_by * 10**9
class Wrong(datetime.datetime):
    now = classmethod(lambda cls, tz=None: cls.fromtimestamp(time.time(), tz))
datetime.datetime = Wrong
"""


def with_mounts(*commands):
    """Mounts that only the program sees. Any user may make them."""
    script = "; ".join(["set -e", *(shlex.join(map(str, command)) for command in commands), 'exec "$@"'])
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]


def as_seen_by(program, path):
    return Path(f"/proc/{program.process.pid}/root{path}")


def test_the_wall_clock_jumps_weeks_in_play_and_across_a_restart(companion):
    with timed_exam(prelude=WALL_CLOCK.format(0)) as program:
        program.expect("ready")
        for weeks in (5, -8):
            program.inside(f"off_by = {weeks * WEEK_S}")
            assert_play_goes_on(program)
        program.press("blue")
        program.expect("state", score=1)
        left = seconds_left(program)
        program.kill()

    with Program(prelude=WALL_CLOCK.format(20 * WEEK_S)) as program:
        resumed = program.expect("state", score=1, paused=True)
        assert abs(resumed["seconds_left"] - left) <= 1
        program.inside(f"off_by = {-20 * WEEK_S}")
        program.type("Sensei, new game", "Sensei, start", "green: Point!", "blue: Point!")
        program.expect("state", score=2)
        program.kill()

    first, second = json.loads(companion("history", "--json").stdout)
    assert second["began"] < first["began"]
    assert (first["score"], second["score"]) == (1, 2)


def test_the_disk_fills_up_and_later_has_room(home, tmp_path, companion):
    with timed_exam(under=with_mounts(["mount", "-t", "tmpfs", "-o", "size=2m", "card", home])) as program:
        program.expect("ready")
        card = as_seen_by(program, home)
        with (card / "filler").open("wb", buffering=0) as filler:
            assert filler.write(bytes(3_000_000)) < 3_000_000
        program.press("green")
        program.expect_said("I am not saving")
        assert_play_goes_on(program)

        (card / "filler").unlink()
        program.press("blue")
        program.expect_said("The journal is working again")
        assert program.times_said("not saving") == 1
        shutil.copytree(card, home, dirs_exist_ok=True)  # as a pulled plug would leave it

    assert json.loads(companion("view", "--json").stdout)["thrown"] == {"red": 0, "blue": 1, "green": 1}


def test_the_disk_is_full_when_it_starts_after_a_power_cut(home, tmp_path):
    with timed_exam(env={"COMPANION_HOME": tmp_path / "cut"}) as program:
        program.expect("ready")
        program.type("green: Point!")
        program.expect("state", score=1)
    full_disk = with_mounts(
        ["mount", "-t", "tmpfs", "-o", "size=2m", "card", home],
        ["cp", *(tmp_path / "cut" / f"journal.sqlite3{ending}" for ending in ("", "-wal")), home],
        ["sh", "-c", '! cat /dev/zero >"$0" 2>/dev/null', home / "filler"],
    )
    with Program(under=full_disk) as program:
        assert program.expect("state")["thrown"]["green"] == 1  # it is in the log, whose index has no room
        program.expect("ready")
        program.type("Sensei, resume", "blue: Point!", "Sensei, undo", "Sensei, undo")
        program.expect("state", score=2)
        program.expect("state", score=0)

        (as_seen_by(program, home) / "filler").unlink()
        program.type("Sensei, redo")
        program.expect_said("The journal is working again")
        assert program.times_said("I am not saving") == 1


def test_a_second_copy_is_refused_and_then_the_disk_is_read_only(home, sound_card, companion):
    with timed_exam() as program:
        program.expect("ready")
        second = companion("play")
        assert (second.returncode, second.stdout) == (1, "")
        assert "already running" in second.stderr
        assert_play_goes_on(program)
        program.press("green")
        program.expect("state", score=1)
        program.kill()

    with Program(card=sound_card, under=with_mounts(["mount", "--bind", "-o", "ro", home, home])) as program:
        assert program.expect("state")["thrown"]["green"] == 1
        program.expect("ready", listening=True)
        program.press("sensei")
        program.expect_said("Resumed")
        program.press("blue")
        program.expect("state", score=2)
        assert shows_fault(program)
        assert program.stop() == 0
        assert program.times_said("I am not saving") == 1
