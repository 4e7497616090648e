"""The prior chance that Vosk's decoders give to each sentence, so that it can be taken out of their scores."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

_EDGE = ""
_SHARE = 0.5  # Vosk gives this much of each word's future to the pairs it was shown
_UNSHOWN = 0.05  # Vosk gives any other pair far less, but that is meant: it keeps hypotheses to the grammar's order
_FAIR_OPENING = 1 / 100  # higher hears more one-word commands, and takes more talk for them


class Bias:
    """Vosk favours the word pairs that its phrases hold most often, which is an accident of how a grammar is listed."""

    def __init__(self, phrases: Iterable[str]) -> None:
        pairs = Counter(pair for phrase in phrases for pair in _pairs(phrase.split()))
        firsts: Counter[str] = Counter()
        for (first, _), count in pairs.items():
            firsts[first] += count
        self._chances = {pair: count / firsts[pair[0]] for pair, count in pairs.items()}

    def towards(self, words: Sequence[str]) -> float:
        """The log of the chance that it gives to a sentence."""
        return sum(math.log(_SHARE * self._chances.get(pair, _UNSHOWN)) for pair in _pairs(words))

    def against_opening(self, word: str) -> float:
        """What a sentence loses by a first word as rare as "help", among thousands that begin with "Red"."""
        return max(math.log(_FAIR_OPENING / self._chances.get((_EDGE, word), 1)), 0)


def _pairs(words: Sequence[str]) -> Iterable[tuple[str, str]]:
    return pairwise((_EDGE, *words, _EDGE))
