"""A moment at which something may have ended, and any phrase as what was said there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from companion.hearing.shouts.embedding import BEAT
from companion.hearing.shouts.net import Impression
from companion.hearing.shouts.search import likelihood
from companion.hearing.shouts.sounds import sounds_of
from companion.hearing.signal.vocabulary import Words

SHORTEST, _LONGEST = 4, 50  # beats
# Natural logs.
_WORST = -60.0
_RISEN = -2.0  # a stretch reaches back for as long as it is likelier than this to be alone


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
    restlessness: float
    """The share of the last seconds that seemed alone too. Some people tell a story in exclamations."""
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


class Trace(NamedTuple):
    """A phrase's best path to a lull."""

    merit: float
    """Its score, with an allowance for its length."""
    score: float
    began: int
    ended: int


@dataclass(frozen=True, eq=False)
class Lull:
    """Times are in beats."""

    beat: int
    free_from: int
    likeliest: list[Words]
    wanted: Mapping[Words, Wanted]
    traces: Mapping[Words, Trace]
    heard: Impression
    """It runs to one beat after the lull."""

    @property
    def end(self) -> int:
        """As a frame."""
        return self.beat * BEAT + BEAT // 2

    def propose(self, words: Words) -> Proposal:
        how, trace, heard, phrase = self.wanted[words], self.traces[words], self.heard, sounds_of(words)
        score = max(trace.score, _WORST) if trace.began >= self.free_from - 2 else _WORST
        last = len(heard.alone) - 2
        origin = self.beat - last
        earliest = max(self.free_from - origin, last - _LONGEST, 0)
        rose = earliest + int(np.cumsum(heard.alone[earliest : last + 1][::-1] - _RISEN)[::-1].argmax())
        first = max(min(trace.began - origin - 1, last - SHORTEST, last if how.opens else rose), earliest)
        sounds, alone = heard.sounds[first:], heard.alone[first : last + 1]
        peaks, whole, chances = sounds.max(0), likelihood(phrase, sounds), np.exp(sounds[:, 1:])
        others = {other: each.merit for other, each in self.traces.items() if other != words}
        rivals = [] if how.opens else [other for other, each in self.wanted.items() if not each.opens]
        spotting = Spotting(
            score=score,
            score_each=score / len(phrase),
            margin=max(trace.merit, _WORST) - max([_WORST, *others.values()]),
            place=sum(self.traces[other].merit > trace.merit for other in rivals),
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
            head=trace.began - origin - first,
            tail=self.beat - trace.ended,
            alone=float(alone[len(alone) // 3 :].mean()),
            least_alone=float(alone[len(alone) // 3 : len(alone) - 1].min(initial=10)),
            alone_before=float(heard.alone[max(first - 10, 0) : max(first - 2, 1)].max()),
            restlessness=float(np.mean(heard.alone[: max(first - 2, 1)] > _RISEN)),
            ended=float(heard.ended[last]),
            opens=how.opens,
            whispered=how.whispered,
        )
        return Proposal(words, how, (origin + first) * BEAT, self.end, spotting)
