import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path, tmp_path_factory, monkeypatch):
    """No model has been fetched. The rendered sentences are shared, or every start would render them all again."""
    (sentences := tmp_path_factory.getbasetemp() / "sentences").mkdir(exist_ok=True)
    (tmp_path / "cache" / "sensei-companion").mkdir(parents=True)
    (tmp_path / "cache" / "sensei-companion" / "sentences").symlink_to(sentences)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "sensei-companion"


@pytest.fixture
def companion():
    """Runs a command to its end, as a user would."""

    def run(*args, **options):
        command = [sys.executable, "-m", "companion", *map(str, args)]
        options.setdefault("input", "")
        done = subprocess.run(command, capture_output=True, text=True, timeout=90, **options)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
