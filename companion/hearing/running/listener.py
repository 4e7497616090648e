"""Turns a stream of clean 16 kHz sound into commands."""

import math
from collections.abc import Iterator
from uuid import uuid4

from msgspec.structs import replace

from companion.grammar import NAME
from companion.grammar.attention import Attention
from companion.hearing.commands.addresses import Addresses, Outcome
from companion.hearing.commands.decoders import CommandDecoders
from companion.hearing.commands.free_speech import FreeSpeech
from companion.hearing.commands.matching import REPLY, Address, CommandMatcher, Name
from companion.hearing.running.messages import Recognized
from companion.hearing.shouts.judge import Judging
from companion.hearing.shouts.lulls import Proposal, Wanted
from companion.hearing.shouts.net import load_weights
from companion.hearing.shouts.opinions import Witness
from companion.hearing.shouts.rulings import Shouts
from companion.hearing.shouts.speakers import Speakers
from companion.hearing.signal.buffer import FPS, HOP, AudioBuffer, Floats
from companion.hearing.signal.decoder import Model
from companion.hearing.signal.onsets import Onsets, onset_at, onset_near
from companion.hearing.signal.timbre import voiceprint
from companion.hearing.signal.vocabulary import Words, sentences
from companion.hearing.whisper.background import WhisperThread
from companion.inputs import Addressed, Command, Source, Speech

STEP = 4 * HOP
"""How many samples it takes at a time. More costs delay, and fewer costs processor time."""
_THE_NAME: Words = (NAME,)
_SURE_NAME = 0.3  # log odds
_STALE = 3 * FPS
_AS_LOUD = 6  # the ratio of power within which a shout is repeated


