"""Turns a stream of clean 16 kHz sound into commands."""

import math
from collections.abc import Iterator
from uuid import uuid4

from msgspec.structs import replace

from companion.grammar import NAME
from companion.grammar.attention import Attention
from companion.hearing.commands.addresses import Addresses
from companion.hearing.commands.lexicon import Lexicon
from companion.hearing.commands.reading import Address, Name, Reader
from companion.hearing.running.messages import Caught
from companion.hearing.shouts.judge import Judging
from companion.hearing.shouts.net import load_weights
from companion.hearing.shouts.opinions import Witness
from companion.hearing.shouts.rulings import Shouts
from companion.hearing.shouts.speakers import Speakers
from companion.hearing.shouts.spotter import Proposal, Wanted
from companion.hearing.signal.bursts import Bursts, burst_at
from companion.hearing.signal.decoder import Model
from companion.hearing.signal.tape import FPS, HOP, Floats, Tape
from companion.hearing.signal.timbre import voiceprint
from companion.hearing.signal.vocabulary import Words, sentences
from companion.inputs import Command, Source

STEP = 4 * HOP
"""How many samples it takes at a time. More costs delay, and fewer costs processor time."""
_THE_NAME: Words = (NAME,)
_SURE_NAME = 1.5  # log odds
_STALE = 3 * FPS
_AS_LOUD = 6  # the ratio of power within which a shout is repeated


class Listener:
    def __init__(self, model: Model | None, attention: Attention, judge: Judging) -> None:
        """Without a model it hears the shouts alone."""
        self._model, self._attention = model, attention
        self.speakers = Speakers()
        self.tape = Tape()
        self.shouts = Shouts(self.tape, load_weights(), judge, [_THE_NAME], None)
        self._bursts = Bursts(self.tape)
        self._addresses = Addresses(self.tape)
        self._held: list[Proposal] = []
        self._talker: str | None = None
        self._take_up(attention)
        self.attend(attention)

    @property
    def lost_words(self) -> list[str]:
        """The table's own words that cannot be heard at all. The spotter needs no dictionary for a shout."""
        shouted = {word for words in self._phrases for word in words}
        return [word for word in self._reader.lexicon.lost if word not in shouted] if self._reader else []

    def attend(self, attention: Attention) -> None:
        if attention.grammar is not self._attention.grammar:
            self._take_up(attention)
        self._attention = attention
        self._wanted = {_THE_NAME: Wanted(opens=True)}
        for words, shout in self._phrases.items():
            if expected := attention.expectations.of(shout.call, shout.args.get("who")):
                may_go_on = attention.grammar.shouts.can_go_on(words)
                self._wanted[words] = Wanted(math.log(expected.odds), expected.whispered, may_go_on=may_go_on)

    def interrupt(self) -> None:
        """Sound was left out, or the box's own let in, so whatever was being said is lost."""
        self.shouts.claim(self.tape.now + 10)
        self._addresses = Addresses(self.tape)
        self._held = []

    def step(self, samples: Floats) -> list[Caught]:
        """Take the next `STEP` samples."""
        self.tape.append(samples)
        for proposal in self.shouts.step(self._wanted, self._attention.sensitivity):
            if proposal.words != _THE_NAME:
                self._held.append(proposal)
            elif self._reader:
                end = proposal.spans[0][1] if proposal.spans else proposal.end
                name = Name(end, proposal.odds > _SURE_NAME)
                self._addresses.open(Address(burst_at(self.tape, proposal.start), name))
        if self.tape.now % FPS == 0:
            self._learn_the_talker()
        caught = list(self._follow_commands(self._reader)) if self._reader else []
        if not self._addresses.listening:
            ready, self._held = self._held, []
            caught += [each for held in ready if self.tape.now - held.end < _STALE for each in self._sign(held)]
        return caught

    def _take_up(self, attention: Attention) -> None:
        """Get ready for another grammar."""
        graph, model = attention.grammar.shouts, self._model
        self._phrases: dict[Words, Command] = {w: shout for w in sentences(graph) if (shout := graph.match(w))}
        phrases = [*self._phrases, _THE_NAME]
        witness = Witness(model, phrases) if model else None
        self._reader = Reader(self.tape, Lexicon(model, attention.grammar), witness) if model and witness else None
        self.shouts.listen_for(phrases, witness)
        self._held = []

    def _follow_commands(self, reader: Reader) -> Iterator[Caught]:
        attention = self._attention
        if attention.addressed or attention.answers:
            for burst in self._bursts.recent():
                if burst.start >= self.shouts.claimed - 5:
                    self._addresses.open(Address(burst, None, None if attention.addressed else attention.answers))
        if (outcome := self._addresses.step(reader, attention.sensitivity)) and outcome.command:
            self._held = [held for held in self._held if held.start > outcome.end]
            self.shouts.claim(outcome.end)
            yield self._caught(outcome.command, outcome.start, outcome.end)

    def _learn_the_talker(self) -> None:
        """Once a second, take the second before last as the storyteller's, unless a call broke it."""
        talker, self._talker = self._talker, self._attention.expectations.talker
        start = self.tape.now - 2 * FPS
        if talker and talker == self._talker and self.shouts.claimed < start - 20:
            self.speakers.overhear(talker, self.tape, start)

    def _sign(self, proposal: Proposal) -> Iterator[Caught]:
        shout, expectations = self._phrases[proposal.words], self._attention.expectations
        if (expected := expectations.of(shout.call, shout.args.get("who"))) is None:
            return
        over_talk = not burst_at(self.tape, proposal.start).after_pause
        spans = proposal.spans if len(proposal.spans) > 1 else [(proposal.start, proposal.end)]
        loudest = max(self.tape.peak(*span) for span in spans)
        for start, end in spans:
            if self.tape.peak(start, end) < loudest / _AS_LOUD:  # the story's last word, read as the same shout
                continue
            number = uuid4().int >> 80  # the books keep it, so it must not recur after a restart
            if expected.whispered:  # a whisper has no voice to go by
                by = next((who for who, share in expected.by.items() if share > 0.6), None)
            else:
                voice = voiceprint(self.tape, start, end)
                by = self.speakers.name(voice, expected.by, expectations.talker, clean=not over_talk, shout=number)
            caught = self._caught(replace(shout, by=by, shout=number), start, end)
            yield caught._replace(is_shout=True, whispered=expected.whispered, over_talk=over_talk)

    def _caught(self, command: Command, start: int, end: int) -> Caught:
        spoken = replace(command, source=Source.SPEECH, sure=False, age_s=(self.tape.now - start) / FPS)
        return Caught(spoken, (end - start) / FPS)
