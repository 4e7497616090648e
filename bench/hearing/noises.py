"""Simulated sounds of a table that are not speech. Each has a level of 1."""

from collections.abc import Callable

import numpy as np

RATE = 16000


def dice(rng: np.random.Generator) -> np.ndarray:
    sound = np.zeros(int(rng.uniform(0.5, 1.3) * RATE))
    ring = np.arange(RATE // 25) / RATE
    for start in (rng.random(rng.integers(8, 40)) ** 1.5 * (len(sound) - len(ring))).astype(int):
        click = np.sin(2 * np.pi * rng.uniform(900, 6000, (3, 1)) * ring).sum(0) + rng.standard_normal(len(ring))
        sound[start : start + len(ring)] += click * np.exp(-ring / rng.uniform(0.002, 0.008)) * rng.uniform(0.2, 1)
    return _level(sound)


def cough(rng: np.random.Generator) -> np.ndarray:
    formants, pitch, bursts = rng.uniform((350, 1100, 2200), (800, 1900, 3200)), rng.uniform(110, 300), []
    for _ in range(rng.integers(1, 4)):
        seconds = np.arange(int(rng.uniform(0.2, 0.4) * RATE)) / RATE
        breath = rng.standard_normal(len(seconds)) * np.exp(-seconds / rng.uniform(0.04, 0.12))
        voice = _pulses(rng, np.full(len(seconds), pitch), 0.1) * np.hanning(len(seconds)) * rng.uniform(0, 0.8)
        bursts += [_resonate(breath + voice, formants, 250), np.zeros(int(rng.uniform(0.02, 0.15) * RATE))]
    return _level(np.concatenate(bursts))


def laughter(rng: np.random.Generator) -> np.ndarray:
    count, pace = rng.integers(3, 8), rng.uniform(4, 6)
    seconds = np.arange(int(count / pace * RATE)) / RATE
    swell = np.sin(np.pi * seconds * pace) ** 4
    pitch = rng.uniform(150, 420) * (1 - 0.25 * seconds / seconds[-1]) * (1 + 0.12 * swell)
    source = _pulses(rng, pitch, 0.03) * swell + rng.uniform(0.03, 0.15) * rng.standard_normal(len(seconds))
    formants = rng.uniform((550, 1100, 2400), (900, 1700, 3000))
    return _level(_resonate(source * np.exp(-seconds * rng.uniform(0.3, 1.5)), formants, 110))


def chair(rng: np.random.Generator) -> np.ndarray:
    """A leg that sticks and slips on the floor."""
    length = int(rng.uniform(0.3, 1.0) * RATE)
    slips = np.interp(np.arange(length), np.linspace(0, length, 5), rng.uniform(40, 350) * rng.uniform(0.6, 1.5, 5))
    source = (_pulses(rng, slips, 0.25) + 0.1 * rng.standard_normal(length)) * np.hanning(length) ** 0.3
    return _level(_resonate(source, rng.uniform(150, 3500, 5), 60))


NOISES: dict[str, Callable[[np.random.Generator], np.ndarray]] = {
    each.__name__: each for each in (dice, cough, laughter, chair)
}


def _pulses(rng: np.random.Generator, hertz: np.ndarray, jitter: float) -> np.ndarray:
    wobble = np.repeat(rng.normal(1, jitter, len(hertz) // 80 + 1), 80)[: len(hertz)]
    return np.diff(np.floor(np.cumsum(hertz * wobble) / RATE), prepend=0) * 8


def _resonate(source: np.ndarray, peaks_hz: np.ndarray, width_hz: float) -> np.ndarray:
    hertz = np.fft.rfftfreq(len(source), 1 / RATE)
    response = sum(1 / (1 + 1j * (hertz - peak) / width_hz) / (1 + peak / 1000) for peak in peaks_hz)
    return np.fft.irfft(np.fft.rfft(source) * response, len(source))


def _level(sound: np.ndarray) -> np.ndarray:
    return (sound / sound.std()).astype(np.float32)
