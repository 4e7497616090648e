import os
import subprocess
import sys

import pytest

from companion.disk.hub import HubModel, NoModel, NotFetched, fetch

BODY = bytes(range(256)) * 1024
MODEL = HubModel("test model", "maker/tiny", {"onnx/weights.bin": ""}, revision="v2")
PINNED, MAIN = (f"/maker/tiny/resolve/{revision}/onnx/weights.bin" for revision in ("v2", "main"))
FETCH = "from companion.disk.hub import *; fetch(HubModel('test model', 'maker/tiny', {files}, 'main'))"


@pytest.fixture
def hub(hub_server, monkeypatch):
    hub_server.publish(MODEL, BODY, monkeypatch)
    return hub_server


def kept():
    return {path.name: path.read_bytes() for path in MODEL.folder.glob("*")}


def test_the_pinned_revision_is_fetched_once_with_one_line_in_a_log(hub, capsys):
    assert fetch(MODEL) == fetch(MODEL, online=False) == MODEL.folder
    assert (hub.downloads, kept()) == ([(PINNED, 0)], {"weights.bin": BODY})
    assert capsys.readouterr() == ("", "Fetching the test model (weights.bin)\n")


def test_a_mirror_with_only_main_serves_if_the_hash_agrees(hub):
    hub.revisions = {"main"}
    fetch(MODEL)
    assert (hub.downloads, kept()) == ([(MAIN, 0)], {"weights.bin": BODY})


@pytest.mark.parametrize(("status", "body", "cause"), [(403, BODY, "answered 403"), (200, BODY[::-1], "checksum")])
def test_a_failed_download_leaves_nothing_and_says_what_to_do(hub, status, body, cause):
    hub.status, hub.body = status, body
    with pytest.raises(NoModel, match=f"{cause}.*Put onnx/weights.bin from") as error:
        fetch(MODEL)
    assert ("\n" in str(error.value), kept()) == (False, {})


def test_a_download_that_broke_off_is_resumed_by_the_next_run(hub):
    hub.breaks_after = len(BODY) // 2
    with pytest.raises(NoModel):
        fetch(MODEL)
    with pytest.raises(NotFetched):
        fetch(MODEL, online=False)
    hub.status, hub.breaks_after = 200, None
    fetch(MODEL)
    assert (hub.downloads[-1], kept()) == ((PINNED, len(BODY) // 2), {"weights.bin": BODY})


@pytest.mark.parametrize("name", ["weights.bin", "weights.bin.part"])
@pytest.mark.parametrize("damaged", [BODY[:100], bytes(100), bytes(len(BODY)), BODY * 2], ids=len)
def test_a_damaged_file_is_noticed_and_fetched_again(hub, name, damaged):
    MODEL.folder.mkdir(parents=True)
    (MODEL.folder / name).write_bytes(damaged)
    with pytest.raises(NotFetched, match="damaged"):
        fetch(MODEL, online=False)
    fetch(MODEL)
    assert kept() == {"weights.bin": BODY}


@pytest.mark.parametrize("case", ["offline", "proxy", "no network"])
def test_the_hub_s_variables_and_a_proxy_are_honoured(hub, tmp_path, case):
    nobody = "http://127.0.0.1:0"
    variables, outcome, downloads = {
        "offline": ({"HF_HUB_OFFLINE": "1"}, "HF_HUB_OFFLINE is set", []),
        "proxy": ({"HF_ENDPOINT": nobody, "http_proxy": hub.url, "no_proxy": ""}, "Fetching", [(nobody + MAIN, 0)]),
        "no network": ({"HF_ENDPOINT": nobody}, "the network is down or the connection broke", []),
    }[case]
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path), **variables}
    done = subprocess.run(
        [sys.executable, "-c", FETCH.format(files=MODEL.files)], env=env, capture_output=True, text=True
    )
    assert (outcome in done.stderr, hub.downloads) == (True, downloads), done.stderr
