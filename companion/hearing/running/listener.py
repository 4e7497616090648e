"""Turns a stream of clean 16 kHz sound into commands."""

from collections.abc import Iterator
from uuid import uuid4

from msgspec.structs import replace

from companion.grammar.attention import Attention
from companion.hearing.commands.addresses import Addresses
from companion.hearing.commands.lexicon import Lexicon
from companion.hearing.running.messages import Caught
from companion.hearing.shouts.evidence import Proposal
from companion.hearing.shouts.judge import Judge
from companion.hearing.shouts.rulings import Shouts
from companion.hearing.shouts.shape import opens_a_sentence
from companion.hearing.shouts.speakers import TALK, Sample, Speakers
from companion.hearing.signal.bursts import AFTERMATH, LULL, Burst, Bursts, Lull
from companion.hearing.signal.decoder import Model
from companion.hearing.signal.tape import FPS, HOP, Floats, Tape
from companion.hearing.signal.timbre import voiceprint
from companion.inputs import Command, Source

STEP = 4 * HOP
"""How many samples it takes at a time. More costs delay, and fewer costs processor time."""
_NAME_LENGTH = 65  # frames
_STALE = 2 * FPS
_AS_LOUD = 6  # the ratio of power within which a shout is repeated


class Listener:
    def __init__(self, model: Model, attention: Attention, judge: Judge) -> None:
        self._model = model
        self._attention = attention
        self.lexicon = Lexicon(model, attention.grammar)
        self.speakers = Speakers()
        self.tape = Tape()
        self.shouts = Shouts(self.tape, judge, self.speakers)
        self._bursts = Bursts(self.tape)
        self._addresses = Addresses(self.tape)
        self._held: list[Proposal] = []
        self._searched: list[Burst] = []
        self._talker: str | None = None

    def attend(self, attention: Attention) -> None:
        if attention.grammar is not self._attention.grammar:
            self.lexicon = Lexicon(self._model, attention.grammar)
        self._attention = attention

    def interrupt(self) -> None:
        """Sound was left out, or the box's own let in, so whatever was being said is lost."""
        self.shouts.claim(self.tape.now + 10)
        self._addresses = Addresses(self.tape)
        self._bursts = Bursts(self.tape)
        self._held = []

    def step(self, samples: Floats) -> list[Caught]:
        """Take the next `STEP` samples."""
        self.tape.append(samples)
        for lull in self._bursts.step():
            self._look(lull)
        self._searched = [burst for burst in self._searched if burst in self._bursts.open]
        for burst in self._bursts.open:
            self._mind_the_name(burst)
        self._held += self.shouts.review(self.lexicon, self._attention)
        if self.tape.now % FPS == 0:
            self._learn_the_talker()
        for held in self._held:
            self._addresses.give_way(held.start)
        caught = []
        if (outcome := self._addresses.step(self.lexicon, self._attention.sensitivity)) and outcome.command:
            self._held = [held for held in self._held if held.start > outcome.end]
            self.shouts.claim(outcome.end)
            caught.append(self._caught(outcome.command, outcome.start, outcome.end))
        if not self._addresses.listening:
            ready, self._held = self._held, []
            caught += [each for held in ready if self.tape.now - held.end < _STALE for each in self._sign(held)]
        return caught

    def _look(self, lull: Lull) -> None:
        burst = lull.burst
        if self._is_free(burst) and (shape := self.shouts.glance(lull, self._attention)):
            eager = self.lexicon.eager.read(self.tape.samples(burst.lead_in, lull.until))
            if burst not in self._searched:
                self._addresses.consider(burst, lull.until, eager, self.lexicon)
                if lull.at - burst.start >= _NAME_LENGTH:
                    self._searched.append(burst)
            self._held += self.shouts.consider(lull, shape, eager, self.lexicon, self._attention)

    def _mind_the_name(self, burst: Burst) -> None:
        """Search the opening of each sentence, once."""
        if burst in self._searched or not self._is_free(burst):
            return
        if burst.after_pause and (self._attention.addressed or self._attention.answers):
            self._addresses.invite(burst, self._attention)
        until = burst.start + _NAME_LENGTH + 15
        if self.tape.now >= until + (0 if burst.sounding else AFTERMATH + LULL):
            self._searched.append(burst)
            if opens_a_sentence(self.tape, burst):
                eager = self.lexicon.eager.read(self.tape.samples(burst.lead_in, until))
                self._addresses.consider(burst, until, eager, self.lexicon)

    def _learn_the_talker(self) -> None:
        """Once a second, take the second before last as the storyteller's, unless a call or a pause broke it."""
        talker, self._talker = self._talker, self._attention.expectations.talker
        start = self.tape.now - 2 * FPS
        if talker and talker == self._talker and self.shouts.claimed < start - 20:
            sounding = self.tape.power(start, start + 140) > max(
                3 * self.tape.floor, self.tape.peak(start, start + 140) / 300
            )
            if sounding.mean() > 0.7:
                self.speakers.learn(talker, Sample(voiceprint(self.tape, start, start + FPS, every=3), TALK))

    def _is_free(self, burst: Burst) -> bool:
        return burst.start >= self.shouts.claimed - 5

    def _sign(self, proposal: Proposal) -> Iterator[Caught]:
        shout = proposal.shout
        if (expected := self._attention.expectations.of(shout.call, shout.args.get("who"))) is None:
            return
        over_talk, talker = not proposal.lull.burst.after_pause, self._attention.expectations.talker
        loudest = self.tape.peak(proposal.start, proposal.end)
        for start, end in proposal.spans:
            if self.tape.peak(start, end) < loudest / _AS_LOUD:  # the story's last word, read as the same shout
                continue
            number = uuid4().int >> 80  # the books keep it, so it must not recur after a restart
            if expected.whispered:  # a whisper has no voice to go by
                by = next((who for who, share in expected.by.items() if share > 0.6), None)
            else:
                by = self.speakers.name(
                    voiceprint(self.tape, start, end), expected.by, talker, clean=not over_talk, shout=number
                )
            caught = self._caught(replace(shout, by=by, shout=number), start, end)
            yield caught._replace(is_shout=True, whispered=expected.whispered, over_talk=over_talk)

    def _caught(self, command: Command, start: int, end: int) -> Caught:
        spoken = replace(command, source=Source.SPEECH, sure=False, age_s=(self.tape.now - start) / FPS)
        return Caught(spoken, (end - start) / FPS)
