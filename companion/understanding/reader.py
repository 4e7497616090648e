"""What a request means: the intents ranked by likeness, checked against the game, and kept apart from mere talk."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from companion.games.offer import Rank
from companion.grammar import Grammar
from companion.understanding.encoder import Encoder, Vectors
from companion.understanding.filling import Filler
from companion.understanding.hedges import Force, forces, hedges
from companion.understanding.learning import learned, meanings_of
from companion.understanding.lexicon import ROLLS, Lexicon
from companion.understanding.meanings import Dropped, Filling, Gap, Lost, Meaning, Order, Query, Ruling, Situation
from companion.understanding.mending import Mender
from companion.understanding.tidying import Words, tidy
from companion.understanding.wordings import Intent, wordings_of

MOST_WORDS = 40
"""A longer request is a story."""
_MOST_CLAUSES = 5
_SHORTLIST = 6

# Scores run from 0, unlike any example, to 1. These were set on bench/understanding/tuning.
_UNKNOWN = 0.17
"""The score of everything that the wordings lack."""
_PLAINLY = 0.6
_SPREAD = 0.08
"""A lead of this much makes an intent e times as likely."""
_BY_RANK = {Rank.DUE: 0.08, Rank.USUAL: 0.0, Rank.RARE: -0.02, Rank.UNTIMELY: -0.07}
_EACH_UNUSED, _EACH_LACKING, _UNFIT, _MENDED = 0.15, 0.08, 0.3, 0.05

# Chances. Higher is seldom wrong, and more often asks.
_TO_ACT, _TO_ACT_GRAVELY, _TO_ASK, _TO_ANSWER, _TO_HINT = 0.8, 0.95, 0.25, 0.3, 0.1
_TO_OVERHEAR = 0.97
"""For speech that may not have been meant for the companion."""


@dataclass(frozen=True)
class _Guess:
    meaning: Meaning
    chance: float
    score: float


class Reader:
    """One game's. Making it may take seconds, the first time. After that, reading takes milliseconds."""

    def __init__(self, game: str, encoder: Encoder | None, sounds: Mapping[str, Sequence[str]]) -> None:
        self._encoder, self._sounds, self._wordings = encoder, sounds, wordings_of(game)
        taught = learned(game, encoder)
        self._ranker, self._notes = taught.ranker, taught.notes
        self._tools: tuple[Lexicon, Mender] | None = None

    def read(self, text: str, situation: Situation, *, overheard: bool = False) -> list[Meaning]:
        """One meaning, or one for each of several orders in a breath."""
        words = tidy(text)
        if not 0 < len(words.tokens) <= MOST_WORDS:
            return [Lost()]
        _, mender = self._tools_for(situation.grammar)
        readings = mender.readings(words, spoken=situation.spoken)
        guesses = [self._guess(each, situation) for each in readings]
        best = max(range(len(readings)), key=lambda at: _worth(guesses[at]) - _MENDED * at)
        found = self._by_clause(readings[best], guesses[best], situation)
        if overheard and any(each.chance < _TO_OVERHEAR for each in found):
            return [Lost()]
        return [each.meaning for each in found]

    def complete(self, gap: Gap, text: str, situation: Situation) -> Order | Gap | None:
        """What the order becomes with an answer, or None if that is no answer."""
        lexicon, mender = self._tools_for(situation.grammar)
        filler = Filler(lexicon, self._notes, situation)
        for words in mender.readings(tidy(text), spoken=situation.spoken):
            if not hedges(words.said) and (filled := filler.add(gap.begun, words)):
                return Order(filled.command, gap.sure) if filled.command else Gap(filled, gap.sure)
        return None

    def _tools_for(self, grammar: Grammar) -> tuple[Lexicon, Mender]:
        if self._tools is None or self._tools[0].grammar is not grammar:
            lexicon = Lexicon(grammar, self._wordings)
            is_english = self._encoder.knows if self._encoder else lambda _: True
            vocabulary, misheard = self._notes.vocabulary, self._wordings.misheard
            self._tools = lexicon, Mender(lexicon.names(), vocabulary, self._sounds, misheard, is_english)
        return self._tools

    def _by_clause(self, words: Words, whole: _Guess, situation: Situation) -> list[_Guess]:
        """Two orders in a breath, or one beside a remark, are clearer apart than together."""
        lexicon = self._tools_for(situation.grammar)[0]
        mentions = lexicon.mentions(words.said)
        # No clause begins inside a value, or is one value alone, like the end of "Red learns Speed and Blade".
        within = {at for each in mentions for at in range(each.start + 1, each.end)}
        lone = {each.start - step for each in mentions if each.end == len(words.said) for step in (0, 1)}
        seams = [at for at in words.seams() if at not in within and not (at in lone and words.joins_at(at))]
        if not 0 < len(seams) < _MOST_CLAUSES or isinstance(whole.meaning, Dropped):
            return [whole]
        edges, guessed = [0, *seams, len(words.tokens)], {}
        for first, start in enumerate(edges):
            for end in edges[first + 1 :]:
                guessed[start, end] = self._guess(words.part(start, end), situation)
        ways = []
        for split in _splits(edges):
            parts = [guessed[span] for span in split]
            # A mere comma as often follows a remark, such as "that is wrong", which alone would be an order.
            joined = all(words.joins_at(start) for start, _ in split[1:])
            least = 0.0 if joined else max(_PLAINLY, whole.score * _is_clear(whole))
            if all(_is_clear(each) and each.score > least for each in parts) and _are_distinct(parts):
                ways.append(parts)
        if _is_clear(whole):  # "a three and a six" is one roll
            ways = [parts for parts in ways if not all(_same_call(whole, each) for each in parts)]
        if ways:
            return max(ways, key=lambda parts: min(each.score for each in parts))
        if _is_clear(whole) or not (clear := [span for span, each in guessed.items() if _is_clear(each)]):
            return [whole]
        start, end = max(clear, key=lambda span: guessed[span].score)
        part, rest = guessed[start, end], [guessed.get((0, start)), guessed.get((end, edges[-1]))]
        if not isinstance(part.meaning, Order):
            return [part]
        aside = all(each is None or isinstance(each.meaning, Lost) or _same_call(each, part) for each in rest)
        outside, call = words.said[:start] + words.said[end:], part.meaning.command.call
        more = any(any(lexicon.readings(each, call)) for each in lexicon.mentions(outside, call))
        if more and _same_call(whole, part):
            return [whole]
        if more or not aside or hedges(words.said[:start]) or hedges(words.said[end:]):
            part = replace(part, meaning=replace(part.meaning, sure=self._is_harmless(part.meaning, situation)))
        return [part]

    def _guess(self, words: Words, situation: Situation) -> _Guess:
        lexicon = self._tools_for(situation.grammar)[0]
        filler = Filler(lexicon, self._notes, situation)
        meant, shape = lexicon.masked(words.said)
        scores = self._ranker.scores(shape, meanings_of([meant], self._encoder)[0])
        intents, found = self._notes.intents, hedges(shape)
        ranked: list[tuple[float, Intent, Filling | None, set[Force]]] = []
        forbidden = 0.0
        for at in np.argsort(-scores[: len(intents)])[:_SHORTLIST]:
            score, intent, filled, against = float(scores[at]), intents[at], None, set[Force]()
            if intent.kind == "call" and (form := situation.grammar.forms.get(intent.name)):
                if situation.spoken and form.phrase.typed:
                    continue
                if form.phrase.kind != "question":
                    against = forces(found, self._notes.habits[intent.name].hedges, queried=words.queried)
                if against & {Force.FORBIDS, Force.ASKS}:
                    forbidden = max(forbidden, score * (Force.FORBIDS in against))
                    continue
                fixed, share = self._variant(intent.name, scores[len(intents) :])
                filled = filler.fill(intent.name, words, fixed)
                filled = replace(filled, trust=filled.trust * share)
                score += _fit(filled, situation)
            ranked.append((score, intent, filled, against))
        ranked.sort(key=lambda each: -each[0])
        if forbidden > max(_UNKNOWN, ranked[0][0] if ranked else 0):
            return _Guess(Dropped(), 1.0, forbidden)
        if not ranked:
            return _Guess(Lost(), 0.0, 0.0)
        odds = np.exp(np.array([*(each[0] for each in ranked), _UNKNOWN, forbidden]) / _SPREAD)
        score, intent, filled, against = ranked[0]
        chance = float(odds[0] / odds.sum())
        if filled:
            return _Guess(self._order(filled, chance, bool(against), situation), chance * filled.trust, score)
        if intent.kind == "chat" or chance < _TO_ANSWER:
            near = next(
                (
                    each[2].call
                    for each, odd in zip(ranked, odds, strict=False)
                    if each[2] and odd > _TO_HINT * odds.sum()
                ),
                None,
            )
            return _Guess(Lost(near), 0.0, score)
        if intent.kind == "rule":
            return _Guess(Ruling(intent.name, self._wordings.rules[intent.name].answer), chance, score)
        return _Guess(
            Query(intent.name, filler.subjects(words)) if intent.kind == "question" else Dropped(quietly=True),
            chance,
            score,
        )

    def _order(self, filled: Filling, chance: float, hedged: bool, situation: Situation) -> Meaning:
        kind = situation.grammar.forms[filled.call].phrase.kind
        needed = {"question": _TO_ANSWER, "order": _TO_ACT, "grave": _TO_ACT_GRAVELY}[kind]
        sure = chance * filled.trust >= needed and (kind == "question" or not (hedged or filled.unused))
        if chance < _TO_ASK or not (filled.command or filled.lacking):
            return Lost(filled.call if chance > _TO_HINT else None)
        return Order(filled.command, sure) if filled.command else Gap(filled, chance >= needed and not hedged)

    def _variant(self, call: str, scores: Vectors) -> tuple[str, float]:
        """The values that the likeliest way of saying this call stands for, and its chance."""
        paired = zip(self._notes.variants, scores, strict=True)
        odds = {fixed: math.exp(score / _SPREAD) for (each, fixed), score in paired if each == call} or {"": 1.0}
        best = max(odds, key=odds.__getitem__)
        return best, odds[best] / sum(odds.values())

    @staticmethod
    def _is_harmless(order: Order, situation: Situation) -> bool:
        return situation.grammar.forms[order.command.call].phrase.kind == "question"


