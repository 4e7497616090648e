"""One game's way in: from a request as it was typed or heard, to what it means."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from companion.understanding.clauses import by_clause
from companion.understanding.encoder import Encoder
from companion.understanding.hedges import hedges
from companion.understanding.learning import learned
from companion.understanding.matching import MISFIT_COST, Match, Matcher
from companion.understanding.meanings import Meaning, NotUnderstood, Order, Situation
from companion.understanding.sentence import Sentence, tidy
from companion.understanding.slots import Slots, plain
from companion.understanding.spelling import LIKENESS_TO_ACT, corrected, respelled
from companion.understanding.wordings import Intent, wordings_of

MOST_WORDS = 40
"""A longer request is a story."""
_CANDIDATES_TO_CORRECT = 3


class Parser:
    """Making one takes seconds, the first time. After that, a request takes milliseconds."""

    def __init__(self, game: str, encoder: Encoder | None, sounds: Mapping[str, Sequence[str]]) -> None:
        self._encoder, self._wordings, self._learned = encoder, wordings_of(game), learned(game, encoder)
        self._usages = dict(zip(self._learned.notes.intents, self._learned.notes.usages, strict=True))
        self._vocabulary = {word for usage in self._usages.values() for word in usage.words}
        self._spellings = {plain(other): word for word, others in sounds.items() for other in others}
        self._known: Slots | None = None

    def parse(self, text: str, situation: Situation, *, overheard: bool = False) -> list[Meaning]:
        """One meaning, or one for each of several orders in a breath."""
        if not 0 < len((sentence := tidy(text)).words) <= MOST_WORDS:
            return [NotUnderstood()]
        matcher = self._matcher(situation)
        best = as_given = matcher.match(sentence)
        if overheard:  # it may be story
            return [best.meaning if best.clear else NotUnderstood()]
        corrections = () if as_given.clear else self._corrections(as_given, matcher)
        # An odd word may be a name, so a doubtful change must not leave room to guess another.
        others = [(each, likeness) for each, likeness in corrections if likeness >= LIKENESS_TO_ACT or not each.candidates[0].guessed]
        best, likeness = max(
            [(best, 1.0), *others], key=lambda each: each[0].score - MISFIT_COST * (each[0] is not as_given)
        )
        words = {word for each, _ in ((as_given, 1.0), *others) for word in each.sentence.words}
        private = not situation.spoken and not words.isdisjoint(self._wordings.private)
        return [_guarded(each, likeness < LIKENESS_TO_ACT, private) for each in by_clause(best, matcher)]

    def complete(self, begun: Sequence[Order], text: str, situation: Situation) -> Order | None:
        """What the one order that these words answer becomes, or None if they are no answer."""
        matcher, sentence, answered = self._matcher(situation), tidy(text), []
        for order in begun if not hedges(sentence.words) else ():
            usage, values = (
                self._usages[Intent("call", order.call)],
                [*map(" ".join, matcher.known.phrases(order.call))],
            )
            other, likeness = corrected(sentence, self._unknown(sentence, matcher), values, spoken=situation.spoken)
            for each, sure in ((sentence, True), (other, likeness >= LIKENESS_TO_ACT)):
                if filled := matcher.filler.add(order, usage, each):
                    answered.append(replace(filled, sure=order.sure and sure))
                    break
        return answered[0] if len(answered) == 1 else None

    def _matcher(self, situation: Situation) -> Matcher:
        if self._known is None or self._known.grammar is not situation.grammar:
            self._known = Slots(situation.grammar, self._wordings)
        return Matcher(self._learned, self._encoder, self._known, situation)

    def _corrections(self, given: Match, matcher: Matcher) -> Iterator[tuple[Match, float]]:
        """Other readings of the words that could not be placed: as any of the game's, then as a likely intent's."""
        known, spoken, tried = matcher.known, matcher.situation.spoken, {given.sentence.words}
        sentence = respelled(given.sentence, self._spellings)
        every = sorted({*self._vocabulary, *map(" ".join, known.phrases(""))})
        first = corrected(sentence, self._unknown(sentence, matcher), every, spoken=spoken)
        matches = [(given, 1.0)]
        for other, likeness in ((sentence, 1.0), first):
            if other.words and other.words not in tried:
                tried.add(other.words)
                matches.append((matcher.match(other), likeness))
        yield from matches[1:]
        for match, so_far in matches if spoken else ():
            for each in match.candidates[:_CANDIDATES_TO_CORRECT]:
                values = known.phrases(each.intent.name if each.filled else "")
                targets = sorted({*each.usage.words, *map(" ".join, values)})
                other, likeness = corrected(match.sentence, each.leftover, targets, spoken=True)
                if other.words and other.words not in tried:
                    tried.add(other.words)
                    yield matcher.match(other), min(likeness, so_far)

    def _unknown(self, sentence: Sentence, matcher: Matcher) -> list[int]:
        """The words that the game lacks. Of typed ones, only those that are not English either."""
        valued = {at for each in matcher.known.mentions(sentence, "") for at in each.span}
        familiar = self._vocabulary | matcher.known.harmless
        odd = [at for at, word in enumerate(sentence.words) if word not in familiar and at not in valued]
        if matcher.situation.spoken:
            return odd
        return [at for at in odd if self._encoder and not self._encoder.knows(sentence.words[at])]


def _guarded(meaning: Meaning, doubtful: bool, private: bool) -> Meaning:
    if isinstance(meaning, Order | NotUnderstood) and private and meaning.unplaced:
        return NotUnderstood()
    return replace(meaning, sure=False) if doubtful and isinstance(meaning, Order) else meaning
