"""Decides which bursts are shouts."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from companion.expectations import Expected
from companion.grammar.attention import Attention
from companion.hearing.commands.lexicon import Lexicon
from companion.hearing.shouts.evidence import Evidence, Opinions, Proposal, Sequel, ends_another_phrase, follow, gather
from companion.hearing.shouts.habits import Habits
from companion.hearing.shouts.judge import Judge
from companion.hearing.shouts.shape import Shape, measure
from companion.hearing.shouts.speakers import Speakers
from companion.hearing.signal.bursts import LULL, Lull
from companion.hearing.signal.decoder import Reading
from companion.hearing.signal.tape import Floats, Tape
from companion.hearing.signal.timbre import voiceprint

# Log odds.
WORTH_DECODING = -4.0
"""Lower misses fewer shouts, and costs more processor time."""
BAR = 0.75
"""What a shout must reach at sensitivity 5."""
BAR_STEP = 0.8
"""What one step of sensitivity takes off."""
_WELCOME = 2.0
_CLEAR_OF_NEAR = 4.2
_IN_FULL_SWING = 2.2  # at this leaning, a near word is likelier to be a garbled call than itself
_GARBLED = 3.0  # a garbled call seldom trails its near word by more
_STRETCHED = 3.5  # further behind the eager decoder's best, it is a stretch: "ninja down" for "ninjas"
_SURELY_ALONE = 3.8  # under this, it listens on to hear whether a sentence continues

# Frames.
_SECOND_LOOK = 40
_REAL_PAUSE = 20
_MOST_HEAD, _MOST_TAIL = 35, 55  # a shout fills most of its burst
_WAIT_FOR_MORE, _LONGEST_WAIT = 20, 130  # "Red" may be the start of "Red, Front!"


class Case(NamedTuple):
    proposal: Proposal
    shape: Shape
    evidence: Evidence
    voice: Floats


class Shouts:
    def __init__(self, tape: Tape, judge: Judge, speakers: Speakers) -> None:
        self._tape, self._judge, self._speakers = tape, judge, speakers
        self._habits = Habits()
        self._waiting: list[Case] = []
        self._unfinished: Proposal | None = None
        self._read: list[tuple[Lull, list[Reading]]] = []
        self.claimed = 0
        """The sound up to here is accounted for."""

    def claim(self, until: int) -> None:
        self.claimed = max(self.claimed, until)
        self._waiting = [case for case in self._waiting if case.proposal.start >= self.claimed - 5]
        if self._unfinished and self._unfinished.start < self.claimed - 5:
            self._unfinished = None

    def glance(self, lull: Lull, attention: Attention) -> Shape | None:
        """The burst's shape, if it is enough like a shout's to be decoded."""
        if not attention.expectations.shouts:
            return None
        shape = measure(self._tape, lull, self.claimed)
        due = max(1.0, *(shout.odds for shout in attention.expectations.shouts))
        return shape if self._judge.glance.weigh(shape) + math.log(due) > WORTH_DECODING else None

    def consider(
        self, lull: Lull, shape: Shape, eager: list[Reading], lexicon: Lexicon, attention: Attention
    ) -> list[Proposal]:
        """Get a second opinion on what the eager decoder found, and return the shouts that this decides."""
        tape = self._tape
        self._read = [*((other, read) for other, read in self._read if lull.at - other.at <= LULL), (lull, eager)]
        wider = next((read for other, read in reversed(self._read) if other.burst.start < lull.burst.start), [])
        found = [proposal for reading in eager for proposal in _proposals(reading, lull, lexicon, attention)]
        if not found:
            return []
        proposal = max(found, key=lambda each: _promise(each, attention))
        if ends_another_phrase(shape, wider, proposal.words):
            return []
        sceptic = lexicon.sceptic.read(tape.samples(lull.burst.lead_in, lull.until))
        voice = voiceprint(tape, proposal.start, proposal.end, every=2)
        fits = self._speakers.fits_caller(voice, proposal.expected.by, attention.expectations.talker)
        evidence = gather(tape, proposal, Opinions(eager, sceptic, wider), lexicon.near[proposal.words], voice, fits)
        return self._rule(Case(proposal, shape, evidence, voice), lexicon, attention, may_wait=True)

    def review(self, lexicon: Lexicon, attention: Attention) -> list[Proposal]:
        """The shouts that had to wait, and are decided now."""
        decided, now = [], self._tape.now
        while self._waiting and now - self._waiting[0].proposal.lull.at >= _SECOND_LOOK:
            decided += self._rule(self._waiting.pop(0), lexicon, attention, may_wait=False)
        if (held := self._unfinished) and now - held.lull.at >= _WAIT_FOR_MORE:
            resumed = self._tape.peak(held.lull.at - 2, now) > 3 * held.lull.burst.quiet
            if not resumed or now - held.lull.at >= _LONGEST_WAIT:
                self.claim(held.end)
                decided.append(held)
        return decided

    def weigh(self, case: Case, sequel: Sequel, *, may_wait: bool) -> tuple[float, float]:
        """The log odds that it stands alone, and that it is the right word."""
        values = (*case.shape, *case.evidence)
        return self._judge.alone.weigh((*values, *sequel)), self._judge.word.weigh(values)

    def _rule(self, case: Case, lexicon: Lexicon, attention: Attention, *, may_wait: bool) -> list[Proposal]:
        proposal = case.proposal
        alone, word = self.weigh(case, follow(self._tape, proposal, case.voice), may_wait=may_wait)
        bar = BAR - BAR_STEP * (attention.sensitivity - 5) - _prior(proposal.expected, attention)
        if may_wait and alone < max(bar, 0) + _SURELY_ALONE:
            self._waiting.append(case)
            return []
        if alone > 0:
            self._habits.note(word, proposal.start, proposal.end)
        leaning = self._habits.leaning(self._tape.now)
        word += leaning - min(_near_miss(case), max(_IN_FULL_SWING - leaning, 0)) - _plainly_another(case.evidence)
        if case.shape.pause_before >= _REAL_PAUSE:  # in a busy game, what follows a pause is often a call
            alone += max(leaning, 0) / 2
        # Either mistake would make it false, so their odds against add up.
        if -np.logaddexp(-alone, -word) < bar:
            return []
        return self._accept(proposal, lexicon)

    def _accept(self, proposal: Proposal, lexicon: Lexicon) -> list[Proposal]:
        # What came before is decided first, so that calls keep their order.
        held, self._unfinished = self._unfinished, None
        decided = [held] if held and held.end <= proposal.start + 5 else []
        if lexicon.grammar.shouts.can_go_on(proposal.words):
            self._unfinished = proposal
            self._waiting = [case for case in self._waiting if case.proposal.end > proposal.end + 5]
        else:
            decided.append(proposal)
        if decided:
            self.claim(min(decided[-1].end, proposal.start) if self._unfinished else proposal.end)
        return decided


def _near_miss(case: Case) -> float:
    """What to take off when a near word, such as "cheap", fits about as well as the shout.

    The trees are too forgiving here, since synthetic shouts are often garbled into their near words.
    """
    expected = case.proposal.expected
    # Long odds ask enough already, and a missed roll call costs more than a false one.
    if case.evidence.nearness <= -4 or expected.odds < 0.5 or expected.who:
        return 0
    return min(max(_CLEAR_OF_NEAR - case.evidence.lead_over_near, 0), 3.5)


def _plainly_another(evidence: Evidence) -> float:
    """What to take off, however busy the game, when a near word or another reading fits far better."""
    near = max(-evidence.lead_over_near - _GARBLED, 0) if evidence.nearness > -0.5 else 0
    return near + 2 * max(-evidence.lead_over_eager - _STRETCHED, 0)


def _prior(expected: Expected, attention: Attention) -> float:
    """Until a story is being told, players who name themselves are believed: nothing can start without them."""
    introduces = attention.expectations.talker is None and expected.by == {expected.who: 1.0}
    return math.log(expected.odds) + _WELCOME * introduces


def _promise(proposal: Proposal, attention: Attention) -> float:
    """A shout that accounts for the whole reading is preferred: "ninja down" to the "cheat" of "cheat down"."""
    strays = len(proposal.reading.words) - len(proposal.words) * len(proposal.spans)
    return proposal.reading.score + _prior(proposal.expected, attention) - strays


def _proposals(reading: Reading, lull: Lull, lexicon: Lexicon, attention: Attention) -> Iterator[Proposal]:
    """Each run of one shout that fills the burst, such as "point" or "point point"."""
    texts, offset = tuple(reading.texts), lull.burst.lead_in
    at = 0
    while at < len(texts):
        words = next(
            (w for size in range(len(texts) - at, 0, -1) if (w := texts[at : at + size]) in lexicon.shouts), ()
        )
        spans = []
        while words and texts[at : at + len(words)] == words:
            spans.append((offset + reading.words[at].start, offset + reading.words[at + len(words) - 1].end))
            at += len(words)
        if not spans:
            at += 1
            continue
        shout = lexicon.shouts[words]
        expected = attention.expectations.of(shout.call, shout.args.get("who"))
        if expected and spans[0][0] - lull.burst.start <= _MOST_HEAD and lull.at - LULL - spans[-1][1] <= _MOST_TAIL:
            yield Proposal(shout, expected, words, spans, reading, lull)
