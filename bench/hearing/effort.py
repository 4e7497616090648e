"""Turns a spoken clip into a shout or a whisper, with the WORLD vocoder."""

import random

import numpy as np

from bench.hearing.repertoire import pace
from bench.hearing.voices import RATE, kept, save, speak


def utter(voice: str, text: str, style: str = "plain") -> np.ndarray:
    """A dry clip whose level is 1, in the style `plain`, `raised` or `whisper`."""
    samples = speak(voice, text, pace(voice, text))
    if style != "plain":
        samples = restyle(samples, style, voice, text)
    return samples / samples.std()


def restyle(samples: np.ndarray, style: str, *key: object) -> np.ndarray:
    """The clip as `raised`, `shouted` or `whisper`. It is kept under the `key`, which also seeds it."""
    path = kept(style, *key).with_suffix(".npy")
    if not path.exists():
        save(path, _vocode(samples.astype(np.float64), style, random.Random(path.stem)))
    return np.load(path).astype(np.float32)


def _vocode(samples: np.ndarray, style: str, rng: random.Random) -> np.ndarray:
    import pyworld

    pitch, envelope, breath = pyworld.wav2world(samples, RATE)
    hertz = np.linspace(0, RATE / 2, envelope.shape[1])
    period_ms = 5.0
    if style == "raised":  # higher, brighter and a little longer
        pitch *= rng.uniform(1.15, 1.6)
        envelope *= (1 + np.minimum(hertz, 3000) / 500) ** rng.uniform(0.3, 1.6)
        period_ms *= rng.uniform(0.95, 1.25)
    elif style == "shouted":  # higher still, with the jaw wide open, which raises the first formant
        usual = np.median(pitch[pitch > 0]) if pitch.any() else 1
        pitch *= max(rng.uniform(220, 420) / usual, 1.2)
        opened = np.interp(hertz, (0, 600 * rng.uniform(1.05, 1.3), 2000, RATE / 2), (0, 600, 2000, RATE / 2))
        envelope = np.ascontiguousarray(envelope[:, np.searchsorted(hertz, opened).clip(max=len(hertz) - 1)])
        envelope *= (1 + np.minimum(hertz, 3000) / 500) ** rng.uniform(0.6, 2)
        period_ms *= rng.uniform(0.85, 1.2)
    else:
        pitch[:] = 0
        breath[:] = 1
        envelope *= np.clip(hertz / rng.uniform(500, 1500), 0.02, 1) ** rng.uniform(1, 3)
    return pyworld.synthesize(pitch, envelope, breath, RATE, period_ms)[: int(len(samples) * period_ms / 5)]
