import io
import tempfile
import zipfile
from pathlib import Path

import pytest

from companion.disk import paths
from companion.disk.hub import NoModel
from companion.errors import UserError
from companion.hearing.running import model
from companion.hearing.running.model import find_model
from companion.hearing.signal import decoder
from tests.hearing.speech import MODEL

PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


def zipped(parts=PARTS):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for part in parts:
            archive.writestr(zipfile.ZipInfo(f"small/{part}"), "weights")
    return data.getvalue()


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    return tmp_path / "cache" / "models"


@pytest.fixture
def server(hub_server, monkeypatch):
    hub_server.publish(model.PUBLISHED, zipped(), monkeypatch)
    return hub_server


def test_it_is_fetched_once_and_only_the_unpacked_model_is_kept(server, cache):
    assert find_model(None) == find_model(None) == cache / model.NAME
    assert len(server.downloads) == 1
    assert [path.name for path in cache.iterdir()] == [model.NAME]


def test_a_failed_download_says_what_to_do(server, cache):
    server.status = 403
    with pytest.raises(NoModel, match=r"answered 403.*--model"):
        find_model(None)
    assert not list(cache.glob("*"))


def test_it_can_be_told_not_to_fetch(server):
    with pytest.raises(NoModel):
        find_model(None, fetch=False)
    assert server.downloads == []


@pytest.mark.parametrize("damage", ["wei", "weigh7s", ""])
def test_a_damaged_file_in_the_cache_is_fetched_again(server, damage):
    (find_model(None) / PARTS[0]).write_text(damage)
    with pytest.raises(NoModel, match="damaged"):
        find_model(None, fetch=False)
    assert (find_model(None) / PARTS[0]).read_text() == "weights"


def test_a_zip_and_the_folder_above_a_model_both_serve(tmp_path):
    (tmp_path / "model.zip").write_bytes(zipped())
    zipfile.ZipFile(tmp_path / "model.zip").extractall(tmp_path / "unzipped")
    assert (find_model(tmp_path / "model.zip") / PARTS[0]).read_text() == "weights"
    assert find_model(tmp_path / "unzipped") == tmp_path / "unzipped" / "small"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such"), (b"text", "neither"), (zipped()[:200], "neither"), (zipped(PARTS[:-1]), "Gr.fst is missing")],
    ids=["absent", "no zip", "cut short", "incomplete"],
)
def test_a_wrong_choice_is_an_error_and_not_a_missing_model(tmp_path, content, cause):
    if content:
        (tmp_path / "model.zip").write_bytes(content)
    with pytest.raises(UserError, match=f"model.zip: .*{cause}") as error:
        find_model(tmp_path / "model.zip")
    assert not isinstance(error.value, NoModel)


def test_vosk_is_given_no_path_that_it_could_not_open_on_windows(tmp_path, monkeypatch):
    def windows_model(path):
        assert path.isascii()
        return Path(path, "conf/model.conf").read_text(), Path(path, "am/final.mdl").exists()

    (tmp_path / "José").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "José"))
    monkeypatch.setattr(decoder.vosk, "Model", windows_model)
    before = Path.cwd()
    settings, has_parts = decoder.Model(MODEL).native
    assert ("--lattice-beam=7" in settings, has_parts, Path.cwd()) == (True, True, before)


def test_a_temporary_folder_that_cannot_be_written_is_done_without_or_else_named(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "a file"))
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "spare")
    assert decoder.Model(MODEL).knows("sensei")
    assert not list((tmp_path / "spare").iterdir())
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "a file")
    with pytest.raises(UserError, match=r"temporary folder .* can be written .*TMPDIR"):
        decoder.Model(MODEL)
