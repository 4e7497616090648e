"""What one clause most likely means: the intents ranked by likeness, then weighed against its words and the game."""

import math
import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from companion.games.offer import Rank
from companion.understanding.encoder import Encoder, Vectors
from companion.understanding.filling import Filled, Filler
from companion.understanding.hedges import is_asking, is_describing, is_past
from companion.understanding.learning import Learned, meanings_of
from companion.understanding.meanings import Dismissal, Meaning, NotUnderstood, Order, Query, Situation
from companion.understanding.quantities import LENGTH, NUMBER
from companion.understanding.sentence import Sentence, tidy
from companion.understanding.slots import ROLLS, TIMER, TIMER_WORDS, Slots
from companion.understanding.usage import Usage
from companion.understanding.wordings import Intent

# A score runs from 0, for a request that is unlike any example, to 1. These were set on bench/understanding/tuning.
UNKNOWN_SCORE = 0.17
"""The score of all that the wordings lack. Higher refuses more remarks, and more requests."""
SCORE_TO_ACT = 0.3
"""Below this an order is only offered. Higher asks more, and acts on fewer statements made of the game's words."""
MISFIT_COST = 0.12
"""Taken off for each leftover word, missing value or refusal. Higher trusts the words and the game over the ranker."""
SCORE_SPREAD = 0.08
"""A lead of this much makes an intent e times as likely. Higher asks more when two intents are close."""
CHANCE_TO_ACT = {"typed": 0.6, "spoken": 0.75}
"""Higher asks more, and is wrong less. A transcript may have misheard words that fit."""
CHANCE_TO_ASK = 0.3
"""Lower offers more guesses, and interrupts more remarks."""
EXACT_SCORE = 0.75
"""The least for a fixed phrase that is a clause, or a second transcript. Higher lets it beat the whole request more."""

_SHORTLIST = 10
_MISFITS = {Rank.DUE: -1.0, Rank.USUAL: 0.0, Rank.RARE: 0.1, Rank.UNTIMELY: 0.5}
_READ_OUT = re.compile(r"\b(?:rolled|threw|came up|got|dice (?:say|show|are))(?: an?)? #figure(?! sleep)")


@dataclass(frozen=True)
class Candidate:
    intent: Intent
    usage: Usage
    likeness: float
    """The ranker's score."""
    score: float
    """The same, after its misfits."""
    leftover: tuple[int, ...]
    answers: bool
    """It changes nothing, so little is lost if it is wrong."""
    filled: Filled | None = None
    hedges: Set[str] = frozenset()
    """The hedges that rule it out, such as a denial."""

    @property
    def guessed(self) -> bool:
        return bool(self.filled and self.filled.guessed)


@dataclass(frozen=True)
class Match:
    sentence: Sentence
    meaning: Meaning
    score: float = 0.0
    candidates: tuple[Candidate, ...] = ()
    """The likeliest first."""

    @property
    def clear(self) -> bool:
        """It accounts for every word, and needs no question."""
        settled = isinstance(self.meaning, Query) or (
            isinstance(self.meaning, Order) and self.meaning.sure and not self.meaning.lacking
        )
        return settled and self.candidates[0].likeness >= SCORE_TO_ACT and not self.candidates[0].leftover


