"""Mixtures to train on: talk, with words said alone beside it and on top of it, in a room."""

from typing import NamedTuple

import numpy as np
import soxr
from scipy import signal

from bench.hearing import rooms
from bench.hearing.noises import NOISES
from bench.hearing.training.corpus import Corpus
from bench.hearing.training.recordings import Clip, Timed
from bench.hearing.voices import RATE

ALONE, OPENING, TALK = "alone", "opening", "talk"
_SEATS = 3
_ACTED_SHARE = 0.5


class Said(NamedTuple):
    kind: str
    """An `OPENING` is a word that the same voice follows with a sentence, as it would the name or a call."""
    words: tuple[Timed, ...]
    whispered: bool
    over_talk: bool

    @property
    def text(self) -> str:
        return " ".join(timed.word for timed in self.words)

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end


class Scene:
    def __init__(
        self, rng: np.random.Generator, corpus: Corpus, seconds: float, real: float, *, drill: bool = False
    ) -> None:
        """`real` is the chance that its voices are real. A `drill` is a list of words, in a quiet room."""
        self.rng, self._corpus, self._length = rng, corpus, int(seconds * RATE)
        self.seconds, self.is_real, self.is_drill = seconds, rng.random() < real, drill
        self.said: list[Said] = []
        self._cast = [self._pick_voice() for _ in range(_SEATS)]
        self._stretches = np.exp(rng.normal(0, 0.08, _SEATS))  # resampling makes another voice of it
        self._tracks = np.zeros((_SEATS, self._length + 60 * RATE), np.float32)
        self._now, self._teller = rng.uniform(0, 1.2), 0
        self._readings = corpus.acting if rng.random() < _ACTED_SHARE else corpus.reading
        self._reading = int(rng.integers(len(self._readings)))
        self._word_shares = (0.25, 0.75, 0, 0) if drill else rng.dirichlet((1.5, 1.2, 1.3, 0.4))
        talkative = rng.choice((0.0, 0.6, 1.0), p=(0.08, 0.3, 0.62))
        while self._now < seconds:
            if rng.random() < talkative and not drill:
                self._talk()
            for _ in range(rng.choice((0, 1, 2), p=(0.25, 0.6, 0.15))):
                self._speak_up()
            self._now += rng.uniform(0, 3) * (rng.random() < 0.1)
        self.sound = self._mix()

    def _pick_voice(self) -> str:
        """Kokoro sounds most like a person, and espeak least."""
        engine = self.rng.choice(("", "piper", "flite", "espeak"), p=(0.56, 0.24, 0.16, 0.04))
        voices = [voice for voice in self._corpus.made_talk if voice.rpartition(":")[0] == engine]
        return self._pick(voices) if voices else ""

    def _pick(self, among: list):
        return among[self.rng.integers(len(among))]

    def _sentence(self, seat: int) -> Clip:
        if self.is_real or not self._cast[seat] or self.rng.random() < 0.15:
            self._reading = (self._reading + 1) % len(self._readings)
            return self._readings[self._reading]
        return self._pick(self._corpus.made_talk[self._cast[seat]])

    def _word(self, seat: int) -> Clip:
        corpus = self._corpus
        if self._cast[seat] and (not self.is_real or self.rng.random() < 0.1):
            return self._pick(corpus.made_words[self._cast[seat]])
        kinds = corpus.command_words, corpus.vocabulary_words, corpus.cut_words, corpus.exclamations
        return self._pick(kinds[self.rng.choice(len(kinds), p=self._word_shares)])

    def _talk(self) -> None:
        rng = self.rng
        if rng.random() < 0.2:
            self._teller, self._reading = int(rng.integers(_SEATS)), int(rng.integers(len(self._readings)))
        start = self._after_a_pause()
        gain_db = rng.normal(0, 1.5) + rng.uniform(2, 7) * (rng.random() < 0.08)
        end = self._say(self._teller, self._sentence(self._teller), TALK, start, gain_db).end
        at = start + rng.uniform(0.3, 3.5)
        while at < end - 0.1:
            seat = (self._teller + rng.integers(1, _SEATS)) % _SEATS
            clip = self._word(seat)
            if clip.whispered:
                break
            shout = self._say(seat, clip, ALONE, at, gain_db + rng.uniform(2, 12), over_talk=True)
            at = shout.end + rng.uniform(1.5, 6)

    def _speak_up(self) -> None:
        rng, seat = self.rng, int(self.rng.integers(_SEATS))
        clip, luck = self._word(seat), rng.random()
        gain_db = rng.uniform(-12, -1) if clip.whispered else rng.uniform(-5, 11)
        openings = [] if self.is_real else self._corpus.made_openings[self._cast[seat]]
        if luck < 0.1:
            self._make_a_noise(seat)
        elif luck < 0.26 and openings and not self.is_drill:
            both = self._say(seat, self._pick(openings), OPENING, self._after_a_pause(), rng.uniform(-2, 6))
            self.said[-1:] = both._replace(words=both.words[:1]), both._replace(kind=TALK, words=both.words[1:])
        elif luck > 0.9 and not (clip.whispered or self.is_drill):
            gain_db = rng.uniform(-3, 4)
            end = self._say(seat, clip, OPENING, self._after_a_pause(), gain_db + rng.uniform(0, 6)).end
            self._say(seat, self._sentence(seat), TALK, max(end + rng.uniform(-0.1, 0.15), 0), gain_db)
        else:
            self._say(seat, clip, ALONE, self._after_a_pause(), gain_db)
            if 0.85 < luck < 0.9:
                self._say(seat, clip, ALONE, self._now + rng.uniform(0.02, 0.3), gain_db)

    def _make_a_noise(self, seat: int) -> None:
        rng, first = self.rng, int(self._after_a_pause() * RATE)
        noise = self._pick(self._corpus.effects) if rng.random() < 0.4 else self._pick([*NOISES.values()])(rng)
        noise = soxr.resample(noise, RATE, RATE * rng.uniform(0.8, 1.25), "LQ")
        self._tracks[seat, first : first + len(noise)] += noise / noise.std() * 10 ** (rng.uniform(-10, 8) / 20)
        self._now = (first + len(noise)) / RATE

    def _after_a_pause(self) -> float:
        return self._now + 0.05 + self.rng.gamma(2.2, 0.18)

    def _say(self, seat: int, clip: Clip, kind: str, start: float, gain_db: float, over_talk: bool = False) -> Said:
        stretch = self._stretches[seat] * self.rng.uniform(0.97, 1.03)
        samples, first = soxr.resample(clip.samples, RATE, RATE * stretch, "LQ"), int(start * RATE)
        track = self._tracks[seat, first : first + len(samples)]
        level = clip.samples[int(clip.words[0].start * RATE) : int(clip.words[-1].end * RATE)].std()
        track += samples[: len(track)] * 10 ** (gain_db / 20) / level
        words = (w._replace(start=start + w.start * stretch, end=start + w.end * stretch) for w in clip.words)
        self.said.append(Said(kind, tuple(words), clip.whispered, over_talk))
        self._now = max(self._now, self.said[-1].end)
        return self.said[-1]

    def _mix(self) -> np.ndarray:
        rng = self.rng
        rt60 = rng.uniform(0.15, 0.75) * (rng.random() > (0.6 if self.is_drill else 0.12))
        snr_db = rng.triangular(7, 11, 36) if rt60 and not self.is_drill else rng.uniform(20, 90)
        sound = sum(
            signal.oaconvolve(track[: self._length], _coloured(rng, rooms.echoes(rng, rt60)))[: self._length]
            for track in self._tracks
        )
        chatter = [clip.samples[: 8 * RATE] / clip.samples.std() for clip in map(self._sentence, range(_SEATS))]
        noise = rooms.noise(rng, rng.choice(rooms.NOISES, p=(0.6, 0.2, 0.2)), self._length, chatter)
        sound = rooms.microphone(rng, sound + noise * 10 ** (-snr_db / 20))
        if rng.random() < 0.05:  # a telephone's band
            sound = soxr.resample(soxr.resample(sound, RATE, RATE // 2), RATE // 2, RATE)
        if rng.random() < 0.08:  # too much gain
            sound = np.clip(sound, *np.abs(sound).max() * 10 ** (rng.uniform(-20, -8) / 20) * np.array([-1, 1]))
        return np.clip(sound * 10 ** (rng.uniform(-45, -20) / 20), -1, 1).astype(np.float32)


def _coloured(rng: np.random.Generator, response: np.ndarray) -> np.ndarray:
    """Each seat, and each throat, favours other frequencies."""
    gains_db = np.interp(np.linspace(0, 1, 33) ** 0.5, np.linspace(0, 1, 7), rng.normal(0, 3, 7))
    colour = np.roll(np.fft.irfft(10 ** ((gains_db - gains_db[:8].mean()) / 20)), 32) * np.hanning(64)
    return np.convolve(response, colour * 10 ** (rng.uniform(-1.5, 1.5) / 20)).astype(np.float32)
