"""The one rule: a shout stands when the judge's log odds, with the game's prior, reach the bar."""

from collections.abc import Iterator, Mapping, Sequence

from companion.hearing.shouts.evidence import follow, gather, voices
from companion.hearing.shouts.habits import Habits
from companion.hearing.shouts.judge import Case, Judging
from companion.hearing.shouts.opinions import UNREAD, Testimony, Witness
from companion.hearing.shouts.shape import Shape, measure
from companion.hearing.shouts.spotter import Lull, Proposal, Spotter, Wanted
from companion.hearing.signal.tape import Floats, Tape
from companion.hearing.signal.vocabulary import Words

# Log odds.
BAR = -0.75
"""What a shout must reach at sensitivity 5."""
BAR_STEP = 0.8
"""What one step of sensitivity takes off."""
WORTH_DECODING = -2.4
"""What it must reach at a glance. Lower misses fewer shouts, and costs more processor time."""
_DOUBT = 4.2
_SURE, _HOPELESS = 1.5, -4.0  # between these distances from the bar, it listens on before it rules

_MOST_HEAD = 8  # beats of other words, before a phrase that was said alone
_CLEAR_DB, _LEAP_DB = 30, 6

# Frames.
_SLACK = 8  # a shout may seem to begin this long before the last one ended
_WAIT_FOR_MORE, _LONGEST_WAIT = 44, 140  # "Red" may be the start of "Red, Front!"


class Shouts:
    def __init__(
        self, tape: Tape, weights: dict[str, Floats], judge: Judging, phrases: Sequence[Words], witness: Witness | None
    ) -> None:
        self._tape, self._judge, self._witness = tape, judge, witness
        self._spotter = Spotter(tape, weights, phrases)
        self._habits = Habits()
        self._waiting: list[list[Case]] = []
        self._unfinished: Proposal | None = None
        self.claimed = 0
        """The sound up to here is accounted for."""

    def listen_for(self, phrases: Sequence[Words], witness: Witness | None) -> None:
        self._spotter.listen_for(phrases)
        self._witness, self._waiting, self._unfinished = witness, [], None

    def claim(self, until: int) -> None:
        self.claimed = max(self.claimed, until)
        self._waiting = [free for cases in self._waiting if (free := [c for c in cases if self._is_free(c.proposal)])]
        if self._unfinished and not self._is_free(self._unfinished):
            self._unfinished = None

    def step(self, wanted: Mapping[Words, Wanted], sensitivity: int) -> list[Proposal]:
        """Catch up with the tape, and return what now stands, in the order that it was said."""
        bar, standing = BAR - BAR_STEP * (sensitivity - 5), []
        for lull in self._spotter.step(wanted, self.claimed):
            if cases := self._open_cases(lull, wanted):
                best = self._best(cases)
                if best.odds >= bar + _SURE:
                    standing += self._second_looks(bar, before=best.start) + list(self._accept(best))
                elif hopeful := [case for case in cases if case.proposal.odds > bar + _HOPELESS]:
                    self._waiting.append(hopeful)
        standing += self._second_looks(bar)
        if (held := self._unfinished) and self._nothing_follows(held):
            self.claim(held.over)
            standing.append(held)
        return standing

    def _open_cases(self, lull: Lull, wanted: Mapping[Words, Wanted]) -> list[Case]:
        """One for each phrase that the spotter or Vosk finds there, unless a glance says that it is only talk."""
        tape, witness = self._tape, self._witness
        first = lull.propose(lull.likeliest[0])
        if not self._is_free(first):
            return []
        if first.spotting.ended > 0:
            self._habits.note(lull.end, is_call=False)
        due = max(first.wanted.prior, 0)
        if self._judge.glance(first, measure(tape, first.start, first.end, self.claimed)) + due < WORTH_DECODING:
            return []
        read = witness.hear(tape, (first.start, first.end), wanted, self.claimed) if witness else {}
        cases = []
        for words in dict.fromkeys([*lull.likeliest, *read]):
            proposal, opinions = lull.propose(words), UNREAD if witness and witness.knows(words) else None
            shape = measure(tape, proposal.start, proposal.end, self.claimed)
            if testimony := read.get(words):
                proposal.doubt = self._doubt(proposal, shape, testimony)
                proposal.spans, opinions = testimony.spans, testimony.opinions
            heard = voices(tape, proposal)
            cases.append(Case(proposal, shape, heard, gather(heard, self._habits.leaning(proposal.start)), opinions))
        return cases

    def _doubt(self, proposal: Proposal, shape: Shape, testimony: Testimony) -> float:
        """Two kinds of case that the judge has met too seldom in training, and is too kind to."""
        opinions, is_awaited = testimony.opinions, proposal.wanted.prior > 0 or proposal.wanted.may_go_on
        ends_a_phrase = proposal.spotting.head > _MOST_HEAD and opinions.repeats == 1
        out_of_the_blue = not (is_awaited or self._habits.has_called_lately(proposal.start))
        is_plainly_near = testimony.is_near and shape.over_room > _CLEAR_DB and out_of_the_blue
        return _DOUBT * (is_plainly_near or (ends_a_phrase and opinions.read_over_before < _LEAP_DB and not is_awaited))

    def _best(self, cases: list[Case]) -> Proposal:
        for case in cases:
            proposal = case.proposal
            sequel = follow(self._tape, proposal, case.voices, self._spotter.stood(proposal.end))
            proposal.odds = self._judge.weigh(case, sequel) + proposal.wanted.prior - proposal.doubt
        return max((case.proposal for case in cases), key=lambda proposal: proposal.odds)

    def _second_looks(self, bar: float, before: int = 0) -> list[Proposal]:
        """Rule on the cases that have waited long enough, or that ended `before` a shout that cannot wait."""
        standing: list[Proposal] = []
        while self._waiting:
            end = self._waiting[0][0].proposal.end
            if self._spotter.stood(end) is None and end > before + _SLACK:
                break
            if (best := self._best(self._waiting.pop(0))).odds >= bar:
                standing += self._accept(best)
        return standing

    def _accept(self, proposal: Proposal) -> Iterator[Proposal]:
        if not self._is_free(proposal):  # an earlier look at the same word has just stood
            return
        self._habits.note(proposal.end, is_call=True)
        held, self._unfinished = self._unfinished, None
        if held and held.over <= proposal.begins + 2 * _SLACK:
            self.claim(held.over)
            yield held
        if proposal.wanted.may_go_on:
            self._unfinished = proposal
            self._waiting = [cases for cases in self._waiting if cases[0].proposal.end > proposal.end + _SLACK]
        else:
            self.claim(proposal.over)
            yield proposal

    def _nothing_follows(self, held: Proposal) -> bool:
        tape, waited = self._tape, self._tape.now - held.over
        quiet = max(4 * tape.floor, tape.peak(held.start, held.end) / 20)
        return waited >= _LONGEST_WAIT or (waited >= _WAIT_FOR_MORE and tape.peak(held.over + 10, tape.now) < quiet)

    def _is_free(self, proposal: Proposal) -> bool:
        return proposal.start >= self.claimed - _SLACK
