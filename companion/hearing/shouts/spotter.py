"""Listens all the time, and finds the lulls at which a phrase may just have been said."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest

import numpy as np

from companion.hearing.shouts.embedding import BEAT, Embedding
from companion.hearing.shouts.lulls import SHORTEST, Lull, Trace, Wanted
from companion.hearing.shouts.net import HINDSIGHT, LAG, Impression, Net
from companion.hearing.shouts.search import NEVER, Search
from companion.hearing.shouts.sounds import sounds_of
from companion.hearing.signal.buffer import AudioBuffer, Floats
from companion.hearing.signal.vocabulary import Words

# Beats.
STRIDE = 3
"""It takes this many at a time. More costs delay, and fewer costs processor time."""
_KEPT = 100
_SOONEST = 7  # what ends sooner after a call is the rest of that call
_TRAIL = 10  # a phrase's last sound may begin this long before the word dies away
_RING = 3  # how long the last sound of an opening is taken to last
# Natural logs. Lower floors miss fewer shouts, and cost more processor time.
_EACH_SOUND = 1.5  # what a phrase is allowed for each of its sounds, so that long and short ones compare
_ALONE_FLOOR, _OPENING_FLOOR = -6.5, -7.0
RUNNERS = 2
"""How many phrases it proposes at a lull."""


class Spotter:
    def __init__(self, audio: AudioBuffer, weights: dict[str, Floats], phrases: Sequence[Words]) -> None:
        self._audio, self._embedding, self._net = audio, Embedding(), Net(weights)
        self._taken = audio.now
        self._heard: deque[Impression] = deque(maxlen=_KEPT)
        self.listen_for(phrases)

    def listen_for(self, phrases: Sequence[Words]) -> None:
        self._places = {words: place for place, words in enumerate(phrases)}
        sounds = [sounds_of(words) for words in phrases]
        self._allowance = _EACH_SOUND * np.array([len(each) for each in sounds])
        self._search = Search(sounds)
        self._scores = deque([np.full(len(phrases), NEVER)] * _TRAIL, _TRAIL)
        self._beginnings = deque([np.zeros(len(phrases), int)] * _TRAIL, _TRAIL)

    def step(self, wanted: Mapping[Words, Wanted], free_from: int) -> Iterator[Lull]:
        """Catch up with the audio. Nothing is proposed that began before the frame `free_from`."""
        while self._audio.now - self._taken >= STRIDE * BEAT:
            samples = self._audio.samples(self._taken, self._taken + STRIDE * BEAT)
            for row in zip(*self._net.step(self._embedding.step(samples)), strict=True):
                self._taken += BEAT
                self._heard.append(Impression(*row))
                scores, began = self._search.step(row[0], self._beat)
                self._scores.append(scores)
                self._beginnings.append(began)
                if len(self._heard) > SHORTEST + 2 and self._beat - free_from // BEAT > _SOONEST:
                    yield from self._lulls(wanted, free_from // BEAT)

    def stood(self, end: int) -> float | None:
        """With hindsight, the log odds that something said alone ended at this frame. None until it can tell."""
        ago = self._beat - end // BEAT - HINDSIGHT
        return max(float(self._heard[-1 - at].stood) for at in range(ago, ago + 2)) if ago >= 0 else None

    @property
    def _beat(self) -> int:
        """The latest that the net has spoken of."""
        return self._taken // BEAT - 1 - LAG

    def _lulls(self, wanted: Mapping[Words, Wanted], free_from: int) -> Iterator[Lull]:
        """Where something said alone seems to end, and where an opening's score peaked `_RING` beats ago."""
        scores = np.array(self._scores)
        peaks, merits = scores.argmax(0).tolist(), (scores.max(0) + self._allowance).tolist()
        merit_of = dict(zip(self._places, merits, strict=True))
        likeliest = [
            words
            for words, how in wanted.items()
            if how.opens and peaks[self._places[words]] == _TRAIL - 1 - _RING and merit_of[words] > _OPENING_FLOOR
        ]
        *before, peak, after = (self._heard[at].ended for at in range(-4, 0))
        if peak > max(*before, after):
            lone = nlargest(RUNNERS, (words for words, how in wanted.items() if not how.opens), merit_of.__getitem__)
            if lone and peak + max(merit_of[lone[0]], -4) / 2 > _ALONE_FLOOR:
                likeliest = lone + likeliest
        if likeliest:
            first = self._beat + 1 - _TRAIL
            traces = {
                words: Trace(merits[at], float(scores[peak, at]), int(self._beginnings[peak][at]), first + peak)
                for (words, at), peak in zip(self._places.items(), peaks, strict=True)
            }
            heard = Impression(*map(np.array, zip(*self._heard, strict=True)))
            yield Lull(self._beat - 1, free_from, likeliest, wanted, traces, heard)
