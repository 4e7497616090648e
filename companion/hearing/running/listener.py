"""Turns a stream of clean 16 kHz sound into commands."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from companion.grammar import NAME
from companion.grammar.attention import Attention
from companion.hearing.commands.addresses import Addresses, Outcome
from companion.hearing.commands.decoders import CommandDecoders
from companion.hearing.commands.free_speech import FreeSpeech
from companion.hearing.commands.matching import REPLY, Address, CommandMatcher, Name
from companion.hearing.running.messages import Recognized
from companion.hearing.running.own_speech import OwnSpeech
from companion.hearing.running.shout_commands import ShoutCommands, recognized
from companion.hearing.shouts.detector import THRESHOLD, Detection, Detector
from companion.hearing.shouts.spotter import Spotter, Wanted
from companion.hearing.shouts.vosk_verifier import VoskVerifier
from companion.hearing.signal.buffer import FPS, HOP, AudioBuffer, Floats
from companion.hearing.signal.decoder import Model
from companion.hearing.signal.onsets import Onsets, onset_near
from companion.hearing.signal.timbre import voiceprint
from companion.hearing.signal.vocabulary import Words, sentences
from companion.hearing.whisper.background import WhisperThread
from companion.inputs import Addressed, Command, NearMiss, Speech
from companion.words import words

BLOCK = 4 * HOP
"""How many samples it takes at a time. More costs delay, and fewer costs processor time."""
_THE_NAME: Words = (NAME,)
_NAME_PRIOR = THRESHOLD + 0.65  # the words after the name are checked too, so it needs less evidence than a shout
_SURE_NAME = 1.4  # log odds over the threshold
_SPEECH = 2.0  # the log odds of speech that a sound needs to be an answer
_STALE = 3 * FPS


class Listener:
    def __init__(self, model: Model | None, attention: Attention, whisper: WhisperThread | None = None) -> None:
        """With neither Vosk's model nor Whisper it hears the shouts alone."""
        self.told: list[Speech | Addressed | NearMiss] = []
        """What it has heard besides commands, for its owner to take."""
        self._model, self._attention = model, attention
        self.audio = AudioBuffer()
        self.shouts = ShoutCommands(self.audio)
        self._spotter = Spotter(self.audio)
        self._detector = Detector(self.audio, self._spotter, whisper)
        self._onsets = Onsets(self.audio)
        self._addresses = Addresses(self.audio)
        self._free = FreeSpeech(self.audio, whisper) if whisper else None
        self._own_speech = OwnSpeech()
        self._acknowledged: Address | None = None
        self._held: list[Detection] = []
        self._talker: str | None = None
        self._take_up(attention)
        self.attend(attention)

    @property
    def lost_words(self) -> list[str]:
        """The table's own words that cannot be heard at all. The spotter needs no dictionary for a shout."""
        shouted = {word for phrase in self._phrases for word in phrase}
        return [word for word in self._matcher.decoders.lost if word not in shouted] if self._matcher else []

    def attend(self, attention: Attention) -> None:
        if attention.grammar is not self._attention.grammar:
            self._take_up(attention)
        self._attention = attention
        self._wanted = {}
        for phrase, shout in self._phrases.items():
            if expected := attention.expectations.of(shout.call, shout.args.get("who")):
                may_go_on = attention.grammar.shouts.can_go_on(phrase)
                prior = math.log(expected.odds)
                self._wanted[phrase] = Wanted(prior, expected.whispered, may_go_on, unexplained=expected.unexplained)
        self._wanted[_THE_NAME] = Wanted(_NAME_PRIOR, is_name=True)

    def interrupt(self, *, by_echo: bool = False) -> None:
        """Sound was left out, or the box's own let in, so whatever was being said is lost."""
        self._detector.claim(self.audio.now + 10)
        if not (by_echo and self._addresses.is_open(self._acknowledged)):  # that echo was only of its tone
            self._addresses = Addresses(self.audio)
        self._held = []

    def step(self, samples: Floats, saying: str = "") -> list[Recognized]:
        """Take the next `BLOCK` of samples, and what the box itself was saying just then."""
        self.audio.append(samples)
        self._own_speech.note(self.audio.now, saying)
        for detection in self._detector.step(self._wanted, self._attention.sensitivity):
            if self._own_speech.holds(detection.words, detection.start):
                continue
            if detection.words != _THE_NAME:
                self._held.append(detection)
            elif detection.margin >= 0 and (self._matcher or self._hears_freely):
                name = Name(detection.spans[0][1] if detection.spans else detection.end, detection.margin > _SURE_NAME)
                self._addresses.open(Address(onset_near(self.audio, detection.start), name), free=self._hears_freely)
        if self.audio.now % FPS == 0:
            self._learn_the_talker()
        return [*self._follow_commands(), *self._release_shouts()]

    def _release_shouts(self) -> Iterator[Recognized]:
        """A shout waits while it may be part of a command."""
        if self._addresses.listening:
            return
        held, self._held = self._held, []
        for detection in held:
            if self._free and self._free.holds(detection.start):
                self._held.append(detection)
            elif self.audio.now - detection.end >= _STALE:
                continue
            elif detection.margin >= 0:
                yield from self.shouts.of(detection, self._phrases[detection.words], self._attention.expectations)
            else:
                self.told.append(NearMiss(" ".join(detection.words)))

    @property
    def _hears_freely(self) -> bool:
        return bool(self._free and self._free.ready)

    def _take_up(self, attention: Attention) -> None:
        """Get ready for another grammar."""
        graph, model = attention.grammar.shouts, self._model
        self._phrases: dict[Words, Command] = {w: shout for w in sentences(graph) if (shout := graph.match(w))}
        self._matcher, vosk = None, None
        if model:
            vosk = VoskVerifier(model, [*self._phrases, _THE_NAME])
            self._matcher = CommandMatcher(self.audio, CommandDecoders(model, attention.grammar), vosk)
        self._detector.start_over(vosk)
        if self._free:
            self._free.listen_for(attention.grammar, self._matcher)
        self._held = []

    def _follow_commands(self) -> Iterator[Recognized]:
        attention = self._attention
        if attention.addressed or attention.answers:
            allowed = None if attention.addressed else attention.answers
            free = self._hears_freely and (allowed is None or REPLY in allowed or not self._matcher)
            for onset in self._onsets.recent():
                if onset.start >= self._detector.claimed - 5:
                    self._addresses.open(Address(onset, None, allowed), free=free)
        if waiting := self._addresses.waiting:
            self._acknowledge(waiting)
        outcome = self._addresses.step(self._matcher, attention.sensitivity)
        if outcome and (
            outcome.address.name or self._spotter.speech_between(outcome.start, outcome.spoke_until) > _SPEECH
        ):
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
        if self._own_speech.holds(words(heard.text), outcome.start):
            return
        end = outcome.end if isinstance(heard, Command) and outcome.match else outcome.spoke_until
        if isinstance(heard, Command) or (heard.sure and heard.named):
            self._held = [held for held in self._held if held.start > end]
            self._detector.claim(end)
        players = {who for shout in self._attention.expectations.shouts for who in shout.by}
        voice = voiceprint(self.audio, outcome.start, end, every=2)
        heard = replace(heard, by=self.shouts.speakers.recognise(voice, players))
        if isinstance(heard, Command):
            yield recognized(heard, outcome.start, end, self.audio.now)
        else:
            self.told.append(heard)

    def _learn_the_talker(self) -> None:
        """Once a second, take the second before last as the storyteller's, unless a call broke it."""
        talker, self._talker = self._talker, self._attention.expectations.talker
        start = self.audio.now - 2 * FPS
        if talker and talker == self._talker and self._detector.claimed < start - 20:
            self.shouts.speakers.overhear(talker, self.audio, start)
