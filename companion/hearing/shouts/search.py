"""Finds phrases in the net's stream of sounds. Scores are natural logs."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from companion.hearing.shouts.sounds import Sounds
from companion.hearing.signal.buffer import Floats

NEVER = -1e4
_DAWDLING = 0.06  # the cost of a beat, so that a phrase is not pieced together from sounds far apart


def _states(sounds: Sounds) -> tuple[list[int], list[float]]:
    """Each sound, with a rest before the next, and what it costs to come to each without that rest."""
    states = [state for sound in sounds for state in (sound, 0)][:-1]
    return states, [0 if n > 1 and state not in (0, states[n - 2]) else NEVER for n, state in enumerate(states)]


class Search:
    """Follows every phrase at once, from every beat at which it might have begun."""

    def __init__(self, phrases: Sequence[Sounds]) -> None:
        each = [_states(sounds) for sounds in phrases]
        self._sounds = np.concatenate([states for states, _ in each])
        self._leaps = np.concatenate([leaps for _, leaps in each])
        bounds = np.array([0, *accumulate(len(states) for states, _ in each)])
        self._firsts, self._lasts = bounds[:-1], bounds[1:] - 1
        self._scores = np.full(len(self._sounds) + 2, NEVER)
        self._began = np.zeros(len(self._sounds) + 2, int)
        self._places = np.arange(2, len(self._scores))

    def step(self, sounds: Floats, beat: int) -> tuple[NDArray[np.float64], NDArray[np.int_]]:
        """For each phrase, if it ends in this beat: its score against the likeliest sounds, and its first beat."""
        ways = np.stack([self._scores[2:], self._scores[1:-1], self._scores[:-2] + self._leaps])
        ways[1, self._firsts] = 0
        self._began[2:] = self._began[self._places - ways.argmax(0)]
        self._began[self._firsts + 2] = beat
        self._scores[2:] = ways.max(0) + sounds[self._sounds] - sounds.max() - _DAWDLING
        return self._scores[self._lasts + 2], self._began[self._lasts + 2]


def likelihood(phrase: Sounds, sounds: Floats) -> float:
    """The log of the chance that these beats hold the phrase and nothing else."""
    states, leaps = _states(phrase)
    chances, may_leap = np.exp(sounds[:, [0, *states, 0]], dtype=float), np.exp([NEVER, *leaps, NEVER])
    total = np.zeros(len(states) + 4)
    total[2] = 1
    for row in chances:
        total[2:] = (total[2:] + total[1:-1] + total[:-2] * may_leap) * row
    return float(np.log(total[-2:].sum() + 1e-30))
