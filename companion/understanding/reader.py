"""One game's way in: from a request as it was typed or heard, to what it means."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.understanding.clauses import by_clause
from companion.understanding.encoder import Encoder
from companion.understanding.guessing import Guess, Guesser
from companion.understanding.hedges import hedges
from companion.understanding.learning import learned
from companion.understanding.lexicon import Lexicon
from companion.understanding.meanings import Gap, Lost, Meaning, Order, Situation
from companion.understanding.mending import Mender
from companion.understanding.tidying import Words, tidy
from companion.understanding.wordings import wordings_of

MOST_WORDS = 40
"""A longer request is a story."""
_AS_HEARD = 0.7
"""A request that is clear, and scores this well, is not mended."""
_AS_MENDED = 0.55
"""One that was mended, and still scores less than this, is only offered."""
_MENDED = 0.08
"""How much better a request must score for a doubtful mend to be taken."""
_TO_OVERHEAR = 0.97
"""The least chance, for speech that may not have been meant for the companion."""


class Reader:
    """Making one takes seconds, the first time. After that, reading takes milliseconds."""

    def __init__(self, game: str, encoder: Encoder | None, sounds: Mapping[str, Sequence[str]]) -> None:
        self._encoder, self._sounds, self._wordings = encoder, sounds, wordings_of(game)
        self._taught = learned(game, encoder)
        self._tools: tuple[Lexicon, Mender] | None = None

    def read(self, text: str, situation: Situation, *, overheard: bool = False) -> list[Meaning]:
        """One meaning, or one for each of several orders in a breath."""
        words = tidy(text)
        if not 0 < len(words.tokens) <= MOST_WORDS:
            return [Lost()]
        guesser, readings = self._begin(words, situation)
        guesses = [guesser.guess(readings[0])]
        if not (guesses[0].clear and guesses[0].score > _AS_HEARD):
            guesses += map(guesser.guess, readings[1:])
        best = max(range(len(guesses)), key=lambda at: _worth(guesses[at]) - _MENDED * bool(at))
        found = by_clause(readings[best], guesses[best], guesser)
        if overheard and any(each.chance < _TO_OVERHEAR for each in found):
            return [Lost()]
        return [_doubted(each.meaning) if best and each.score < _AS_MENDED else each.meaning for each in found]

    def complete(self, gaps: Sequence[Gap], text: str, situation: Situation) -> Order | Gap | None:
        """What the one order that these words answer becomes, or None if they are no answer."""
        guesser, readings = self._begin(tidy(text), situation)
        for words in (each for each in readings if not hedges(each.said)):
            answered = [(gap, filled) for gap in gaps if (filled := guesser.filler.add(gap.begun, words))]
            if len(answered) == 1:
                gap, filled = answered[0]
                return Order(filled.command, gap.sure) if filled.command else Gap(filled, gap.sure)
        return None

    def _begin(self, words: Words, situation: Situation) -> tuple[Guesser, list[Words]]:
        if self._tools is None or self._tools[0].grammar is not situation.grammar:
            lexicon = Lexicon(situation.grammar, self._wordings)
            is_english = self._encoder.knows if self._encoder else lambda _: True
            vocabulary, misheard = self._taught.notes.vocabulary, self._wordings.misheard
            self._tools = lexicon, Mender(lexicon.names(), vocabulary, self._sounds, misheard, is_english)
        lexicon, mender = self._tools
        return Guesser(self._taught, self._encoder, lexicon, situation), mender.readings(words, spoken=situation.spoken)


def _doubted(meaning: Meaning) -> Meaning:
    return replace(meaning, sure=False) if isinstance(meaning, Order) else meaning


def _worth(guess: Guess) -> float:
    return 0.0 if isinstance(guess.meaning, Lost) else guess.score
