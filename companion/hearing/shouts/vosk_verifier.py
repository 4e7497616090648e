"""Vosk's second opinion of a candidate: which phrases it reads there, and how far ahead of other words."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from companion.grammar.everyday import everyday
from companion.grammar.phonemes import homophones
from companion.hearing.shouts.spotter import Candidate
from companion.hearing.signal.buffer import HOP, AudioBuffer, Floats
from companion.hearing.signal.decoder import Decoder, Hypothesis, Model, Word
from companion.hearing.signal.denoise import denoise
from companion.hearing.signal.vocabulary import Words, near_phrases

_BEAM = 7.0  # Vosk reports no hypothesis that scores this far under its best
_BOOST = 100  # how many times likelier than any other word a phrase is taken to be
EVEN_FIT = math.log(_BOOST) + 0.3
"""A word that is this far behind a phrase fits the sound as well, since the phrase was boosted."""
# Frames.
_BEFORE, _AFTER, _LEAST = 20, 18, 90  # what is decoded around the candidate, so that no word is cut in two
_NOISE_SAMPLE = 220
_END_TOLERANCE = 30
_ONE_BREATH = 35
_NO_GAP, _WORDS_BEFORE = 5, 50

Span = tuple[int, int]


class VoskFeatures(NamedTuple):
    """Scores are log likelihoods, and lengths are in frames."""

    is_read: bool = False
    lead: float = -_BEAM
    """Its score over the best hypothesis without it."""
    over_rhyme: float = -_BEAM
    """Its score over the best hypothesis with a rhyme in its place, such as "coal" for "goal"."""
    fit: float = 0
    """Its own score for each frame. Clear speech scores high, and noise low."""
    words_read: int = 0
    gap_before: int = 0
    """To the word before it."""
    gap_after: int = 0
    starts_late: int = 0
    """Against the candidate."""
    ends_early: int = 0


class VoskOpinion(NamedTuple):
    features: VoskFeatures
    spans: Sequence[Span] = ()
    """Each time that the phrase was said: "Point! Point!" may come in one breath."""


class VoskVerifier:
    def __init__(self, model: Model, phrases: Sequence[Words]) -> None:
        known = [words for words in phrases if all(map(model.knows, words))]
        self._near = {words: near_phrases(words, model.knows) - {*known} for words in known}
        near = {other for others in self._near.values() for other in others}
        openers = {words[0] for words in known}
        endings = sorted({words[-1] for words in known} - openers)  # the "front" of "Yes, Front!" is no "point"
        common = [(word,) for word in (*everyday(), *endings) if model.knows(word)]
        rivals = dict.fromkeys([*common, *sorted(near)])
        firsts = [words[0] for words in rivals]
        taken = openers.union(*(homophones(word, firsts) for word in openers))
        others = [" ".join(words) for words in rivals if words[0] not in taken]
        begun_alike = [" ".join(words) for words in sorted(near) if words[0] in openers and len(words) > 1]
        boosted = [" ".join(words) for words in known] * _BOOST
        self._decoder = Decoder(model, others + begun_alike + boosted, hypotheses=12)
        self.filler = Decoder(model, others, hypotheses=6)
        """It knows the everyday words and none of the phrases. A command must fit the sound better than it can."""

    def lead_of(self, words: Words, samples: Floats) -> float:
        """How much better the sound fits with the phrase than the filler can make it."""
        holding = (hypothesis.score for hypothesis in self._decoder.read(samples) if {*words} <= {*hypothesis.texts})
        return next(holding, -math.inf) - self.filler.read(samples)[0].score

    def verify(self, audio: AudioBuffer, candidate: Candidate, free_from: int) -> dict[Words, VoskOpinion]:
        """It has no opinion of a phrase with a word that the model lacks."""
        start, end = candidate.start, candidate.end
        first, last = max(min(start - _BEFORE, end - _LEAST), min(free_from, start)), end + _AFTER
        samples = denoise(audio.samples(min(first, last - _NOISE_SAMPLE), last))[(first - last) * HOP :]
        hypotheses = [_shifted(hypothesis, first) for hypothesis in self._decoder.read(samples)]
        known = (words for words in candidate.phrases if words in self._near)
        return {words: _opinion(words, self._near[words], hypotheses, candidate, last - first) for words in known}


def _opinion(
    words: Words, near: Collection[Words], hypotheses: list[Hypothesis], candidate: Candidate, frames: int
) -> VoskOpinion:
    holding = {
        hypothesis: at for hypothesis in hypotheses if (at := _place(hypothesis, words, candidate.end)) is not None
    }
    if not holding:
        return VoskOpinion(VoskFeatures())
    hypothesis, at = next(iter(holding.items()))
    before, spans, after = _repeats(hypothesis, at, len(words))
    began, ended = spans[0][0], spans[-1][1]
    if before and began - before.end < _NO_GAP and began - candidate.start > _WORDS_BEFORE:
        return VoskOpinion(VoskFeatures())  # the candidate is a short sentence that ends in it: "At that point"
    unreported = hypotheses[0].score - _BEAM
    rivals = [other for other in hypotheses if other not in holding]
    rhymes = [other for other in near if (other[0][0], other[-1][-1]) != (words[0][0], words[-1][-1])]
    rhyming = (each for each in rivals if any(_place(each, other, candidate.end) is not None for other in rhymes))

    def lead_over(others: Iterable[Hypothesis], otherwise: float) -> float:
        return hypothesis.score - next((other.score for other in others), otherwise)

    features = VoskFeatures(
        is_read=True,
        lead=lead_over(rivals, (hypotheses[-1].score + unreported) / 2 if len(hypotheses) > 1 else unreported),
        over_rhyme=lead_over(rhyming, unreported),
        fit=hypothesis.score / frames,
        words_read=len(hypothesis.words),
        gap_before=min(began - before.end, _ONE_BREATH) if before else _ONE_BREATH,
        gap_after=min(after.start - ended, _ONE_BREATH) if after else _ONE_BREATH,
        starts_late=began - candidate.start,
        ends_early=candidate.end - ended,
    )
    return VoskOpinion(features, spans)


def _shifted(hypothesis: Hypothesis, frames: int) -> Hypothesis:
    return hypothesis._replace(
        words=tuple(Word(text, frames + start, frames + end) for text, start, end in hypothesis.words)
    )


def _place(hypothesis: Hypothesis, words: Words, end: int) -> int | None:
    """Where in a hypothesis the phrase begins, if it ends near the frame `end`."""
    texts, size = tuple(hypothesis.texts), len(words)
    places = (at for at in reversed(range(len(texts))) if texts[at : at + size] == words)
    return next((at for at in places if abs(hypothesis.words[at + size - 1].end - end) < _END_TOLERANCE), None)


def _repeats(hypothesis: Hypothesis, at: int, size: int) -> tuple[Word | None, list[Span], Word | None]:
    """The phrase at `at` and its repeats in the same breath, between the words on each side."""
    words, texts, first = hypothesis.words, hypothesis.texts, at
    while first >= size and texts[first - size : first] == texts[at : at + size]:
        first -= size
    if first < at and first and words[first].start - words[first - 1].end < _ONE_BREATH / 2:
        first += size  # the first was the story's last word
    spans = [(words[place].start, words[place + size - 1].end) for place in range(first, at + 1, size)]
    return words[first - 1] if first else None, spans, next(iter(words[at + size :]), None)
