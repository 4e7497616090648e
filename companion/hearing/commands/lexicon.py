"""The decoders for one game's grammar."""

import math
from functools import cached_property

from companion.grammar import FREE, NAME, Grammar
from companion.hearing.commands.bias import Bias
from companion.hearing.signal.decoder import UNKNOWN, Decoder, Model
from companion.hearing.signal.vocabulary import Words, covering_sentences, everyday, hearable, near_phrases, sentences

_EAGERNESS = 20  # how many times likelier than a filler word the eager decoder takes a shout to be
_FILLERS = 30
_LIKE_THE_NAME = ("since", "sense", "say", "send", "essay")
# Vosk lets any word follow any other, by its share of all the words given. Ballast, a word that has no sound,
# shrinks those shares, so that readings keep to the grammar's order.
_BALLAST, _BALLAST_TIMES = "</s>", 20
BALLAST_COST = 0.9 * math.log((1 + _BALLAST_TIMES) / 2)
"""What the ballast takes off the score of a sentence's first word, against the decoder that has none."""


class Lexicon:
    def __init__(self, model: Model, grammar: Grammar) -> None:
        self._model = model
        self.grammar, self.lost = hearable(grammar, model.knows)
        shouts = list(dict.fromkeys(sentences(self.grammar.shouts)))
        self.shouts = {words: shout for words in shouts if (shout := self.grammar.shouts.match(words))}
        self.near: dict[Words, set[Words]] = {words: near_phrases(words, model.knows) - {*shouts} for words in shouts}

        wanted = [*shouts, (NAME,)]
        openers = {words[0] for words in wanted}
        endings = sorted({words[-1] for words in shouts} - openers)  # the "front" of "Yes, Front!" is no "point"
        common = [
            word for word in (*everyday(), *_LIKE_THE_NAME, *endings) if word not in openers and model.knows(word)
        ]
        near = sorted(words for phrases in self.near.values() for words in phrases if words[0] not in openers)
        fillers = common[:_FILLERS] + [UNKNOWN, *endings] * (_EAGERNESS // 2)
        self.eager = Decoder(model, [" ".join(words) for words in wanted] * _EAGERNESS + fillers, readings=10)
        """Proposes a shout or the name wherever one could be."""
        self.sceptic = Decoder(model, list(dict.fromkeys([*common, *map(" ".join, near)])), readings=6)
        """Knows neither, and says how well anything else explains the same sound."""

    @cached_property
    def commands(self) -> Decoder:
        """Reads the name and what follows it."""
        named = [f"{NAME} {words}" for words in self._sentences]
        ballast = [_BALLAST] * _BALLAST_TIMES * sum(len(words.split()) + 1 for words in named)
        return Decoder(self._model, [*named, UNKNOWN, " ".join(ballast)], readings=30)

    @cached_property
    def answers(self) -> Decoder:
        """Reads a command that needs no name. Under ballast, a rare first word would drop out of the search."""
        named = [f"{NAME} {words}" for words in self._sentences]
        return Decoder(self._model, [*named, *self._sentences, UNKNOWN], readings=30)

    @cached_property
    def bias(self) -> Bias:
        return Bias(self._sentences)

    @cached_property
    def _sentences(self) -> list[str]:
        return [" ".join(words).replace(FREE, UNKNOWN) for words in covering_sentences(self.grammar.commands)]

    def dictation(self) -> Decoder:
        """It is seldom needed and grows large, so it is not kept."""
        return Decoder(self._model, None, readings=1)
