"""Turns a request, as it was typed or heard, into what it means in one game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.grammar.figures import numbers_in
from companion.understanding.clauses import by_clause
from companion.understanding.encoder import Encoder
from companion.understanding.hedges import hedges
from companion.understanding.learning import learned
from companion.understanding.matching import MISFIT_COST, Match, Matcher
from companion.understanding.meanings import Dismissal, Meaning, NotUnderstood, Order, Situation
from companion.understanding.sentence import Sentence, tidy
from companion.understanding.slots import Slots, plain
from companion.understanding.spelling import HOMOPHONES, LIKENESS_TO_ACT, LIKENESS_TO_TRY, corrections, respelled
from companion.understanding.wordings import Intent, wordings_of

MOST_WORDS = 40
"""A longer request is a story."""
_CANDIDATES_TO_CORRECT = 3


class _Reading(NamedTuple):
    match: Match
    likeness: float
    """How like its words are to those that were given."""


class Parser:
    """Making one takes seconds, the first time. After that, a request takes milliseconds."""

    def __init__(self, game: str, encoder: Encoder | None, sounds: Mapping[str, Sequence[str]]) -> None:
        self._encoder, self._wordings, self._learned = encoder, wordings_of(game), learned(game, encoder)
        self._usages = dict(zip(self._learned.facts.intents, self._learned.facts.usages, strict=True))
        self._vocabulary = {word for usage in self._usages.values() for word in usage.words}
        self._spellings = {plain(other): word for word, others in sounds.items() for other in others}
        self._known: Slots | None = None

    def parse(
        self, text: str, situation: Situation, others: Sequence[str] = (), *, overheard: bool = False
    ) -> list[Meaning]:
        """One meaning, or one for each of several orders in a row. `others` are close second transcripts."""
        if not 0 < len((sentence := tidy(text)).words) <= MOST_WORDS:
            return [NotUnderstood()]
        matcher = self._matcher(situation)
        given = matcher.match(sentence)
        if overheard:  # it may be story
            return [given.meaning if given.clear else NotUnderstood()]
        readings = [_Reading(given, 1.0)]
        if not given.clear and given.meaning != Dismissal(denial=True):
            readings += [*_clear_among(others, given, matcher), *self._corrections(given, matcher)]
        # An odd word may be a name, so a doubtful change must not leave room to guess another.
        readings = [
            each for each in readings if each.likeness >= LIKENESS_TO_ACT or not each.match.candidates[0].guessed
        ]
        best, likeness = max(readings, key=lambda each: each.match.score - MISFIT_COST * (each.match is not given))
        words = {word for each in readings for word in each.match.sentence.words}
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
            others = corrections(sentence, self._unknown(sentence, matcher), values, spoken=situation.spoken)
            for each, likeness in ((sentence, 1.0), *others[:1]):
                if filled := matcher.filler.add(order, usage, each):
                    answered.append(replace(filled, sure=order.sure and likeness >= LIKENESS_TO_ACT))
                    break
        return answered[0] if len(answered) == 1 else None

    def _matcher(self, situation: Situation) -> Matcher:
        if self._known is None or self._known.grammar is not situation.grammar:
            self._known = Slots(situation.grammar, self._wordings)
        return Matcher(self._learned, self._encoder, self._known, situation)

    def _corrections(self, given: Match, matcher: Matcher) -> Iterator[_Reading]:
        """Other readings of the words that could not be placed: as any of the game's, then as a likely intent's."""
        known, spoken, tried = matcher.known, matcher.situation.spoken, {given.sentence.words, ()}

        def fresh(options: Iterable[tuple[Sentence, float]], so_far: float = 1.0) -> Iterator[_Reading]:
            for other, likeness in options:
                if other.words not in tried:
                    tried.add(other.words)
                    yield _Reading(matcher.match(other), min(likeness, so_far))

        sentence = respelled(given.sentence, self._spellings | (HOMOPHONES if spoken else {}))
        every = sorted({*self._vocabulary, *map(" ".join, known.phrases(""))})
        first = [
            *fresh([(sentence, 1.0), *corrections(sentence, self._unknown(sentence, matcher), every, spoken=spoken)])
        ]
        yield from first
        unchanged = [_Reading(given, 1.0)] if sentence is given.sentence else []
        for match, so_far in (*unchanged, *first[:1]) if spoken else ():
            for each in match.candidates[:_CANDIDATES_TO_CORRECT]:
                values = known.phrases(each.intent.name if each.filled else "")
                targets = sorted({*each.usage.words, *map(" ".join, values)})
                yield from fresh(corrections(match.sentence, each.leftover, targets, spoken=True)[:1], so_far)

    def _unknown(self, sentence: Sentence, matcher: Matcher) -> list[int]:
        """The words that the game lacks. Of typed ones, only those that are not English either."""
        valued = {at for each in matcher.known.mentions(sentence, "") for at in each.span}
        familiar = self._vocabulary | matcher.known.harmless
        odd = [at for at, word in enumerate(sentence.words) if word not in familiar and at not in valued]
        if matcher.situation.spoken:
            return odd
        return [at for at in odd if self._encoder and not self._encoder.knows(sentence.words[at])]


def _clear_among(transcripts: Sequence[str], given: Match, matcher: Matcher) -> Iterator[_Reading]:
    """Only the first transcript's numbers were checked against the sound, so one with other numbers is in doubt."""
    hedged = matcher.known.hedges(given.sentence, "")
    for sentence in map(tidy, transcripts):
        if sentence.words in ((), given.sentence.words) or hedged - matcher.known.hedges(sentence, ""):
            continue  # a "don't" that was heard is never explained away
        if (match := matcher.match(sentence)).clear:
            checked = numbers_in(sentence.text) == numbers_in(given.sentence.text)
            yield _Reading(match, LIKENESS_TO_ACT if checked else LIKENESS_TO_TRY)


def _guarded(meaning: Meaning, doubtful: bool, private: bool) -> Meaning:
    if isinstance(meaning, Order | NotUnderstood) and private and meaning.unplaced:
        return NotUnderstood()
    return replace(meaning, sure=False) if doubtful and isinstance(meaning, Order) else meaning
