"""The whole way to a phone: from the microphone, over the home network, and through a sleep."""

import re
import socket
import threading
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from companion.page.address import Address, own_names
from tests.hearing.speech import RATE, room
from tests.page.client import fetch
from tests.program import Program
from tests.sound_card import wait_for


def over_loopback(url, port=None):
    """The same page, reached without leaving this machine."""
    port = port or urlsplit(url).port
    return SimpleNamespace(url=f"http://127.0.0.1:{port}{urlsplit(url).path}", port=port)


@pytest.mark.live
def test_a_shout_into_the_microphone_reaches_a_page_served_to_the_home_network(sound_card, look, tmp_path):
    soundfile.write(tmp_path / "shout.wav", room("Green, Front!"), RATE)  # a synthetic voice
    with sound_card.record() as sound, Program("--page-lan", "--port", 0, "--started", card=sound_card) as program:
        link = program.expect("page")["url"]
        box = over_loopback(link)
        assert urlsplit(link).hostname == Address(lan=True, port=box.port).host
        assert f" 00000000:{box.port:04X} " in Path("/proc/net/tcp").read_text(), "it listens on every address"
        by_name = {"Host": f"{max(own_names())}:{box.port}"}
        assert fetch(box, urlsplit(link).path, headers=by_name).status == 200
        assert fetch(box, "/socket", headers=by_name).status == 403

        green = look(box, "Green")
        wait_for(lambda: any(line["event"] == "ready" and line["listening"] for line in program.events), timeout_s=30)
        green.tap("Point!")
        program.expect("state", score=1)
        wait_for(lambda: np.abs(sound.samples[-2 * sound.rate :]).max() < 0.001, timeout_s=30)  # Sensei has finished
        sound_card.play(tmp_path / "shout.wav")
        expect(green.button("Red, Front!")).to_be_visible()
        expect(green.page.locator(".heard")).to_contain_text(re.compile("Green.*Front", re.IGNORECASE))


class Relay:
    """A way to a port on loopback. When the phone sleeps, its connections go dead and neither end is told."""

    def __init__(self, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets, self._dead = [], []
        threading.Thread(target=self._accept, args=(port,), daemon=True).start()

    def _accept(self, port):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                self._sockets += ends
                for way in (ends, ends[::-1]):
                    threading.Thread(target=self._copy, args=way, daemon=True).start()

    def _copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data)

    def sleep(self):
        self._dead = [*self._sockets]

    def close(self):
        for each in (self._listener, *self._sockets):
            with closing(each), suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


def test_a_phone_that_slept_wakes_in_its_seat_with_the_game_as_it_is_now(serve, look, parts):
    box = serve(started=True)
    relay = parts.enter_context(closing(Relay(box.port)))
    blue = look(over_loopback(box.url, relay.port), "Blue")
    blue.button("Point!").wait_for()
    blue.stop_time()  # as in a sleep, no timer runs, so only the waking can tell it to connect again
    relay.sleep()
    box.play("green: Point!", "Blue, Front!")
    expect(blue.part("You")).to_contain_text("Front Red")
    blue.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(blue.part("You")).to_contain_text("Team score 2")
    blue.start_time()
    blue.tap("Green, Front!")
    expect(blue.part("You")).to_contain_text("Front Green")