class Listener:
    def __init__(
        self, model: Model | None, attention: Attention, judge: Judging, whisper: WhisperThread | None = None
    ) -> None:
        """Without a model or a whisper it hears the shouts alone."""
        self.told: list[Speech | Addressed] = []
        """What it has heard besides commands, for its owner to take."""
        self._model, self._attention = model, attention
        self.speakers = Speakers()
        self.audio = AudioBuffer()
        self.shouts = Shouts(self.audio, load_weights(), judge, [_THE_NAME], None)
        self._onsets = Onsets(self.audio)
        self._addresses = Addresses(self.audio)
        self._free = FreeSpeech(self.audio, whisper) if whisper else None
        self._acknowledged: Address | None = None
        self._held: list[Proposal] = []
        self._talker: str | None = None
        self._take_up(attention)
        self.attend(attention)

    @property
    def lost_words(self) -> list[str]:
        """The table's own words that cannot be heard at all. The spotter needs no dictionary for a shout."""
        shouted = {word for words in self._phrases for word in words}
        return [word for word in self._matcher.decoders.lost if word not in shouted] if self._matcher else []

    def attend(self, attention: Attention) -> None:
        if attention.grammar is not self._attention.grammar:
            self._take_up(attention)
        self._attention = attention
        self._wanted = {_THE_NAME: Wanted(opens=True)}
        for words, shout in self._phrases.items():
            if expected := attention.expectations.of(shout.call, shout.args.get("who")):
                may_go_on = attention.grammar.shouts.can_go_on(words)
                self._wanted[words] = Wanted(math.log(expected.odds), expected.whispered, may_go_on=may_go_on)

    def interrupt(self, *, by_echo: bool = False) -> None:
        """Sound was left out, or the box's own let in, so whatever was being said is lost."""
        self.shouts.claim(self.audio.now + 10)
        if not (by_echo and self._addresses.is_open(self._acknowledged)):  # that echo was only of its tone
            self._addresses = Addresses(self.audio)
        self._held = []

    def step(self, samples: Floats) -> list[Recognized]:
        """Take the next `STEP` samples."""
        self.audio.append(samples)
        for proposal in self.shouts.step(self._wanted, self._attention.sensitivity):
            if proposal.words != _THE_NAME:
                self._held.append(proposal)
            elif self._matcher or self._hears_freely:
                end = proposal.spans[0][1] if proposal.spans else proposal.end
                name = Name(end, proposal.odds > _SURE_NAME)
                self._addresses.open(Address(onset_near(self.audio, proposal.start), name), free=self._hears_freely)
        if self.audio.now % FPS == 0:
            self._learn_the_talker()
        caught = list(self._follow_commands())
        if not self._addresses.listening:
            ready = [held for held in self._held if not (self._free and self._free.holds(held.start))]
            self._held = [held for held in self._held if self._free and self._free.holds(held.start)]
            caught += [each for held in ready if self.audio.now - held.end < _STALE for each in self._sign(held)]
        return caught

    @property
    def _hears_freely(self) -> bool:
        return bool(self._free and self._free.ready)

    def _take_up(self, attention: Attention) -> None:
        """Get ready for another grammar."""
        graph, model = attention.grammar.shouts, self._model
        self._phrases: dict[Words, Command] = {w: shout for w in sentences(graph) if (shout := graph.match(w))}
        phrases = [*self._phrases, _THE_NAME]
        witness = Witness(model, phrases) if model else None
        self._matcher = (
            CommandMatcher(self.audio, CommandDecoders(model, attention.grammar), witness)
            if model and witness
            else None
        )
        self.shouts.listen_for(phrases, witness)
        if self._free:
            self._free.listen_for(attention.grammar, self._matcher)
        self._held = []

    def _follow_commands(self) -> Iterator[Recognized]:
        attention = self._attention
        if attention.addressed or attention.answers:
            allowed = None if attention.addressed else attention.answers
            free = self._hears_freely and (allowed is None or REPLY in allowed or not self._matcher)
            for onset in self._onsets.recent():
                if onset.start >= self.shouts.claimed - 5:
                    self._addresses.open(Address(onset, None, allowed), free=free)
        if waiting := self._addresses.waiting:
            self._acknowledge(waiting)
        if outcome := self._addresses.step(self._matcher, attention.sensitivity):
            if outcome.is_free_speech and self._free:
                self._acknowledge(outcome.address)
                self._free.take(outcome)
            elif outcome.command:
                yield from self._pass_on(outcome, outcome.command)
        for written, heard in self._free.finished() if self._free else ():
            if heard:
                yield from self._pass_on(written, heard)

    def _acknowledge(self, address: Address) -> None:
        """Only in a pause. A tone on top of the words costs some of them, and "add five" becomes "five"."""
        if address is not self._acknowledged and address.name and address.name.sure:
            self._acknowledged = address
            self.told.append(Addressed())

    def _pass_on(self, outcome: Outcome, heard: Command | Speech) -> Iterator[Recognized]:
        """Its words are no shouts, unless it may yet be story."""
        end = outcome.end if isinstance(heard, Command) and outcome.match else outcome.spoke_until
        if isinstance(heard, Command) or (heard.sure and heard.named):
            self._held = [held for held in self._held if held.start > end]
            self.shouts.claim(end)
        if isinstance(heard, Command):
            yield self._caught(heard, outcome.start, end)
        else:
            self.told.append(heard)

    def _learn_the_talker(self) -> None:
        """Once a second, take the second before last as the storyteller's, unless a call broke it."""
        talker, self._talker = self._talker, self._attention.expectations.talker
        start = self.audio.now - 2 * FPS
        if talker and talker == self._talker and self.shouts.claimed < start - 20:
            self.speakers.overhear(talker, self.audio, start)

    def _sign(self, proposal: Proposal) -> Iterator[Recognized]:
        shout, expectations = self._phrases[proposal.words], self._attention.expectations
        if (expected := expectations.of(shout.call, shout.args.get("who"))) is None:
            return
        over_talk = not onset_at(self.audio, proposal.start).after_pause
        spans = proposal.spans if len(proposal.spans) > 1 else [(proposal.start, proposal.end)]
        loudest = max(self.audio.peak(*span) for span in spans)
        for start, end in spans:
            if self.audio.peak(start, end) < loudest / _AS_LOUD:  # the story's last word, read as the same shout
                continue
            number = uuid4().int >> 80  # the books keep it, so it must not recur after a restart
            if expected.whispered:  # a whisper has no voice to go by
                by = next((who for who, share in expected.by.items() if share > 0.6), None)
            else:
                voice = voiceprint(self.audio, start, end)
                by = self.speakers.name(voice, expected.by, expectations.talker, clean=not over_talk, shout=number)
            caught = self._caught(replace(shout, by=by, shout=number), start, end)
            yield caught._replace(is_shout=True, whispered=expected.whispered, over_talk=over_talk)

    def _caught(self, command: Command, start: int, end: int) -> Recognized:
        spoken = replace(command, source=Source.SPEECH, sure=False, age_s=(self.audio.now - start) / FPS)
        return Recognized(spoken, (end - start) / FPS)
