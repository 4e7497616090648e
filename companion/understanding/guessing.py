"""What one clause most likely means: the intents ranked by likeness, then weighed against the game as it stands."""

import math
from dataclasses import dataclass, replace

import numpy as np

from companion.games.offer import Rank
from companion.understanding.encoder import Encoder, Vectors
from companion.understanding.filling import Filler
from companion.understanding.hedges import Force, forces, hedges, is_asking
from companion.understanding.learning import Learned, meanings_of
from companion.understanding.lexicon import ROLLS, Lexicon
from companion.understanding.meanings import Dropped, Filling, Gap, Lost, Meaning, Order, Query, Ruling, Situation
from companion.understanding.tidying import Words, tidy
from companion.understanding.wordings import Intent

_SHORTLIST = 8

# A score runs from 0, unlike any example, to 1. These figures were set on bench/understanding/tuning.
_UNKNOWN = 0.17
"""The score of everything that the wordings lack."""
_FAMILIAR = 0.4
"""Below this an order is only offered, however far it leads: it may be a remark with the same words in it."""
_SPREAD = 0.08
"""A lead of this much makes an intent e times as likely."""
_BY_RANK = {Rank.DUE: 0.1, Rank.USUAL: 0.0, Rank.RARE: -0.01, Rank.UNTIMELY: -0.06}
_FREE_TEXT = 0.25
_UNASKED = {"rule": 0.3, "question": 0.1}
"""Against an answer to what is not put as a question: "fire the blowpipe" is not about its range."""
_EACH_UNUSED, _EACH_LACKING, _REFUSED, _UNFIT = 0.15, 0.11, 0.1, 0.3

# Chances. Higher is seldom wrong, and more often asks.
_TO_ACT = {"question": 0.25, "order": 0.72, "grave": 0.9}
_TO_ASK, _TO_HINT = 0.2, 0.1


@dataclass(frozen=True)
class Guess:
    meaning: Meaning
    chance: float = 0.0
    score: float = 0.0

    @property
    def call(self) -> str | None:
        return self.meaning.command.call if isinstance(self.meaning, Order) else None

    @property
    def clear(self) -> bool:
        settled = isinstance(self.meaning, Query | Ruling) or (isinstance(self.meaning, Order) and self.meaning.sure)
        return settled and self.chance >= _TO_ACT["order"]


@dataclass(frozen=True)
class _Candidate:
    intent: Intent
    score: float
    filled: Filling | None = None
    against: frozenset[Force] = frozenset()


