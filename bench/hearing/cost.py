"""The processor time and memory of `companion replay`, all its processes counted. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from bench.hearing.voices import RATE


def measure_cost(model: Path, whisper: Path, sounds: Sequence[np.ndarray], hours: float) -> dict[str, float]:
    """The plain recipe decodes the sounds once. The companion replays them over and over for `hours`."""
    once_s = sum(map(len, sounds)) / RATE
    rounds = max(1, round(hours * 3600 / once_s))
    with tempfile.TemporaryDirectory() as scratch:
        once, long = Path(scratch, "once.wav"), Path(scratch, "long.wav")
        for path, times in ((once, 1), (long, rounds)):
            with soundfile.SoundFile(path, "w", RATE, 1) as file:
                for sound in [*sounds] * times:
                    file.write(sound)
        env = {**os.environ, "COMPANION_HOME": scratch, "COMPANION_WHISPER": str(whisper)}
        plain_s, _ = _watch(["-m", "bench.hearing.plain", model, once], env)
        replay = ["-m", "companion", "replay", long, "--level", "3", "--started", "--json", "--model", model]
        own_s, megabytes = _watch(replay, env)
    tenth = max(1, len(megabytes) // 10)
    return {
        "hours": round(rounds * once_s / 3600, 1),
        "processor_against_plain": round(own_s / rounds / plain_s, 2),
        "plain_seconds_per_second": round(plain_s / once_s, 3),
        "megabytes_second_tenth": max(megabytes[tenth : 2 * tenth]),
        "megabytes_last_tenth": max(megabytes[-tenth:]),
        "megabytes_most": max(megabytes),
    }


def _watch(arguments: list, env: dict[str, str]) -> tuple[float, list[int]]:
    """Run Python, and give its processor seconds and its resident memory each second, children included."""
    process = subprocess.Popen([sys.executable, *arguments], env=env, stdout=subprocess.DEVNULL)
    megabytes = []
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        megabytes.append(round(sum(map(_resident, _family(process.pid))) / 1e6))
        time.sleep(1)
    _, status, usage = ended
    if status:
        sys.exit(f"{arguments[1]} failed.")
    return usage.ru_utime + usage.ru_stime, megabytes


def _family(pid: int) -> list[int]:
    try:
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return []
    return [pid, *(each for child in " ".join(lists).split() for each in _family(int(child)))]


def _resident(pid: int) -> int:
    try:
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        return 0
