"""What can be checked without installing anything. bench/appliance/throwaway does the rest."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from companion.disk import paths
from companion.errors import UserError
from companion.hearing.running.model import find_model, keep_speech_model

SYSTEMD = Path(__file__).parents[2] / "systemd"
UNIT = (SYSTEMD / "sensei.service").read_text()
MODEL_PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    unit = tmp_path / "sensei.service"
    unit.write_text(UNIT.replace("/opt/sensei/current/bin", str(Path(sys.executable).parent)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "sensei" in line]) == (0, [])


def test_the_unit_always_comes_back_and_hides_no_device():
    settings = dict(line.split("=", 1) for line in UNIT.splitlines() if "=" in line and not line.startswith("#"))
    assert settings.items() >= {"Type": "notify", "Restart": "always", "StartLimitIntervalSec": "0"}.items()
    assert "WatchdogSec" in settings
    assert not {"PrivateDevices", "ProtectClock", "ProcSubset", "MemoryDenyWriteExecute"} & set(settings)
    assert settings["ReadWritePaths"].split() == [str(paths.SERVICE_HOME), str(paths.SERVICE_CACHE)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--voice", "robot"], "Give piper or espeak"),
        (["--page=wan"], "Give lan or off"),
        (["--port", "80"], "from 1024 to 65535"),
        (["--model", "nowhere.zip"], "there is no nowhere.zip"),
        (["--whisper", "nowhere"], "there is no folder nowhere"),
        (["--model", "--yes"], "needs a value"),
        (["--upgrade"], "no option"),
    ],
)
def test_the_installer_refuses_a_wrong_option_before_it_does_anything(tmp_path, options, message):
    """With no other program on its path, it could not install even if it tried."""
    done = subprocess.run(
        ["/bin/bash", SYSTEMD / "install", *options], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert message in done.stderr


def test_commands_work_on_the_services_files_where_it_is_installed(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "SERVICE_UNIT", tmp_path / "sensei.service")
    monkeypatch.setattr(paths, "SERVICE_HOME", tmp_path)
    chosen = os.environ["COMPANION_HOME"]
    monkeypatch.delenv("COMPANION_HOME")
    assert not paths.at_service()
    paths.SERVICE_UNIT.touch()
    assert (paths.home(), paths.cache()) == (tmp_path, paths.SERVICE_CACHE)
    monkeypatch.setenv("COMPANION_HOME", chosen)
    assert paths.home() == Path(chosen)


def test_a_model_that_was_brought_is_kept_and_only_a_whole_one_replaces_it(tmp_path):
    def brought(text, parts=MODEL_PARTS):
        with zipfile.ZipFile(tmp_path / "stick.zip", "w") as archive:
            for part in parts:
                archive.writestr(f"model/{part}", text)
        return tmp_path / "stick.zip"

    keep_speech_model(brought("first"))
    kept = keep_speech_model(brought("second"))
    with pytest.raises(UserError, match="missing or empty"):
        keep_speech_model(brought("third", MODEL_PARTS[:-1]))
    assert find_model(None, fetch=False) == kept == keep_speech_model(None)
    assert (kept / MODEL_PARTS[0]).read_text() == "second"
    assert list(kept.parent.iterdir()) == [kept]


def choices(typed, tmp_path, pins=""):
    """What the installer's questions come to. Only its functions are read in, so nothing is installed."""
    functions, _ = (SYSTEMD / "install").read_text().split('\nread_options "$@"')
    program = f'{functions}\nhome="{tmp_path}" pins={pins}; choose >&2; echo "$pins"'
    done = subprocess.run(["bash", "-c", program], input=typed, capture_output=True, text=True, timeout=10, check=True)
    return done.stdout.strip()


@pytest.mark.parametrize(
    ("typed", "pins"), [("\n", "none"), ("", "none"), ("3\n", "full"), ("9\nReSpeaker\n", "respeaker")]
)
def test_the_installer_asks_which_panel_is_wired(tmp_path, typed, pins):
    assert choices(f"n\nn\n{typed}", tmp_path) == pins


def test_an_installed_box_keeps_its_map_and_an_option_is_not_asked_again(tmp_path):
    assert choices("n\nn\n3\n", tmp_path, pins="minimal") == "minimal"
    (tmp_path / "settings.toml").touch()
    assert choices("n\nn\n3\n", tmp_path) == ""


def test_a_checkout_on_windows_leaves_the_scripts_their_line_endings(tmp_path):
    project = tmp_path / "project"
    for folder in ("systemd", "script"):
        shutil.copytree(SYSTEMD.parent / folder, project / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (".gitattributes", "LICENSE"):
        shutil.copy(SYSTEMD.parent / file, project)
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=copy/"]):
        subprocess.run(["git", "-c", "core.autocrlf=true", *command], cwd=project, check=True, capture_output=True)
    copied = [path for path in (project / "copy").rglob("[!.]*") if path.is_file()]
    assert [path.name for path in copied if b"\r" in path.read_bytes()] == ["LICENSE"]


def test_one_small_file_holds_the_program_and_runs_the_installer(tmp_path):
    subprocess.run([sys.executable, SYSTEMD.parent / "script" / "pack"], cwd=tmp_path, check=True)
    packed = (tmp_path / "sensei.run").read_bytes()
    with tarfile.open(fileobj=io.BytesIO(packed[packed.index(b"\x1f\x8b") :])) as archive:
        names = archive.getnames()
    assert {"companion/cli/__init__.py", "grammars/common.yaml", "constraints.txt", "systemd/sensei.service"} < {*names}
    assert (len(packed) < 10_000_000, [name for name in names if "__pycache__" in name]) == (True, [])

    def run(*options):
        return subprocess.run(["bash", "sensei.run", *options], cwd=tmp_path, capture_output=True, text=True)

    assert run("--help").stdout.startswith("Usage: sudo bash sensei.run")
    (tmp_path / "sensei.run").write_bytes(packed[: len(packed) // 2])
    assert "is damaged. Copy it again" in run("--help").stderr
