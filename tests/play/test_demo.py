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
from companion.disk.hub import NoModel
def refuse(*_, **__): raise NoModel("It could not be fetched.")
model.find_model = refuse
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The built wheel, unpacked away from the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder)
    return folder


def run(folder, *arguments, prelude=""):
    check = f"import companion.cli as cli; assert cli.__file__.startswith({str(folder)!r}); cli.main()"
    command = [sys.executable, "-c", f"{prelude}\n{check}", *arguments, "--json"]
    env = {**os.environ, "PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    return (
        [(line["call"], line["who"]) for line in lines if line["event"] == "heard"],
        lines[-1],
        [line["text"] for line in lines if line["event"] == "said"],
    )


@pytest.fixture(scope="module")
def scripted(installed, tmp_path_factory):
    """What is heard and how the exam ends, when the demo's words are typed."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COMPANION_HOME", str(tmp_path_factory.mktemp("home")))
        heard, end, _ = run(installed, "replay", Path(__file__).with_name("demo.txt"), "--level", "3")
    assert end["outcome"] == "passed"
    return heard, standing(end)


def standing(state):
    return {field: state[field] for field in ("outcome", "front", "stars", "thrown", "roles")}


def test_the_wheel_hears_all_that_is_said_in_the_demo(installed, scripted, monkeypatch):
    monkeypatch.setenv("COMPANION_WHISPER", os.environ["COMPANION_TEST_WHISPER"])
    heard, end, _ = run(installed, "demo")
    assert (heard, standing(end)) == scripted


def test_without_a_model_it_still_hears_the_shouts_and_says_once_that_it_could_do_better(installed, scripted):
    heard, end, said = run(installed, "demo", prelude=NO_MODEL)
    assert heard == [each for each in scripted[0] if each != ("roll_caltrops", None)]
    assert standing(end) == scripted[1]
    assert sum("would hear better" in words for words in said) == 1
