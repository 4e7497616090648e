"""Vosk's opinions of a lull. It and the spotter make different mistakes."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from companion.hearing.shouts.sounds import homophones
from companion.hearing.signal.buffer import HOP, AudioBuffer, Floats, decibels
from companion.hearing.signal.decoder import Decoder, Hypothesis, Model, Word
from companion.hearing.signal.denoise import denoise
from companion.hearing.signal.vocabulary import Words, everyday, near_phrases

OUT_OF_SIGHT = 7.0
"""Readings that score this far under the best are not reported."""
_EAGERNESS = 100  # how many times likelier than any other word the eager decoder takes a phrase to be
_FAVOUR = math.log(_EAGERNESS) + 0.3  # a word this far behind a favoured phrase fits the sound as well
# Frames.
_BEFORE, _AFTER, _LEAST = 20, 18, 90  # what is decoded around the stretch, so that no word is cut in two
_ROOM = 220  # the noise is measured over at least this much
_OFF = 30  # how far from the lull a phrase may end
_ONE_BREATH = 35

Span = tuple[int, int]


class Opinions(NamedTuple):
    """Scores are log likelihoods, lengths are in frames, and levels are in decibels."""

    lead: float
    """Its score over the best hypothesis without it."""
    over_near: float
    """Its score over the best hypothesis with a near word in its place, such as "coal" for "goal"."""
    over_nothing: float
    """And over the best with no word there at all."""
    rank: int
    fit: float
    """Its own score for each frame. Clear speech scores high, and noise low."""
    words_read: int
    repeats: int
    read_length: int
    gap_before: int
    """To the word before it."""
    gap_after: int
    starts_late: int
    """Against the spotter's stretch."""
    ends_early: int
    read_over_before: float
    read_over_after: float


UNREAD = Opinions(-OUT_OF_SIGHT, -OUT_OF_SIGHT, -OUT_OF_SIGHT, 10, *[0] * 10)


class Testimony(NamedTuple):
    spans: list[Span]
    opinions: Opinions
    is_near: bool = False
    """A near word with the same vowel fits the sound as well. A room or a shout blurs a vowel too often to go by."""


class Witness:
    """Two decoders that know the everyday words. The eager one also favours the phrases, and the filler lacks them."""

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
        favoured = [" ".join(words) for words in known] * _EAGERNESS
        self._eager = Decoder(model, others + begun_alike + favoured, hypotheses=12)
        self.filler = Decoder(model, others, hypotheses=6)
        """A command must fit the sound better than this can."""

    def knows(self, words: Words) -> bool:
        return words in self._near

    def lead_of(self, words: Words, samples: Floats) -> float:
        """How much better the sound fits with the phrase than the filler can make it."""
        holding = (hypothesis.score for hypothesis in self._eager.read(samples) if {*words} <= {*hypothesis.texts})
        return next(holding, -math.inf) - self.filler.read(samples)[0].score

    def hear(
        self, audio: AudioBuffer, stretch: Span, wanted: Collection[Words], free_from: int
    ) -> dict[Words, Testimony]:
        """The wanted phrases that it reads at the end of the stretch, the likeliest first."""
        start, end = stretch
        first, last = max(min(start - _BEFORE, end - _LEAST), min(free_from, start)), min(end + _AFTER, audio.now)
        samples = denoise(audio.samples(min(first, last - _ROOM), last))[(first - last) * HOP :]
        eager = _from(first, self._eager.read(samples))
        found = dict.fromkeys(words for each in eager for words in wanted if _place(each, words, end) is not None)
        return {words: _weigh(audio, words, self._near[words], eager, stretch, last - first) for words in found}


def _weigh(
    audio: AudioBuffer, words: Words, near: Collection[Words], hypotheses: list[Hypothesis], stretch: Span, decoded: int
) -> Testimony:
    start, end = stretch
    holding = {hypothesis: at for hypothesis in hypotheses if (at := _place(hypothesis, words, end)) is not None}
    hypothesis, at = next(iter(holding.items()))
    before, spans, after = _run(hypothesis, at, len(words))
    began, ended = spans[0][0], spans[-1][1]
    sight = hypotheses[0].score - OUT_OF_SIGHT  # a rival that is not listed lies between the last hypothesis and this
    unlisted = (hypotheses[-1].score + sight) / 2 if len(hypotheses) > 1 else sight
    peak, rivals = audio.peak(began, ended), [other for other in hypotheses if other not in holding]

    def over(others: Iterable[Hypothesis], otherwise: float) -> float:
        return hypothesis.score - next((other.score for other in others), otherwise)

    def reading_any(phrases: Collection[Words]) -> Iterable[Hypothesis]:
        return (each for each in rivals if any(_place(each, phrase, end) is not None for phrase in phrases))

    opinions = Opinions(
        lead=over(rivals, unlisted),
        over_near=over(reading_any(near), sight),
        over_nothing=over((each for each in rivals if not any(began < w.end < end + _OFF for w in each.words)), sight),
        rank=hypotheses.index(hypothesis),
        fit=hypothesis.score / decoded,
        words_read=len(hypothesis.words),
        repeats=len(spans),
        read_length=(ended - began) // len(spans),
        gap_before=min(began - before.end, _ONE_BREATH) if before else _ONE_BREATH,
        gap_after=min(after.start - ended, _ONE_BREATH) if after else _ONE_BREATH,
        starts_late=began - start,
        ends_early=end - ended,
        read_over_before=min(decibels(peak / audio.peak(began - 35, began - 3)), 30),
        read_over_after=min(decibels(peak / audio.peak(ended + 3, ended + 20)), 30),
    )
    same_vowel = [other for other in near if (other[0][0], other[-1][-1]) != (words[0][0], words[-1][-1])]
    return Testimony(spans, opinions, over(reading_any(same_vowel), sight) < _FAVOUR)


def _from(first: int, hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    """With times on the audio."""
    return [
        hypothesis._replace(
            words=tuple(Word(text, first + start, first + end) for text, start, end in hypothesis.words)
        )
        for hypothesis in hypotheses
    ]


def _place(hypothesis: Hypothesis, words: Words, end: int) -> int | None:
    """Where in a hypothesis the phrase begins, if it ends near the frame `end`."""
    texts, size = tuple(hypothesis.texts), len(words)
    places = (at for at in reversed(range(len(texts))) if texts[at : at + size] == words)
    return next((at for at in places if abs(hypothesis.words[at + size - 1].end - end) < _OFF), None)


def _run(hypothesis: Hypothesis, at: int, size: int) -> tuple[Word | None, list[Span], Word | None]:
    """The phrase at `at` and its repeats in the same breath, between the words on each side."""
    words, texts, first = hypothesis.words, hypothesis.texts, at
    while first >= size and texts[first - size : first] == texts[at : at + size]:
        first -= size
    if first < at and first and words[first].start - words[first - 1].end < _ONE_BREATH / 2:
        first += size  # the first was the story's last word
    spans = [(words[place].start, words[place + size - 1].end) for place in range(first, at + 1, size)]
    return words[first - 1] if first else None, spans, next(iter(words[at + size :]), None)
