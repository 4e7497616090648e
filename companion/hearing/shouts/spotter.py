"""The first stage. It listens all the time, and proposes the stretches of sound in which a call may have been made."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from companion.grammar.phonemes import PHONEMES, phonemes_of
from companion.hearing.shouts import ctc
from companion.hearing.shouts.embedding import STEP, Embedding
from companion.hearing.shouts.network import StreamingNetwork
from companion.hearing.signal.buffer import KEPT, AudioBuffer, Floats
from companion.hearing.signal.vocabulary import Words

# In steps.
LOOKAHEAD = 4
"""The network hears this far past the step that it describes. More is surer, and slower."""
HINDSIGHT = 8
"""It says again whether something ended after this much more."""
_BATCH = 2  # more costs delay, and fewer costs processor time
_HISTORY = 100
_SHORTEST, _LONGEST = 8, 50
_LAST_PHONEME = 3  # how long that of a phrase is taken to last
_SYLLABLE = 5
_LONG_PHRASE = 6  # phonemes. So many can sound like a piece of a sentence, so they are searched for by their sound too.
# Log odds. Lower misses fewer calls, and costs more processor time.
_ENDED_FLOOR, _SEARCH_FLOOR = -3.5, -5.0
_EACH_PHONEME = 2.0  # what a search is allowed for each, so that long and short phrases compare
_IN_A_SENTENCE = -3.2  # a short word that is less likely than this to stand alone is only the story's
_ALONE_FLOOR = -1.5  # a candidate reaches back for as long as the sound is likelier than this to stand alone
_SHORTFALL = np.interp(np.arange(_LONGEST), (0, 20), (3.5, 0))  # and more readily while it is too short for a word
_BREAK = 2.0  # the evidence against reaching back that parts two words
_ALONE, _ENDED, _ENDED_EARLIER, _SPEECH = range(len(PHONEMES), len(PHONEMES) + 4)


class Wanted(NamedTuple):
    """What is known beforehand of a phrase that counts just now."""

    prior: float = 0.0
    """The game's log odds."""
    whispered: bool = False
    may_go_on: bool = False
    """It is also how a longer shout begins, as "Red" begins "Red, Front!"."""
    is_name: bool = False
    """A sentence may follow it with no pause."""
    unexplained: bool = False


class SpotterFeatures(NamedTuple):
    """Chances and odds are natural logs, and lengths are in steps."""

    likelihood: float
    """That the candidate is this phrase."""
    likelihood_each: float
    """The same, for each of its phonemes."""
    margin: float
    """Over the likeliest other phrase."""
    clarity: float
    """How sure the network is of its own likeliest phonemes."""
    surplus: float
    """How many more phonemes the network hears than the phrase has."""
    phonemes: int
    length: int
    alone: float
    """That the candidate is said alone, and is no part of a sentence."""
    ended: float
    searched: bool
    """It was found by its phonemes, and not by its ending."""
    is_name: bool
    whispered: bool
    unexplained: bool


@dataclass(frozen=True, eq=False)
class Candidate:
    """A stretch of sound, between two frames, with each phrase that it might be."""

    start: int
    end: int
    phrases: dict[Words, SpotterFeatures]


