"""Reads a stretch of the tape as a sentence of the grammar, if the sound really fits one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.grammar import FREE, NAME
from companion.hearing.commands.lexicon import BALLAST_COST, Lexicon
from companion.hearing.commands.parsing import after_name, candidates, doubt
from companion.hearing.commands.rival import UNCHALLENGED, Challenge
from companion.hearing.shouts.opinions import Witness
from companion.hearing.signal.bursts import Burst
from companion.hearing.signal.decoder import UNKNOWN
from companion.hearing.signal.denoise import denoise
from companion.hearing.signal.tape import HOP, Floats, Tape
from companion.inputs import Command

LONG_PAUSE = 70
"""Frames. It ends a command that more words could change."""
# Scores over the sceptic's. Lower catches more commands, and more talk.
_COMMAND_LEAD, _ANSWER_LEAD = -1.5, -3.0
_LEAD_STEP = 0.5  # what one step of sensitivity takes off
_STRAIN = 0.4  # the part of a sentence's distance from the decoder's best reading that counts against it
_READINGS_THAT_MAY_GO_ON = 3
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

    burst: Burst
    name: Name | None
    allowed: frozenset[str] | None = None
    """The only calls that count, or None for all."""


class Guess(NamedTuple):
    command: Command
    words: tuple[str, ...]
    """As Vosk spells them."""
    challenge: Challenge
    dictated: bool = False
    """It has free text. Unless the reader was to dictate, that is still to be filled in."""

    @property
    def snug(self) -> bool:
        """No other words match the sound better."""
        return self.challenge.snug and not self.dictated

    @property
    def values(self) -> dict[str, Any]:
        """Without the close seconds."""
        return {slot: value for slot, value in self.command.args.items() if not slot.startswith("or_")}


class Progress(NamedTuple):
    guess: Guess | None
    can_change: bool
    """More words could still make a command, or another one."""


class Reader:
    def __init__(self, tape: Tape, lexicon: Lexicon, witness: Witness) -> None:
        self._tape, self.lexicon, self._witness = tape, lexicon, witness

    def read(self, address: Address, sensitivity: int, *, dictating: bool = True) -> Progress:
        """All that has been said since the address began."""
        lexicon, name = self.lexicon, address.name
        graph, start = lexicon.grammar.commands, address.burst.lead_in
        samples = self._tape.samples(start, self._tape.now)
        if name:
            decoder, handicap, samples = lexicon.commands, BALLAST_COST, denoise(samples)
        else:  # often one short word, which denoising can spoil
            decoder, handicap = lexicon.answers, 0.0
        readings = decoder.read(samples)
        unfinished = any(
            graph.can_change([word.text for word in after_name(r)]) for r in readings[:_READINGS_THAT_MAY_GO_ON]
        )
        if not (ranked := candidates(graph, readings, lexicon.bias)):
            return Progress(None, unfinished)
        score, found, _ = ranked[0]
        texts = [word.text for word in found.words]
        if address.allowed is not None and graph.calls[found.path[-1].target] not in address.allowed:
            return Progress(None, False)
        handicap += lexicon.bias.against_opening(texts[0])
        strain = _STRAIN * (readings[0].score - score)
        if free := [word for arc, word in zip(found.path, found.words, strict=True) if arc.word == FREE]:
            # Only the fixed words can be checked.
            samples = samples[: (free[0].start + 3) * HOP]
            score = decoder.read(samples)[0].score
        # The words must earn their own lead, or a clear name would carry any talk that followed it.
        lead = score + handicap - self._witness.sceptic.read(samples)[0].score - self._lead_of_name(address) - strain
        if lead < (_COMMAND_LEAD if name else _ANSWER_LEAD) - _LEAD_STEP * (sensitivity - 5):
            return Progress(None, unfinished)
        challenge = UNCHALLENGED
        if not free and (address.allowed is None or REPLY in address.allowed):
            by_sound = score + handicap - _LANGUAGE_WEIGHT * lexicon.bias.towards(texts)
            challenge = lexicon.rival.challenge(texts, by_sound, samples)
        if challenge.bent:
            return Progress(None, unfinished)

        def dictate(first: int, last: int) -> str:
            if not dictating:
                return UNKNOWN
            end = start + found.words[last + 1].start if last + 1 < len(texts) else self._tape.now
            said = self._tape.samples(start + found.words[first - 1].end if first else start, end)
            return " ".join(lexicon.dictation().read(said)[0].texts)

        command = graph.command(found.path, texts, dictate)
        if "" in command.args.values():
            return Progress(None, True)
        command = replace(command, args=command.args | doubt(graph, ranked, lexicon.grammar.doubts))
        guess = Guess(command, tuple(texts), challenge, bool(free))
        last_word = max(word.end for word in (*found.words, *readings[0].words) if free or word.text != UNKNOWN)
        if self._tape.now - start - last_word >= LONG_PAUSE:  # what has sounded since is the room
            return Progress(guess, False)
        return Progress(guess, graph.can_change(texts) or unfinished)

    def choose(self, samples: Floats, guess: Guess, other: Sequence[str], opening: Sequence[str]) -> Command | None:
        """Hear it again, knowing only the guess and the `other` words. None if what wins is no phrase."""
        [best, *_] = self.lexicon.either([*opening, *guess.words], [*opening, *other]).read(denoise(samples))
        said = tuple(word.text for word in after_name(best))
        if UNKNOWN in said:
            return None
        return guess.command if said == guess.words else self.lexicon.grammar.commands.match(said)

    def _lead_of_name(self, address: Address) -> float:
        """How much better the name alone fits than any everyday words."""
        if not address.name:
            return 0.0
        samples = self._tape.samples(address.burst.lead_in, address.name.end + _NAME_TAIL)
        return max(self._witness.lead_of((NAME,), samples), 0)
