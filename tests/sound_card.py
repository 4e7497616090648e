"""A private virtual sound card: PulseAudio with one silent "room", which the microphone hears and the speaker fills.

Real PortAudio opens it through ALSA. Programs that are given `env` can reach no other sound device.
"""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest

RATE = 48_000


def wait_for(condition, timeout_s=10.0):
    """The condition's first true value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {timeout_s} s"
        time.sleep(0.01)
    return value


class Recording:
    """The sound of the room so far, in mono."""

    rate = RATE

    def __init__(self, path):
        self._path = path

    @property
    def samples(self):
        return np.fromfile(self._path, np.float32, self._path.stat().st_size // 4)


class SoundCard:
    def __init__(self):
        # Not under pytest's folder: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="card-"))
        self._server = None
        self._players = []
        self.variables = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
        }
        self.name_devices()

    @property
    def env(self):
        """The whole environment for a program that is to use this card."""
        return {**os.environ, **self.variables}

    def name_devices(self, *names):
        """The names under which PortAudio lists the room, besides "default", without which it aborts."""
        names = (*names, "default")
        Path(self.variables["ALSA_CONFIG_PATH"]).write_text(
            "".join(f"pcm.{name}.type pulse\n" for name in names) + "ctl.default.type pulse\n"
        )

    def plug_in(self):
        socket = self._folder / "socket"
        socket.unlink(missing_ok=True)
        (self._folder / "pid").unlink(missing_ok=True)
        private = dict.fromkeys(
            ("HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), str(self._folder)
        )
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"),
                *("--realtime=no", "--high-priority=no"),
                # Without norewinds an idle sink sleeps for two seconds at a time.
                *("-L", f"module-null-sink sink_name=room rate={RATE} norewinds=1"),
                *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"),
            ],
            env={**self.env, **private},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(socket.exists)

    def unplug(self):
        """Open streams break, and no device is listed until `plug_in`."""
        for process in filter(None, [*self._players, self._server]):
            process.kill()
            process.wait()
        self._server, self._players = None, []

    def stall(self, stalled=True):
        """The device stays listed and open, but no frames flow."""
        subprocess.run(["pactl", "suspend-sink", "room", str(int(stalled))], env=self.env, check=True, timeout=10)

    def play(self, path, wait=True):
        """Sound a WAV, FLAC or Ogg file in the room. Returns the player's process."""
        player = subprocess.Popen(["paplay", "--latency-msec=100", str(path)], env=self.env, stdin=subprocess.DEVNULL)
        self._players.append(player)
        if wait:
            assert player.wait() == 0
        return player

    @contextlib.contextmanager
    def record(self):
        """Record the room for the length of a `with` block. The recording can be read during it and after."""
        handle, path = tempfile.mkstemp(dir=self._folder)
        command = ["parec", "-d", "room.monitor", "--format=float32ne", f"--rate={RATE}", "--channels=1"]
        recorder = subprocess.Popen([*command, "--latency-msec=20"], env=self.env, stdout=handle)
        os.close(handle)
        try:
            wait_for(lambda: Path(path).stat().st_size)
            yield Recording(Path(path))
        finally:
            recorder.kill()
            recorder.wait()

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        shutil.rmtree(self._folder)


@pytest.fixture
def sound_card(monkeypatch):
    """A card that is plugged in. Every process that the test starts inherits it."""
    with SoundCard() as card:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        yield card
