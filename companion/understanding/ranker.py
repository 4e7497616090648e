"""How well a request fits each intent: kernel ridge regression on the examples' meanings and words.

It is solved in one step, so a box can learn it for itself. A request that is like no example scores near 0 for all.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from companion.understanding.encoder import Vectors
from companion.understanding.wordings import stem

_SHARPNESS = 2.0
"""How fast likeness falls away as meanings part."""
_WORDS_SHARE = 0.4
"""Words tell "Red attacks" from "attacks Red", and meaning tells that "strikes" is "attacks"."""
_RIDGE = 0.1
_PAIR_WEIGHT = 0.6


@dataclass(frozen=True)
class Ranker:
    terms: NDArray[np.str_]
    """Every word and pair of words in the examples, sorted."""
    rarity: Vectors
    cells: NDArray[np.int32]
    """Two rows, of examples and of terms, for the `amounts` that are not 0."""
    amounts: Vectors
    meanings: Vectors
    """It has no columns when there is no model."""
    weights: Vectors
    """By example and label."""

    def scores(self, shape: Sequence[str], meaning: Vectors) -> Vectors:
        """For each label: near 1 for a request like its examples."""
        terms = _terms(shape)
        places = np.searchsorted(self.terms, list(terms)).clip(max=len(self.terms) - 1)
        known = self.terms[places] == np.array(list(terms))
        amounts = np.array(list(terms.values())) * np.where(known, self.rarity[places], self.rarity.mean())
        query = np.zeros(len(self.terms), np.float32)
        query[places[known]] = amounts[known] / np.linalg.norm(amounts)
        shared = np.bincount(self.cells[0], query[self.cells[1]] * self.amounts, len(self.weights))
        return _likeness(shared.astype(np.float32), self.meanings, meaning) @ self.weights


def fit(shapes: Sequence[Sequence[str]], meanings: Vectors, targets: Vectors) -> Ranker:
    counted = [_terms(shape) for shape in shapes]
    spread = Counter(term for terms in counted for term in terms)
    place = {term: at for at, term in enumerate(sorted(spread))}
    rarity = np.array([np.log(len(shapes) / (spread[term] + 3)) + 0.5 for term in place], np.float32)
    cells = np.array([(row, place[term]) for row, terms in enumerate(counted) for term in terms], np.int32).T
    amounts = np.array([amount for terms in counted for amount in terms.values()], np.float32) * rarity[cells[1]]
    amounts /= np.sqrt(np.bincount(cells[0], amounts**2))[cells[0]].astype(np.float32)

    shared = np.zeros((len(shapes), len(shapes)), np.float32)
    by_term = np.argsort(cells[1], kind="stable")
    for group in np.split(by_term, np.flatnonzero(np.diff(cells[1][by_term])) + 1):
        shared[np.ix_(cells[0][group], cells[0][group])] += np.outer(amounts[group], amounts[group])
    likeness = _likeness(shared, meanings, meanings.T)
    likeness[np.diag_indices_from(likeness)] += _RIDGE
    weights = np.linalg.solve(likeness, targets).astype(np.float32)
    return Ranker(np.array(list(place)), rarity, cells, amounts, meanings, weights)


def _terms(shape: Sequence[str]) -> dict[str, float]:
    stems = [stem(word[:20]) for word in shape]
    return {f"{a} {b}": _PAIR_WEIGHT for a, b in pairwise(("^", *stems, "$"))} | dict.fromkeys(stems, 1.0)


def _likeness(shared: Vectors, meanings: Vectors, others: Vectors) -> Vectors:
    """It is worked out in place, since learning takes it for every pair of examples."""
    if not meanings.shape[1]:
        return shared
    alike: Vectors = meanings @ others
    alike -= 1
    alike *= _SHARPNESS
    np.exp(alike, out=alike)
    alike *= 1 - _WORDS_SHARE
    shared *= _WORDS_SHARE
    shared += alike
    return shared
