"""Rooms, noises and microphones, all simulated."""

import numpy as np
import soxr
from scipy import signal

from bench.hearing.voices import RATE

NOISES = ("pink", "fan", "cafe")


def echoes(rng: np.random.Generator, rt60: float) -> np.ndarray:
    """The response from one seat to the microphone: the direct sound, a few reflections, and a tail."""
    if not rt60:
        return np.ones(1, np.float32)
    seconds = np.arange(int(rt60 * RATE)) / RATE
    hiss = rng.standard_normal(len(seconds))
    low = signal.sosfilt(signal.butter(2, 2500, fs=RATE, output="sos"), hiss)
    tail = low * 10 ** (-3 * seconds / rt60) + (hiss - low) * 10 ** (-3 * seconds / rt60 * rng.uniform(1, 1.6))
    tail[: RATE // 200] = 0
    tail[rng.integers(30, 400, 6)] += rng.uniform(-8, 8, 6)
    direct_db = rng.uniform(-4, 6) - 10 * np.log10(rt60 / 0.4)
    tail *= 10 ** (-direct_db / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return (tail / np.linalg.norm(tail)).astype(np.float32)


def coloured(rng: np.random.Generator, length: int, slope: float) -> np.ndarray:
    """Noise whose power falls as the frequency to the power of `slope`."""
    size = 1 << min(length.bit_length() - 2, 19)
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 40)
    loop = np.fft.irfft(np.fft.rfft(rng.standard_normal(size)) / hertz ** (slope / 2))
    return np.resize(loop / loop.std(), length).astype(np.float32)


def noise(rng: np.random.Generator, kind: str, length: int, chatter: list[np.ndarray]) -> np.ndarray:
    """Noise whose level is 1. A café is distant `chatter` and crockery."""
    if kind == "pink":
        return coloured(rng, length, rng.uniform(0.6, 1.1))
    if kind == "fan":
        return coloured(rng, length, 1.6) + 0.3 * np.sin(2 * np.pi * 100 / RATE * np.arange(length), dtype=np.float32)
    crowd = np.zeros(length + 10 * RATE, np.float32)
    chatter = [soxr.resample(clip, RATE, RATE * rng.uniform(0.85, 1.15)) for clip in chatter]
    for start in rng.integers(0, length, int(length / RATE * rng.uniform(2, 6))):
        clip = chatter[rng.integers(len(chatter))]
        crowd[start : start + len(clip)] += clip * 10 ** (rng.normal(0, 4) / 20)
    crowd /= crowd.std()
    for start in rng.integers(0, length, length // RATE // 2):
        clink = _clink(rng)
        crowd[start : start + len(clink)] += clink * 10 ** (rng.normal(8, 6) / 20)
    crowd = signal.oaconvolve(crowd, echoes(rng, 0.9))[:length]
    return crowd / crowd.std() + 0.3 * coloured(rng, length, 1.2)


def _clink(rng: np.random.Generator) -> np.ndarray:
    seconds = np.arange(RATE // 3) / RATE
    ring = np.sin(2 * np.pi * rng.uniform(300, 6000, (3, 1)) * seconds).sum(0) + rng.standard_normal(len(seconds))
    return ring * np.exp(-seconds / rng.uniform(0.005, 0.06))


def microphone(rng: np.random.Generator, samples: np.ndarray) -> np.ndarray:
    """Colour the sound as a cheap microphone would."""
    band = signal.butter(1, (rng.uniform(30, 250), rng.uniform(4500, 7900)), "bandpass", fs=RATE, output="sos")
    return signal.sosfilt(band, samples).astype(np.float32)
