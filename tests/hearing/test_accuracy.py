"""A slice of the benchmark: 100 s of a table in a café, with synthetic voices that training has not heard."""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

CLIP = Path(__file__).parent / "clips" / "table.opus"


def test_the_calls_are_caught_and_the_story_is_not(monkeypatch):
    monkeypatch.setenv("COMPANION_WHISPER", os.environ["COMPANION_TEST_WHISPER"])
    labels = json.loads(CLIP.with_suffix(".json").read_text())
    command = [sys.executable, "-m", "companion", "replay", CLIP, "--level", str(labels["level"]), "--json"]
    lines = map(json.loads, subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.splitlines())
    heard = [line for line in lines if line["event"] == "heard"]
    missed, delays, misnamed = [], [], []
    for said in labels["calls"]:
        same = (line for line in heard if (line["call"], line["who"]) == (said["call"], said.get("who")))
        if line := next((line for line in same if said["start"] <= line["at"] <= said["end"] + 1), None):
            heard.remove(line)
            delays.append(line["at"] - said["end"])
            misnamed += [said] * (said["call"] == "point" and line["by"] != said["by"])
        elif not said["overlap"]:
            missed.append(said)
    assert len(missed) <= 1
    assert len(misnamed) <= 1
    assert heard == []
    assert statistics.median(delays) < 0.3
