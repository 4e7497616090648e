"""Listens all the time, and proposes the phrases that may just have been said."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from companion.hearing.shouts.embedding import BEAT, Embedding
from companion.hearing.shouts.net import HINDSIGHT, LAG, Impression, Net
from companion.hearing.shouts.search import NEVER, Search, likelihood
from companion.hearing.shouts.sounds import sounds_of
from companion.hearing.signal.tape import Floats, Tape
from companion.hearing.signal.vocabulary import Words

# Beats.
STRIDE = 3
"""It takes this many at a time. More costs delay, and fewer costs processor time."""
_KEPT = 80
_SHORTEST, _LONGEST = 4, 50
_SOONEST = 7  # what ends sooner after a call is the rest of that call
_TRAIL = 10  # a phrase's last sound may begin this long before the word dies away
_RING = 3  # how long the last sound of an opening is taken to last
# Natural logs. Lower floors miss fewer shouts, and cost more processor time.
_EACH_SOUND = 1.5  # what a phrase is allowed for each of its sounds, so that long and short ones compare
_ALONE_FLOOR, _OPENING_FLOOR = -6.5, -7.0
_WORST = -60.0
_RISEN = -2.0  # a stretch reaches back for as long as it is likelier than this to be alone
RUNNERS = 2
"""How many phrases it proposes at a lull."""


class Wanted(NamedTuple):
    """All that is known beforehand of a phrase that counts just now."""

    prior: float = 0.0
    """The game's log odds."""
    whispered: bool = False
    opens: bool = False
    """A sentence may follow it, as one follows the name."""
    may_go_on: bool = False
    """It is also how a longer shout begins, as "Red" begins "Red, Front!"."""


class Spotting(NamedTuple):
    """What the spotter makes of a proposal. Scores are natural logs, and lengths are in beats."""

    score: float
    """Its best path against the likeliest sounds, wherever that path lies."""
    score_each: float
    margin: float
    """Over the best other phrase."""
    place: int
    """Among the phrases that count just now, from 0."""
    whole: float
    """That the whole stretch is the phrase."""
    whole_each: float
    clarity: float
    """How sure the net is of its own likeliest sounds."""
    weakest: float
    first: float
    last: float
    stray: float
    """The likeliest sound that is not in the phrase."""
    surplus: float
    """How many more sounds the net hears than the phrase has."""
    sounds: int
    pace: float
    head: int
    """How much of the stretch comes before the phrase's first sound."""
    tail: int
    alone: float
    least_alone: float
    alone_before: float
    ended: float
    opens: bool
    whispered: bool


@dataclass(eq=False)
class Proposal:
    """A phrase that may have been said, between two frames."""

    words: Words
    wanted: Wanted
    start: int
    end: int
    spotting: Spotting
    spans: list[tuple[int, int]] = field(default_factory=list)
    """Each time that it was said: "Point! Point!" may come in one breath."""
    doubt: float = 0.0
    """What is taken off for a case that the judge is known to be too kind to."""
    odds: float = 0.0
    """The judge's log odds, with the prior."""

    @property
    def begins(self) -> int:
        """Its own first sound. The stretch may reach back over a word before it."""
        return self.spans[0][0] if self.spans else self.start + self.spotting.head * BEAT

    @property
    def over(self) -> int:
        """When it has surely ended. Vosk may hear a soft last sound that the spotter does not."""
        return max([self.end, *(end for _, end in self.spans)])


class Lull(NamedTuple):
    """A frame at which something may have ended."""

    end: int
    likeliest: list[Words]
    propose: Callable[[Words], Proposal]
    """Any wanted phrase, as what ended there. It holds only until the spotter goes on."""


