"""Decides which candidates are calls: a phrase counts when its log odds, with the game's prior, reach the threshold."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.hearing.shouts import whisper_verifier
from companion.hearing.shouts.classifier import Features, classify
from companion.hearing.shouts.context import hindsight_features, level_features
from companion.hearing.shouts.spotter import Candidate, Spotter, Wanted
from companion.hearing.shouts.vosk_verifier import EVEN_FIT, Span, VoskOpinion, VoskVerifier
from companion.hearing.signal.buffer import FPS, AudioBuffer
from companion.hearing.signal.vocabulary import Words
from companion.hearing.whisper.background import WhisperThread

# Log odds.
THRESHOLD = -0.35
"""At sensitivity 5."""
SENSITIVITY_STEP = 0.8
VERIFY_AT_ONCE, VERIFY, WAIT = -1.0, -2.8, -4.2
"""That a candidate is any phrase, by the spotter alone. Lower misses fewer calls, and costs more processor time."""
_SURE = 0.8  # this far over the threshold, it does not wait for hindsight
_NEAR_MISS = 1.5  # this far under it, a repeat will count
_HOPELESS = 3.0  # this far under it, no further opinion is asked
_LEAST_UNAIDED_PRIOR = THRESHOLD - 0.3  # in clear sound. Any lower, and the spotter alone would miss a "Pass!".
_AS_LIKELY = 1.2  # how far under its own choice Whisper may put a phrase, and still be said to choose it

_CLEAR_DB = 30  # over the sound just before it. In less, a near word often fits as well as the call that was made.

# Frames.
_REPEAT_WITHIN = 4 * FPS
_SAME_SOUND = 20
_SLACK = 8  # a call may seem to begin this long before the last one ended
_WAIT_FOR_MORE, _LONGEST_WAIT = 44, 140  # "Red" may be the start of "Red, Front!"


class Detection(NamedTuple):
    words: Words
    start: int
    end: int
    margin: float
    """Its log odds over the threshold. Under zero, it is a near miss."""
    spans: Sequence[Span] = ()
    """Each time that Vosk heard it."""

    @property
    def last_sound(self) -> int:
        """Vosk may hear a soft last sound that the spotter does not."""
        return max([self.end, *(end for _, end in self.spans)])


@dataclass(eq=False)
class _Review:
    """A candidate, and what is known of it so far."""

    candidate: Candidate
    wanted: Mapping[Words, Wanted]
    features: dict[Words, Features]
    promise: float = 0.0
    is_verified: bool = False
    by_vosk: dict[Words, VoskOpinion] = field(default_factory=dict)

    def outranks(self, other: "_Review") -> bool:
        """Whether it is a better view of the same sound, so that the other is not worth a second opinion."""
        mine, theirs = self.candidate, other.candidate
        is_alike = abs(mine.start - theirs.start) <= _SAME_SOUND and abs(mine.end - theirs.end) <= _SAME_SOUND
        return is_alike and self.promise >= other.promise and mine.phrases.keys() >= theirs.phrases.keys()

    def is_clear(self, words: Words) -> bool:
        return self.features[words].levels.over_just_before >= _CLEAR_DB

    def is_ambiguous(self, words: Words) -> bool:
        """In clear sound a rhyme fits as well by Vosk, and Whisper does not settle it, as for "Sheet!"."""
        *_, whisper, vosk = self.features[words]
        if not (vosk and vosk.is_read and self.is_clear(words)) or self.wanted[words].may_go_on:
            return False
        if words[1:]:  # the boost falls on the first word, which the rhymes share
            return vosk.over_rhyme < 0
        is_settled = whisper is not None and whisper.whole > whisper.choice - _AS_LIKELY
        reads_either = vosk.lead >= min(vosk.over_rhyme, 0)  # if it reads a third word, it cannot judge between them
        return vosk.over_rhyme < EVEN_FIT and reads_either and not is_settled

    def add(self, words: Words, **group: object) -> None:
        if words in self.features:
            self.features[words] = self.features[words]._replace(**group)  # type: ignore[arg-type]


class Detector:
    def __init__(self, audio: AudioBuffer, spotter: Spotter, whisper: WhisperThread | None) -> None:
        self._audio, self._spotter, self._whisper = audio, spotter, whisper
        self._vosk: VoskVerifier | None = None
        self._threshold = THRESHOLD
        self._waiting: list[_Review] = []
        self._unfinished: Detection | None = None
        self._near_misses: dict[Words, Detection] = {}
        self.claimed = 0
        """The sound up to this frame is accounted for."""

    def start_over(self, vosk: VoskVerifier | None) -> None:
        """The phrases have changed."""
        self._vosk, self._waiting, self._unfinished = vosk, [], None

    def claim(self, until: int) -> None:
        self.claimed = max(self.claimed, until)
        self._waiting = [review for review in self._waiting if self._is_free(review.candidate.start)]
        if self._unfinished and not self._is_free(self._unfinished.start):
            self._unfinished = None

    def step(self, wanted: Mapping[Words, Wanted], sensitivity: int) -> Iterator[Detection]:
        """Catch up with the sound, and give the calls and near misses, in the order that they were said."""
        self._threshold = THRESHOLD - SENSITIVITY_STEP * (sensitivity - 5)
        for candidate in self._spotter.propose(wanted, self._unfinished.start if self._unfinished else self.claimed):
            if self._is_free(candidate.start):
                yield from self._first_look(candidate, wanted)
        while self._waiting and self._spotter.ended_in_hindsight(self._waiting[0].candidate) is not None:
            yield from self._last_look(self._waiting.pop(0))
        if (held := self._unfinished) and self._nothing_follows(held):
            self.claim(held.last_sound)
            yield held

    def _first_look(self, candidate: Candidate, wanted: Mapping[Words, Wanted]) -> Iterator[Detection]:
        levels = level_features(self._audio, candidate, self.claimed)
        review = _Review(candidate, wanted, {words: Features(own, levels) for words, own in candidate.phrases.items()})
        review.promise = self._promise(review)
        if review.promise < WAIT or any(other.outranks(review) for other in self._waiting):
            return
        self._waiting = [other for other in self._waiting if other.is_verified or not review.outranks(other)]
        best = self._verify(review) if review.promise >= VERIFY_AT_ONCE else None
        if best and best.margin - max(wanted[best.words].prior, 0) >= _SURE:  # that a call is due is no reason to hurry
            while self._waiting and self._waiting[0].candidate.end <= best.start + _SLACK:
                yield from self._last_look(self._waiting.pop(0))
            yield from self._accept(best, wanted[best.words])
        elif review.features:
            self._waiting.append(review)

    def _last_look(self, review: _Review) -> Iterator[Detection]:
        if (ended := self._spotter.ended_in_hindsight(review.candidate)) is not None:
            hindsight = hindsight_features(self._audio, review.candidate, ended)
            for words in review.features:
                review.add(words, hindsight=hindsight)
        if review.is_verified:
            best = self._best(review)
        else:
            best = self._verify(review) if self._promise(review) >= VERIFY else None
        if best and best.margin >= 0:
            yield from self._accept(best, review.wanted[best.words])
        elif best and best.margin >= -_NEAR_MISS and not self._overlaps_a_near_miss(best):
            self._near_misses[best.words] = best
            yield best

    def _promise(self, review: _Review) -> float:
        """The log odds that it is any of the phrases. One that is due raises them."""
        likeliest = max(review.features.values(), key=lambda features: features.spotter.margin)
        return classify([likeliest])[0].any_phrase + max(0, *(review.wanted[words].prior for words in review.features))

    def _verify(self, review: _Review) -> Detection | None:
        """Ask for second opinions, the cheaper first. None says that the candidate is hopeless."""
        review.is_verified = True
        if self._whisper and (model := self._whisper.model()):
            by_whisper = whisper_verifier.verify(model, self._audio, review.candidate, review.wanted, self.claimed)
            for words, features in by_whisper.items():
                review.add(words, whisper=features)
            if self._best(review) is None:
                return None
        if self._vosk:
            review.by_vosk = self._vosk.verify(self._audio, review.candidate, self.claimed)
            for words, opinion in review.by_vosk.items():
                review.add(words, vosk=opinion.features)
        return self._best(review)

    def _best(self, review: _Review) -> Detection | None:
        start, end = review.candidate.start, review.candidate.end
        margins = {
            words: self._margin(words, odds.this_phrase, review)
            for words, odds in zip(review.features, classify([*review.features.values()]), strict=True)
        }
        words = max(margins, key=margins.__getitem__)
        if margins[words] < -_HOPELESS:
            review.features = {}
            return None
        return Detection(
            words, start, end, margins[words], review.by_vosk[words].spans if words in review.by_vosk else ()
        )

    def _margin(self, words: Words, odds: float, review: _Review) -> float:
        """After a near miss the same phrase is expected again, so two near misses are one call."""
        prior, missed = review.wanted[words].prior, self._near_misses.get(words)
        if not (self._vosk or self._whisper) and review.is_clear(words):
            prior = max(prior, _LEAST_UNAIDED_PRIOR)
        margin = odds + prior - self._threshold
        if review.is_ambiguous(words):  # a repeat costs less than a wrong star
            margin = min(margin, -_NEAR_MISS / 2)
        is_repeat = missed is not None and 0 <= review.candidate.start - missed.end < _REPEAT_WITHIN
        return margin + _NEAR_MISS * is_repeat

    def _overlaps_a_near_miss(self, detection: Detection) -> bool:
        return any(detection.start < missed.end for missed in self._near_misses.values())

    def _accept(self, detection: Detection, wanted: Wanted) -> Iterator[Detection]:
        if not self._is_free(detection.start):  # an earlier candidate for the same word has just counted
            return
        self._near_misses.clear()
        held, self._unfinished = self._unfinished, None
        if held and held.last_sound <= detection.start + 2 * _SLACK:
            self.claim(held.last_sound)
            yield held
        if wanted.may_go_on:
            self._unfinished = detection
            self._waiting = [review for review in self._waiting if review.candidate.end > detection.end + _SLACK]
        else:
            self.claim(detection.last_sound)
            yield detection

    def _nothing_follows(self, held: Detection) -> bool:
        audio, waited = self._audio, self._audio.now - held.last_sound
        quiet = max(4 * audio.floor, audio.peak(held.start, held.end) / 20)
        is_quiet = audio.peak(held.last_sound + 10, audio.now) < quiet
        return waited >= _LONGEST_WAIT or (waited >= _WAIT_FOR_MORE and is_quiet)

    def _is_free(self, start: int) -> bool:
        return start >= self.claimed - _SLACK
