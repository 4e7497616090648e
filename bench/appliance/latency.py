"""From a button's release to its light and its tone, on mock pins and a virtual sound card."""

import os
import statistics
import sys
import time
from pathlib import Path

from bench.appliance.common import scratch_home, spread_ms
from tests.program import Program
from tests.sound_card import SoundCard, wait_for

ROUNDS = 20
LIMIT_S = 0.05
# The tone is timed twice: by the speaker's own stamp on its first block, and by the microphone that hears it.
STAMPS = """
import time
from gpiozero.pins.mock import MockPWMPin
from companion.hearing.running.live import LiveHearing
lit, played, heard = [], [], []
def stamp(owner, name, note):
    plain = getattr(owner, name)
    setattr(owner, name, lambda self, *args: (note(*args), plain(self, *args))[1])
def onset(stamps):
    def note(samples, rate, at):
        loud = (abs(samples) > 0.002).nonzero()[0]
        stamps.extend(at + loud[:1] / rate)
    return note
stamp(MockPWMPin, "_set_state", lambda level: lit.append(time.monotonic()))
stamp(LiveHearing, "playing", onset(played))
stamp(LiveHearing, "hear", onset(heard))
"""


def sync_s(path: Path) -> float:
    with path.open("ab", buffering=0) as file:
        began = time.monotonic()
        file.write(bytes(4096))
        os.fdatasync(file)
        return time.monotonic() - began


def first_after(program: Program, stamps: str, moment: float) -> float:
    return wait_for(lambda: program.inside(f"float(next((at for at in {stamps} if at > {moment}), 0))")) - moment


def main() -> None:
    delays: dict[str, list[float]] = {"lit": [], "played": [], "heard": []}
    syncs = []
    with (
        scratch_home('talk = "quiet"') as home,
        SoundCard() as card,
        Program("--started", "--level", 3, card=card, prelude=STAMPS) as program,
    ):
        program.expect("ready", listening=True)
        for _ in range(ROUNDS):
            program.type("Sensei, stars one four four")
            program.expect("said")
            time.sleep(0.5)
            for ninja in ("blue", "green", "blue"):
                wait_for(lambda: program.inside("bool(heard) and time.monotonic() - heard[-1] > 0.7"), 30)
                syncs.append(sync_s(home / "baseline"))
                released = program.press(ninja)
                for stamps, seconds in delays.items():
                    seconds.append(first_after(program, stamps, released))
    sync = statistics.median(syncs)
    print(f"{len(syncs)} presses. A bare write and sync: {spread_ms(syncs)}")
    for stamps, title in (("lit", "light"), ("played", "tone, at the speaker"), ("heard", "tone, at the microphone")):
        print(f"{title:<24} {spread_ms(delays[stamps])}   ({statistics.median(delays[stamps]) / sync:.0f} syncs)")
    sys.exit(max(statistics.median(delays[stamps]) for stamps in ("lit", "played")) >= LIMIT_S)


if __name__ == "__main__":
    main()
