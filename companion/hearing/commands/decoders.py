"""The decoders for one game's commands."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from companion.grammar import FREE, NAME, Grammar
from companion.hearing.commands.bias import Bias
from companion.hearing.commands.free_decoder import FreeDecoder
from companion.hearing.signal.buffer import RATE
from companion.hearing.signal.decoder import UNKNOWN, Decoder, Model
from companion.hearing.signal.vocabulary import covering_sentences, hearable

# Vosk lets any word follow any other, by its share of all the words given. Padding, a word that has no sound,
# shrinks those shares, so that hypotheses keep to the grammar's order.
_PADDING, _PADDING_TIMES = "</s>", 20
PADDING_COST = 0.9 * math.log((1 + _PADDING_TIMES) / 2)
"""What the padding takes off the score of a sentence's first word, against the decoder that has none."""
_BUILDER = ThreadPoolExecutor(1, "decoders")


class _Built(NamedTuple):
    commands: Decoder
    answers: Decoder
    bias: Bias
    free: FreeDecoder


class CommandDecoders:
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
        """Reads a command that needs no name. Under padding, a rare first word would drop out of the search."""
        return self._built.result().answers

    @property
    def bias(self) -> Bias:
        return self._built.result().bias

    @property
    def free(self) -> FreeDecoder:
        return self._built.result().free

    def either(self, *sentences: Sequence[str]) -> Decoder:
        """Reads sound as one of these, or as parts of each."""
        known = [[word if self._model.knows(word) else UNKNOWN for word in words] for words in sentences]
        return Decoder(self._model, [" ".join(words) for words in known], hypotheses=1)

    def dictation(self) -> Decoder:
        """It is seldom needed and grows large, so it is not kept."""
        return Decoder(self._model, None, hypotheses=1)

    def _build(self) -> _Built:
        sentences = [" ".join(words).replace(FREE, UNKNOWN) for words in covering_sentences(self.grammar.commands)]
        named = [f"{NAME} {words}" for words in sentences]
        padding = [_PADDING] * _PADDING_TIMES * sum(len(words.split()) + 1 for words in named)
        commands = Decoder(self._model, [*named, UNKNOWN, " ".join(padding)], hypotheses=30)
        answers = Decoder(self._model, [*named, *sentences, UNKNOWN], hypotheses=30)
        free = FreeDecoder(self._model, self.grammar.commands)
        for decoder in (commands, answers, free.decoder):
            decoder.read(np.zeros(RATE // 10, np.float32))  # Vosk builds its graph at its first use
        return _Built(commands, answers, Bias(sentences), free)