def _fit(filled: Filling, situation: Situation) -> float:
    """How much the game, as it stands, speaks for or against a call."""
    command, cost = filled.command, _EACH_UNUSED * filled.unused + _EACH_LACKING * len(filled.lacking)
    if not command and not filled.lacking:
        return -_UNFIT
    ranks = (each.rank for each in situation.offers if (each.covers(command) if command else each.call == filled.call))
    return _BY_RANK[next(ranks, Rank.USUAL if filled.call in ROLLS else Rank.UNTIMELY)] - cost


def _worth(guess: _Guess) -> float:
    return 0.0 if isinstance(guess.meaning, Lost) else guess.score


def _is_clear(guess: _Guess) -> bool:
    meaning = guess.meaning
    clear = isinstance(meaning, Query | Ruling) or (isinstance(meaning, Order) and meaning.sure)
    return clear and guess.chance >= _TO_ACT


def _same_call(one: _Guess, other: _Guess) -> bool:
    a, b = one.meaning, other.meaning
    return isinstance(a, Order) and isinstance(b, Order) and a.command.call == b.command.call


def _are_distinct(split: list[_Guess]) -> bool:
    """ "That was a mistake, undo it" is one order, said twice."""
    said = [each.meaning.command.text if isinstance(each.meaning, Order) else repr(each.meaning) for each in split]
    return len(set(said)) == len(said)


def _splits(edges: Sequence[int]) -> Iterator[list[tuple[int, int]]]:
    """Each way to cut a request at one or more of its seams."""
    for at in range(1, len(edges) - 1):
        yield [(edges[0], edges[at]), (edges[at], edges[-1])]
        yield from ([(edges[0], edges[at]), *rest] for rest in _splits(edges[at:]))
