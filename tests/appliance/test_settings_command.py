import sys

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.errors import UserError
from companion.journal.lock import exclusive_use
from companion.table.settings import read_setup

MINE = "# our table\nVolume = 4  # the neighbours\n\n[ninjas]\nlevel = 2\n"


def settings(*args, **options):
    return CliRunner().invoke(app, ["settings", *args], catch_exceptions=False, **options)


@pytest.fixture
def file(home):
    (home / "settings.toml").write_text(MINE)
    return home / "settings.toml"


def test_changes_keep_the_rest_of_the_file(home, file):
    settings("volume=9", "speaker=Jabra Speak", "page = lan", "ninjas.level=", "ninjas.minutes=20")
    now = read_setup(home).settings
    assert (now.volume, now.speaker, now.page) == (9, "Jabra Speak", "lan")
    assert "# our table\nVolume = 9  # the neighbours" in settings().stdout
    assert file.read_text().endswith("[ninjas]\nminutes = 20\n")


def test_a_file_that_play_accepts_can_be_changed(home, file):
    file.write_text("talk = “quiet”\nspeaker = Jabra Speak  # ours\n", encoding="cp1252")
    settings("volume=8")
    assert file.read_text() == 'talk = "quiet"\nspeaker = "Jabra Speak"  # ours\nvolume = 8\n'


def test_it_says_when_a_change_takes_effect(home, file):
    assert "keep" not in settings("volume=1").stdout
    with exclusive_use(home):
        assert "keeps its old settings. Stop it and start it again" in settings("volume=2").stdout
    assert "until the next new game" in settings("ninjas.level=3").stdout


def test_a_name_may_look_like_a_number(home):
    settings("microphone=410")
    assert read_setup(home).settings.microphone == "410"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("volume=99", "from 0 to 10"),
        ("volme=3", 'Did you mean "volume"'),
        ("pins=ful", 'Did you mean "full"'),
        ("volume", "not a change"),
        ("volume.up=1", "no settings of its own"),
    ],
)
def test_a_wrong_change_is_refused_and_nothing_is_written(file, change, message):
    with pytest.raises(UserError, match=message):
        settings("talk=quiet", change)
    assert file.read_text() == MINE


def test_an_edit_is_kept_only_once_it_is_sound(home, file, tmp_path, monkeypatch):
    editor = tmp_path / "editor.py"
    editor.write_text(
        "import pathlib, sys; draft = pathlib.Path(sys.argv[1])\n"
        "draft.write_text('volume = 9' if '99' in draft.read_text() else 'volume = 99')"
    )
    monkeypatch.setenv("VISUAL", f"{sys.executable} {editor}")
    assert settings("--edit", input="n\n").exit_code == 1
    assert file.read_text() == MINE
    assert settings("--edit", input="y\n").exit_code == 0
    assert read_setup(home).settings.volume == 9