class Matcher:
    def __init__(self, learned: Learned, encoder: Encoder | None, known: Slots, situation: Situation) -> None:
        self.known, self.situation, self.filler = known, situation, Filler(known, learned.facts.slot_weights, situation)
        self._ranker, self._facts, self._encoder = learned.ranker, learned.facts, encoder

    def match(self, sentence: Sentence) -> Match:
        scores = self._scores(sentence)
        exact = self.situation.grammar.commands.match(sentence.words)
        if exact and not self.known.takes_text(exact.call) and Intent("call", exact.call) in self._facts.intents:
            label = self._facts.intents.index(Intent("call", exact.call))
            scores[label] = max(scores[label], EXACT_SCORE)
        shortlist = np.argsort(-scores[: len(self._facts.intents)])[:_SHORTLIST]
        ranked = sorted((self._candidate(int(at), sentence, scores) for at in shortlist), key=lambda each: -each.score)
        against = self.known.hedges(sentence, "") if ranked[0].intent.kind == "chat" else ranked[0].hedges
        asks = is_asking(sentence.words[:1]) and sentence.words[:2] != ("do", "not")
        if any(hedge.startswith(("not ", "no ")) for hedge in against) and not asks:
            return Match(sentence, Dismissal(denial=True), ranked[0].score, tuple(ranked))
        # What a question or a supposition rules out is no rival to an answer, but it keeps a lesser order from acting.
        found = [each for each in ranked if not each.hedges] or ranked
        best = found[0]
        rivals = [each.score for each in (found if best.answers else ranked) if each is not best]
        chance = _chances([best.score, *rivals, UNKNOWN_SCORE])[0]
        return Match(sentence, self._meaning(found, chance, sentence), best.score, tuple(found))

    def _meaning(self, ranked: Sequence[Candidate], chance: float, sentence: Sentence) -> Meaning:
        best = ranked[0]
        kind, name = best.intent.kind, best.intent.name
        if kind == "chat" or best.hedges or chance < CHANCE_TO_ASK:
            return NotUnderstood(foreign=kind == "chat" or len(best.leftover) > 1)
        if kind == "dismissal":
            return Dismissal()
        if not best.filled:
            ruling = self.known.wordings.rules[name].answer if kind == "rule" else ""
            return Query(name, self.filler.subjects(sentence), ruling)
        order, _, trust, _ = best.filled
        hedged, familiar = self.known.hedges(sentence, name), best.likeness >= SCORE_TO_ACT
        if not (order.command or (order.lacking and familiar)):
            return NotUnderstood(name if len(best.leftover) < 2 else None)
        if best.answers or not best.leftover:
            checking = sentence.queried and not hedged and name not in self.situation.grammar.common_phrases
            needed = CHANCE_TO_ACT["spoken" if self.situation.spoken else "typed"]
            likely = chance * trust >= needed and familiar and not checking
            return replace(order, sure=best.answers or likely)
        return self._with_odd_words(order, ranked, sentence)

    def _with_odd_words(self, order: Order, ranked: Sequence[Candidate], sentence: Sentence) -> Meaning:
        """Name the words that are left over, and offer the order too if they are unlikely to change it."""
        best, (first, last) = ranked[0], (ranked[0].leftover[0], ranked[0].leftover[-1])
        if last - first > 1:
            return NotUnderstood(foreign=True)
        unplaced = sentence.quote(first, last + 1)
        rivals = (each for each in ranked[1:] if each.filled and each.likeness >= SCORE_TO_ACT)
        if is_describing(sentence.words) or any(first not in each.leftover for each in rivals):
            return NotUnderstood(unplaced=unplaced)  # a remark, or a word of another order: "pause all timers"
        # The odd word may be the name that is missing, which is never swapped for another, or a unit: "two kids".
        counted = any(each.kind == NUMBER and each.end == first for each in self.known.mentions(sentence))
        doubtful = best.guessed or counted or self.known.hedges(sentence, order.call) or best.score < SCORE_TO_ACT
        if doubtful or not order.command:
            return NotUnderstood(order.call, unplaced)
        return replace(order, sure=False, unplaced=unplaced)

    def _candidate(self, label: int, sentence: Sentence, scores: Vectors) -> Candidate:
        intent, usage, likeness = self._facts.intents[label], self._facts.usages[label], float(scores[label])
        asking = sentence.text.rstrip().endswith("?") or is_asking(sentence.words)
        if intent.kind != "call":
            subjects = [at for each in self.known.mentions(sentence, "") for at in each.span if each.stand_in or asking]
            leftover = usage.leftover(sentence, "", self.known, subjects)
            unasked = 0 if asking else len(leftover) + 1 + (intent.kind == "rule")  # "fire the blowpipe" asks nothing
            cost = {"chat": int(asking), "dismissal": len(leftover)}.get(intent.kind, unasked)
            return Candidate(intent, usage, likeness, likeness - MISFIT_COST * cost, leftover, answers=True)
        filled = self._filled(intent.name, usage, sentence, scores)
        other_timer = self._other_timer(filled.order, sentence)
        leftover = tuple(sorted({*filled.leftover, *other_timer}))
        likeness = max(likeness, self._with_sample_text(filled.order, sentence, label))
        answers = self.situation.grammar.forms[intent.name].phrase.kind == "question"
        misfits = self._misfits(filled.order) + (0 if answers and asking else min(len(leftover), 3) + answers / 2)
        misfits += 2 * bool(other_timer)
        against = set() if answers else self._against(filled.order, usage, sentence)
        return Candidate(intent, usage, likeness, likeness - MISFIT_COST * misfits, leftover, answers, filled, against)

    def _against(self, order: Order, usage: Usage, sentence: Sentence) -> set[str]:
        """Whatever rules an order out."""
        found = self.known.hedges(sentence, order.call) - usage.hedges
        faces, read_out = order.values.get("faces", ()), _READ_OUT.search(" ".join(self.known.masked(sentence)[1]))
        if "faces" in self.known.of[order.call] and (not faces if read_out else len(faces) == 1):
            found.add("dice that were read out are not rolled, and a stray number is no die")
        if is_past(sentence.words) and order.call in self.situation.grammar.common_phrases and not faces:
            found.add("only the game's own events are told in the past tense")
        if sentence.trails_off or (self.situation.spoken and self.situation.grammar.forms[order.call].phrase.typed):
            found.add("unfinished, or to be typed")
        return found

    def _scores(self, sentence: Sentence) -> Vectors:
        meant, shape = self.known.masked(sentence)
        return self._ranker.scores(shape, meanings_of([meant], self._encoder)[0])

    def _filled(self, call: str, usage: Usage, sentence: Sentence, scores: Vectors) -> Filled:
        paired = zip(self._facts.variants, map(float, scores[len(self._facts.intents) :]), strict=True)
        variants = {fixed: score for (each, fixed), score in paired if each == call} or {"": 0.0}
        fillings = [self.filler.fill(call, usage, sentence, fixed) for fixed in variants]
        chances = _chances(
            [score - MISFIT_COST * len(each.leftover) for each, score in zip(fillings, variants.values(), strict=True)]
        )
        best = fillings[chances.index(max(chances))]
        alike = (
            chance for each, chance in zip(fillings, chances, strict=True) if each.order.command == best.order.command
        )
        return best._replace(trust=best.trust * sum(alike))

    def _with_sample_text(self, order: Order, sentence: Sentence, label: int) -> float:
        """Free text can be about anything, so it hides what is asked. This is the score with a sample in its place."""
        slot = self.known.takes_text(order.call)
        if slot not in order.values or slot not in self.known.wordings.texts:
            return 0.0
        usual = tidy(sentence.text.replace(order.values[slot], self.known.wordings.texts[slot][0]))
        return float(self._scores(usual)[label]) - 2 * MISFIT_COST

    def _other_timer(self, order: Order, sentence: Sentence) -> list[int]:
        """While there is a side timer, only its own calls can account for "the timer", or for "it" in "shorten it"."""
        of_side_timers = TIMER in self.known.of[order.call] or order.call == "cancel_timers"
        if of_side_timers or sentence.names_game_clock or not self.situation.side_timer:
            return []
        names = TIMER_WORDS | ({"it"} if LENGTH in order.values else set())
        return [at for at, word in enumerate(sentence.words) if word in names]

    def _misfits(self, order: Order) -> float:
        """How much the game speaks against an order. It is below 0 for one that the game is waiting for."""
        if not (command := order.command) and not order.lacking:
            return 2.5
        ranks = (
            each.rank
            for each in self.situation.offers
            if (each.covers(command) if command else each.call == order.call)
        )
        rank = next(ranks, Rank.USUAL if order.call in ROLLS else Rank.UNTIMELY)
        return _MISFITS[rank] + len(order.lacking) + bool(command and self.situation.refuses(command))


def _chances(scores: list[float]) -> list[float]:
    odds = [math.exp(score / SCORE_SPREAD) for score in scores]
    return [each / sum(odds) for each in odds]
