"""Synthetic speech for the tests, from flite, and a way to play it to a listener."""

import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from companion.expectations import Expectations, Expected
from companion.grammar import build_grammar
from companion.grammar.attention import Attention
from companion.hearing.running.messages import Feed, Sound
from companion.hearing.running.worker import Worker
from companion.hearing.signal.decoder import Model
from companion.hearing.whisper.background import WhisperThread

RATE = 16000
MODEL = Path(os.environ["COMPANION_MODEL"])
PLAYERS = ("red", "blue", "green")
SHOUTS = (
    *(Expected(call) for call in ("point", "goal", "enemy", "cheat", "pass", "role_call")),
    Expected("down", whispered=True),
    *(Expected("front", who, unexplained=True) for who in PLAYERS),
)


@cache
def model():
    return Model(MODEL)


@cache
def whisper():
    return WhisperThread(Path(os.environ["COMPANION_TEST_WHISPER"]))


@cache
def grammar(game="ninjas"):
    roles = {"Goal": "goal", "Enemy": "enemy", "Cheat": "cheat", "Stealth": "stealth"}
    return build_grammar(game, {"role": roles, "invented": {"Stealth": "stealth"}})


def attention(shouts=SHOUTS, talker=None, game="ninjas", **manner):
    return Attention(grammar(game), Expectations(tuple(shouts), talker), **manner)


@cache
def say(text, voice="rms"):
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", file.name], check=True)
        samples, rate = soundfile.read(file.name, dtype="float32")
    assert rate == RATE
    audible = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
    return 0.05 * samples[max(audible[0] - 400, 0) : audible[-1] + 400] / samples.std()


def room(*parts):
    """Words, sounds and pauses in seconds, one after the other, over faint noise."""
    pieces = [
        say(part) if isinstance(part, str) else np.zeros(int(part * RATE)) if np.isscalar(part) else part
        for part in (1, *parts, 1.5)
    ]
    sound = np.concatenate(pieces)
    return (sound + np.random.default_rng(0).normal(0, 0.001, len(sound))).astype(np.float32)


def reverberate(sound, rt60=0.35, seed=0):
    seconds = np.arange(int(rt60 * RATE)) / RATE
    tail = np.random.default_rng(seed).standard_normal(len(seconds)) * 10 ** (-3 * seconds / rt60)
    response = 0.7 * tail / np.linalg.norm(tail)
    response[0] = 0.7
    size = 1 << (len(sound) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)].astype(np.float32)


class Ear:
    """The recognizer's own code, in the test's process."""

    def __init__(self, attention, *, aided=True, with_whisper=False):
        self.worker = Worker(model() if aided else None, whisper=whisper() if with_whisper else None)
        self.told = []
        self.worker.answer(Feed(attention=attention))
        self.seconds = 0.0

    def timed(self, sound, **request):
        reply = self.worker.answer(Feed(Sound(sound[:, None], RATE, self.seconds), **request))
        heard = []
        while True:
            self.seconds += reply.taken_s
            self.told += reply.told
            heard += [(self.seconds, caught.command) for caught in reply.caught]
            if not reply.more:
                return heard
            reply = self.worker.answer(Feed())

    def hear(self, sound, **request):
        return [command for _, command in self.timed(sound, **request)]


def texts(sound, with_whisper=False, **manner):
    ear = Ear(attention(**manner), with_whisper=with_whisper)
    return [command.text.lower() or command.call for command in ear.hear(sound)]
