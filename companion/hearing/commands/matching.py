"""Matches what was said to the box with a sentence of the grammar, if the sound really fits one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from companion.grammar import FREE, NAME
from companion.hearing.commands.decoders import PADDING_COST, CommandDecoders
from companion.hearing.commands.free_decoder import NOT_COMPARED, Comparison
from companion.hearing.commands.parsing import after_name, doubt, rank_sentences
from companion.hearing.shouts.vosk_verifier import VoskVerifier
from companion.hearing.signal.buffer import HOP, AudioBuffer, Floats
from companion.hearing.signal.decoder import UNKNOWN
from companion.hearing.signal.denoise import denoise
from companion.hearing.signal.onsets import Onset
from companion.inputs import Command

LONG_PAUSE = 70
"""Frames. It ends a command that more words could change."""
# Scores over the filler's. Lower catches more commands, and more talk.
_COMMAND_LEAD, _ANSWER_LEAD = -1.5, -3.0
_LEAD_STEP = 0.5  # what one step of sensitivity takes off
_DISTANCE_WEIGHT = 0.4  # the part of a sentence's distance from the decoder's best hypothesis that counts against it
_HYPOTHESES_THAT_MAY_GO_ON = 3
_NAME_TAIL = 4  # frames
_LANGUAGE_WEIGHT = 0.9  # of the bias, in Vosk's scores
REPLY = "reply"
"""Among an attention's answers, it stands for any words at all."""


class Name(NamedTuple):
    end: int
    sure: bool


@dataclass(frozen=True)
class Address:
    """Someone has begun to speak to the box."""

    onset: Onset
    name: Name | None
    allowed: frozenset[str] | None = None
    """The only calls that count, or None for all."""


class PhraseMatch(NamedTuple):
    command: Command
    words: tuple[str, ...]
    """As Vosk spells them."""
    comparison: Comparison
    dictated: bool = False
    """It has free text. Unless the matcher was to dictate, that is still to be filled in."""

    @property
    def is_exact(self) -> bool:
        """No other words match the sound better."""
        return self.comparison.is_exact and not self.dictated


class Progress(NamedTuple):
    match: PhraseMatch | None
    can_change: bool
    """More words could still make a command, or another one."""


class CommandMatcher:
    def __init__(self, audio: AudioBuffer, decoders: CommandDecoders, verifier: VoskVerifier) -> None:
        self._audio, self.decoders, self._verifier = audio, decoders, verifier

    def read(self, address: Address, sensitivity: int, *, dictating: bool = True) -> Progress:
        """Decode all that has been said since the address began."""
        decoders, name = self.decoders, address.name
        graph, start = decoders.grammar.commands, address.onset.lead_in
        samples = self._audio.samples(start, self._audio.now)
        if name:
            decoder, handicap, samples = decoders.commands, PADDING_COST, denoise(samples)
        else:  # often one short word, which denoising can spoil
            decoder, handicap = decoders.answers, 0.0
        hypotheses = decoder.read(samples)
        unfinished = any(
            graph.can_change([word.text for word in after_name(r)]) for r in hypotheses[:_HYPOTHESES_THAT_MAY_GO_ON]
        )
        if not (ranked := rank_sentences(graph, hypotheses, decoders.bias)):
            return Progress(None, unfinished)
        score, found, _ = ranked[0]
        texts = [word.text for word in found.words]
        if address.allowed is not None and graph.calls[found.path[-1].target] not in address.allowed:
            return Progress(None, False)
        handicap += decoders.bias.against_opening(texts[0])
        distance = _DISTANCE_WEIGHT * (hypotheses[0].score - score)
        if free := [word for arc, word in zip(found.path, found.words, strict=True) if arc.word == FREE]:
            # Only the fixed words can be checked.
            samples = samples[: (free[0].start + 3) * HOP]
            score = decoder.read(samples)[0].score
        # The words must earn their own lead, or a clear name would carry any talk that followed it.
        lead = score + handicap - self._verifier.filler.read(samples)[0].score - self._lead_of_name(address) - distance
        if lead < (_COMMAND_LEAD if name else _ANSWER_LEAD) - _LEAD_STEP * (sensitivity - 5):
            return Progress(None, unfinished)
        comparison = NOT_COMPARED
        if not free and (address.allowed is None or REPLY in address.allowed):
            by_sound = score + handicap - _LANGUAGE_WEIGHT * decoders.bias.towards(texts)
            comparison = decoders.free.compare(texts, by_sound, samples)
        if comparison.is_far:
            return Progress(None, unfinished)

        def dictate(first: int, last: int) -> str:
            if not dictating:
                return UNKNOWN
            end = start + found.words[last + 1].start if last + 1 < len(texts) else self._audio.now
            said = self._audio.samples(start + found.words[first - 1].end if first else start, end)
            return " ".join(decoders.dictation().read(said)[0].texts)

        command = graph.command(found.path, texts, dictate)
        if "" in command.args.values():
            return Progress(None, True)
        command = replace(command, args=command.args | doubt(graph, ranked, decoders.grammar.doubts))
        match = PhraseMatch(command, tuple(texts), comparison, bool(free))
        last_word = max(word.end for word in (*found.words, *hypotheses[0].words) if free or word.text != UNKNOWN)
        if self._audio.now - start - last_word >= LONG_PAUSE:  # what has sounded since is the room
            return Progress(match, False)
        return Progress(match, graph.can_change(texts) or unfinished)

    def choose(
        self, samples: Floats, match: PhraseMatch, other: Sequence[str], opening: Sequence[str]
    ) -> Command | None:
        """Decode the sound again, as either the match or the `other` words. None if the winner is no phrase."""
        [best, *_] = self.decoders.either([*opening, *match.words], [*opening, *other]).read(denoise(samples))
        said = tuple(word.text for word in after_name(best))
        if UNKNOWN in said:
            return None
        return match.command if said == match.words else self.decoders.grammar.commands.match(said)

    def _lead_of_name(self, address: Address) -> float:
        """How much better the name alone fits than any everyday words."""
        if not address.name:
            return 0.0
        samples = self._audio.samples(address.onset.lead_in, address.name.end + _NAME_TAIL)
        return max(self._verifier.lead_of((NAME,), samples), 0)
