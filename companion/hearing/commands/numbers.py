"""Checks the numbers in Whisper's transcript against the sound. Most wrong spoken actions have a wrong number."""

from collections.abc import Iterator, Sequence

from companion.grammar.figures import numbers_in
from companion.hearing.commands.decoders import CommandDecoders
from companion.hearing.signal.buffer import Floats
from companion.hearing.signal.denoise import denoise
from companion.words import number

_NUMBERS = [number(value) for value in (*range(1, 20), *range(20, 100, 10))]
_TRUST_IN_WHISPER = 6
"""How many times as likely the transcript is, before the sound is heard, as each other sentence. Lower asks more."""


def hears_other_numbers(decoders: CommandDecoders, samples: Floats, written: Sequence[str]) -> bool:
    """Whether Vosk, given the sentence with each other number in turn, prefers one of those."""
    others = list(_with_other_numbers(written))
    if not others:
        return False
    [best, *_] = decoders.either(*[written] * _TRUST_IN_WHISPER, *others).read(denoise(samples))
    return len(best.texts) == len(written) and numbers_in(" ".join(best.texts)) != numbers_in(" ".join(written))


def _with_other_numbers(written: Sequence[str]) -> Iterator[list[str]]:
    for at, word in enumerate(written):
        if word in _NUMBERS:
            yield from ([*written[:at], other, *written[at + 1 :]] for other in ("a", *_NUMBERS) if other != word)
