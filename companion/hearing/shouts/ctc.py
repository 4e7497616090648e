"""Scores phrases against the spotter's phoneme chances, as connectionist temporal classification (CTC) defines it."""

from collections import deque
from collections.abc import Sequence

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


class Search:
    """Follows one phrase through a stream, from every step at which it might have begun."""

    def __init__(self, phonemes: Phonemes) -> None:
        self._states, self._skips = _states(phonemes)
        self._paths = [(NEVER, 0)] * len(self._states)
        self._endings = deque([(NEVER, 0)] * _PEAK_WIDTH, _PEAK_WIDTH)

    def advance(self, chances: Floats, step: int) -> None:
        costs, paths = (chances[self._states] - chances.max() - _STEP_COST).tolist(), [(0.0, step), *self._paths]
        best = (max(paths[n - skips : n + 2]) for n, skips in enumerate(self._skips))
        self._paths = [(score + cost, began) for (score, began), cost in zip(best, costs, strict=True)]
        self._endings.append(self._paths[-1])

    def peak(self, steps_ago: int) -> tuple[float, int]:
        """If its score peaked just then: its log chance against the likeliest phonemes, and its first step."""
        ending = self._endings[-1 - steps_ago]
        return ending if ending == max(self._endings) else (NEVER, 0)


def likelihoods(phrases: Sequence[Phonemes], chances: Floats) -> NDArray[np.float64]:
    """For each phrase, the log of the chance that these steps hold it and nothing else."""
    states = np.zeros((len(phrases), 2 * max(map(len, phrases)) + 1), int)
    skips = np.zeros(states.shape, bool)
    for row, phonemes in enumerate(phrases):
        states[row, 1 : 2 * len(phonemes)], skips[row, 1 : 2 * len(phonemes)] = _states(phonemes)
    total = np.zeros((len(phrases), states.shape[1] + 2))
    total[:, 2] = 1
    for step in np.exp(chances[:, states], dtype=float):
        total[:, 2:] = (total[:, 2:] + total[:, 1:-1] + total[:, :-2] * skips) * step
    return np.log([row[2 * len(each) + 1 :][:2].sum() + 1e-30 for row, each in zip(total, phrases, strict=True)])
