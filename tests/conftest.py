import gc
import json
import os
import sys
from functools import lru_cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from companion.grammar import build_grammar

pytest_plugins = ["tests.hub_server", "tests.sound_card"]

os.environ.setdefault("COMPANION_MODEL", str(Path(__file__).parents[1] / ".cache" / "test-model"))
os.environ.setdefault("COMPANION_TEST_WHISPER", str(Path(__file__).parents[1] / ".cache" / "test-whisper"))
os.environ["COMPANION_WHISPER"] = "off"  # a test that wants free speech asks for it
os.environ["COMPANION_MEANING"] = "off"  # and so for free wordings
# Containers often forbid bytecode files. Each of the programs that the tests start would then compile the package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)  # at the default, a fifth of the run goes on looking through the grammars for cycles

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the developer's own games or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("COMPANION_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def shared_grammars(monkeypatch):
    """A grammar never changes, and most tables go through the same few, so each is compiled once."""
    monkeypatch.setattr(
        "companion.table.tabletop.build_grammar", lambda *args, **named: _grammar(json.dumps([args, named]))
    )


@lru_cache(maxsize=64)
def _grammar(arguments):
    args, named = json.loads(arguments)
    return build_grammar(*args, **named)
