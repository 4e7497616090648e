"""A first start, with no speech model and a slow line."""

import hashlib
import io
import os
import zipfile
from pathlib import Path

import pytest

from tests.appliance.exam import assert_play_goes_on, synthetic, timed_exam
from tests.sound_card import wait_for

# The download runs in a fresh interpreter, which must also expect the test's own zip.
EXPECT_THIS_ZIP = """
from companion.hearing.running.model import PUBLISHED
PUBLISHED.files.update(dict.fromkeys(PUBLISHED.files, {sha256!r}))
"""
RETRY_SOON = "from companion.play import fetching; fetching.FIRST_RETRY_S = 0.1"


def zipped_model():
    folder, data = Path(os.environ["COMPANION_MODEL"]), io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in folder.rglob("*"):
            archive.write(path, Path("model") / path.relative_to(folder))
    return data.getvalue()


@pytest.mark.live
def test_play_starts_at_once_and_takes_up_the_model_when_it_has_arrived(hub_server, sound_card, tmp_path):
    hub_server.body, hub_server.status = zipped_model(), 403
    sha256 = hashlib.sha256(hub_server.body).hexdigest()
    (tmp_path / "sitecustomize.py").write_text(EXPECT_THIS_ZIP.format(sha256=sha256))
    path = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])])
    env = {"COMPANION_MODEL": "", "XDG_CACHE_HOME": tmp_path, "PYTHONPATH": path}
    with timed_exam(card=sound_card, env=env, prelude=RETRY_SOON) as program:
        program.expect("ready", listening=True)
        wait_for(lambda: any("answered 403" in notice for notice in program.notices))
        hub_server.open.clear()
        hub_server.status = 200
        assert_play_goes_on(program)

        hub_server.open.set()
        program.expect_said("I can hear better now")
        models = tmp_path / "sensei-companion" / "models"
        wait_for(lambda: program.led("status") == 1)
        speech = synthetic("Sensei, score.", tmp_path / "score.wav")
        wait_for(lambda: sound_card.play(speech) and any(line.get("call") == "score" for line in program.events), 20)
        assert [each.name for each in models.iterdir()] == ["vosk-model-small-en-us-0.15"]
        assert program.times_said("I have no speech model") == program.times_said("speech model") - 1 == 1
        assert sum("answered 403" in notice for notice in program.notices) == 1
        assert not program.times_said("My hearing has stopped")
