"""Checks that a sentence of the grammar is what was said, and not just the nearest sentence to it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from companion.grammar import FREE, NAME, WordGraph
from companion.grammar.everyday import everyday
from companion.hearing.signal.buffer import Floats
from companion.hearing.signal.decoder import Decoder, Model

_NEGATIONS = frozenset({"not", "never", "don't", "didn't", "doesn't", "isn't", "wasn't", "can't", "won't"})
_ASKING = """wait how many much what what's who who's whose is are was can should did does please more another again
    second seconds minute minutes hour off left give take turn round next first last end stop start score time"""
_NEGATED = 7.0  # a "don't" is short, and turns the meaning round
_WORD_COST = 6.2  # what it pays for each word, having no idea which comes next
# Its lead over a sentence. A phrase as it is written mostly leaves under 2, and other words over 11.
_EXACT, _CLOSE, _FAR = 0.0, 6.0, 16.0


class Comparison(NamedTuple):
    """What the free decoder makes of a sentence's sound."""

    lead: float
    """How much better its own words fit the sound."""
    others: frozenset[str] = frozenset()
    """The words that it heard and the sentence lacks."""
    extends: bool = False
    """One of them holds a word of the sentence, as "killed" holds "kill", and may mean something else."""

    @property
    def is_exact(self) -> bool:
        return (self.lead < _EXACT and not self.extends) or (self.is_close and not self.others)

    @property
    def is_close(self) -> bool:
        return self.lead < _CLOSE

    @property
    def is_far(self) -> bool:
        return self.lead > _FAR


NOT_COMPARED = Comparison(-math.inf)


class FreeDecoder:
    """Knows the grammar's words and everyday ones, and takes them in any order."""

    def __init__(self, model: Model, graph: WordGraph) -> None:
        own = {arc.word for arc in graph.reachable_arcs()} - {FREE}
        vocabulary = sorted({NAME, *everyday(), *_NEGATIONS, *_ASKING.split(), *own})
        self.decoder = Decoder(model, [word for word in vocabulary if model.knows(word)], hypotheses=1)

    def compare(self, words: Sequence[str], score: float, samples: Floats) -> Comparison:
        """`score` is how well the words match the sound alone."""
        [best, *_] = self.decoder.read(samples)
        lead = best.score + _WORD_COST * len(best.words) - score + _NEGATED * negates(best.texts, words)
        others = frozenset(best.texts) - {NAME, *words}
        return Comparison(lead, others, any(word in other for word in words if len(word) > 3 for other in others))


def negates(words: Sequence[str], sentence: Sequence[str]) -> bool:
    return bool(_NEGATIONS & {*words} - {*sentence})
