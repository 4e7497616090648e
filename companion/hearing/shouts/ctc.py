"""Scores phrases against the spotter's phoneme chances, as connectionist temporal classification (CTC) defines it."""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from companion.grammar.phonemes import Phonemes
from companion.hearing.signal.buffer import Floats

NEVER = -1e4
_PEAK_WIDTH = 10  # steps
_STEP_COST = 0.06  # so that a phrase is not pieced together from phonemes far apart


def _states(phonemes: Phonemes) -> tuple[list[int], list[bool]]:
    """The phonemes with a blank between each two, and whether each state can be reached by skipping that blank."""
    states = [state for phoneme in phonemes for state in (phoneme, 0)][:-1]
    return states, [n > 1 and state not in (0, states[n - 2]) for n, state in enumerate(states)]


def _table(phrases: Sequence[Phonemes]) -> tuple[NDArray[np.int_], NDArray[np.bool_]]:
    """`_states` in a row for each phrase, with a blank before it and blanks after it."""
    states = np.zeros((len(phrases), 2 * max(map(len, phrases), default=0) + 1), int)
    skips = np.zeros(states.shape, bool)
    for row, phonemes in enumerate(phrases):
        states[row, 1 : 2 * len(phonemes)], skips[row, 1 : 2 * len(phonemes)] = _states(phonemes)
    return states, skips


class Search:
    """Follows phrases through a stream, from every step at which they might have begun.

    A path is a complex number, so that its score (real) and its first step (imaginary) are chosen together.
    """

    def __init__(self, phrases: Sequence[Phonemes]) -> None:
        self._states, self._skips = _table(phrases)
        self._last = np.arange(len(phrases)), np.array([2 * len(phonemes) - 1 for phonemes in phrases], int)
        self._paths = np.full(self._states.shape, NEVER, complex)
        self._endings = deque([self._paths[self._last]] * _PEAK_WIDTH, _PEAK_WIDTH)

    def advance(self, chances: Floats, step: int) -> None:
        paths = self._paths
        paths[:, 0] = step * 1j
        skipping = np.where(self._skips[:, 2:], paths[:, :-2], NEVER)
        paths[:, 1:] = np.maximum(paths[:, 1:], paths[:, :-1])
        paths[:, 2:] = np.maximum(paths[:, 2:], skipping)
        paths += chances[self._states] - chances.max() - _STEP_COST
        self._endings.append(paths[self._last])

    def peaks(self, steps_ago: int) -> Iterator[tuple[int, float, int]]:
        """Of each phrase that peaked then: its place, its log chance against the best phonemes, its first step."""
        endings = self._endings[-1 - steps_ago]
        for at in np.flatnonzero(endings == np.max(self._endings, 0)).tolist():
            yield at, float(endings[at].real), int(endings[at].imag)


def likelihoods(phrases: Sequence[Phonemes], chances: Floats) -> NDArray[np.float64]:
    """For each phrase, the log of the chance that these steps hold it and nothing else."""
    states, skips = _table(phrases)
    total = np.zeros((len(phrases), states.shape[1] + 2))
    total[:, 2] = 1
    for step in np.exp(chances[:, states], dtype=float):
        total[:, 2:] = (total[:, 2:] + total[:, 1:-1] + total[:, :-2] * skips) * step
    return np.log([row[2 * len(each) + 1 :][:2].sum() + 1e-30 for row, each in zip(total, phrases, strict=True)])