class Spotter:
    def __init__(self, audio: AudioBuffer) -> None:
        self._audio = audio
        self._embedding, self._network = Embedding(), StreamingNetwork("spotter")
        self._taken = audio.now
        self._outputs: deque[Floats] = deque(maxlen=_HISTORY)
        self._wanted: Mapping[Words, Wanted] = {}
        self._searched: list[Words] = []
        self._search = ctc.Search([])
        self._speech: deque[float] = deque(maxlen=KEPT // STEP)

    def propose(self, wanted: Mapping[Words, Wanted], free_from: int) -> Iterator[Candidate]:
        """Catch up with the sound. No candidate begins before the frame `free_from`."""
        if wanted is not self._wanted:
            long = [words for words, how in wanted.items() if _is_searched(words, how)]
            if long != self._searched:
                self._searched, self._search = long, ctc.Search([phonemes_of(words) for words in long])
                for ago, output in zip(range(len(self._outputs) - 1, -1, -1), self._outputs, strict=True):
                    self._search.advance(output[: len(PHONEMES)], self._step - ago)  # a phrase may be under way
            self._wanted = wanted
        while self._audio.now - self._taken >= _BATCH * STEP:
            samples = self._audio.samples(self._taken, self._taken + _BATCH * STEP)
            for output in self._network.run(self._embedding.run(samples)):
                self._taken += STEP
                self._outputs.append(output)
                self._speech.append(output[_SPEECH])
                self._search.advance(output[: len(PHONEMES)], self._step)
                longest = min(self._step - 1 - free_from // STEP, len(self._outputs) - 2, _LONGEST)
                if longest >= _SHORTEST:
                    yield from self._candidates(wanted, longest)

    def speech_between(self, start: int, end: int) -> float:
        """The log odds that somebody spoke between two frames, by the surest fifth of a second."""
        first = max(len(self._speech) - 1 - (self._step - start // STEP), 0)
        steps = np.array(self._speech)[first : first + max((end - start) // STEP, _SYLLABLE)]
        return float(np.convolve(steps, np.ones(_SYLLABLE), "valid").max()) / _SYLLABLE

    def ended_in_hindsight(self, candidate: Candidate) -> float | None:
        """The log odds that something said alone ended with it. None until the network can tell."""
        ago = self._step - candidate.end // STEP - HINDSIGHT
        return max(float(self._outputs[-1 - at][_ENDED_EARLIER]) for at in (ago, ago + 1)) if ago >= 0 else None

    @property
    def _step(self) -> int:
        """The latest that the network has described."""
        return self._taken // STEP - 1 - LOOKAHEAD

    def _candidates(self, wanted: Mapping[Words, Wanted], longest: int) -> Iterator[Candidate]:
        """Those that end in the step before the latest."""
        *before, ended, after = (self._outputs[at][_ENDED] for at in range(-4, 0))
        if ended > max(*before, after, _ENDED_FLOOR):
            last_word, whole = self._lengths(longest)
            for length in dict.fromkeys((whole, last_word)):
                fitting = {words: how for words, how in wanted.items() if length == (whole if words[1:] else last_word)}
                if fitting and (candidate := self._describe(length, fitting)).phrases:
                    yield candidate
        for at, score, began in self._search.peaks(_LAST_PHONEME):
            words = self._searched[at]
            merit = score + _EACH_PHONEME * len(phonemes_of(words))
            if merit > _SEARCH_FLOOR and _SHORTEST <= self._step - began <= longest + 2:
                candidate = self._describe(min(self._step - began, longest), {words: wanted[words]}, searched=True)
                if wanted[words].is_name or merit + candidate.phrases[words].alone > _SEARCH_FLOOR:
                    yield candidate

    def _lengths(self, longest: int) -> tuple[int, int]:
        """Of what has just ended: since the last break in it, and in all. They differ for "Red, Front!"."""
        alone = np.array([self._outputs[-2 - ago][_ALONE] for ago in range(longest)])
        total = np.cumsum(alone - _ALONE_FLOOR + _SHORTFALL[:longest])[_SHORTEST - 1 :]
        breaks = np.flatnonzero(total < np.maximum.accumulate(total) - _BREAK)
        last_word = total[: breaks[0]] if len(breaks) else total
        return _SHORTEST + int(last_word.argmax()), _SHORTEST + int(total.argmax())

    def _describe(self, length: int, wanted: Mapping[Words, Wanted], *, searched: bool = False) -> Candidate:
        inside = np.array(self._outputs)[-2 - length :]
        chances, alone = inside[:, : len(PHONEMES)], float(inside[length // 3 : -1, _ALONE].mean())
        spelled = [phonemes_of(words) for words in wanted]
        scores = np.maximum(ctc.likelihoods(spelled, chances), -60).tolist()
        first, second, *_ = sorted([*scores, -30], reverse=True)
        heard = float(np.maximum(np.diff(np.exp(chances[:, 1:]), axis=0, prepend=0), 0).sum())
        common = {
            "clarity": float(chances.max(1).sum()),
            "length": length,
            "searched": searched,
            "alone": alone,
            "ended": float(inside[-2, _ENDED]),
        }
        phrases = {
            words: SpotterFeatures(
                likelihood=score,
                likelihood_each=score / len(phonemes),
                margin=score - (second if score == first else first),
                surplus=heard - len(phonemes),
                phonemes=len(phonemes),
                is_name=how.is_name,
                whispered=how.whispered,
                unexplained=how.unexplained,
                **common,  # type: ignore[arg-type]
            )
            for (words, how), phonemes, score in zip(wanted.items(), spelled, scores, strict=True)
            if _is_searched(words, how) or alone >= _IN_A_SENTENCE
        }
        return Candidate((self._step - 1 - length) * STEP, (self._step - 1) * STEP + STEP // 2, phrases)


def _is_searched(words: Words, how: Wanted) -> bool:
    return how.is_name or len(phonemes_of(words)) >= _LONG_PHRASE