class Guesser:
    def __init__(self, taught: Learned, encoder: Encoder | None, lexicon: Lexicon, situation: Situation) -> None:
        self.lexicon, self.situation = lexicon, situation
        self.filler = Filler(lexicon, taught.notes, situation)
        self._ranker, self._notes, self._encoder = taught.ranker, taught.notes, encoder

    def guess(self, words: Words) -> Guess:
        found = sorted(self._candidates(words), key=lambda each: -each.score)
        forbidden = max((each.score for each in found if Force.FORBIDS in each.against), default=0.0)
        found = [each for each in found if not each.against & {Force.FORBIDS, Force.ASKS}]
        if forbidden > max(_UNKNOWN, found[0].score if found else 0):
            return Guess(Dropped(), 1.0, forbidden)
        if any(self._is_harmless(each) and each.score > _UNKNOWN + _SPREAD for each in found[:2]):
            found = [each for each in found if each.intent.kind != "chat" or each.score > _FAMILIAR]
        if not found:
            return Guess(Lost())
        chances = _shares([*(each.score for each in found), _UNKNOWN, forbidden])
        best, chance = found[0], chances[0]
        if (
            best.filled
            and chance >= _TO_ASK
            and best.score > _UNKNOWN + _SPREAD
            and (best.filled.command or best.filled.lacking)
        ):
            return Guess(self._order(best, best.filled, chance), chance * best.filled.trust, best.score)
        if best.intent.kind in ("call", "chat") or chance < _TO_ACT["question"]:
            near = (
                each.intent.name for each, its in zip(found, chances, strict=False) if each.filled and its > _TO_HINT
            )
            return Guess(Lost(next(near, None)), 0.0, best.score)
        return Guess(self._without_order(best.intent, words), chance, best.score)

    def _candidates(self, words: Words) -> list[_Candidate]:
        scores, intents = self._scores(words), self._notes.intents
        hedged = hedges(self.lexicon.masked(words.said)[1])
        asking = words.text.rstrip().endswith("?") or is_asking(words.said)
        found = []
        for at in np.argsort(-scores[: len(intents)])[:_SHORTLIST]:
            each = _Candidate(intents[at], float(scores[at]))
            call = each.intent.name
            phrase = self.situation.grammar.forms[call].phrase if each.intent.kind == "call" else None
            if not asking:
                each = replace(each, score=each.score - _UNASKED.get(phrase.kind if phrase else each.intent.kind, 0.0))
            if phrase:
                if self.situation.spoken and phrase.typed:
                    continue
                if phrase.kind != "question":
                    each = replace(each, against=forces(hedged, self._notes.habits[call].hedges, queried=words.queried))
                if not each.against & {Force.FORBIDS, Force.ASKS}:
                    filled = self._filled(call, words, scores[len(intents) :])
                    score = max(each.score, self._with_usual_text(filled, words, int(at)))
                    each = replace(each, filled=filled, score=score + self._fit(filled))
            found.append(each)
        return found

    def _is_harmless(self, candidate: _Candidate) -> bool:
        """An answer that was not wanted costs little, so it need not outscore what might be talk."""
        if candidate.filled:
            return self.situation.grammar.forms[candidate.filled.call].phrase.kind == "question"
        return candidate.intent.kind in ("question", "rule")

    def _scores(self, words: Words) -> Vectors:
        meant, shape = self.lexicon.masked(words.said)
        return self._ranker.scores(shape, meanings_of([meant], self._encoder)[0])

    def _with_usual_text(self, filled: Filling, words: Words, label: int) -> float:
        """Free text can be about anything, so it hides what is asked. This is the score with a sample in its place."""
        slot = self.lexicon.takes_text(filled.call)
        if slot is None or slot not in filled.values or slot not in self.lexicon.wordings.texts:
            return 0.0
        usual = words.text.replace(filled.values[slot], self.lexicon.wordings.texts[slot][0])
        return float(self._scores(tidy(usual))[label]) - _FREE_TEXT

    def _filled(self, call: str, words: Words, variant_scores: Vectors) -> Filling:
        paired = zip(self._notes.variants, map(float, variant_scores), strict=True)
        variants = {fixed: score for (each, fixed), score in paired if each == call} or {"": 0.0}
        share, fixed = max(zip(_shares(list(variants.values())), variants, strict=True))
        filled = self.filler.fill(call, words, fixed)
        return replace(filled, trust=filled.trust * share)

    def _fit(self, filled: Filling) -> float:
        """How much the game speaks for or against a call."""
        command = filled.command
        if not command and not filled.lacking:
            return -_UNFIT
        offers = self.situation.offers
        ranks = (each.rank for each in offers if (each.covers(command) if command else each.call == filled.call))
        rank = next(ranks, Rank.USUAL if filled.call in ROLLS else Rank.UNTIMELY)
        refused = command is not None and self.situation.refuses(command)
        return _BY_RANK[rank] - _REFUSED * refused - _EACH_UNUSED * filled.unused - _EACH_LACKING * len(filled.lacking)

    def _order(self, best: _Candidate, filled: Filling, chance: float) -> Order | Gap:
        kind = self.situation.grammar.forms[filled.call].phrase.kind
        doubted = kind != "question" and (best.against or filled.unused or best.score < _FAMILIAR)
        sure = chance * filled.trust >= _TO_ACT[kind] and not doubted
        return Order(filled.command, sure) if filled.command else Gap(filled, sure)

    def _without_order(self, intent: Intent, words: Words) -> Meaning:
        if intent.kind == "rule":
            return Ruling(intent.name, self.lexicon.wordings.rules[intent.name].answer)
        return Query(intent.name, self.filler.subjects(words)) if intent.kind == "question" else Dropped(quietly=True)


def _shares(scores: list[float]) -> list[float]:
    odds = [math.exp(score / _SPREAD) for score in scores]
    return [each / sum(odds) for each in odds]
