import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NO_MODEL = """
import companion.hearing.running.model as model
def refuse(*_, **__): raise model.NoModel("It could not be fetched.")
model.find_model = refuse
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The built wheel, unpacked away from the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder)
    return folder


def demo(folder, prelude=""):
    check = f"import companion.cli as cli; assert cli.__file__.startswith({str(folder)!r}); cli.main()"
    command = [sys.executable, "-c", f"{prelude}\n{check}", "demo", "--json"]
    env = {**os.environ, "PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    return [line["call"] for line in lines if line["event"] == "heard"], lines[-1], done.stderr


def test_the_wheel_plays_the_demo_and_without_a_model_its_script_to_the_same_end(installed):
    heard, end, _ = demo(installed)
    scripted, scripted_end, warning = demo(installed, NO_MODEL)
    assert heard == scripted
    assert end["outcome"] == "passed"
    assert (end["stars"], end["thrown"]) == (scripted_end["stars"], scripted_end["thrown"])
    assert "plays the recording's script instead" in warning
