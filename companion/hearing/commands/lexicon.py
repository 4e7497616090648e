"""The decoders for one game's commands."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from companion.grammar import FREE, NAME, Grammar
from companion.hearing.commands.bias import Bias
from companion.hearing.commands.rival import Rival
from companion.hearing.signal.decoder import UNKNOWN, Decoder, Model
from companion.hearing.signal.tape import RATE
from companion.hearing.signal.vocabulary import covering_sentences, hearable

# Vosk lets any word follow any other, by its share of all the words given. Ballast, a word that has no sound,
# shrinks those shares, so that readings keep to the grammar's order.
_BALLAST, _BALLAST_TIMES = "</s>", 20
BALLAST_COST = 0.9 * math.log((1 + _BALLAST_TIMES) / 2)
"""What the ballast takes off the score of a sentence's first word, against the decoder that has none."""
_BUILDER = ThreadPoolExecutor(1, "lexicon")


class _Built(NamedTuple):
    commands: Decoder
    answers: Decoder
    bias: Bias
    rival: Rival


class Lexicon:
    """A large grammar's decoders take seconds to build on a Pi, so that begins at once, while the listening goes on."""

    def __init__(self, model: Model, grammar: Grammar) -> None:
        self._model = model
        self.grammar, self.lost = hearable(grammar, model.knows)
        self._built = _BUILDER.submit(self._build)

    @property
    def commands(self) -> Decoder:
        """Reads the name and what follows it."""
        return self._built.result().commands

    @property
    def answers(self) -> Decoder:
        """Reads a command that needs no name. Under ballast, a rare first word would drop out of the search."""
        return self._built.result().answers

    @property
    def bias(self) -> Bias:
        return self._built.result().bias

    @property
    def rival(self) -> Rival:
        return self._built.result().rival

    def either(self, *sentences: Sequence[str]) -> Decoder:
        """Reads sound as one of these, or as parts of each."""
        known = [[word if self._model.knows(word) else UNKNOWN for word in words] for words in sentences]
        return Decoder(self._model, [" ".join(words) for words in known], readings=1)

    def dictation(self) -> Decoder:
        """It is seldom needed and grows large, so it is not kept."""
        return Decoder(self._model, None, readings=1)

    def _build(self) -> _Built:
        sentences = [" ".join(words).replace(FREE, UNKNOWN) for words in covering_sentences(self.grammar.commands)]
        named = [f"{NAME} {words}" for words in sentences]
        ballast = [_BALLAST] * _BALLAST_TIMES * sum(len(words.split()) + 1 for words in named)
        commands = Decoder(self._model, [*named, UNKNOWN, " ".join(ballast)], readings=30)
        answers = Decoder(self._model, [*named, *sentences, UNKNOWN], readings=30)
        rival = Rival(self._model, self.grammar.commands)
        for decoder in (commands, answers, rival.decoder):
            decoder.read(np.zeros(RATE // 10, np.float32))  # Vosk builds its graph at the first reading
        return _Built(commands, answers, Bias(sentences), rival)
