"""Plays a table into a virtual sound card while the companion talks into the same one: python -m bench.hearing.live"""

import json
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import soundfile

from bench.hearing.scoring import Score
from bench.hearing.tables import Exam
from bench.hearing.voices import HELD_OUT, RATE
from companion.inputs import Command
from tests.sound_card import SoundCard, wait_for


def main() -> None:
    exam = Exam(np.random.default_rng(3000), HELD_OUT[:6], 120)
    exam.rt60, exam.noise, exam.snr_db = 0.3, "pink", 30
    sound = exam.mix()
    events: list[tuple[float, dict]] = []
    with SoundCard() as card, tempfile.TemporaryDirectory() as home:
        soundfile.write(Path(home, "table.wav"), sound, RATE)
        Path(home, "settings.toml").write_text('talk = "talkative"\n')
        play = [sys.executable, "-m", "companion", "play", "--level", str(exam.level), "--json"]
        env = card.env | {"COMPANION_HOME": home}
        with subprocess.Popen(play, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as box:
            notes = ((time.monotonic(), json.loads(line)) for line in box.stdout)
            reader = threading.Thread(target=events.extend, args=(notes,))
            reader.start()
            try:
                wait_for(lambda: any(event["event"] == "ready" for _, event in events), 60)
                began = time.monotonic()  # so the player's own start and buffer count as delay
                card.play(Path(home, "table.wav"))
            finally:
                box.terminate()
                reader.join()
    heard = [
        (at - began, Command(e["call"], {"who": e["who"]}, by=e["by"], shout=0))
        for at, e in events
        if e["event"] == "heard"
    ]
    score = Score()
    score.add(exam.labels(sound, calls=exam.calls, talk=exam.talk), heard)
    print(json.dumps(score.figures() | {"announcements": sum(event["event"] == "said" for _, event in events)}))


if __name__ == "__main__":
    main()
