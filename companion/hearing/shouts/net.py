"""The spotter's own net, whose weights `python -m bench.hearing.training` writes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from companion.hearing.shouts.sounds import SOUNDS
from companion.hearing.signal.buffer import Floats

WEIGHTS = Path(__file__).with_name("spotter.npz")
LAG = 4
"""It speaks of each beat this many beats later. More is surer, and slower."""
HINDSIGHT = 8
"""How many more beats `stood` has heard."""
REACHES = (1, 2, 1, 4, 8, 16)
"""Each layer looks at the present beat, and at those once and twice this far back."""


class Impression(NamedTuple):
    """What the net makes of some beats, with a row for each. Where voices overlap it follows the one that broke in."""

    sounds: Floats
    """The log of each sound's chance."""
    alone: Floats
    """The log odds that the beat is part of something said alone, and not of a sentence."""
    ended: Floats
    """The log odds that such a thing ends in it."""
    stood: Floats
    """The same, for the beat `HINDSIGHT` earlier."""


class Net:
    def __init__(self, weights: dict[str, Floats]) -> None:
        self._weights = weights
        self._pasts = [np.zeros((2 * reach, len(weights["in.bias"])), np.float32) for reach in REACHES]

    def step(self, beats: Floats) -> Impression:
        flow, count = np.maximum(self._dense("in", beats), 0), len(beats)
        for number, reach in enumerate(REACHES):
            joined = np.concatenate([self._pasts[number], flow])
            self._pasts[number] = joined[count:]
            seen = np.concatenate([joined[:count], joined[reach : reach + count], flow], 1)
            flow = flow + np.maximum(self._dense(str(number), seen), 0)
        found = self._dense("out", flow)
        sounds = found[:, : len(SOUNDS)]
        return Impression(sounds - np.logaddexp.reduce(sounds, 1, keepdims=True), *found[:, len(SOUNDS) :].T)

    def _dense(self, name: str, rows: Floats) -> Floats:
        return rows @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


@cache
def load_weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
