"""The one rule: a shout stands when the judge's log odds, with the game's prior, reach the bar."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.hearing.shouts.evidence import Sequel, follow, gather, voices
from companion.hearing.shouts.habits import Habits
from companion.hearing.shouts.judge import Case, Judging
from companion.hearing.shouts.lulls import Lull, Proposal, Wanted
from companion.hearing.shouts.opinions import UNREAD, Witness
from companion.hearing.shouts.shape import Shape, measure
from companion.hearing.shouts.spotter import Spotter
from companion.hearing.signal.buffer import AudioBuffer, Floats
from companion.hearing.signal.vocabulary import Words

# Log odds.
BAR = -1.35
"""What a shout must reach at sensitivity 5."""
BAR_STEP = 0.8
"""What one step of sensitivity takes off."""
PROMISING, WORTH_WAITING = -0.5, -4.5
"""At a glance. Vosk is asked at once about the first, and the second waits for hindsight."""
WORTH_DECODING = -2.4
"""In hindsight. Lower misses fewer shouts, and costs more processor time."""
_SURE, _HOPELESS = 2.35, -2.5  # between these distances from the bar, it listens on before it rules
_OUT_OF_THE_BLUE = -5.5

CLEAR_DB = 30
"""Over the room. In less, a near word's fitting as well says little."""
_MOST_READ = 2  # phrases that Vosk may add to the spotter's

# Frames.
_SLACK = 8  # a shout may seem to begin this long before the last one ended
_WAIT_FOR_MORE, _LONGEST_WAIT = 44, 140  # "Red" may be the start of "Red, Front!"


class _Pending(NamedTuple):
    lull: Lull
    cases: list[Case]
    decoded: bool


class Shouts:
    def __init__(
        self,
        audio: AudioBuffer,
        weights: dict[str, Floats],
        judge: Judging,
        phrases: Sequence[Words],
        witness: Witness | None,
    ) -> None:
        self._audio, self._judge, self._witness = audio, judge, witness
        self._spotter = Spotter(audio, weights, phrases)
        self._habits = Habits()
        self._waiting: list[_Pending] = []
        self._unfinished: Proposal | None = None
        self.claimed = 0
        """The sound up to here is accounted for."""

    def listen_for(self, phrases: Sequence[Words], witness: Witness | None) -> None:
        self._spotter.listen_for(phrases)
        self._witness, self._waiting, self._unfinished = witness, [], None

    def claim(self, until: int) -> None:
        self.claimed = max(self.claimed, until)
        self._waiting = [
            pending._replace(cases=free)
            for pending in self._waiting
            if (free := [case for case in pending.cases if self._is_free(case.proposal)])
        ]
        if self._unfinished and not self._is_free(self._unfinished):
            self._unfinished = None

    def step(self, wanted: Mapping[Words, Wanted], sensitivity: int) -> list[Proposal]:
        """Catch up with the audio, and return what now stands, in the order that it was said."""
        bar, standing = BAR - BAR_STEP * (sensitivity - 5), []
        for lull in self._spotter.step(wanted, self.claimed):
            if best := self._first_look(lull, bar):
                standing += self._busy_retries(bar, before=best.start) + list(self._accept(best))
        standing += self._busy_retries(bar)
        if (held := self._unfinished) and self._nothing_follows(held):
            self.claim(held.over)
            standing.append(held)
        return standing

    def _first_look(self, lull: Lull, bar: float) -> Proposal | None:
        """What is sure to stand there. Anything less waits for hindsight, unless a glance says that it is talk."""
        first = lull.propose(lull.likeliest[0])
        if not self._is_free(first):
            return None
        if first.spotting.ended > 0:
            self._habits.note(lull.end, is_call=False)
        shape = self._measure(first)
        hope = self._judge.glance(first, shape) + max(first.wanted.prior, 0)
        if hope < WORTH_WAITING:
            return None
        case = self._open(first, shape)
        if hope < PROMISING:
            self._waiting.append(_Pending(lull, [case], decoded=False))
            return None
        cases = self._decode(lull, case)
        best = self._best(cases)
        if best.odds - max(best.wanted.prior, 0) >= bar + _SURE:  # that a call is due is no reason to hurry
            return best
        if hopeful := [case for case in cases if case.proposal.odds > bar + _HOPELESS]:
            self._waiting.append(_Pending(lull, hopeful, decoded=True))
        return None

    def _busy_retries(self, bar: float, before: int = 0) -> list[Proposal]:
        """Rule on the lulls that have waited long enough, or that came `before` a shout that cannot wait."""
        standing: list[Proposal] = []
        while self._waiting:
            lull, cases, decoded = self._waiting[0]
            if self._spotter.stood(lull.end) is None and lull.end > before + _SLACK:
                break
            del self._waiting[0]
            if not decoded:
                [case] = cases
                if (
                    self._judge.look_again(case, self._follow(case)) + max(case.proposal.wanted.prior, 0)
                    < WORTH_DECODING
                ):
                    continue
                cases = self._decode(lull, case)
            if (best := self._best(cases)).odds >= bar:
                standing += self._accept(best)
        return standing

    def _decode(self, lull: Lull, first: Case) -> list[Case]:
        """A case for each phrase that the spotter or Vosk finds there, with Vosk's opinions."""
        witness, stretch = self._witness, (first.proposal.start, first.proposal.end)
        read = witness.hear(self._audio, stretch, lull.wanted, self.claimed) if witness else {}
        _, *others = dict.fromkeys([*lull.likeliest, *list(read)[:_MOST_READ]])
        cases = [first, *(self._open(each, self._measure(each)) for each in map(lull.propose, others))]
        for case in cases:
            if witness and witness.knows(case.proposal.words):
                case.proposal.spans, case.opinions, case.is_near = read.get(case.proposal.words, ([], UNREAD, False))
        return cases

    def _measure(self, proposal: Proposal) -> Shape:
        return measure(self._audio, proposal.start, proposal.end, self.claimed)

    def _open(self, proposal: Proposal, shape: Shape) -> Case:
        heard = voices(self._audio, proposal)
        return Case(proposal, shape, heard, gather(heard, self._habits.leaning(proposal.start)))

    def _follow(self, case: Case) -> Sequel:
        return follow(self._audio, case.proposal, case.voices, self._spotter.stood(case.proposal.end))

    def _best(self, cases: list[Case]) -> Proposal:
        for case in cases:
            case.proposal.odds = self._judge.weigh(case, self._follow(case)) + self._prior(case)
        return max((case.proposal for case in cases), key=lambda proposal: proposal.odds)

    def _prior(self, case: Case) -> float:
        """The game's, unless nobody is calling and a near word fits as well. In play, that is mostly still the call."""
        wanted, is_near = case.proposal.wanted, case.is_near and case.shape.over_room > CLEAR_DB
        is_idle = wanted.prior <= 0 and not wanted.may_go_on and not self._habits.has_called_lately(case.proposal.start)
        return wanted.prior + _OUT_OF_THE_BLUE * (is_near and is_idle)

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
            self._waiting = [pending for pending in self._waiting if pending.lull.end > proposal.end + _SLACK]
        else:
            self.claim(proposal.over)
            yield proposal

    def _nothing_follows(self, held: Proposal) -> bool:
        audio, waited = self._audio, self._audio.now - held.over
        quiet = max(4 * audio.floor, audio.peak(held.start, held.end) / 20)
        return waited >= _LONGEST_WAIT or (waited >= _WAIT_FOR_MORE and audio.peak(held.over + 10, audio.now) < quiet)

    def _is_free(self, proposal: Proposal) -> bool:
        return proposal.start >= self.claimed - _SLACK
