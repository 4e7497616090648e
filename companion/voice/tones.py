"""The tones: short tunes of struck notes, each with its own melody and timbre.

The notes come from one pentatonic scale, so tones that overlap are in harmony. They are steady and higher than a
speaking voice, so neither the table nor the recognizer takes them for a word.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.cues import Tone

Partials = tuple[tuple[float, float], ...]
"""Each is a multiple of the note's frequency, and its strength."""

BELL: Partials = ((1, 1), (2, 0.25), (3.01, 0.08))
WOOD: Partials = ((1, 1), (2.76, 0.35), (5.4, 0.1))
GLASS: Partials = ((1, 1), (1.006, 0.6))
BRONZE: Partials = ((1, 1), (1.012, 0.5), (1.52, 0.7), (2.01, 0.6), (2.74, 0.45), (3.46, 0.3), (4.9, 0.15))

C5, D5, E5, G5, A5 = 523.3, 587.3, 659.3, 784.0, 880.0
C6, D6, E6, G6, A6, C7 = 1046.5, 1174.7, 1318.5, 1568.0, 1760.0, 2093.0
_ATTACK_S = 0.002


class Tune(NamedTuple):
    notes_hz: tuple[float, ...]
    partials: Partials
    step_s: float = 0.08
    ring_s: float = 0.2
    """How long each note takes to die away."""
    peak: float = 0.45


TUNES = {
    Tone.JOIN: Tune((G5, C6), GLASS, step_s=0.1),
    Tone.KNOCKS: Tune((G5, G5, D6), WOOD, step_s=0.07, ring_s=0.16),
    Tone.PING: Tune((G6,), BELL, ring_s=0.25),
    Tone.DROP: Tune((A5, E5), WOOD, ring_s=0.17),
    Tone.CLIMB: Tune((C6, E6, G6), BELL, step_s=0.06),
    Tone.DRUM: Tune((D5, D5), BRONZE, step_s=0.11, ring_s=0.18),
    Tone.TRILL: Tune((C7, G6, C7, G6), GLASS, step_s=0.045, ring_s=0.12, peak=0.35),
    Tone.LILT: Tune((D6, A6, D6), BELL, step_s=0.07, ring_s=0.16),
    Tone.DOWN: Tune((E6, C6, G5, C5), BELL),
    Tone.GONG: Tune((C5 / 2,), BRONZE, ring_s=1.8, peak=0.6),
    Tone.FAIL: Tune((E5, D5, A5 / 2), BRONZE, step_s=0.25, ring_s=0.7),
    Tone.TICK: Tune((A6,), WOOD, ring_s=0.04, peak=0.35),
    Tone.DICE: Tune((C7, E6, A6, D6, G6), WOOD, step_s=0.04, ring_s=0.04),
    Tone.DONE: Tune((C6,), WOOD, ring_s=0.11, peak=0.35),
    Tone.CHIME: Tune((E6, A6), GLASS, step_s=0.13, ring_s=0.45, peak=0.25),
    Tone.ALARM: Tune((A6, E6) * 3, BELL, step_s=0.11, ring_s=0.15, peak=0.55),
}


@lru_cache(maxsize=len(TUNES))
def synthesize(tone: Tone, rate: int) -> NDArray[np.float32]:
    tune = TUNES[tone]
    time = np.arange(round(tune.ring_s * rate), dtype=np.float32) / rate
    left = 1 - time / tune.ring_s
    step = round(tune.step_s * rate)
    samples = np.zeros(step * (len(tune.notes_hz) - 1) + len(time), np.float32)
    for index, note_hz in enumerate(tune.notes_hz):
        for multiple, strength in tune.partials:
            if note_hz * multiple < rate / 2:
                # Higher partials fade first, as they do in a thing that is struck.
                envelope = np.minimum(time / _ATTACK_S, 1) * left ** (1.5 + multiple)
                wave = np.sin(2 * np.pi * note_hz * multiple * time)
                samples[index * step : index * step + len(time)] += strength * envelope * wave
    samples *= tune.peak / np.abs(samples).max()
    return samples