class Spotter:
    def __init__(self, tape: Tape, weights: dict[str, Floats], phrases: Sequence[Words]) -> None:
        self._tape, self._embedding, self._net = tape, Embedding(), Net(weights)
        self._taken = tape.now
        self._heard: deque[Impression] = deque(maxlen=_KEPT)
        self.listen_for(phrases)

    def listen_for(self, phrases: Sequence[Words]) -> None:
        self._phrases = list(phrases)
        self._sounds = [sounds_of(words) for words in phrases]
        self._allowance = _EACH_SOUND * np.array([len(sounds) for sounds in self._sounds])
        self._search = Search(self._sounds)
        never = np.full(len(phrases), NEVER), np.zeros(len(phrases), int)
        self._endings = deque([never] * _TRAIL, _TRAIL)

    def step(self, wanted: Mapping[Words, Wanted], free_from: int) -> Iterator[Lull]:
        """Catch up with the tape. Nothing is proposed that began before the frame `free_from`."""
        while self._tape.now - self._taken >= STRIDE * BEAT:
            samples = self._tape.samples(self._taken, self._taken + STRIDE * BEAT)
            for row in zip(*self._net.step(self._embedding.step(samples)), strict=True):
                self._taken += BEAT
                self._heard.append(Impression(*row))
                self._endings.append(self._search.step(row[0], self._beat))
                if len(self._heard) > _SHORTEST + 2:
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
        scores = np.array([scores for scores, _ in self._endings])
        merits = dict(zip(self._phrases, (scores.max(0) + self._allowance).tolist(), strict=True))
        ranked = sorted(wanted, key=merits.__getitem__, reverse=True)
        peaked = dict(zip(self._phrases, scores.argmax(0) == _TRAIL - 1 - _RING, strict=True))
        likeliest = [
            words for words in ranked if wanted[words].opens and peaked[words] and merits[words] > _OPENING_FLOOR
        ]
        *before, peak, after = (float(self._heard[at].ended) for at in range(-4, 0))
        lone = [words for words in ranked if not wanted[words].opens][:RUNNERS]
        if lone and peak > max(*before, after) and peak + max(merits[lone[0]], -4) / 2 > _ALONE_FLOOR:
            likeliest = lone + likeliest
        end = self._beat - 1
        if likeliest and end - free_from >= _SOONEST:
            yield Lull(end * BEAT + BEAT // 2, likeliest, partial(self._propose, wanted, merits, end, free_from))

    def _propose(
        self, wanted: Mapping[Words, Wanted], merits: dict[Words, float], end: int, free_from: int, words: Words
    ) -> Proposal:
        number, how = self._phrases.index(words), wanted[words]
        at = max(range(_TRAIL), key=lambda at: self._endings[at][0][number])
        score, began = max(float(self._endings[at][0][number]), _WORST), int(self._endings[at][1][number])
        score = score if began >= free_from - 2 else _WORST
        heard = Impression(*map(np.array, zip(*self._heard, strict=True)))
        origin = self._beat + 1 - len(self._heard)
        last = end - origin
        earliest = max(free_from - origin, last - _LONGEST, 0)
        rose = earliest + int(np.cumsum(heard.alone[earliest : last + 1][::-1] - _RISEN)[::-1].argmax())
        first = max(min(began - origin - 1, last - _SHORTEST, last if how.opens else rose), earliest)
        phrase, sounds = self._sounds[number], heard.sounds[first : last + 2]
        peaks, whole = sounds.max(0), likelihood(phrase, sounds)
        alone, chances = heard.alone[first : last + 1], np.exp(sounds[:, 1:])
        spotting = Spotting(
            score=score,
            score_each=score / len(phrase),
            margin=max(merits[words], _WORST)
            - max([_WORST, *(merit for other, merit in merits.items() if other != words)]),
            place=sum(merits[other] > merits[words] and not (how.opens or wanted[other].opens) for other in wanted),
            whole=whole,
            whole_each=whole / len(phrase),
            clarity=float(sounds.max(1).sum()) / len(phrase),
            weakest=float(peaks[list(phrase)].min()),
            first=float(peaks[phrase[0]]),
            last=float(peaks[phrase[-1]]),
            stray=float(np.delete(peaks, [0, *phrase]).max()),
            surplus=float(np.maximum(np.diff(chances, axis=0, prepend=0), 0).sum()) - len(phrase),
            sounds=len(phrase),
            pace=(last - first) / len(phrase),
            head=began - origin - first,
            tail=end - (self._beat - (_TRAIL - 1 - at)),
            alone=float(alone[len(alone) // 3 :].mean()),
            least_alone=float(alone[len(alone) // 3 : len(alone) - 1].min(initial=10)),
            alone_before=float(heard.alone[max(first - 10, 0) : max(first - 2, 1)].max()),
            ended=float(heard.ended[last]),
            opens=how.opens,
            whispered=how.whispered,
        )
        return Proposal(words, how, (origin + first) * BEAT, end * BEAT + BEAT // 2, spotting)
