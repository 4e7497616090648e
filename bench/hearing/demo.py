"""Makes the recording that `companion demo` plays, and its script: python -m bench.hearing.demo"""

from pathlib import Path

import numpy as np
import soundfile

from bench.hearing.effort import utter
from bench.hearing.tables import Room
from bench.hearing.voices import RATE

FOLDER = Path(__file__).parents[2] / "companion" / "demo"
SCRIPT = Path(__file__).parents[2] / "tests" / "play" / "demo.txt"
VOICES = {"red": "af_bella", "blue": "am_echo", "green": "bf_alice"}
QUIET_AFTER_S = 11
LINES = (  # the pause before it in seconds, who, how, and what
    (0.3, "red", "raised", "Red!"),
    (0.6, "blue", "raised", "Blue!"),
    (0.6, "green", "raised", "Green!"),
    (2.5, "red", "plain", "We have to steal the moon viewing cake, so I knock on the front gate, dressed as a baker."),
    (0.5, "blue", "raised", "Point!"),
    (0.8, "red", "plain", "The guards see my point, and wave us all inside."),
    (0.5, "blue", "raised", "Enemy!"),
    (0.7, "blue", "plain", "The cook has seen you, and he has two ladles."),
    (0.6, "red", "raised", "Green, Front!"),
    (0.8, "green", "plain", "No problem. I scatter spikes all over his kitchen."),
    (0.7, "green", "plain", "Sensei, roll caltrops."),
    (4.0, "green", "plain", "He hops away, and I catch the cake on my hat."),
    (0.5, "blue", "raised", "Point!"),
    (0.8, "blue", "whisper", "Ninja down!"),
    (1.0, "green", "raised", "Blue, Front!"),
    (0.8, "blue", "plain", "I fold a boat out of napkins, and we sail home down the drain."),
    (0.5, "green", "raised", "Point!"),
    (1.2, "red", "raised", "Pass!"),
)


def main() -> None:
    room = Room(np.random.default_rng(1), tuple(VOICES.values()), 90)
    room.rt60, room.noise, room.snr_db = 0.2, "pink", 35
    room.stature = dict.fromkeys(VOICES, 1.0)
    script = ["# What is said in the demo, an exam at level 3. Its voices are synthetic (Kokoro)."]
    written_s = 0.0
    for pause_s, who, style, text in LINES:
        room.say(who, utter(VOICES[who], text, style), style, room.now + pause_s)
        script += [f"wait {round(room.now, 1) - written_s:.1f}", f"{who}: {text}"]
        written_s = round(room.now, 1)
    sound = room.mix(QUIET_AFTER_S)
    FOLDER.mkdir(exist_ok=True)
    soundfile.write(FOLDER / "exam.opus", 0.8 * sound / np.abs(sound).max(), RATE, "OPUS", format="OGG")
    SCRIPT.write_text("\n".join([*script, f"wait {QUIET_AFTER_S}", ""]))


if __name__ == "__main__":
    main()
