"""`companion serve`, with a socket in the place of systemd."""

import signal
import socket
import tempfile
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from companion.appliance import control
from companion.cli.service import load
from companion.errors import UserError
from companion.journal import FILE_NAME
from tests.program import ROOT, Program
from tests.runner import Sitting
from tests.sound_card import wait_for

pytestmark = pytest.mark.live

WATCHDOG_S = 0.3
HANG_ON_DICE = """
import threading
from companion.games.ninjas.game import Ninjas
freed, sound_button = threading.Event(), Ninjas.button
Ninjas.button = lambda *args: freed.wait() and sound_button(*args)
"""


class Systemd:
    def __init__(self, folder):
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._socket.bind(str(folder / "notify"))
        self.power_off_flag = folder / "power-off"
        self.env = {
            "NOTIFY_SOCKET": folder / "notify",
            "WATCHDOG_USEC": round(WATCHDOG_S * 1e6),
            "COMPANION_POWER_OFF": self.power_off_flag,
        }

    def next(self, within_s=30):
        self._socket.settimeout(within_s)
        try:
            return self._socket.recv(100).decode()
        except TimeoutError:
            return None

    def close(self):
        self._socket.close()


@pytest.fixture
def systemd():
    with tempfile.TemporaryDirectory() as folder:
        manager = Systemd(Path(folder))
        yield manager
        manager.close()


def status_pattern(program, seconds):
    """The share of the time that the status LED is lit."""
    deadline, looks = time.monotonic() + seconds, []
    while time.monotonic() < deadline:
        looks.append(program.led("status"))
        time.sleep(0.02)
    return sum(looks) / len(looks)


def test_it_is_run_with_no_screen_from_its_greeting_to_its_shutting_down(home, systemd, sound_card):
    Sitting(started=True, journal=home / FILE_NAME).play("Sensei, new game").journal.close()  # not its first start
    with Program(command="serve", card=sound_card, env=systemd.env) as program:
        wait_for(lambda: systemd.next() == "READY=1")
        program.expect("ready", listening=True)
        program.expect_said("Ninjas Ninjas Ninjas!")
        wait_for(lambda: program.led("status") == 1)

        program.inside(HANG_ON_DICE)
        program.press("dice")
        wait_for(lambda: systemd.next(3 * WATCHDOG_S) is None)  # every other thread still runs
        program.inside("freed.set()")
        assert systemd.next() == "WATCHDOG=1"

        program.type("Sensei, mute")
        program.expect_said("Muted")
        assert status_pattern(program, 0.8) < 0.4
        program.press("sensei")
        program.expect_said("Listening")
        wait_for(lambda: program.led("status") == 1)

        program.type("Sensei, shut down", "no")
        program.expect_said("Very well")
        assert not systemd.power_off_flag.exists()
        program.hold("undo")
        while "Shut down" not in program.expect("said")["text"]:
            program.press("dice")
        program.press("sensei")
        program.expect_said("Say yes, or press my button")
        program.press("sensei")
        assert program.wait() == 0
        assert systemd.power_off_flag.exists()


def test_wrong_settings_are_spoken_and_can_be_mended_beside_it(home, systemd, companion):
    background = ThreadPoolExecutor()
    (home / "settings.toml").write_text("volume = 99")
    with Program(command="serve", env=systemd.env) as program:
        program.expect_said("Something is wrong in my settings")
        wait_for(lambda: any("settings.toml, line 1" in notice for notice in program.notices))
        wait_for(lambda: any(line["event"] == "ready" for line in program.events))  # before the fault, or after it
        program.type("Sensei, start")
        program.expect("state", phase="playing")

        assert "already running" in companion("serve").stderr
        assert "as a service" in companion().stderr
        assert "ninjas" in companion("history").stdout

        repair = background.submit(companion, "settings", "volume=3")
        assert program.wait() == 0
        assert not systemd.power_off_flag.exists()

    with Program(command="serve", env=systemd.env) as program:
        assert repair.result().returncode == 0
        program.expect_said("I have your game")
        assert not program.times_said("settings")


def test_it_takes_a_typed_file_and_lets_go_of_everything_for_a_borrower(home, systemd, companion):
    scroll = ROOT / "examples" / "scroll.toml"
    (home / "placement.toml").write_text("figures.bedrom.daimyo = 1")
    with Program(command="serve", env=systemd.env) as program:
        program.expect("ready")
        with pytest.raises(UserError, match=r"scroll\.toml"):
            load("raid", scroll)
        with pytest.raises(UserError, match='line 1: "bedrom" is not a space'):
            load("raid", home / "placement.toml")
        assert companion("load", "shinobishonen", scroll).returncode == 0
        program.expect("state", game="shinobishonen")
        assert tomllib.loads(scroll.read_text())["title"] in companion("export", "shinobishonen").stdout

        with socket.socket(socket.AF_UNIX) as stranger:
            stranger.connect(str(home / control.SOCKET_NAME))
            stranger.sendall(b'{"type": "Dance"}\n')
            assert stranger.recv(1) == b""
        with control.sending(home, control.StepAside()) as notices:
            assert any("microphone" in notice for notice in notices)
            assert not program.children()
            while systemd.next(0.01):
                pass
            assert systemd.next() == "WATCHDOG=1"
            program.process.send_signal(signal.SIGTERM)
            assert program.wait() == 0
